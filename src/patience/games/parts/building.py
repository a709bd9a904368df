"""Games in which cards are built down on columns, and won by building them all up on foundations."""

from patience.games.parts import narration
from patience.games.parts.arrangements import column_arrangements
from patience.games.parts.finish import finishing_moves
from patience.games.parts.sending_up import move_up
from patience.games.parts.stocks import Stock
from patience.games.parts.targets import Foundations, Tableau, Target
from patience.locales.message import Message, message
from patience.rules.cards import ACE, FACE_DOWN, KING, NO_CARD, card_name, rank_of
from patience.rules.position import TURN, Move, Position
from patience.rules.variant import GAME_WON, Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.rules.arrangement import Arrangement
    from patience.rules.deals import Deal
    from patience.rules.part import Part
    from patience.rules.placement import Placement
    from patience.rules.progress import Progress

POINTS_TO_FOUNDATION = 10
POINTS_WASTE_TO_TABLEAU = 5
POINTS_TURNED_UP = 5
POINTS_FROM_FOUNDATION = -15


class BuildingGame(Variant):
    """Beside its columns and foundations it has a `stock`, with its wastes, or `cells`."""

    sends_up = True

    def __init__(
        self,
        name: str,
        *,
        tableau: Tableau,
        foundations: Foundations,
        stock: Stock | None = None,
        cells: Target | None = None,
    ) -> None:
        side: "list[Part]" = [stock, stock.wastes] if stock else [cells] if cells else []
        super().__init__(name, side + [foundations, tableau], tableau.dealt, foundations.size // 4)
        self.tableau = tableau
        self.foundations = foundations
        self.stock = stock
        self.wastes = stock.wastes.piles if stock else ()
        self.targets = {pile: part for pile, part in enumerate(self.parts) if isinstance(part, Target)}
        ranks_to_empty = {rank_of(card) for card in tableau.empty.takes(NO_CARD)}
        self.states_counts = tableau.moves_runs and len(ranks_to_empty) > 1

    def pack(self) -> list[int]:
        cards = super().pack()
        for ace in self.foundations.aces if self.foundations.aces_dealt else b"":
            cards.remove(ace)
        return cards

    def settled(self, cards: bytes) -> bytes:
        kings = [card for card in cards if self.tableau.kings_sink and rank_of(card) == KING]
        return bytes(kings + [card for card in cards if card not in kings])

    def start(self, deal: "Deal") -> Position:
        piles = [deal.stock] + [b""] * (self.tableau.piles[0] - 1)
        if self.foundations.aces_dealt:
            piles[self.foundations.piles[0] :] = [bytes([ace]) for ace in self.foundations.aces]
        turned = FACE_DOWN * self.tableau.dealt_face_down
        piles += [bytes([card + turned for card in pile[:-1]]) + pile[-1:] for pile in deal.tableau]
        return Position(self, tuple(piles))

    def most_carried(self, position: Position, target: int) -> int:
        """The longest run that may move to this column."""
        return KING * self.foundations.size

    def moves(self, position: Position) -> list[Move]:
        holders: dict[int, list[tuple[int, int]]] = {}
        for source, part in enumerate(self.parts):
            for count in range(1, part.liftable(position, source) + 1):
                holders.setdefault(position.piles[source][-count], []).append((source, count))
        moves = [] if self.refusal(position, TURN) else [TURN]
        placed = set()
        for target, part in enumerate(self.parts):
            if not isinstance(part, Target):
                continue
            for card in part.policy(position, target).takes(position.top(target)):
                if card not in holders or (part.letter, card) in placed:
                    continue
                if part.interchangeable:
                    placed.add((part.letter, card))
                for source, count in holders[card]:
                    if not self._route_refusal(position, source, target, count):
                        moves.append((source, target, count))
        moves.sort()
        return moves

    def move_between(self, position: Position, source: int, target: int, count: int = 0) -> Move:
        if count or not self.tableau.moves_runs:
            return (source, target, count or 1)
        fitting = self._fitting_counts(position, source, target) or [1]
        most = self.most_carried(position, target)
        return (source, target, max([count for count in fitting if count <= most] or fitting))

    def refusal(self, position: Position, move: Move) -> Message | None:
        if move == TURN:
            return self.stock.turn_refusal(position) if self.stock else message("no-stock")
        source, target, count = move
        goal = self.targets.get(target)
        if goal is None:
            return message("onto-stock-or-waste")
        if source == target:
            return message("same-pile")
        refusal = self.parts[source].lift_refusal(position, source, count)
        if refusal:
            return refusal
        policy, cards = goal.policy(position, target), position.piles[source]
        fits = (count == 1 or goal.takes_runs) and cards[-count] in policy.takes(position.top(target))
        if fits or (goal is self.parts[source] and goal.own_card_refusal()):
            return self._route_refusal(position, source, target, count)
        for other in self._fitting_counts(position, source, target):
            taken, held = card_name(cards[-other]), card_name(cards[-count])
            return message("takes-other-card", pile=goal.title(target), taken=taken, held=held)
        return policy.reason

    def part_refusal(self, position: Position, source: int, part: "Part") -> Message | None:
        if part is self.foundations and position.liftable(source) and source not in part.piles:
            return self.foundations.build.reason
        return super().part_refusal(position, source, part)

    def _fitting_counts(self, position: Position, source: int, target: int) -> list[int]:
        """The sizes of the source's runs that are led by a card that the target takes."""
        goal = self.targets.get(target)
        if goal is None:
            return []
        taken, most = goal.policy(position, target).takes(position.top(target)), position.liftable(source)
        counts = range(1, (most if goal.takes_runs else min(most, 1)) + 1)
        return [count for count in counts if position.piles[source][-count] in taken]

    def _route_refusal(self, position: Position, source: int, target: int, count: int) -> Message | None:
        """What may still forbid a move whose cards can be lifted, and fit."""
        origin, goal = self.parts[source], self.targets[target]
        if origin is goal:
            refusal = message("same-pile") if source == target else goal.own_card_refusal()
            if refusal:
                return refusal
        policy = goal.policy(position, target)
        if (policy.only_from and policy.only_from != origin.letter) or (count > 1 and not goal.takes_runs):
            return policy.reason
        if count > 1 and count > self.most_carried(position, target):
            return message("run-too-long", most=self.most_carried(position, target), count=count)
        return GAME_WON if origin is self.foundations and self.won(position) else None

    def applied(self, position: Position, move: Move) -> Position:
        source, target, count = move
        if self.stock and not count:
            return self.stock.turned(position)
        piles = list(position.piles)
        left = piles[source][:-count]
        piles[target] += piles[source][-count:]
        if self.parts[target] is self.foundations:
            points = POINTS_TO_FOUNDATION
        elif self.parts[source] is self.foundations:
            points = POINTS_FROM_FOUNDATION
        else:
            points = POINTS_WASTE_TO_TABLEAU if source in self.wastes else 0
        if left and left[-1] >= FACE_DOWN:
            left = left[:-1] + bytes([left[-1] - FACE_DOWN])
            points += POINTS_TURNED_UP
        piles[source] = left
        return position.changed(piles, points)

    def cards_home(self, position: Position) -> int:
        return len(b"".join(position.piles[self.foundations.piles[0] : self.tableau.piles[0]]))

    def won(self, position: Position) -> bool:
        return self.cards_home(position) == KING * self.foundations.size

    def finishing_moves(self, position: Position, thorough: bool = False) -> list[Move] | None:
        return finishing_moves(self, position, thorough)

    def best_move(self, position: Position, source: int, count: int) -> Move | None:
        """Of equally good targets, the next on the right, wrapping round."""
        whole_column = source in self.tableau.piles and count == len(position.piles[source])
        ranked = [
            (part.reluctance(position, target), part is self.tableau and target < source, target)
            for target, part in self.targets.items()
            if position.allows((source, target, count))
            and not (whole_column and part is self.tableau and not position.piles[target])
        ]
        return (source, min(ranked)[2], count) if ranked else None

    def tap_refusal(self, position: Position, source: int, count: int) -> Message | None:
        for target in self.tableau.piles:
            if target != source and count in self._fitting_counts(position, source, target):
                refusal = self._route_refusal(position, source, target, count)
                if refusal and count > 1:
                    return refusal
        return None

    def move_instead_of_up(self, position: Position, move: Move) -> Move:
        source, target, _ = move
        if target not in self.foundations.piles or rank_of(position.top(source)) == ACE:
            return move
        hosts = [
            pile for pile in self.tableau.piles if position.piles[pile] and position.allows((source, pile, 1))
        ]
        return (source, min([(pile < source, pile) for pile in hosts])[1], 1) if hosts else move

    def move_up(self, position: Position, only_safe: bool, spared: list[int]) -> Move | None:
        return move_up(self, position, only_safe, spared)

    # The first move needs none of the next four, so their code is imported late.

    def placement(self) -> "Placement":
        from patience.games.parts.placement import BuildingPlacement

        return BuildingPlacement(self)

    def progress(self, position: Position) -> "Progress":
        from patience.games.parts.progress import BuildingProgress

        return BuildingProgress(self, position)

    def hint_reason(self, position: Position, plan: list[Move]) -> Message:
        from patience.games.parts.reasons import reason_for

        return reason_for(self, position, plan)

    def held_back(self, position: Position, plan: list[Move]) -> Message | None:
        from patience.games.parts.held_back import why_held_back

        return why_held_back(self, position, plan)

    def engine_rules(self) -> list[int]:
        from patience.games.parts.engine_rules import rule_words

        return rule_words(self)

    def arrangements(self) -> "list[Arrangement]":
        return column_arrangements(self)

    def phrase(self, position: Position, move: Move) -> Message:
        return narration.phrase(self, position, move)

    def describe(self, position: Position, move: Move) -> Message:
        return narration.describe(self, position, move)

    def directions(self, position: Position, move: Move) -> Message:
        return narration.directions(self, position, move)

    def report(self, before: Position, move: Move, after: Position) -> list[Message]:
        return narration.report(self, before, move, after)
