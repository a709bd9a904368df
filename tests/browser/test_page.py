"""Fit, links, files, and what the page says when it cannot start."""

import pytest
from playwright.sync_api import expect

from harness.driver import Driver, sample_deal
from tests.conformance.sheets import RELEASED

SIZES = [(320, 568), (568, 320), (360, 640), (640, 360), (768, 1024), (1280, 800), (3840, 2160), (2160, 3840)]

MISFITS = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((element) => [element, element.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
    const controls = boxes(".bar button, .figures, .tray .row, .count, .turn");
    const outside = (a) => Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom) < 0;
    const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
    const covered = (box) => controls.some(([, control]) => meet(box, control) > 0.5);
    return [
        ...controls.filter(([, box]) => outside(box)),
        ...boxes(".chooser strong").filter(([title]) => title.scrollWidth > title.clientWidth),
        ...boxes(".table .card, .slot").filter(([, box]) => outside(box) || covered(box)),
    ].map(([element]) => element.outerHTML.slice(0, 90));
}"""


def tallest_klondike():
    """A deal, and moves that put king to ace on the seventh column's six face-down cards."""
    run = [rank + "SH"[index % 2] for index, rank in enumerate("KQJT98765432A")]
    rest = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK" if rank + suit not in run]
    tableau = [[rest.pop() for _ in range(size)] for size in (1, 2, 3, 4, 5, 6, 6)]
    tableau[6].append(run[0])
    return {"game": "klondike-1", "tableau": tableau, "stock": run[1:] + rest, "moves": "s w1-t7 " * 12}


def test_no_card_is_off_screen_or_under_a_control_at_any_size(open_page):
    driver = Driver(open_page(reduced_motion="reduce")).open()
    games = [tallest_klondike()]
    for name in RELEASED[1:]:
        fields, solution = sample_deal(name)
        games.append({**fields, "moves": solution[: len(solution) * 2 // 5]})
    for game in games:
        position = driver.open_file(game).position
        for width, height in SIZES:
            driver.page.set_viewport_size({"width": width, "height": height})
            driver.page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
            assert driver.page.evaluate(MISFITS) == [], (game["game"], width, height)
        driver.assert_shows(position)


def test_the_fragment_follows_the_game_and_leads_it(page):
    driver = Driver(page).open()
    assert driver.fragment() == "klondike-1"
    driver.open_games()
    driver.dialog.get_by_role("button", name="Dover").first.click()
    driver.open_games()
    driver.dialog.get_by_label("Deal number").fill("9,007,199,254,740,991")
    page.keyboard.press("Enter")
    assert driver.deal() == "dover/9007199254740991"
    driver.open("lucas/12")
    expect(page).to_have_title("Lucas · Solitaire · Patience")
    driver.open("dover")
    expect(page.locator(".chooser")).to_contain_text("deal 9007199254740991")
    assert driver.deal() == "dover/9007199254740991"


def test_text_from_a_link_or_a_file_is_only_text(page):
    driver = Driver(page).open("<b>x</b>")
    expect(driver.tray).to_contain_text("There is no game")
    before = driver.piles()
    driver.choose_file("[data-open]", '{"game": "<i>y</i>"}'.encode("utf-16"))
    expect(driver.tray).to_contain_text("<i>y</i>")
    assert (page.locator(".tray b, .tray i").count(), driver.piles()) == (0, before)


def test_a_link_is_copied_without_the_clipboard_api(page, site_url):
    page.add_init_script("delete Navigator.prototype.clipboard")
    driver = Driver(page).open("dover/8")
    driver.open_games()
    driver.press("Copy link")
    expect(page.locator(".note")).to_have_text("Copied.")
    driver.dialog.get_by_label("Deal number").evaluate("(field) => { field.maxLength = 999; field.focus(); }")
    page.keyboard.press("ControlOrMeta+v")
    expect(driver.dialog.get_by_label("Deal number")).to_have_value(site_url + "#dover/8")


@pytest.mark.parametrize(
    "name",
    ["main.js", "style.css", "micropython.wasm", "start.bin", "columns.bin", "messages.json", "faces.json"],
)
def test_a_file_that_fails_to_load_gets_a_message(page, faults, name):
    page.route(f"**/{name}", lambda route: route.fulfill(status=404))
    page.goto("./")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    faults.clear()


def test_a_browser_without_javascript_or_webassembly_gets_a_message(open_page, faults):
    page = open_page(java_script_enabled=False)
    page.goto("./")
    assert "needs JavaScript" in page.locator("body noscript").evaluate(
        "(note) => note.offsetHeight && note.textContent"
    )
    page = open_page()
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto("./")
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    faults.clear()
