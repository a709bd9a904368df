"""The commands and their options. Each docstring is that command's help."""

import json
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from patience.formats.names import read_deal_number
from patience.formats.text.boards import write_board
from patience.games import GAMES, guide_to
from patience.locales.english import english
from patience.rules.errors import InputError
from patience.tools.analysis import DEFAULT_MEGABYTES, DEFAULT_SECONDS, checked_limits
from patience.tools.cli import reports, review_reports, surveys
from patience.tools.cli.batches import STANDARD_INPUT, answer_file, names_a_game
from patience.tools.cli.puzzle_reports import puzzle_words, puzzles_report
from patience.tools.cli.terminal import ending_cleanly, reading_arguments, remark, say
from patience.tools.game import Game, history_of, table_text
from patience.tools.puzzling import made_puzzles
from patience.tools.reading import named_variant, read_numbers
from patience.tools.server import DEFAULT_HOST, DEFAULT_PORT, serve
from patience.tools.site import write_site
from patience.tools.surveys.cluster import cluster_at
from patience.tools.surveys.running import MOST_JOBS, check_players, checked_range
from patience.tools.surveys.running import survey as run_survey

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A name from `patience games`, and any house rules.")
]
DealFile = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE | LINK | GAME NUMBER",
        help="A deal or position file, - for standard input, a link, or a deal or a range (1-50).",
    ),
]
Contact = Annotated[str | None, typer.Option(metavar="URL", help="Where players can report a problem.")]
AsJson = Annotated[
    bool, typer.Option("--json", help="Print a line of JSON for each answer, and nothing else.")
]
GameOption = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="The game of deals that name none, as Solvitaire's."),
]
Seconds = Annotated[
    float | None,
    typer.Option(metavar="S", help=f"Time for each position; {DEFAULT_SECONDS:g} if no limit is given."),
]
Positions = Annotated[
    int | None,
    typer.Option(metavar="N", help="Positions to search for each; alone, it makes runs repeatable."),
]
Megabytes = Annotated[int, typer.Option(metavar="MB", help="The cap on each process's memory.")]
Jobs = Annotated[int, typer.Option(metavar="J", min=1, max=MOST_JOBS, help="Processes to run at once.")]


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # --help prints from here.
        with ending_cleanly():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with ending_cleanly():
            return super().invoke(ctx)


