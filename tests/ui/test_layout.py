import itertools

import pytest

from harness.driver import sample_deal
from harness.reference import history_of
from patience.games import GAMES, NAMES, variant_named
from patience.rules.deals import numbered_deal
from patience.rules.position import Position
from patience.ui.view.layout import Layout
from patience.ui.view.sizing import Space
from tests.rules.layouts import every_variant

# Windows less their bars: upright and sideways phones, tablets, laptops, a 4K screen, and 400% zoom.
SPACES = [
    *[(320, 468), (360, 540), (390, 744), (768, 924), (2160, 3740), (320, 156)],
    *[(502, 320), (574, 360), (778, 390), (1024, 714), (1280, 746), (3840, 2050)],
]
PHONES = [(360, 540), (778, 390)]


def worst_position(variant):
    """Every pile as long as it can ever be."""
    face_down = any(
        numbered_deal(variant, 1).start().face_down(pile) for pile in range(1, len(variant.parts))
    )
    longest = bytes([70 if face_down else 6] * (max(variant.dealt) - 1) + [6] * 13)
    return Position(variant, tuple(b"\6" * 13 if part.spread else longest for part in variant.parts))


def boxes(layout):
    position = worst_position(layout.variant)
    for pile, (x, y) in layout.places.items():
        reach = (layout.fan(position, pile) or [0])[-1]
        across, down = (reach, 0) if pile in layout.across else (0, reach)
        count = layout.count_height * layout.variant.parts[pile].counted
        yield (
            x,
            y,
            x + layout.card_width + across,
            y + layout.card_height + down + count,
            layout.variant.parts[pile].vanishes,
        )


@every_variant
def test_no_card_is_off_the_table_under_the_tray_or_on_another_pile(variant):
    options = itertools.product(SPACES, (0, 40, 90), (False, True), (False, True))
    for (width, height), inset, left_handed, large_print in options:
        if height - inset < 150:
            continue
        case = (width, height, inset, left_handed, large_print)
        layout = Layout(
            variant, Space(width, height, inset), left_handed=left_handed, large_print=large_print
        )
        for left, top, right, bottom, _ in boxes(layout):
            assert 0 <= left < right <= width, case
            assert 0 <= top < bottom <= height, case
            tray_left, tray_right, tray_bottom = layout.tray
            beside = right <= tray_left or left >= width - tray_right
            assert beside or bottom <= height - tray_bottom - inset or top >= height - tray_bottom, case
        for one, other in itertools.combinations(boxes(layout), 2):
            meant_to_overlap = (
                one[4] and other[4] and (one[1] != other[1] or other[0] - one[0] > 0.75 * layout.card_width)
            )
            apart = one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
            assert apart or meant_to_overlap, case
        assert sorted(itertools.chain(*layout.rows)) == list(range(len(variant.pile_names))), case


@pytest.mark.parametrize("name", [game.name for game in GAMES if game.family == "removal"])
@pytest.mark.parametrize(("width", "height"), SPACES[:3])
def test_an_upright_phone_has_big_cards_and_a_low_stock_that_a_tray_does_not_move(name, width, height):
    layout = laid_out(name, width, height)
    assert layout.card_width >= width / 9
    assert layout.places[0][1] > height / 2
    assert laid_out(name, width, height, inset=40).places == layout.places or height < 480


def laid_out(name, width, height, inset=0, *, left_handed=False):
    return Layout(
        variant_named(name), Space(width, height, inset), left_handed=left_handed, large_print=False
    )


@pytest.mark.parametrize("name", ["klondike-3", "dover", "bristol"])
@pytest.mark.parametrize("space", SPACES)
def test_every_card_of_the_longest_pile_shows_its_index(name, space):
    layout = laid_out(name, *space)
    fan = layout.fan(worst_position(layout.variant), layout.variant.tableau.piles[0])[-13:]
    assert min(b - a for a, b in itertools.pairwise(fan)) >= int(layout.print.least * layout.card_width)


@pytest.mark.parametrize("name", NAMES)
def test_no_games_cards_are_too_small_to_read_on_a_phone(name):
    assert min(laid_out(name, *space).card_width for space in PHONES) >= 33


