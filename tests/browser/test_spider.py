from playwright.sync_api import expect

from harness.driver import Driver, sample_deal, short_solution
from harness.reference import history_of
from patience.rules.position import TURN


def paper(card):
    return card.evaluate("(card) => getComputedStyle(card).backgroundColor")


def test_a_game_is_won_by_pointer_with_its_deals_and_runs_counted(open_page):
    name = "spider-2"
    fields = sample_deal(name)[0]
    solution = short_solution(history_of(fields))
    last_deal = len(solution) - 1 - solution[::-1].index("s")
    driver = Driver(open_page(reduced_motion="reduce")).open()
    history = driver.open_file(fields)
    driver.play(history, solution[:last_deal])
    deals_left, runs = driver.page.locator(".figures .extra dd").all()
    expect(deals_left).to_have_text("1")
    driver.play(history, ["s"])
    assert history.played()[-1] == TURN
    assert "That was the last deal" in driver.said()
    expect(deals_left).to_have_text("0")

    dimmed = driver.page.locator(".card.dimmed")
    position = history.position
    assert dimmed.count() == sum(
        len(position.piles[pile]) - position.face_down(pile) - position.liftable(pile)
        for pile in position.variant.tableau.piles
    )
    assert paper(dimmed.first) != paper(driver.page.locator("[data-card]:not(.dimmed)").first)

    driver.play(history, solution[last_deal + 1 :])
    driver.expect_state("won")
    expect(runs).to_have_text("8")
    assert all(len(cards) == 13 * pile.startswith("f") for pile, cards in driver.piles().items())
