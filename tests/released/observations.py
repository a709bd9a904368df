"""What a program can see of the five released games, through the public API and the command alone.

`samples/` holds what commit 8aeb558 answered. To add an observation, run this file with that commit's Python.
Hints' moves and reasons, and solutions' moves, may improve, so only their shape is observed.
"""

import inspect
import json
import pickle
import random
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

import patience
from patience import Game

SAMPLES = Path(__file__).parent / "samples"
DEALS = Path(__file__).parents[1] / "samples/deals"
GAMES = ("klondike-1", "klondike-3", "dover", "bristol", "lucas")


def outcome(call, *arguments, **options):
    try:
        return call(*arguments, **options)
    except patience.PatienceError as error:
        return f"{type(error).__name__}: {error}"


def checksum(value):
    return zlib.crc32(json.dumps(value).encode())


def state(game):
    return {
        "repr": repr(game),
        "table": str(game),
        "piles": " | ".join(" ".join(game.pile(name, peek=True)) for name in game.pile_names),
        "moves": " ".join(game.moves),
        "legal": " ".join(game.legal_moves()),
        "figures": [game.variant, game.number, game.score, game.move_count, game.won, game.stuck],
    }


def wandered(name, number, steps):
    game, chance = Game(name, number), random.Random(number)
    for _ in range(steps):
        if legal := game.legal_moves():
            game.play(legal[int(chance.random() * len(legal))])
    return game


def solved_deal(name):
    """An unnumbered deal, and moves that win it."""
    deals = map(json.loads, (DEALS / f"{name}.jsonl").read_text().splitlines())
    deal = next(deal for deal in deals if deal.get("solution"))
    return Game.from_json(json.dumps(deal)), deal["solution"].split()


def signatures():
    """Each callable's parameters, and each class's attributes."""
    found = {}
    for name in patience.__all__:
        value = getattr(patience, name)
        members = {name: value}
        if inspect.isclass(value):
            if issubclass(value, Exception):
                found[name] = [base.__name__ for base in value.__mro__]
                continue
            members |= {f"{name}.{key}": getattr(value, key) for key in dir(value) if key[0] != "_"}
        for path, member in members.items():
            parameters = inspect.signature(member).parameters.values() if callable(member) else ()
            found[path] = [f"{each.kind.name} {each.replace(annotation=each.empty)}" for each in parameters]
    return found


def numbered_deals():
    return {
        name: {
            "1": Game(name, 1).to_json(),
            "others": checksum(
                [Game(name, n).to_json() for n in [*range(2, 100), 2**31, 2**32 + 1, 2**53 - 1]]
            ),
        }
        for name in GAMES
    }


def games_in_play():
    found = {}
    for name in GAMES:
        game, solution = solved_deal(name)
        phrases = game.describe(solution)
        steps = []
        for move in solution:
            legal = game.legal_moves()
            steps.append([legal, [game.describe(each) for each in legal], game.score, str(game)])
            game.play(move)
        found[name] = {
            "pile names": " ".join(game.pile_names),
            "wandered": state(wandered(name, 7, 40)),
            "phrases": phrases[:12],
            "steps": checksum(steps),
            "won": state(game),
            "undo": outcome(game.undo),
            "redo": outcome(game.redo),
        }
    return found


def refusals():
    """Every pair of piles is tried along a won game. Each answer is given with how often it came."""
    found = {}
    for name in GAMES:
        game, solution = solved_deal(name)
        piles = game.pile_names
        tries = ["s", "finish", *(f"{source}-{target}" for source in piles for target in [*piles, "f"])]
        answers = []
        for played, move in enumerate([*solution, ""]):
            if played % 25 == 0 or not move:
                for tried in tries:
                    refusal = outcome(game.copy().play if tried == "finish" else game.play, tried)
                    answers.append(refusal.replace(f"move 1, {tried}: ", "") if refusal else "legal")
                    if not refusal and tried != "finish":
                        game.undo()
            game.play(move)
        found[name] = {"answers": dict(Counter(answers)), "order": checksum(answers)}
    return found


def finishes():
    found = {}
    for name in GAMES:
        game, solution = solved_deal(name)
        for move in solution:
            if isinstance(phrases := outcome(game.describe, "finish"), list):
                break
            game.play(move)
        game.play("finish")
        found[name] = [phrases, len(game.moves), game.score, game.move_count, game.to_link()]
    return found


def links():
    games = [wandered(name, number, steps) for name in GAMES for number, steps in [(3, 0), (2**53 - 1, 60)]]
    for name in GAMES:
        game, solution = solved_deal(name)
        game.play(solution[:30])
        games.append(game)
    typed = [
        "#Dover/12,345).",
        "https://example.org/#dover%2F7/s,s",
        "#Klondike, draw 3/7/s+S",
        "#lucas/1/1-a",
    ]
    written = [game.to_link() for game in games]
    return {link: checksum(state(Game.from_link(link))) for link in written + typed}


