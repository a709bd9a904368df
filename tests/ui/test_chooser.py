from patience.games import NAMES, offers
from patience.locales.english import english
from patience.ui.choosing.chances import measured_words
from tests.ui.player import Player, elements_of, text_of
from tests.ui.test_dealing import win


def tiles(player):
    """Each one's game and words, in order."""
    buttons = elements_of(player.view["dialog"]["body"], "button")
    return [(node[1]["value"], text_of(node)) for node in buttons if node[1]["data-do"] == "variant"]


def search(player, text):
    """As the page does it, but for accents and punctuation."""
    known = elements_of(player.view["dialog"]["body"], "data")
    found = [node[1]["value"] for node in known if text.lower() in text_of(node).lower()]
    return [name for name, _ in tiles(player.do("search-games", value=text, found=found))]


def test_every_game_is_offered_once_and_the_favourites_first_with_their_variants():
    names = [name for name, _ in tiles(Player().do("open", value="games"))]
    assert sorted(name for name in names if "," not in name) == sorted(NAMES)
    assert " ".join(names[:13]) == (
        "klondike-1 klondike-3 vegas-1 vegas-3 klondike-1,passes=3 klondike-3,passes=3"
        " dover freecell spider-1 spider-2 spider-4 pyramid tripeaks"
    )


def test_the_players_own_games_come_first_and_open_in_a_press():
    player = win(Player("bristol/3")).do("link", fragment="dover/3").play("s").do("variant", value="lucas")
    player.do("open", value="games").do("star", value="yukon").do("star", value="dover")
    own = [(name, " ".join(words.split())) for name, words in tiles(player)[:3]]
    assert own == [
        ("dover", "Dover In progress"),
        ("bristol", "Bristol Played lately"),
        ("yukon", "Yukon Starred"),
    ]
    assert tiles(Player(storage=player.storage).do("open", value="games"))[2][0] == "yukon"
    assert tiles(player.do("star", value="yukon"))[2][0] == "klondike-1"
    assert (player.do("variant", value="dover").position.count, player.dialog) == (1, None)


def test_the_search_knows_other_names():
    player = Player().do("open", value="games")
    assert search(player, "napoleon at st helena") == ["forty-thieves"]
    assert (player.said, "Also called Napoleon" in player.dialog) == ("1 game found.", True)
    assert search(player, "three peaks") == ["tripeaks"]
    assert (search(player, "poker"), player.said) == ([], "No game has that name.")
    assert len(search(player, " ")) > len(NAMES)


def test_a_game_shows_what_was_measured_and_nothing_else():
    shown = dict(tiles(Player().do("open", value="games")))
    assert {name for name, words in shown.items() if "%" in words} == set(offers.measured())

    def words(**parts):
        return [english(each) for each in measured_words(parts)]

    sure = {"deals": 1000, "winnable": 1000, "unknown": 0}
    assert words(solver=sure, expert={"percent": 75.2}) == ["over 99% can be won", "expert wins 75%"]
    assert words(solver={"deals": 100, "winnable": 60, "unknown": 30}) == ["at least 60% can be won"]
