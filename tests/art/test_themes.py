"""Every theme meets WCAG AA, in light and in dark."""

import re

import pytest

from builder.drawing.felt import OPACITIES
from builder.paths import PAGE
from patience.play.settings import CHOICES

SHEET = (PAGE / "style/themes.css").read_text(encoding="utf-8")
TEXT, GRAPHIC = 4.5, 3
TABLE = ("felt", "felt under felt-shade under nap")
PAIRS = [
    *((ink, ground, TEXT) for ink in ("on-felt", "on-felt-soft") for ground in TABLE),
    *((ink, ground, GRAPHIC) for ink in ("slot", "focus", "glow") for ground in TABLE),
    ("slot", "felt under felt-shade under nap under slot-fill", GRAPHIC),
    ("on-bar", "bar", TEXT),
    ("focus", "bar", GRAPHIC),
    *((ink, "panel", TEXT) for ink in ("on-panel", "on-panel-soft", "accent")),
    ("line", "panel", GRAPHIC),
    ("on-accent", "accent", TEXT),
    *((ink, "paper", GRAPHIC) for ink in ("spades", "hearts", "clubs", "diamonds", "ring-edge")),
]


def declared(selector):
    block = SHEET.split(selector + " {")[1].split("}")[0]
    return dict(re.findall(r"--([\w-]+): (.+);", block))


COLOURFUL = declared(":root") | declared('[data-deck="four-colour"]')


def colour(theme, name, scheme):
    """Red, green and blue out of 255. "a under b" is the translucent b laid over a."""
    result = (0, 0, 0)
    for layer in name.split(" under "):
        choices = re.findall(r"#\w{6}|rgb\(.*?\)", theme[layer])
        text = choices[0 if scheme == "light" else -1]
        *ink, alpha = (*bytes.fromhex(text[1:]), 1) if text[0] == "#" else re.findall(r"[\d.]+", text)
        result = [old + (float(new) - old) * float(alpha) for old, new in zip(result, ink, strict=True)]
    return result


def luminance(rgb):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_measured_as_wcag_does():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76,) * 3, (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("felt", CHOICES["felt"])
def test_every_felt_has_enough_contrast(felt, scheme):
    theme = COLOURFUL | declared(f'[data-felt="{felt}"]') | {"nap": f"rgb(0 0 0 / {max(OPACITIES) / 255})"}
    weak = [
        (ink, ground, round(ratio, 2))
        for ink, ground, needed in PAIRS
        if (ratio := contrast(colour(theme, ink, scheme), colour(theme, ground, scheme))) < needed
    ]
    assert weak == []


def test_high_contrast_reaches_seven_to_one_everywhere():
    theme = declared(":root") | declared(".high_contrast")
    pairs = [(ink, ground) for ink, ground, _ in PAIRS if "nap" not in ground and "var" not in theme[ink]]
    ratios = [contrast(colour(theme, ink, "dark"), colour(theme, ground, "dark")) for ink, ground in pairs]
    assert min(ratios) >= 7


def test_every_back_has_its_own_colour():
    assert len({declared(f'[data-back="{back}"]')["back"] for back in CHOICES["back"]}) == len(
        CHOICES["back"]
    )


def test_four_colours_still_divide_into_red_and_black():
    reds = [colour(COLOURFUL, suit, "light") for suit in ("hearts", "diamonds")]
    blacks = [colour(COLOURFUL, suit, "light") for suit in ("spades", "clubs")]
    assert all(red > 4 * blue for red, _, blue in reds)
    assert all(red < blue for red, _, blue in blacks)
    assert min(map(luminance, reds)) > max(map(luminance, blacks))
