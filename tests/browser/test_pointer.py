import random

import pytest
from playwright.sync_api import expect

from harness.driver import POINT_TO_TURN, Driver, sample_deal, short_solution
from patience.formats.notation import move_text, play_all
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import numbered_deal

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

HOLD_ANIMATIONS = """(time) => document.getAnimations().forEach((each) => {
    each.pause();
    each.currentTime = time;
})"""


def opened_before(driver, name, is_wanted):
    """Opens a sample game just before the first move that `is_wanted`, and returns it and that move."""
    fields, solution = sample_deal(name)
    index = next(index for index, word in enumerate(solution) if is_wanted(word))
    return driver.open().open_file({**fields, "moves": solution[:index]}), solution[index]


@pytest.mark.parametrize(
    ("name", "touch"),
    [
        ("klondike-1", False),
        ("klondike-3", False),
        ("dover", False),
        ("bristol", True),
        ("freecell", True),
    ],
)
def test_each_variant_is_won_by_pointer(open_page, name, touch):
    driver = Driver(open_page(reduced_motion="reduce", **(PHONE if touch else {}))).open()
    history = driver.open_file(sample_deal(name)[0])
    driver.play(history, short_solution(history), touch=touch)
    driver.expect_state("won")
    expect(driver.dialog).to_contain_text("You won!")
    assert all(len(cards) == 13 * pile.startswith("f") for pile, cards in driver.piles().items())


@pytest.mark.parametrize(("name", "size"), [("yukon", (360, 640)), ("scorpion", (844, 390))])
def test_a_game_in_which_any_card_lifts_is_won_by_a_finger(open_page, name, size):
    phone = PHONE | {"viewport": {"width": size[0], "height": size[1]}}
    driver = Driver(open_page(reduced_motion="reduce", **phone)).open()
    fields, solution = sample_deal(name)
    driver.play(driver.open_file(fields), solution, touch=True)
    expect(driver.dialog).to_contain_text("You won!")


@pytest.mark.parametrize("touch", [False, True])
def test_pyramid_is_won_by_dragging(open_page, touch):
    driver = Driver(open_page(reduced_motion="reduce", **(PHONE if touch else {}))).open()
    fields, solution = sample_deal("pyramid")
    history = driver.open_file(fields)
    driver.play(history, solution[:30], touch=touch)
    driver.assert_shows(history.position)
    driver.play(history, solution[30:], touch=touch)
    expect(driver.dialog).to_contain_text("You won!")


def test_pyramid_is_won_by_taps(open_page):
    driver = Driver(open_page(reduced_motion="reduce", **PHONE)).open()
    fields, solution = sample_deal("pyramid")
    history = driver.open_file(fields)
    passes_left = []
    for word in solution:
        if word == "s":
            driver.page.get_by_role("button", name="Turn the stock").tap()
        else:
            for pile in word.removesuffix("-f").split("-"):
                driver.page.touchscreen.tap(*driver.point(pile))
        play_all(history, [word])
        driver.assert_shows(history.position)
        passes_left.append(driver.page.locator(".figures .extra dd").text_content())
    assert list(dict.fromkeys(passes_left))[:2] == ["2", "1"]
    expect(driver.dialog).to_contain_text("You won!")


def test_a_card_flying_across_the_turn_button_does_not_take_its_press(page):
    driver = Driver(page).open("pyramid/1")
    x, y = page.evaluate(POINT_TO_TURN)
    for turns, milliseconds in enumerate(range(10, 100, 10), start=1):
        page.mouse.click(x, y)
        assert driver.figure("moves") == str(turns)
        page.evaluate(HOLD_ANIMATIONS, milliseconds)


def test_of_overlapping_cards_the_top_one_is_seen_and_hit_and_a_cleared_place_is_gone(open_page):
    driver = Driver(open_page(reduced_motion="reduce")).open()
    page = driver.page
    fields, solution = sample_deal("pyramid")
    driver.open_file(fields)
    # Another deal keeps the cards that it has in the same places, here the bottom row.
    rows = fields["tableau"]
    driver.open_file({**fields, "tableau": [*rows[:5], rows[5][::-1], rows[6]]})
    x, y = driver.point("p22")
    corner = [x + 30, y + 5]
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.in", corner) == "p22"
    page.mouse.click(*corner)
    expect(page.locator(".held")).to_have_attribute("data-in", "p22")

    driver.open_file({**fields, "moves": solution[:2]})
    expect(page.locator('[data-pile="p22"]')).to_be_hidden()
    page.mouse.click(*corner)
    expect(page.locator(".held")).to_have_attribute("data-in", "p16")
    driver.press("Undo")
    driver.press("Undo")
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.in", corner) == "p22"


