"""Whatever is claimed of a position holds however its unseen and unknown cards lie."""

import random

from patience.analysis.dead_ends import dead_end_proof
from patience.analysis.jobs import completed
from patience.analysis.progress import seek_progress
from patience.rules.deals import numbered_deal
from patience.rules.position import TURN
from tests.analysis.test_dead_ends import referee
from tests.analysis.uncertain import entered, shuffled
from tests.rules.layouts import positions_along, random_game
from tests.solver.games import every_variant


def along_careless_games(variant, games):
    """The start and the end of games that take the nearest progress, and the end of random ones."""
    for seed in range(1, games + 1):
        position = numbered_deal(variant, seed).start()
        reached = [position]
        while len(reached) < 150 and not position.won():
            progress = variant.progress(position)
            can_turn = progress.turn_is_progress() or progress.turn_shows_more()
            line = completed(seek_progress(progress, 10, not can_turn)) or [TURN] * can_turn
            if not line:
                break
            position = positions_along(position, line)[-1]
            reached.append(position)
        *_, played_at_random = random_game(variant, seed, 200)
        yield from [*reached[:9:2], *reached[:8:-2][:4], played_at_random.position]


@every_variant
def test_no_moves_left_holds_however_the_cards_lie(variant):
    chance, claims = random.Random(1), 0
    for reached in along_careless_games(variant, 8):
        for position in (reached, *entered(reached, chance)):
            if completed(dead_end_proof(position, 100)):
                claims += 1
                assert all(referee(shuffled(position, chance), 40) is not False for _ in range(4))
    assert claims
