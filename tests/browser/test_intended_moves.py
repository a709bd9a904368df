"""The table does only what the player meant."""

import time

import pytest
from playwright.sync_api import expect

from harness.driver import Driver, sample_deal
from harness.reference import history_of
from patience.formats.notation import parse_move

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def laptop(open_page):
    return Driver(open_page(reduced_motion="reduce"))


@pytest.fixture
def phone(open_page):
    return Driver(open_page(reduced_motion="reduce", **PHONE))


def pile_of(driver, card):
    return driver.page.locator(f'[data-card="{card}"]').get_attribute("data-in")


def touch(driver, start, *shifts, rest=0, began=None):
    """A finger comes down, rests for so many seconds, passes through the shifts and lifts."""
    session = driver.page.context.new_cdp_session(driver.page)
    began = began or time.time()
    for index, (across, down) in enumerate([(0, 0), *shifts]):
        point = {"x": start[0] + across, "y": start[1] + down + 10}
        kind, at = ("touchMove", began + rest) if index else ("touchStart", began)
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point], "timestamp": at})
        time.sleep(0 if index else rest)
    session.send(
        "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": began + rest}
    )


def slide(driver, pile, *shifts, count=1):
    mouse, (x, y) = driver.page.mouse, driver.point(pile, count)
    mouse.move(x, y)
    mouse.down()
    for across, down in shifts:
        mouse.move(x + across, y + down)
    mouse.up()


def double_click(driver, point, pause=0):
    driver.page.mouse.move(*point)
    for count in (1, 2):
        driver.page.mouse.down(click_count=count)
        driver.page.mouse.up(click_count=count)
        driver.page.wait_for_timeout(pause)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_card_dragged_away_and_back_stays_and_a_slow_double_click_plays_one(laptop):
    pile = pile_of(laptop.open("klondike-1/55"), "AS")
    slide(laptop, pile, (200, 200), (0, 0))
    assert laptop.figure("moves") == "0"
    x, y = laptop.point(pile)
    double_click(laptop, (x, y + 10), pause=450)
    assert (laptop.figure("moves"), pile_of(laptop, "AS")) == ("1", "f1")


def test_a_card_put_back_a_little_to_the_side_stays_and_a_rest_before_a_drag_loses_nothing(phone):
    source = pile_of(phone.open("klondike-1/1"), "4D")
    start = phone.point(source)
    touch(phone, start, (60, 150), (12, 0))
    assert phone.figure("moves") == "0"
    x, y = phone.point(f"t{int(source[1]) + 1}")
    touch(phone, start, (20, 40), (x - start[0], y - start[1]), rest=0.7)
    assert (phone.figure("moves"), phone.dialog.count()) == ("1", 0)


@pytest.mark.parametrize(("rest", "moves"), [(0, "1"), (0.3, "0")])
def test_a_tap_that_slips_further_counts_only_if_it_is_quick(phone, rest, moves):
    pile = pile_of(phone.open("tripeaks/1"), "KC")
    touch(phone, phone.point(pile), (0, 10), (0, 20), rest=rest)
    assert phone.figure("moves") == moves


def test_a_triple_click_or_two_taps_a_little_apart_play_one_card(laptop, phone):
    for driver in (laptop, phone):
        x, y = driver.point(pile_of(driver.open("klondike-1/1"), "6S"))
        if driver is laptop:
            driver.page.mouse.click(x, y, click_count=3)
        else:
            began = time.time()
            touch(driver, (x, y), began=began)
            touch(driver, (x, y + 18), began=began + 0.15)
        assert driver.figure("moves") == "1"


@pytest.mark.parametrize(("name", "control"), [("dover", '[data-pile="s"]'), ("pyramid", ".turn")])
def test_a_finger_that_slides_off_the_stock_turns_nothing(phone, name, control):
    x, y = centre(phone.open(name + "/1").page.locator(control))
    touch(phone, (x, y - 10), (0, -100), (0, -200))
    assert phone.figure("moves") == "0"
    touch(phone, (x, y - 10))
    assert phone.figure("moves") == "1"


def test_a_finger_of_no_size_drags_and_taps(phone):
    source = pile_of(phone.open("klondike-1/1"), "4D")
    phone.page.evaluate("addEventListener('pointerdown', (event) => (window.width = event.width))")
    phone.page.evaluate(
        "Object.defineProperties(PointerEvent.prototype, {width: {value: 0}, height: {value: 0}})"
    )
    phone.touch_drag(source, f"t{int(source[1]) + 1}")
    touch(phone, phone.point(pile_of(phone, "6S")))
    assert (phone.page.evaluate("window.width"), phone.figure("moves")) == (0, "2")


def test_a_tap_on_a_sliver_of_a_card_opens_its_pile_where_it_is_picked_up(open_page):
    driver = Driver(
        open_page(reduced_motion="reduce", **{**PHONE, "viewport": {"width": 320, "height": 256}})
    )
    fields, solution = sample_deal("spider-1")
    history = history_of({**fields, "moves": []})
    while (move := parse_move(history.position, solution[history.cursor]))[2] < 8:
        history.play(move)
    driver.open().open_file({**fields, "moves": solution[: history.cursor]})
    source, target = (history.variant.pile_names[pile] for pile in move[:2])
    driver.page.touchscreen.tap(*driver.point(source, move[2]))
    driver.dialog.locator(f'.spread button[value="{move[2]}"]').click()
    driver.click(target)
    history.play(move)
    driver.assert_shows(history.position)