def test_a_burst_of_input_in_mid_animation_leaves_the_page_showing_the_position(page):
    driver = Driver(page).open("dover/8")
    history = History(numbered_deal(variant_named("dover"), 8))
    chance = random.Random(1)
    for _ in range(60):
        if history.can_undo() and chance.random() < 0.35:
            page.keyboard.press("u")
            history.undo()
        else:
            move = chance.choice(history.position.legal_moves())
            driver.play(history, [move_text(history.position, move)])
    driver.assert_shows(history.position)
    page.wait_for_function("() => !document.getAnimations().length")
    for name, cards in driver.piles().items():
        if cards and name != "s":
            hit = page.evaluate(
                "([x, y]) => document.elementFromPoint(x, y + 40).dataset", driver.point(name)
            )
            assert hit == {"card": cards[-1], "in": name}


def test_a_double_click_plays_one_card_and_quick_clicks_on_the_stock_all_count(page):
    fields, solution = sample_deal("lucas")
    index = next(
        i for i, word in enumerate(solution) if word[-1] == "f" and word == solution[i + 1] != "w1-f"
    )
    driver = Driver(page).open()
    history = driver.open_file({**fields, "moves": solution[:index]})
    x, y = driver.point(solution[index].split("-")[0])
    page.mouse.dblclick(x, y + 20)
    page.mouse.click(*driver.point("s"), click_count=3)
    play_all(history, [solution[index], "s", "s", "s"])
    driver.assert_shows(history.position)


def test_a_drag_lights_its_targets_and_a_resize_puts_the_card_back(page):
    driver = Driver(page)
    history, word = opened_before(driver, "dover", lambda word: "-t" in word)
    source, target = word.split("-")
    page.mouse.move(*driver.point(source))
    page.mouse.down()
    page.mouse.move(*driver.point(target), steps=3)
    expect(page.locator(f'[data-pile="{target}"] .target')).to_have_count(1)
    page.set_viewport_size({"width": 600, "height": 900})
    expect(page.locator(".dragged, .target, .card[style*=translate]")).to_have_count(0)
    page.mouse.up()
    driver.assert_shows(history.position)


def test_a_refused_drop_slides_back_and_says_why(page):
    driver = Driver(page).open("dover/8")
    page.wait_for_function("() => !document.getAnimations().length")
    before = page.locator('[data-pile="t1"] .card').last.bounding_box()
    driver.drag("t1", "w2")
    expect(page.locator(".note")).to_have_text("Nothing is played onto the stock or a waste.")
    page.wait_for_function("() => !document.getAnimations().length")
    after = page.locator('[data-pile="t1"] .card').last
    assert (after.get_attribute("data-in"), driver.figure("moves")) == ("t1", "0")
    assert after.bounding_box() == before


def test_tap_to_choose_and_a_screen_readers_click_both_move_without_a_drag(open_page):
    driver = Driver(open_page(**PHONE))
    history, word = opened_before(driver, "dover", lambda word: "-t" in word)
    driver.set_option("Tap to choose", True)
    play_all(history, [word])
    for pile in word.split("-"):
        driver.page.touchscreen.tap(*driver.point(pile))
    driver.assert_shows(history.position)
    driver.press("Undo")
    for pile in word.split("-"):
        driver.page.locator(f'[data-pile="{pile}"]').evaluate("(pile) => pile.click()")
    driver.assert_shows(history.position)


def test_a_long_press_or_the_count_shows_a_wastes_buried_cards(open_page):
    driver = Driver(open_page(**PHONE)).open("dover/8")
    for _ in range(3):
        driver.page.touchscreen.tap(*driver.point("s"))
    x, y = driver.point("w2")
    touch = driver.page.context.new_cdp_session(driver.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    driver.page.wait_for_timeout(700)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(driver.dialog.get_by_role("img")).to_have_count(3)
    driver.page.wait_for_timeout(100)
    driver.press("Close")
    driver.press("3 cards in waste 3: view them")
    expect(driver.dialog.get_by_role("heading")).to_have_text("Waste 3")
    assert driver.figure("moves") == "3"


def test_the_celebration_can_be_skipped(page):
    fields, solution = sample_deal("bristol")
    driver = Driver(page).open()
    driver.play(driver.open_file({**fields, "moves": solution[:-1]}), solution[-1:])
    expect(page.locator(".celebrating")).to_have_count(1)
    page.keyboard.press("Escape")
    assert page.locator(".celebrating").count() == 0
    expect(driver.dialog).to_contain_text("You won!")