def bad_input():
    game = Game("klondike-3", 7)
    fields = json.loads(game.to_json())
    stock, tableau = fields["stock"], fields["tableau"]
    lucas, bristol = json.loads(Game("lucas", 1).to_json()), json.loads(Game("bristol", 1).to_json())
    kings = next(pile for pile in bristol["tableau"] if pile[0][0] == "K")
    kings.reverse()
    solvitaire = json.loads(game.to_solvitaire())
    changes = [
        {"game": None},
        {"game": 3},
        {"game": "klondike"},
        {"game": "dovr"},
        {"format": "patience-backup"},
        {"stock": stock[1:]},
        {"stock": [stock[1], *stock[1:]]},
        {"stock": stock[:1] * 24},
        {"stock": ["0H"]},
        {"stock": [7]},
        {"stock": 7},
        {"tableau": 7},
        {"tableau": [["\x1b[2J"]]},
        {"tableau": tableau[1:]},
        {"tableau": tableau[::-1]},
        {"moves": 7},
        {"moves": ["s", 7]},
        {"moves": "s s t9-t1"},
        {"moves": "s " * 20_001},
        {**lucas, "stock": [*lucas["stock"], "AS"]},
        {**lucas, "stock": lucas["stock"][1:]},
        bristol,
    ]
    files = [fields | change for change in changes] + [{"game": "dover"}, [1], [], solvitaire]
    files += [
        solvitaire | {"waste": ["KS"]},
        solvitaire | {"tableau piles": solvitaire["tableau piles"][::-1]},
    ]
    fragments = ["", "dover", "dover/x", "dover/1/1-a/b", "dover/%1", "dover/1/2-a", "bristol/1/2-aby"]
    fragments += ["dover/cards-A", "bristol/cards-" + "1" * 52, "bristol/cards-" + "A" * 52, "x" * 200_001]
    limits = [{"seconds": 0}, {"positions": 0}, {"megabytes": 1}]
    return {
        "names": [outcome(Game, name, 1) for name in ["klondike", "klondyke", "klondike-2", "Bristle"]],
        "numbers": [outcome(Game, "dover", number) for number in [0, 2**53, "12,34"]],
        "moves": [outcome(game.play, move) for move in ["t1", "t1-t2-t3", "x1-t1", "s-s", "s t1-t1"]],
        "calls": [outcome(game.undo), outcome(game.pile, "t8"), outcome(Game("dover", 1).to_solvitaire)],
        "files": [outcome(Game.from_json, json.dumps(file)) for file in files],
        "another game": outcome(Game.from_json, game.to_json(), "dover"),
        "links": [outcome(Game.from_link, "https://example.org/#" + fragment) for fragment in fragments],
        "limits": [outcome(patience.solve, game, **limit) for limit in limits],
        "surveys": [outcome(patience.survey, "dover", 0), outcome(patience.survey, "dover", 1, jobs=0)],
    }


def command(*arguments, given=""):
    done = subprocess.run(
        [sys.executable, "-m", "patience", *arguments], input=given, capture_output=True, text=True
    )
    return [done.returncode, *done.stdout.splitlines()]


def shape(lines):
    """The status, and each line's keys with its verdict or else the kind of its value."""
    return (
        lines[:1]
        + [
            [
                [key, value if key == "verdict" else type(value).__name__]
                for key, value in json.loads(line).items()
                if key != "score"  # It was added later.
            ]
            for line in lines[1:]
        ]
    )


def command_lines():
    game, solution = solved_deal("bristol")
    game.play(solution[:-3])
    nearly = game.to_json() + "\n"
    game.play(solution[-3:])
    given = nearly + game.to_json() + "\n{}\n"
    survey = ["survey", "bristol", "--deals", "5", "--first", "3", "--jobs", "1"]
    return {
        "deal": command("deal", "klondike-3", "7"),
        "deal --json": command("deal", "dover", "7", "--json"),
        "deal --solvitaire": command("deal", "klondike-1", "7", "--solvitaire"),
        "check": command("check", "-", given=given),
        "check --json": command(
            "check", "-", "--json", given=(DEALS / "positions.jsonl").read_text() + given
        ),
        "solve --json": shape(command("solve", "-", "--json", given=given)),
        "hint --json": shape(command("hint", "-", "--json", given=given)),
        "selfplay --json": shape(command("selfplay", "-", "--json", given=given)),
        "survey": command(*survey),
        "survey --json": command(*survey, "--json"),
    }


@cache
def _options_of(name):
    return sorted(set(re.findall(r"--[a-z-]+", " ".join(command(name, "-h")[1:]))))


def options(names=("play", "site", "deal", "check", "solve", "hint", "selfplay", "survey")):
    return {name: _options_of(name) for name in names}


def _pickles():
    game = wandered("klondike-3", 7, 5)
    values = [game, solved_deal("lucas")[0]]
    return [{"pickle": pickle.dumps(value).decode("latin-1"), "is": state(value)} for value in values]


def _survey_log():
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "log")
        patience.survey("klondike-3", 12, positions=300, jobs=1, out=out)
        return out.read_text()


EXACT = [numbered_deals, games_in_play, refusals, finishes, links, bad_input, command_lines]

if __name__ == "__main__":
    for observe in [*EXACT, signatures, options, _pickles]:
        (SAMPLES / f"{observe.__name__.strip('_')}.json").write_text(json.dumps(observe(), indent=1) + "\n")
    (SAMPLES / "survey.jsonl").write_text(_survey_log())
