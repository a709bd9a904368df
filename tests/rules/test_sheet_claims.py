"""Whatever is claimed of a position follows from the sheet: each claim is put to a search of every move."""

from collections import Counter

from patience.analysis.dead_ends import dead_end_proof
from patience.analysis.hints import simple_hint
from patience.analysis.jobs import completed
from patience.games import progress_from, variant_named
from patience.locales.english import english
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.position import FINISH, TURN
from tests.conformance.sheets import random_sheet
from tests.rules.layouts import random_game
from tests.rules.sheet_samples import endgame, paired_sheets


def reaches(start, goal, allowed=lambda position, move: True, limit=400):
    """Whether some moves lead to the goal. None if there are too many to try."""
    stack, seen = [start], {start.key()}
    while stack and len(seen) < limit:
        position = stack.pop()
        for move in position.legal_moves():
            after = position.variant.applied(position, move)
            if allowed(position, move) and after.key() not in seen:
                if goal(after):
                    return True
                seen.add(after.key())
                stack.append(after)
    return None if stack else False


def small_games(count):
    """With few columns, so that room is short."""
    for seed in range(count):
        variant = variant_named(random_sheet(seed))
        if variant.tableau.size <= 5 and variant.cells.size <= 2:
            yield variant


def endgames(count, each):
    for variant in small_games(count):
        yield from filter(None, [endgame(variant, seed, 6 + seed % 6) for seed in range(each)])


def undone(position):
    """Progress lowers one of these."""
    variant = position.variant
    talon = b"".join(position.piles[: variant.first_foundation - variant.cells.size])
    face_down = sum(map(position.face_down, variant.tableau.piles))
    to_turn = len(position.piles[0]) if variant.stock and not variant.stock.recycles else 0
    return face_down, len(talon), to_turn, -variant.cards_home(position)


def test_no_moves_left_is_said_just_when_no_sequence_makes_progress():
    played = [
        history.position
        for variant in small_games(300)
        for history in random_game(variant, 1, 150)
        if history.cursor % 25 == 0
    ]
    seen = Counter()
    for start in [*played, *endgames(300, 10)]:
        before = undone(start)
        goes_on = reaches(start, lambda after, before=before: any(map(int.__lt__, undone(after), before)))
        if goes_on is not None and not (start.won() or progress_from(start).turn_shows_more()):
            assert completed(dead_end_proof(start)) == (not goes_on), (start.variant.name, start.piles)
            seen[goes_on] += 1
    assert min(seen[True], seen[False]) > 50


def test_a_game_finishes_itself_just_when_turns_and_moves_up_win():
    def is_up_or_turn(position, move):
        return move == TURN or move[1] in position.variant.foundations.piles

    seen = Counter()
    for start in endgames(300, 20):
        variant = start.variant
        may_look = variant.sends_up and undone(start)[0] == undone(start)[2] == 0
        wins = may_look and reaches(start, lambda after: after.won(), is_up_or_turn)
        if wins is not None:
            assert (variant.finishing_moves(start, True) is not None) == wins, (variant.name, start.piles)
            assert not wins or start.after(FINISH).won()
            seen[wins] += 1
    assert min(seen[True], seen[False]) > 50


def test_a_safe_card_never_costs_the_game():
    lost_after = 0
    for start in endgames(300, 20):
        move = start.variant.move_up(start, True, [])
        if (
            move
            and not start.after(move).won()
            and reaches(start.after(move), lambda after: after.won()) is False
        ):
            assert not reaches(start, lambda after: after.won(), limit=2000), (
                start.variant.name,
                start.piles,
            )
            lost_after += 1
    assert lost_after > 10


def test_simple_hints_never_peek_or_loop():
    for variant in paired_sheets()[::3]:
        history, met = History(numbered_deal(variant, 1)), set()
        while history.cursor < 25 and (hint := completed(simple_hint(history))):
            position = history.position
            assert position.key() not in met, variant.name
            met.add(position.key())
            fair = variant.hint_reason(variant.as_seen(position), hint.plan)
            assert english(fair) == english(variant.hint_reason(position, hint.plan)), variant.name
            assert english(hint.reason)
            history.play(hint.move)
