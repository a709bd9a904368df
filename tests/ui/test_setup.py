"""Setting up a position, and naming the cards that show."""

import json

import pytest

from patience import Game
from patience.formats.positions import piles_data
from patience.formats.text.boards import write_board
from patience.tools.game import history_of, position_of
from tests.conformance.sheets import SAMPLED
from tests.storage.device import Device
from tests.ui.player import Player, elements_of

ENDGAME = {"f1": "KS", "f2": "KH", "f3": "QD", "f4": "TC", "t1": "?? JC", "s": "?? ??"}


def setting_up(name, start="A new deal", **options):
    return Player(name, **options).do("set-up").press(start)


def type_keys(player, keys):
    for key in keys:
        player.key(key)
    return player


def written(player):
    return piles_data(player.position.variant, player.table.mode.position().piles)


def offered(player):
    buttons = [node[1] for node in elements_of(player.view["tray"], "button")]
    return [
        each["value"] for each in buttons if each["data-do"] == "pick-card" and "aria-disabled" not in each
    ]


def given(piles, game="klondike-1", **options):
    return Player(game, **options).open_file({"game": game, "piles": piles})


def test_freecell_takes_51_taps_and_the_last_card_fills_itself():
    game, player = Game("freecell", 617), setting_up("freecell")
    cards = [card for number in range(1, 9) for card in game.pile(f"t{number}")]
    for placed, card in enumerate(cards[:-1]):
        assert sorted(offered(player)) == sorted(cards[placed:])
        player.do("pick-card", value=card)
    assert "All set" in player.tray
    player.press("Play")
    assert (player.position.piles, player.attempt.practice) == (position_of(game).piles, True)
    assert "Start from" in player.do("set-up").dialog


@pytest.mark.parametrize("name", SAMPLED)
def test_typing_what_shows_of_a_new_deal_gives_it_as_seen(name):
    seen = position_of(Game(name, 2)).variant.as_seen(position_of(Game(name, 2)))
    game, player = Game(name, 2), setting_up(name)
    while player.table.mode.position().unnamed():
        draft = player.table.mode.draft
        # A starting card is asked for on the first foundation, wherever it belongs.
        cards = next(filter(None, map(game.pile, game.pile_names[draft.pile :])))
        type_keys(player, cards[draft.index].replace("T", "10").lower() + " ")
    player.press("Play")
    assert player.position.piles == seen.piles
    assert "Which" not in player.tray


def test_a_game_under_way_is_built_on_an_empty_table():
    player = type_keys(setting_up("klondike-3", "An empty table"), "??9d8s")
    assert player.press("Play").tray.startswith("There are too few cards")
    type_keys(player.click("f1", 0), "2h").click("w1", 0).do("setup-text", text="KC, qc")
    type_keys(player.click("t1").click("t1"), "7h")
    for pile in ("t2", "t3", "t4"):
        type_keys(player.click(pile, 0), "??????" + {"t2": "5", "t3": "6", "t4": "7"}[pile] + "c")
    player.click("s", 0).press("Other 22 here").press("Play")
    piles = written(player)
    assert (piles["t1"], piles["f2"], piles["w1"]) == ("?? ?? 9D 8S 7H", "AH 2H", "KC QC")
    assert (piles["s"].count("??"), player.piles["t1"]["faceDown"], player.attempt.practice) == (22, 2, True)


def test_slots_can_be_chosen_changed_and_taken_back():
    player = type_keys(setting_up("klondike-1"), "7h8h")
    assert "7H is on the table already" in type_keys(player, "7h").said
    type_keys(player.click("t2", 2), "kd")
    assert written(player)["t2"] == "<KD> 8H"
    assert written(player.click("t2").key("Delete"))["t2"] == "KD"
    assert written(player.key("Backspace").do("undo"))["t2"] == "?? 8H"
    assert written(type_keys(player.key("ArrowLeft").key("ArrowUp"), "12s"))["t1"] == "QS"


