"""Solves a range of FreeCell's numbered deals, and gives the CPU time beside that of any other program."""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import time

from patience.analysis.protocol import SOLVE, UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE, Limits, Reply, request
from patience.analysis.solving import AS_FOUND, wins
from patience.games import variant_named
from patience.rules.deals import numbered_deal
from patience.rules.position import Position
from patience.tools.engine import Engine

LIMITS = Limits(milliseconds=2000)
PEER_EXAMPLE = "freecell-solver-range-parallel-solve {first} {last} {last} -l lg"


def process_seconds(command: str) -> float:
    before = os.times()
    try:
        subprocess.run(shlex.split(command), check=True, stdout=subprocess.DEVNULL)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"{command} failed: {error}")
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def timed(engine: Engine, start: Position, limits: Limits) -> tuple[list[int], float]:
    words = request(SOLVE, start, limits)
    started = time.thread_time()
    return engine.ask(words), time.thread_time() - started


def search_seconds(engine: Engine, starts: list[Position]) -> float:
    """As a survey asks."""
    requests = [request(SOLVE, start, LIMITS, AS_FOUND)[1] for start in starts]
    started = time.thread_time()
    engine.instance("freecell").ask_all(requests)
    return time.thread_time() - started


def solve_range(numbers: range) -> None:
    variant, engine = variant_named("freecell"), Engine()
    engine.instance("freecell")
    starts = [numbered_deal(variant, number).start() for number in numbers]
    answers, seconds = zip(*(timed(engine, start, LIMITS) for start in starts), strict=True)
    by_verdict: dict[str, list[int]] = {verdict: [] for verdict in VERDICTS}
    lengths = []
    for number, start, reply in zip(numbers, starts, map(Reply, answers), strict=True):
        by_verdict[VERDICTS[reply.value]].append(number)
        if VERDICTS[reply.value] == WINNABLE:
            if not wins(start, reply.moves()):
                sys.exit(f"The solution of deal {number} does not win")
            lengths.append(len(reply.items))
    print(f"Won: {len(lengths):,}. Lost: {by_verdict[UNWINNABLE]}. Undecided: {by_verdict[UNKNOWN]}.")
    print(f"Median solution: {statistics.median(lengths or [0]):g} moves.")
    print(f"A deal: median {statistics.median(seconds) * 1000:.2f} ms, most {max(seconds) * 1000:.0f} ms.")
    print(f"Patience: {sum(seconds):.2f} s with shortening, {search_seconds(engine, starts):.2f} s without.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=32_000)
    parser.add_argument("--peer", metavar="COMMAND", help=f"solves the same range, as in: {PEER_EXAMPLE}")
    options = parser.parse_args()
    if not 1 <= options.first <= options.last:
        parser.error("--first is at least 1, and at most --last")
    solve_range(range(options.first, options.last + 1))
    survey = f"-m patience survey freecell {options.first}-{options.last} --jobs 1"
    print(
        f"A survey, as a whole process: {process_seconds(shlex.quote(sys.executable) + ' ' + survey):.2f} s."
    )
    if options.peer:
        command = options.peer.replace("{first}", str(options.first)).replace("{last}", str(options.last))
        print(f"Peer: {process_seconds(command):.2f} s.")


if __name__ == "__main__":
    main()
