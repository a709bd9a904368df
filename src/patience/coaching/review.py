"""Judges each move of a game by the chance of winning that it gave away, from the seen cards alone."""

from collections.abc import Callable

from patience.analysis.hints import Hint, expert_hint, self_play
from patience.analysis.jobs import Job
from patience.analysis.odds import Odds, lost_odds, worths_at
from patience.analysis.solving import wins
from patience.coaching.judging import BLUNDER, DIGITS, Judgement, judge, may_be_mistake
from patience.play.history import History
from patience.rules.deals import Deal
from patience.rules.position import Move
from patience.rules.steps import shows_card

NOTABLE = 0.10
# Only a proof is exactly 0 or 1.
_LEAST = 0.0001
_LAST_PROOF_POSITIONS = 800  # The longest proof of a dead end takes some seconds in the page.


class ThemeCost:
    """The mistakes of one theme in a game: their `indices`, the costliest first, and all their `loss`."""

    def __init__(self, theme: str, indices: list[int], loss: float) -> None:
        self.theme = theme
        self.indices = indices
        self.loss = loss


class Review:
    """Of the moves that `history` has played. Its lists grow as `analyse` runs.

    `chances` has the start, and the position after each move of `judged`. `choices` counts the moves at which
    a new way to go wrong was open. `way_on` is the next hint, if to stop where the game does is a blunder.
    The chances around the first `settled` moves are final.
    """

    def __init__(self, history: History) -> None:
        self.history = history
        self.length = history.cursor
        self.chances: list[float] = []
        self.judged: list[Judgement] = []
        self.choices = 0
        self.settled = 0
        self.way_on: Hint | None = None
        self._shows_card: list[bool] = []
        self._pitfalls: list[Move] = []
        self._ahead: dict[int, float] = {}  # The odds after moves that follow a mark.
        self._stretch = 0  # Where the latest moves began that neither showed a card nor lost anything.

    def analyse(self, on_judged: Callable[[], None] = lambda: None) -> Job[bool]:
        """Goes on from where it was left. False if no engine gives the odds."""
        game = replayed(self.history, len(self.judged))
        found = yield from worths_at(game.position)
        if found and not self.chances:
            self.chances.append(found.chance)
        while found and game.cursor < self.length:
            before, move = game.position, self.history.move(game.cursor)
            after = before.after(move)
            hurried = game.cursor + 1 < self.length
            looking = worths_at(after, hurried, _LAST_PROOF_POSITIONS)
            following = lost_odds(after) if self.chances[-1] == 0 else (yield from looking)
            # The last move is judged with a hurried look too, so that a tutor would have said the same.
            judgement = yield from judge(game, move, found, following if hurried else None)
            if judgement and judgement.mark and (yield from self._is_refuted(game, judgement, found)):
                judgement = Judgement(game.variant, move, judgement.best, judgement.after)
            if judgement and following:
                # A pitfall that stays open for many moves is one choice, however often it is passed by.
                pitfalls = [each for each, chance in found.moves.items() if may_be_mistake(found, chance)]
                self.choices += bool(judgement.mark) or any(each not in self._pitfalls for each in pitfalls)
                self._pitfalls = pitfalls
                game.record(move, after)
                self._add(judgement, following.chance, shows_card(before, after))
                on_judged()
            found = following
        won_so_far = game.variant.share_home(game.position) if game.variant.for_money else 0
        if found and self.length and self.chances[-1] - won_so_far >= BLUNDER:
            self.way_on = yield from expert_hint(game)
        return found is not None

    def _is_refuted(self, game: History, marked: Judgement, found: Odds) -> Job[bool]:
        """Whether the chance comes back before any new card, since the player finds what the hints miss."""
        position, chance = game.position, marked.after
        for index in range(game.cursor, self.length):
            before, position = position, position.after(self.history.move(index))
            if not chance or shows_card(before, position):
                break
            if index not in self._ahead:
                later = yield from worths_at(position, hurried=True)
                self._ahead[index] = later.chance if later else 0.0
            chance = self._ahead[index]
            if not may_be_mistake(found, chance):
                return True
        return False

    def _add(self, judgement: Judgement, chance: float, shows: bool) -> None:
        index = len(self.judged)
        if not shows and judgement.after in (0, 1):  # A proof, which the next search may not find again.
            chance = judgement.after
        if chance and judgement.mark and not shows:  # The judge may have looked further.
            chance = max(chance, judgement.after)
        self.judged.append(judgement)
        self.chances.append(chance)
        self._shows_card.append(shows)
        if shows or judgement.mark:
            self._straighten(index)
            self._stretch = index + 1
        if chance in (0, 1) or index + 1 == self.length:
            self._straighten(index + 1)

    def _straighten(self, last: int) -> None:
        """Where nothing was learnt or lost, the odds' ups and downs are noise, so only the two ends stand."""
        first, chances = self._stretch, self.chances
        # What is proved to win was a win since the last new card. A mark keeps the figure that it gave.
        if chances[last] == 1 and (not first or self._shows_card[first - 1]):
            chances[first] = 1.0
        for index in range(first + 1, last):
            chance = chances[first] + (chances[last] - chances[first]) * (index - first) / (last - first)
            chances[index] = chance if chance == 1 else min(max(round(chance, DIGITS), _LEAST), 1 - _LEAST)
        self._stretch = self.settled = last

    def is_complete(self) -> bool:
        return len(self.chances) > self.length

    def given_away(self) -> float:
        return round(sum([judgement.loss for judgement in self.judged], 0.0), DIGITS)

    def accuracy(self) -> float:
        """The mean score of the choices: 1 for a sound move, 0 for a blunder, and in proportion between."""
        missed = sum([min(judgement.loss / BLUNDER, 1) for judgement in self.judged], 0.0)
        return round(1 - missed / max(self.choices, 1), DIGITS)

    def theme_costs(self) -> list[ThemeCost]:
        """The costliest first."""
        faults = [
            (-each.loss, index, each.fault.theme) for index, each in enumerate(self.judged) if each.fault
        ]
        costs: dict[str, ThemeCost] = {}
        for gain, index, theme in sorted(faults):
            cost = costs.setdefault(theme, ThemeCost(theme, [], 0.0))
            cost.indices.append(index)
            cost.loss = round(cost.loss - gain, DIGITS)
        return sorted(costs.values(), key=lambda cost: (-cost.loss, cost.theme))

    def luck(self) -> float:
        """All the change in the chance that the moves' losses do not explain."""
        return round(self.chances[-1] - self.chances[0] + self.given_away(), DIGITS)

    def had_luck(self) -> bool:
        """Whether any card turned up. If not, `luck` is only the error of the odds."""
        return any(self._shows_card)

    def luck_at(self, index: int) -> str | None:
        """`good-luck` or `bad-luck`, if a card that this move showed changed the chance notably."""
        swing = round(self.chances[index + 1] - self.judged[index].after, DIGITS)
        if not self._shows_card[index] or abs(swing) < NOTABLE:
            return None
        return "good-luck" if swing > 0 else "bad-luck"

    def drift_at(self, index: int) -> float:
        """The change in the chance that neither a mistake nor a card explains: small slips, and error."""
        is_explained = self._shows_card[index] or self.judged[index].mark
        return 0.0 if is_explained else self.chances[index + 1] - self.chances[index]

    def kind_at(self, index: int) -> str | None:
        """What makes this a key moment, if anything: the move's mark or luck, or at the end, `stopped`."""
        if index < len(self.judged):
            return self.judged[index].mark or self.luck_at(index)
        return "stopped" if index == self.length and self.way_on else None


def expert_wins(deal: Deal) -> Job[bool | None]:
    """Whether following the hints from the start wins. None if some of the cards are unknown."""
    history = History(deal)
    if not history.position.is_known():
        return None
    return wins(history.position, (yield from self_play(history)))


def replayed(history: History, cursor: int) -> History:
    """A history of its own, of the first `cursor` moves."""
    game = History(history.deal)
    for index in range(cursor):
        game.play(history.move(index))
    return game
