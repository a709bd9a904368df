import pytest

from patience.games import NAMES, variant_named
from tests.rules.layouts import DOVER, KLONDIKE_3, LUCAS, layout
from tests.ui.player import Player


def home(player):
    return player.position.variant.cards_home(player.position)


def test_safe_cards_go_up_at_first_only_in_games_with_cells():
    on = [name for name in NAMES if Player(name, send_up_freecell="usual").view["settings"]["send_up"]]
    assert on == ["freecell", "bakers-game", "eight-off", "seahaven"]


def test_each_game_remembers_its_own_choice():
    player = Player("dover").do("setting", name="send_up", value=True)
    assert (
        player.view["settings"]["send_up"],
        player.do("variant", value="lucas").view["settings"]["send_up"],
    ) == (True, False)


def test_they_are_ordinary_moves_undone_and_redone_with_the_players_own_even_after_a_reload():
    player = Player("freecell/1", send_up_freecell=True).play("t6-c1 t6-c2")
    assert player.said.endswith("Sent up: ace of clubs, ace of spades, 2 of clubs.")
    assert (player.position.count, len(player.view["frames"])) == (5, 2)
    again = Player(storage=player.storage, send_up_freecell=True)
    assert [again.do(intent).position.count for intent in ("undo", "undo", "redo", "redo")] == [1, 0, 1, 5]


@pytest.mark.parametrize(
    ("position", "is_safe"),
    [
        (layout(KLONDIKE_3, t1="2H", f2="AH"), True),
        (layout(KLONDIKE_3, t1="3H", f2="2H", f1="2S"), False),
        (layout(KLONDIKE_3, t1="3H", f2="2H", f1="2S", f4="2C"), True),
        (layout(KLONDIKE_3, w1="AH"), False),
        (layout(DOVER, t1="2H", f1="AH"), False),
        (layout(LUCAS, t1="3C", f1="2C", f2="AC"), False),
        (layout(LUCAS, t1="3C", f1="2C", f2="2C"), True),
    ],
)
def test_a_card_is_safe_when_nothing_could_need_it(position, is_safe):
    variant = position.variant
    assert variant.move_up(position, False, [])
    assert bool(variant.move_up(position, True, [])) == is_safe


def test_a_card_just_taken_back_stays():
    for number in range(1, 200):
        player = Player(f"dover/{number}", send_up_dover=True).play("s")
        foundations = variant_named("dover").foundations.piles
        back = [move for move in player.position.legal_moves() if move[0] in foundations]
        if back:
            break
    before = home(player)
    player.table.game.play(back[0])
    assert home(player) == before - 1


def test_the_command_sends_up_all_that_can_go_and_is_undone_at_once():
    player = Player("freecell/1").play("t6-c1 t6-c2").key("f")
    assert (home(player), player.key("f").said) == (3, "No card can go to a foundation.")
    assert (player.do("undo").position.count, player.do("redo").position.count) == (2, 5)
