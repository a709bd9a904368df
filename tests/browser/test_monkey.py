from harness.monkey import Monkey


def test_two_tabs_and_the_save_agree_whatever_a_monkey_does(open_page):
    monkey = Monkey(open_page(viewport={"width": 640, "height": 360}).context, seed=3)
    for _ in range(200):
        monkey.act()
    assert len(monkey.done) == len(monkey.shares)