def test_a_set_up_survives_a_reload_and_leaves_the_game_alone():
    player = Player("dover/5").do("turn")
    before = player.position.piles
    type_keys(player.do("set-up").press("A new deal"), "7h8h")
    again = Player("dover", storage=player.storage)
    assert (written(again), again.view["dialog"]) == (written(player), None)
    assert written(type_keys(again, "9h"))["t1"] == "7H 8H 9H"
    assert again.press("Leave").table.mode.position().piles == before
    assert Player("dover", storage=player.storage).table.mode.position().piles == before
    assert written(again.do("set-up"))["t1"] == "7H 8H 9H"


def test_a_set_up_from_a_counted_game_holds_no_hidden_card():
    player = setting_up("klondike-3/7", "My game as it stands")
    assert (written(player)["t3"][:5], len(offered(player))) == ("?? ??", 45)


def test_a_board_a_file_or_a_link_can_be_pasted_and_bad_text_changes_nothing():
    game = Game("freecell", 9)
    cards = "\n".join(" ".join(game.pile(f"t{number}")) for number in range(1, 9))
    texts = [write_board(history_of(game).deal), "https://cards.example/" + game.to_link(), cards]
    for fields in [{"text": text} for text in texts] + [{"text": "{", "value": json.loads(game.to_json())}]:
        player = Player("dover").do("set-up").press("FreeCell").do("setup-text", **fields)
        assert (player.table.mode.position().piles, player.dialog) == (position_of(game).piles, None)
    player.do("undo").do("setup-text", text="7H 8H 7H")
    assert "7H 8H 7H 7H is on the table already" in player.dialog
    assert len(offered(player)) == 52


def test_a_card_that_shows_is_asked_for_and_stays_known():
    player = given(ENDGAME, auto_finish=False)
    assert "needs every card" in player.do("can-i-win").said
    assert "Which card is showing on pile 1?" in player.play("t1-f").said
    assert offered(player) == ["QC", "KC", "KD"]
    assert "not among the unknown" in type_keys(player, "2c").said
    type_keys(player, "qc").do("undo")
    again = Player("klondike-1", storage=player.storage, auto_finish=False)
    assert written(again)["t1"] == "<QC> JC"
    assert "still unknown" in again.do("redo").do("turn").press("Skip").tray
    again.press("Name it").do("pick-card", value="KD")
    assert "Every card is known" in again.said
    assert again.do("can-i-win").run_worker().table.mode.verdict == "winnable"


def test_a_suit_that_was_made_up_under_a_foundation_gives_way():
    piles = {"f1": "KC", "f2": "KD", "f3": "KH", "t1": "?? ?? ??", "t2": "KS QS", "f4": "8S"}
    player = given(piles, "bristol").do("pick-card", value="JH")
    assert (written(player)["t1"], written(player)["f3"][-8:]) == ("JH ?? ??", "JS QH KH")


def test_a_position_is_kept_where_the_first_release_does_not_look():
    player = Player("klondike-1/3/s").open_file({"game": "klondike-1", "piles": ENDGAME}).play("t1-f")
    assert not {"klondike-1.practice/game", "klondike-1.practice/deal"} & set(player.storage.keys(""))
    backup = json.loads(Device(player.storage.texts).export())
    assert backup["variants"]["klondike-1"]["practice"] is None
    other = Player("dover").do("import", value=backup, count=1).run_file_job().press("Import").run_file_job()
    assert written(other.do("resume-practice", value="klondike-1")) == written(player)


def test_a_text_file_opens_once_its_game_is_chosen():
    game = Game("klondike-3", 7)
    player = Player("dover").do("open-file", value=None, text=write_board(history_of(game).deal), count=8)
    player.run_file_job().press("Klondike, draw 3").run_file_job()
    assert player.position.piles == position_of(game).piles
    assert "holds 8 deals" not in player.said
