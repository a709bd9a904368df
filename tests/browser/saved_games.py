"""Pages that open on a prepared storage, and what they show of it."""

from playwright.sync_api import expect

from harness.driver import Driver
from harness.storage_faults import prepare
from patience.formats.notation import play_all
from patience.play.history import History
from tests.storage.device import Device, solved_deal

LINE = solved_deal("klondike-1")[1]

_READ_TILES = """(tiles) => Object.fromEntries(
    [...tiles.children].map(({ children }) => [children[0].textContent, children[1].textContent]))"""


def after(count):
    """The sample Klondike game, this many moves along its solution."""
    history = History(solved_deal("klondike-1")[0])
    play_all(history, LINE[:count])
    return history


def one_move_from_winning(device=None, **fields):
    device = device or Device()
    device.deal(**fields)
    device.advance(len(LINE) - 1, ms=30_000)
    return device


def open_on(page, texts, fragment=""):
    prepare(page, texts)
    page.goto("./#" + fragment if fragment else "./")
    return Driver(page).ready()


def second_tab(game, *scripts, fragment=""):
    page = game.page.context.new_page()
    for script in scripts:
        page.add_init_script(script)
    return Driver(page).open(fragment)


def make_last_move(game):
    game.play(after(len(LINE) - 1), LINE[-1:])
    game.expect_state("won")


def expect_moves(game, count):
    expect(game.page.locator('[data-figure="moves"]')).to_have_text(str(count))


def statistics(game, name="klondike-1"):
    """One variant's statistics, by their labels."""
    if game.dialog.count():
        game.close_dialog()
    game.open_menu("Statistics")
    game.dialog.locator(f'.overview button[value="{name}"]').click()
    shown = game.dialog.locator(".tiles").evaluate(_READ_TILES)
    game.close_dialog()
    return shown


def counts(game, name="klondike-1"):
    shown = statistics(game, name)
    return tuple(int(shown[label]) for label in ("Games", "Wins", "Current streak", "Best streak"))
