"""A building game's rules as `solver/common/stock_game` reads them."""

from patience.games.parts import policies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.parts.building import BuildingGame

_BUILDS = (policies.DOWN_ALTERNATING, policies.DOWN_ANY_SUIT, policies.DOWN_IN_SUIT)
_VACANCIES = (policies.KING_ONLY, policies.WASTE_CARD_ONLY, policies.NOTHING, policies.ANY_CARD)
_FOUNDATION_BUILDS = (policies.UP_ANY_SUIT, policies.UP_IN_SUIT)


def rule_words(game: "BuildingGame") -> list[int]:
    """None at all, which no engine accepts, for rules that the words cannot express."""
    stock, tableau, foundations = game.stock, game.tableau, game.foundations
    known = (
        tableau.build in _BUILDS and tableau.empty in _VACANCIES and foundations.build in _FOUNDATION_BUILDS
    )
    if not (stock and known) or tableau.run:
        return []
    return [
        game.decks,
        stock.wastes.size,
        stock.draw,
        int(stock.recycles),
        _BUILDS.index(tableau.build),
        _VACANCIES.index(tableau.empty),
        int(tableau.moves_runs),
        _FOUNDATION_BUILDS.index(foundations.build),
        int(foundations.gives_back),
    ] + list(foundations.aces)