app = typer.Typer(
    cls=_Commands,
    epilog="`patience games` lists the games. House rules may follow a name, after commas: NAME,passes=3",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Games of patience, with a solver and a coach. With no command, plays."""
    if version:
        from importlib import metadata

        say("patience " + metadata.version("patience-table"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        play()


@app.command()
def play(
    port: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=65535, help="The browser keeps saved games apart for each port."
        ),
    ] = DEFAULT_PORT,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = DEFAULT_HOST,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    contact: Contact = None,
) -> None:
    """Serve the game and open it in a browser."""
    serve(host, port, open_browser=not no_browser, contact=contact)


@app.command()
def site(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="A new, empty or earlier site's folder.")],
    contact: Contact = None,
    url: Annotated[
        str | None, typer.Option(metavar="BASE", help="The site's address, for a sitemap and link previews.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The site's name.")] = None,
    home: Annotated[str | None, typer.Option(metavar="URL", help="Your own page, to link back to.")] = None,
) -> None:
    """Write the static site, for any file host."""
    with reading_arguments():
        write_site(directory, contact, url=url, title=title, home=home)
    remark(f"Wrote the site to {directory}")


@app.command()
def games(as_json: AsJson = False) -> None:
    """List the named games."""
    for listing in GAMES:
        title = english(listing.title)
        fields = {"game": listing.name, "title": title, "family": listing.family}
        say(json.dumps(fields) if as_json else f"{listing.name:<20}{title}")


@app.command()
def rules(game: GameName, as_json: AsJson = False) -> None:
    """Give a game's rules in sentences, or with --json its whole sheet."""
    variant = named_variant(game)
    if as_json:
        say(json.dumps({"game": variant.name} | variant.sheet.values))
        return
    say(english(variant.title))
    for heading, points in guide_to(variant).rules:
        say("\n".join(["", english(heading), *("- " + english(point) for point in points)]))


@app.command()
def deal(
    game: GameName,
    number: Annotated[
        str,
        typer.Argument(
            metavar="NUMBER",
            help="A number from 1, or a range (1-50): Patience's own, unless the game has classic ones.",
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print it as a deal file.")] = False,
    solvitaire: Annotated[
        bool, typer.Option("--solvitaire", help="Print it in Solvitaire's format.")
    ] = False,
    board: Annotated[
        bool, typer.Option("--board", "--fc-solve", help="Print it as fc-solve's board.")
    ] = False,
) -> None:
    """Show a deal, with face-down cards in brackets."""
    with reading_arguments():
        for dealt in (Game(game, each) for each in read_numbers(number)):
            if board:
                say(write_board(history_of(dealt).deal))
            elif solvitaire:
                say(dealt.to_solvitaire())
            else:
                say(dealt.to_json() if as_json else table_text(dealt, peek=True))


@app.command()
def check(file: DealFile, game: GameOption = None, as_json: AsJson = False) -> None:
    """Replay each deal's moves, and say how it stands."""
    answer_file(reports.check_report, file, game, as_json, totals=False)


@app.command()
def solve(
    source: DealFile,
    seconds: Seconds = None,
    positions: Positions = None,
    megabytes: Megabytes = DEFAULT_MEGABYTES,
    jobs: Jobs = 1,
    game: GameOption = None,
    notation: Annotated[
        reports.Notation, typer.Option(help="How to write moves. The standard one is for games with cells.")
    ] = reports.Notation.USUAL,
    as_json: AsJson = False,
) -> None:
    """Solve each position, with all cards seen."""
    with reading_arguments():
        checked_limits(seconds, positions, megabytes)
    report = partial(reports.solve_report, reports.SearchLimits(seconds, positions, megabytes), notation)
    answer_file(report, source, game, as_json, jobs)


@app.command()
def hint(file: DealFile, game: GameOption = None, as_json: AsJson = False) -> None:
    """Give the fair hint for each position."""
    answer_file(reports.hint_report, file, game, as_json, totals=False)


@app.command()
def odds(file: DealFile, jobs: Jobs = 1, game: GameOption = None, as_json: AsJson = False) -> None:
    """Give the chance of winning, and after each move, from the seen cards."""
    answer_file(review_reports.odds_report, file, game, as_json, jobs)


@app.command()
def review(file: DealFile, jobs: Jobs = 1, game: GameOption = None, as_json: AsJson = False) -> None:
    """Judge each move played, and tell mistakes from bad luck."""
    answer_file(review_reports.review_report, file, game, as_json, jobs)


@app.command()
def puzzles(
    source: Annotated[
        list[str],
        typer.Argument(
            metavar="GAME [FIRST-LAST] | FILE | LINK", help="A game to make them in, or played games."
        ),
    ],
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many to make, or the most from a played game.")
    ] = None,
    first: Annotated[str | None, typer.Option(metavar="NUMBER", help="The first deal to look in; 1.")] = None,
    theme: Annotated[str | None, typer.Option("--theme", metavar="THEME", help="Only of this theme.")] = None,
    jobs: Jobs = 1,
    game: GameOption = None,
    as_json: AsJson = False,
) -> None:
    """Make puzzles, or find them in the mistakes of played games."""
    name, *span = source
    with reading_arguments():
        is_game = len(span) == 1 or (not (span or Path(name).exists() or "/" in name) and names_a_game(name))
        if first is not None and (span or not is_game):
            raise InputError("--first goes with a game's name alone")
        if is_game:
            numbers = read_numbers(span[0]) if span else None
            start = numbers.start if numbers else read_deal_number(first or "1")
            made = made_puzzles(name, count if numbers else count or 1, start, theme, len(numbers or ()))
    if not is_game:
        answer_file(partial(puzzles_report, theme, count), source, game, as_json, jobs, totals=False)
        return
    for puzzle in made:
        say(puzzle.to_json() if as_json else puzzle_words(puzzle))


@app.command()
def selfplay(file: DealFile, jobs: Jobs = 1, game: GameOption = None, as_json: AsJson = False) -> None:
    """Follow the hints to the end of each game."""
    answer_file(reports.self_play_report, file, game, as_json, jobs)


@app.command()
def survey(
    game: GameName,
    span: Annotated[
        str | None, typer.Argument(metavar="[FIRST-LAST]", help="In place of --first and --deals.")
    ] = None,
    deals: Annotated[int | None, typer.Option(metavar="N", help="How many deals to solve or play.")] = None,
    first: Annotated[str | None, typer.Option(metavar="NUMBER", help="The first deal's number; 1.")] = None,
    player: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHO", help="Count the fair wins of expert or MODULE:FUNCTION. Two are compared."
        ),
    ] = None,
    seconds: Seconds = None,
    positions: Positions = None,
    megabytes: Megabytes = DEFAULT_MEGABYTES,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, max=MOST_JOBS, help="Processes; one a core by default.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep each result here, and resume from it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Estimate the share of deals that can be won, or that a player wins."""
    with reading_arguments():
        named_variant(game)
        checked_limits(seconds, positions, megabytes)
        numbers = _surveyed(span, first, deals)
        players = [surveys.named_player(name) for name in player] if player else None
        check_players(players, seconds, positions)
        if out == Path(STANDARD_INPUT):
            raise InputError("--out needs a file's name, since a survey resumes from it")
    try:
        with (
            cluster_at(cluster) if cluster else nullcontext((None, None)) as (executor, cluster_jobs),
            surveys.showing_progress(len(numbers)) as progress,
        ):
            result = run_survey(
                game,
                len(numbers),
                first=numbers.start,
                seconds=seconds,
                positions=positions,
                megabytes=megabytes,
                jobs=jobs or cluster_jobs,
                out=out,
                progress=progress,
                player=players,
                executor=executor,
            )
    except KeyboardInterrupt:
        remark(
            "Stopped. " + ("The same command resumes." if out else "With --out FILE, a survey can resume.")
        )
        raise
    say(surveys.survey_report(result, as_json))


def _surveyed(span: str | None, first: str | None, deals: int | None) -> range:
    if span and first is None and deals is None:
        numbers = read_numbers(span)
        return checked_range(numbers.start, len(numbers))
    if span or deals is None:
        raise InputError("Give either --deals N, or a range such as 1-1000")
    return checked_range(read_deal_number("1" if first is None else first), deals)