@pytest.mark.parametrize("name", ["spider-1", "spider-4", "yukon", "russian", "scorpion", "simple-simon"])
def test_on_a_phone_every_card_that_can_move_is_pickable_all_through_a_win(name):
    fields, solution = sample_deal(name)
    history, layouts = history_of({**fields, "moves": solution}), [laid_out(name, *space) for space in PHONES]
    for position in map(history.position_at, range(0, history.cursor, 4)):
        for layout, pile in itertools.product(layouts, range(len(position.piles))):
            counts = range(2, position.liftable(pile) + 1)
            assert all(layout.is_pickable(position, pile, count) for count in counts), position.count


def test_eighteen_columns_lie_in_rows():
    for space, rows in [((360, 540), 3), ((778, 390), 2), ((1440, 846), 2)]:
        layout = laid_out("fan", *space)
        assert len({layout.places[pile][1] for pile in layout.variant.tableau.piles}) == rows


def test_lucas_takes_two_rows_on_an_upright_phone_only():
    def tableau_rows(layout):
        return len({layout.places[pile][1] for pile in layout.variant.tableau.piles})

    assert [tableau_rows(laid_out("lucas", *space)) for space in [(360, 540), (574, 360), (1280, 746)]] == [
        2,
        1,
        1,
    ]


def test_small_cards_switch_to_large_print():
    assert [laid_out("klondike-1", *space).print.name for space in [(360, 540), (1280, 746)]] == [
        "large",
        "normal",
    ]


@every_variant
def test_asking_for_large_print_widens_an_upright_phones_cards(variant):
    usual, large = (Layout(variant, Space(390, 700), False, asked) for asked in (False, True))
    # Overlapping rows have no gaps to give up, and a few columns have wide cards already.
    assert large.card_width > usual.card_width - bool(variant.arrangements()[0].rows[0].overlap) or (
        usual.print.name == "normal"
    )


@every_variant
@pytest.mark.parametrize(("width", "height", "tray"), [(1280, 665, 100), (375, 445, 70), (770, 390, 60)])
def test_a_tall_tray_leaves_the_cards_their_size(variant, width, height, tray):
    with_tray, without = (laid_out(variant.name, width, height, inset) for inset in (tray, 0))
    assert with_tray.card_width == without.card_width


def test_the_tray_does_not_move_the_cards_of_a_roomy_table():
    assert laid_out("dover", 1280, 746, 50).places == laid_out("dover", 1280, 746).places


def test_the_left_handed_table_has_its_stock_on_the_right_and_its_piles_in_order():
    layout = laid_out("klondike-3", 1280, 746, left_handed=True)
    assert (layout.rows[0][-1], tuple(layout.rows[1])) == (0, layout.variant.tableau.piles)


@every_variant
def test_a_message_moves_and_shrinks_no_card(variant):
    for width, height in [
        (320, 468),
        (375, 453),
        (390, 744),
        (770, 390),
        (566, 360),
        (820, 1080),
        (1440, 846),
    ]:
        bare, with_tray = laid_out(variant.name, width, height), laid_out(variant.name, width, height, 50)
        assert (with_tray.card_width, with_tray.places) == (bare.card_width, bare.places), (width, height)


@pytest.mark.parametrize("name", ["klondike-1", "klondike-3", "dover", "bristol", "lucas"])
def test_on_an_upright_phone_the_stock_is_under_the_thumb_unless_the_player_prefers_the_top(name):
    def stock(left_handed, classic):
        x, y = Layout(variant_named(name), Space(390, 744), left_handed, False, classic).places[0]
        return x > 300, y > 600

    assert (stock(False, False), stock(True, False), stock(False, True)) == (
        (True, True),
        (False, True),
        (False, False),
    )


def test_a_long_lucas_pile_shows_its_ranks_on_a_short_phone():
    layout = laid_out("lucas", 375, 453)
    position = Position(layout.variant, (b"\6" * 11,) * len(layout.variant.parts))
    fan = layout.fan(position, layout.variant.tableau.piles[0])
    assert fan[-1] >= int(10 * layout.print.least * layout.card_width)
