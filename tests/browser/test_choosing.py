from playwright.sync_api import expect

from harness.driver import Driver


def test_a_phone_shows_spider_at_once_and_finds_a_game_by_its_name_in_the_players_language(open_page):
    page = open_page(viewport={"width": 360, "height": 640}, locale="fr")
    driver = Driver(page).open("dover/3")
    driver.click("s")
    driver.open_games()
    expect(page.locator('.game[value="spider-1"] strong')).to_be_in_viewport(ratio=1)
    page.get_by_role("searchbox").fill("napoleon a sainte helene")
    expect(page.locator(".game")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator(".chooser strong")).to_have_text("Quarante voleurs")


def test_a_house_game_is_made_by_keyboard_and_a_reload_reopens_its_review(open_page):
    page = open_page()
    driver = Driver(page).open("freecell/1")
    driver.open_menu("Change the rules")
    page.wait_for_load_state("networkidle")
    cells = page.get_by_label("How many free cells")
    expect(cells).to_have_value("cells=4")
    cells.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(driver.dialog).to_contain_text("FreeCell (6 cells)")
    expect(cells).to_be_focused()
    page.get_by_label("Give it a name").press_sequentially("<i>Roomy</i>")
    expect(driver.dialog).to_contain_text("Nearly all of its deals can be won", timeout=30_000)
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".chooser strong")).to_have_text("<i>Roomy</i>")
    driver.drag("t1", "c6")
    driver.press("Coach")
    page.locator('dialog [data-do="review"]').click()
    driver.expect_state("reviewing")
    page.wait_for_function("() => history.state?.reopen")
    driver.reload().expect_state("reviewing")
    expect(page.locator(".chooser strong")).to_have_text("<i>Roomy</i>")
