"""Bringing a game from elsewhere: setting it up, naming its cards, and opening it as text."""

import json

from playwright.sync_api import expect

import patience
from harness.driver import SHOWS_PILES, Driver, piles_of
from patience.formats.notation import parse_move
from patience.formats.text.boards import write_board
from patience.tools.game import history_of, position_of

LIT = """(kind) => document.querySelector(`.${kind}`)?.closest("[data-pile]").dataset.pile ?? null"""
ASKED = """() => {
    const lit = [...document.querySelectorAll(".card.chosen")];
    return lit.length ? [lit[0].closest("[data-pile]").dataset.pile, lit.length] : null;
}"""


def test_a_game_on_another_screen_is_entered_and_coached_to_a_win(page):
    """Only what shows of `real` ever reaches the page."""
    piles = {
        "s": "KD JD TD QC",
        "t1": "<QD> <KH> TC",
        "t2": "<JC> KC",
        "f1": "KS",
        "f2": "QH",
        "f3": "9D",
        "f4": "9C",
    }
    real = patience.Game.from_json(json.dumps({"game": "klondike-1", "piles": piles}))
    game = Driver(page).open("klondike-1")
    game.open_games()
    game.press("Set up a position")
    game.press("An empty table")
    page.keyboard.type("??10c")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("?kc")
    expect(page.locator('[data-card="KC"][data-in="t2"]')).to_be_visible()
    game.reload()
    expect(page.locator(".palette")).to_be_visible()
    game.click("f1")
    for name in ("king of spades", "queen of hearts", "9 of diamonds", "9 of clubs"):
        game.press(name)
    game.click("s")
    game.press("Other 4 here")
    game.press("Play")
    game.assert_shows(position_of(real))

    named = []
    while page.evaluate("document.documentElement.dataset.state") != "won":
        page.keyboard.press("h")
        page.wait_for_selector(".advised", state="attached")
        source, target = page.evaluate(LIT, "advised"), page.evaluate(LIT, "advised-target")
        word = f"{source}-{target}" if target else "s"
        move = parse_move(position_of(real), word)
        real.play(word)
        if target:
            game.drag(source, target, move[2])
        else:
            page.keyboard.press("s")
        while asked := page.evaluate(ASKED):
            named.append(real.pile(asked[0])[-asked[1]])
            page.keyboard.type(named[-1])
    assert len(named) == 6  # The seventh names itself.


def test_a_board_is_opened_as_a_file_or_pasted(page):
    real = patience.Game("freecell", 617)
    board = write_board(history_of(real).deal)
    game = Driver(page).open("dover")
    game.choose_file("[data-open]", board.encode())
    page.wait_for_function(SHOWS_PILES, arg=piles_of(position_of(real)))
    game.choose_file("[data-open]", b"one\ntwo\n")
    expect(game.tray).to_contain_text("no form that Patience reads")

    game.open_games()
    game.press("Set up a position")
    expect(page.locator(".palette")).to_be_visible()
    other = patience.Game("freecell", 1)
    game.dialog.get_by_role("textbox").fill(other.to_json())
    game.press("Use this text")
    page.wait_for_function(SHOWS_PILES, arg=piles_of(position_of(other)))
