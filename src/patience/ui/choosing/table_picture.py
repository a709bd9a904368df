"""A game's table as an image, for a game with house rules, of which the site has none."""

from patience.locales.message import message
from patience.rules.deals import numbered_deal
from patience.rules.position import Variant
from patience.ui.markup import Node, element
from patience.ui.view.picture import picture


def table_picture(variant: Variant) -> Node:
    svg = picture(numbered_deal(variant, 1).start(), "").replace("%", "%25").replace("#", "%23")
    source = "data:image/svg+xml;charset=utf-8," + svg
    return element("img.dealt", {"src": source, "alt": message("house-picture")})
