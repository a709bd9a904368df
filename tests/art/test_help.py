"""The help and docs/guide/rules.md agree with the rules as they are played."""

import re

import pytest

from builder.paths import LOCALES, ROOT
from patience.games import NAMES, variant_named
from patience.games.columns.rules import ColumnRules
from patience.rules.cards import card_code
from patience.rules.deals import numbered_deal
from tests.conformance.sheets import RELEASED

PAGES = {
    file.stem: " ".join(file.read_text("utf-8").split()) for file in (LOCALES / "en/help").glob("*.html")
}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_links_only_to_other_pages_and_to_games(name):
    links = {link for link in re.findall(r'<a href="([^>]*)">', PAGES[name]) if link[0] != "#"}
    others = {f'help/{other}.html" data-help="{other}' for other in PAGES if other != name}
    assert links == others if name == "general" else links <= others
    assert name == "general" or 'data-help="general"' in PAGES[name]
    assert set(re.findall(r'href="#([^"]*)"', PAGES[name])) <= set(NAMES)


@pytest.mark.parametrize("name", RELEASED)
def test_a_game_s_page_offers_it_and_counts_its_stock(name):
    page, stock = PAGES[variant_named(name).listing.help], numbered_deal(variant_named(name), 1).stock
    assert f'href="#{name}"' in page
    assert f"the other {len(stock)} cards" in page if stock else "no stock" in page


@pytest.mark.parametrize("name", [name for name in RELEASED if isinstance(variant_named(name), ColumnRules)])
def test_a_building_game_s_page_states_its_rules(name):
    page, variant = PAGES[variant_named(name).listing.help], variant_named(name)
    assert f"{len(variant.pack())} cards to the foundations" in page
    assert ("taking a card back" in page) == variant.foundations.gives_back
    assert ("no second pass" in page) == bool(variant.stock and not variant.stock.recycles)


def test_the_documented_deal_is_the_real_one():
    deal = numbered_deal(variant_named("klondike-1"), 1)
    piles = [" ".join(map(card_code, cards)) for cards in (*deal.tableau[:3], deal.stock[:3])]
    example = (ROOT / "docs/guide/rules.md").read_text("utf-8").split("Klondike's deal 1")[1]
    assert re.findall("`(.*?)`", example) == piles
