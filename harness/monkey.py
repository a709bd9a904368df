"""A seeded monkey plays in two tabs. After each action, both must show what the saved moves replay to.

No game that it has moved in may be gone, unless it agreed to that.
"""

import random
import time
from collections import Counter
from collections.abc import Callable

from playwright.sync_api import BrowserContext

from harness.driver import FOLLOW_LINK, READ_PILES, Driver, piles_of
from harness.storage_faults import stored
from harness.worked_games import stored_games, vanished
from patience.formats.links import write_link
from patience.formats.notation import move_text
from patience.games import NAMES
from patience.play.attempt import SIDES
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.storage.memory import MemoryStorage
from patience.storage.records import Records

SIZES = [(360, 640), (640, 360), (900, 600)]
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Enter", "Escape", *"srhvtm"]
SECONDS_TO_AGREE = 20

READ_PAGE = f"""() => ({{
  fragment: location.pathname.split("/").at(-2),
  piles: ({READ_PILES})(),
  figures: ["score", "moves"].map((name) => +document.querySelector(`[data-figure=${{name}}]`).textContent),
}})"""

# Wherever the window's size has put the real button.
PRESS = """([intent, value]) => {
  const button = Object.assign(document.createElement("button"), { value });
  button.dataset.do = intent;
  document.body.appendChild(button).click();
  button.remove();
}"""


class Monkey:
    def __init__(self, context: BrowserContext, seed: int) -> None:
        self.chance = random.Random(seed)
        self.tabs = [Driver(context.new_page()).open(f"dover/{seed}") for _ in range(2)]
        self.tab = self.tabs[0]
        self.done: Counter[str] = Counter()
        self.games = stored_games({})
        self.may_lose = 0  # How many games the last action gave leave to replace.
        self.history = self.check()
        self._round: list[Callable[[], None]] = []
        self.shares = {
            self.move: 40,
            self.click: 10,
            self.drag: 8,
            self.key: 20,
            self.undo: 10,
            self.change_tab: 6,
            self.resize: 2,
            self.change_variant: 2,
            self.new_game: 2,
            self.practise: 2,
            self.try_again: 2,
            self.replay: 1,
            self.leave_practice: 2,
            self.reload: 1,
        }

    def act(self) -> None:
        """In rounds that hold each action's share, so that even a short run tries them all."""
        if not self._round:
            self._round = [action for action, share in self.shares.items() for _ in range(share)]
            self.chance.shuffle(self._round)
        action = self._round.pop()
        self.done[action.__name__] += 1
        self.may_lose = 0
        action()
        self.history = self.check()

    def move(self) -> None:
        if moves := self.history.position.legal_moves():
            self.tab.play(self.history, [move_text(self.history.position, self.chance.choice(moves))])

    def click(self) -> None:
        self.tab.page.mouse.click(*self.any_card(), click_count=self.chance.randint(1, 2))

    def drag(self) -> None:
        self.tab.drag(self.any_pile(), self.any_pile(), self.chance.randint(1, 3))

    def key(self) -> None:
        if not self.tab.focused_pile():
            self.tab.page.focus(f'[data-pile="{self.any_pile()}"]')
        self.tab.page.keyboard.press(self.chance.choice(KEYS))

    def undo(self) -> None:
        self.tab.page.keyboard.press("ControlOrMeta+z")

    def change_tab(self) -> None:
        self.tab = self.chance.choice(self.tabs)
        self.tab.page.bring_to_front()

    def resize(self) -> None:
        """In mid-drag."""
        width, height = self.chance.choice(SIZES)
        mouse = self.tab.page.mouse
        mouse.move(*self.any_card())
        mouse.down()
        mouse.move(*self.any_card())
        self.tab.page.set_viewport_size({"width": width, "height": height})
        mouse.up()

    def change_variant(self) -> None:
        """Often to the other tab's, since that is where they could clash."""
        theirs = [tab.fragment() for tab in self.tabs if tab is not self.tab]
        name = self.chance.choice(list(NAMES) + theirs * 7)
        self.tab.page.evaluate(FOLLOW_LINK, name)

    def new_game(self) -> None:
        """By its number, so that the seed decides the cards."""
        link = f"{self.history.variant.name}/{self.chance.randint(1, 10**9)}"
        # To ask for a new game at a dead end is to agree.
        self.may_lose = self.tab.page.locator(".tray [data-do=restart]").count()
        self.tab.page.evaluate(FOLLOW_LINK, link)
        self.answer()

    def practise(self) -> None:
        history = History(numbered_deal(self.history.variant, self.chance.randint(1, 10**9)))
        history.play(history.position.legal_moves()[0])
        self.tab.page.evaluate(FOLLOW_LINK, write_link(history, True))
        self.answer()

    def try_again(self) -> None:
        if self.history.cursor:
            self.press("review")
            self.tab.page.locator("[data-do=review-close]").wait_for()
            self.press("left")
            self.press("try-again")
            self.answer()
            self.press("review-close")

    def replay(self) -> None:
        self.press("past-games", self.history.variant.name)
        self.tab.dialog.wait_for()
        replays = self.tab.dialog.locator("[data-do=replay-past]")
        if replays.count():
            replays.first.click()
            self.answer()

    def leave_practice(self) -> None:
        self.press("leave-practice")

    def press(self, intent: str, value: str = "") -> None:
        self.tab.page.evaluate(PRESS, [intent, value])

    def answer(self) -> None:
        """More often yes than no."""
        yes = self.tab.dialog.locator("[data-do=answer]")
        if yes.count() and self.chance.random() < 0.7:
            self.may_lose = 1
            yes.last.click()

    def reload(self) -> None:
        self.tab.reload()

    def any_pile(self) -> str:
        return self.chance.choice(self.history.variant.pile_names)

    def any_card(self) -> tuple[float, float]:
        x, y = self.tab.point(self.any_pile(), self.chance.randint(1, 3))
        return x, y

    def check(self) -> History:
        """Waits for the write, and for the other tab to hear of it. Returns the active tab's game."""
        deadline = time.monotonic() + SECONDS_TO_AGREE
        while True:
            texts = stored(self.tab.page)
            records = Records(MemoryStorage(texts))
            games = {tab: saved_game_shown(tab, records) for tab in self.tabs}
            assert records.take_notices() == []
            if all(games.values()):
                break
            assert time.monotonic() < deadline, f"A page and the save differ, after {dict(self.done)}"
        before, self.games = self.games, stored_games(texts)
        assert len(vanished(before, self.games)) <= self.may_lose, f"A game is gone, after {dict(self.done)}"
        if self.tab.dialog.count():
            self.tab.page.keyboard.press("Escape")
        history = games[self.tab]
        assert history
        return history


def saved_game_shown(tab: Driver, records: Records) -> History | None:
    """The saved game of the tab's variant, real, practice or side, that is exactly what the tab shows."""
    shown = tab.page.evaluate(READ_PAGE)
    for practice, side in [(False, ""), (True, ""), *((True, side) for side in SIDES)]:
        if attempt := records.load(shown["fragment"], practice, side):
            position = attempt.history.position
            if (shown["piles"], shown["figures"]) == (piles_of(position), [position.score, position.count]):
                return attempt.history
    return None
