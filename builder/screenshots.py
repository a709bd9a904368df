"""Takes the README's pictures: `.venv/bin/python -m builder.screenshots`, after `run.py test` has set up."""

import threading

from playwright.sync_api import Browser

from builder.paths import ROOT
from harness.driver import Driver, chromium, short_solution
from patience.coaching.simple_player import simple_game
from patience.formats.links import write_link
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.tools.server import SiteServer
from patience.tools.site import site_files

PICTURES = ROOT / "docs" / "pictures"


def take(browser: Browser, url: str, name: str, game: str, size: tuple[int, int], scale: int) -> None:
    """A game some way along a winning line, with a hint on show."""
    with browser.new_context(
        base_url=url,
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        reduced_motion="reduce",
    ) as context:
        driver = Driver(context.new_page()).open(f"{game}/2")
        history = History(numbered_deal(variant_named(game), 2))
        driver.play(history, short_solution(history)[:45])
        driver.press("Hint")
        driver.page.wait_for_selector(".advised")
        driver.page.screenshot(path=PICTURES / f"{name}.jpg", quality=88)


def take_review(browser: Browser, url: str) -> None:
    """A simple player's game, at its first blunder."""
    history = simple_game(variant_named("klondike-1"), 3)
    with browser.new_context(
        base_url=url, viewport={"width": 1280, "height": 800}, reduced_motion="reduce"
    ) as context:
        driver = Driver(context.new_page()).open(write_link(history, with_moves=True))
        driver.press("Coach")
        driver.dialog.locator('[data-do="review"]').click()
        driver.page.locator(".summary").get_by_text("Your accuracy was").wait_for()
        driver.page.locator('.moves [data-kind="blunder"]').first.click()
        driver.page.screenshot(path=PICTURES / "review.jpg", quality=88)


def main() -> None:
    server = SiteServer("127.0.0.1", 0, site_files())
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with chromium() as browser:
        take(browser, server.url, "desktop", "klondike-3", (1280, 800), 1)
        take(browser, server.url, "phone", "dover", (390, 844), 2)
        take_review(browser, server.url)


if __name__ == "__main__":
    main()
