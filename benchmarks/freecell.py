"""Solves a range of FreeCell's numbered deals, and gives the CPU time beside that of any other program."""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import time

from patience.analysis.protocol import SOLVE, UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE, Limits, Reply, request
from patience.analysis.solving import wins
from patience.games import variant_named
from patience.rules.deals import numbered_deal
from patience.rules.position import Position
from patience.tools.engine import Engine

LIMITS = Limits(milliseconds=2000)
PEER_EXAMPLE = "freecell-solver-range-parallel-solve {first} {last} {last} -l lg"


def peer_seconds(command: str) -> float:
    before = os.times()
    try:
        subprocess.run(shlex.split(command), check=True, stdout=subprocess.DEVNULL)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"The peer failed: {error}")
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def timed(engine: Engine, start: Position, limits: Limits) -> tuple[list[int], float]:
    words = request(SOLVE, start, limits)
    started = time.thread_time()
    return engine.ask(words), time.thread_time() - started


def solve_range(numbers: range) -> None:
    variant, engine = variant_named("freecell"), Engine()
    engine.instance("freecell")
    starts = [numbered_deal(variant, number).start() for number in numbers]
    answers, seconds = zip(*(timed(engine, start, LIMITS) for start in starts), strict=True)
    calling = sum(timed(engine, start, Limits(megabytes=0))[1] for start in starts)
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
    print(f"Patience: {sum(seconds):.2f} s, with shortening. Calls that search nothing take {calling:.2f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=32_000)
    parser.add_argument("--peer", metavar="COMMAND", help=f"solves the same range, as in: {PEER_EXAMPLE}")
    options = parser.parse_args()
    if not 1 <= options.first <= options.last:
        parser.error("--first is at least 1, and at most --last")
    solve_range(range(options.first, options.last + 1))
    if options.peer:
        command = options.peer.replace("{first}", str(options.first)).replace("{last}", str(options.last))
        print(f"Peer: {peer_seconds(command):.2f} s.")


if __name__ == "__main__":
    main()