def test_the_cards_are_in_their_places_as_soon_as_the_tray_has_changed(open_page):
    driver = Driver(open_page(viewport={"width": 320, "height": 490}, locale="es")).open("bristol/3")
    driver.page.locator('.bar [value="coach"]').click()
    driver.dialog.locator('[data-do="show-me"]').click()
    expect(driver.page.locator('[data-do="step"]')).to_be_visible()
    before, at_once, later = driver.page.evaluate("""async () => {
        const place = () => document.querySelector('[data-pile="t1"]').getBoundingClientRect().toJSON();
        const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        await frame();
        const before = place();
        document.querySelector('[data-do="dismiss-coach"]').click();
        return [before, place(), await frame().then(place)];
    }""")
    assert before != at_once == later


def test_a_tap_that_slides_is_a_tap(laptop):
    fields, solution = sample_deal("dover")
    index = next(index for index, word in enumerate(solution) if word[0] == "t" and "-t" in word)
    history = laptop.open().open_file({**fields, "moves": solution[:index]})
    for pile in history.variant.foundations.piles:
        slide(laptop, history.variant.pile_names[pile], (8, 0))
    laptop.assert_shows(history.position)
    laptop.set_option("Tap to choose", True)
    source, target = solution[index].split("-")
    card = laptop.piles()[source][-1]
    for pile in (source, source, source, target):  # The second lets go.
        slide(laptop, pile, (8, 0))
    assert (laptop.piles()[target][-1], laptop.figure("moves")) == (card, str(index + 1))


def test_the_card_that_a_hint_lights_goes_to_the_lit_target(laptop):
    laptop.open("bristol/18").press("Hint")
    card = laptop.page.locator(".card.advised").get_attribute("data-card")
    target = laptop.page.locator("[data-pile]:has(.advised-target)").get_attribute("data-pile")
    laptop.click(pile_of(laptop, card))
    assert pile_of(laptop, card) == target


def test_a_card_that_cannot_be_played_or_lifted_says_why(laptop):
    laptop.open("klondike-3/1").click("s")
    box = laptop.page.locator('[data-in="w1"]').first.bounding_box()
    laptop.page.mouse.click(box["x"] + 5, box["y"] + 30)
    assert (laptop.said(), laptop.figure("moves")) == ("Only the top card of this pile can be played.", "1")
    slide(laptop, "t7", (80, 80), count=3)
    assert laptop.said() == "That card is face down."


def test_a_double_press_does_not_fall_through_a_dialog(laptop):
    page = laptop.open("dover/1").page
    page.keyboard.press("p")
    resume = centre(page.get_by_role("button", name="Resume"))
    # Whatever the screen, something that plays lies beneath the button.
    page.evaluate(
        "([x, y]) => (document.querySelector('.table').style.translate = `${x}px ${y}px`)",
        [a - b - 10 for a, b in zip(resume, laptop.point("s"), strict=True)],
    )
    double_click(laptop, resume)
    assert (laptop.dialog.count(), laptop.figure("moves")) == (0, "0")
    page.mouse.click(*resume)
    assert laptop.figure("moves") == "1"

    page.locator('[data-pile="s"]').focus()
    page.keyboard.press("p")
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    assert (laptop.dialog.count(), laptop.figure("moves")) == (0, "1")


def test_the_win_screen_outlasts_enter_and_is_easy_to_get_back_to(laptop):
    fields, solution = sample_deal("lucas")
    laptop.open().set_option("Auto-finish", False)
    laptop.open_file({**fields, "moves": solution[:-3]})
    laptop.open_menu("Settings")
    laptop.dialog.get_by_role("checkbox", name="Auto-finish").click()
    expect(laptop.dialog).to_contain_text("You won!")
    for _ in range(2):
        laptop.page.keyboard.press("Enter")
    expect(laptop.dialog).to_contain_text("You won!")
    laptop.close_dialog()
    laptop.press("Show the result")
    expect(laptop.dialog).to_contain_text("You won!")


def test_a_click_on_the_lines_buttons_counts_though_a_move_falls_within_it(laptop):
    page = laptop.open("bristol/3").page
    laptop.press("Coach")
    laptop.dialog.get_by_role("button", name="Show me").click()
    laptop.press("Play the moves")
    page.mouse.move(*centre(page.get_by_role("button", name="Take over")))
    page.mouse.down()
    expect(page.locator('[data-figure="moves"]')).not_to_have_text(laptop.figure("moves"))
    page.mouse.up()
    expect(laptop.tray).to_be_empty()


def test_the_arrows_work_after_a_button_and_a_right_click_sends_cards_up(laptop):
    laptop.open("klondike-1/55").press("Hint")
    laptop.page.keyboard.press("ArrowRight")
    assert laptop.focused_pile()
    laptop.page.mouse.click(*laptop.point("w1"), button="right")
    assert pile_of(laptop, "AS") == "f1"
