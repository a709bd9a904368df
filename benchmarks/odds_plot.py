"""Draws a game's calibration as a small SVG: the odds given, against the share then won."""

from typing import NamedTuple

LEFT, TOP, SIDE = 44, 26, 150


class Tenth(NamedTuple):
    """The positions whose odds fall in one tenth of the scale. `margin` is half a 95% interval of `won`."""

    given: float
    won: float
    margin: float
    deals: int


def _x(share: float) -> str:
    return f"{LEFT + SIDE * share:.1f}"


def _y(share: float) -> str:
    return f"{TOP + SIDE * (1 - min(1, max(0, share))):.1f}"


def plot(game: str, tenths: list[Tenth]) -> str:
    band = ((0, 0), (0, 0.05), (0.95, 1), (1, 1), (1, 0.95), (0.05, 0))
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="210" height="215" font-family="sans-serif"'
        ' font-size="11" text-anchor="middle">',
        f"<title>{game}: the share of games won against the odds given</title>",
        '<rect width="210" height="215" fill="#fff"/>',
        f'<polygon points="{" ".join(f"{_x(x)},{_y(y)}" for x, y in band)}" fill="#d7e8dc"/>',
        f'<rect x="{LEFT}" y="{TOP}" width="{SIDE}" height="{SIDE}" fill="none" stroke="#888"/>',
        f'<text x="{_x(0.5)}" y="17" font-weight="bold">{game}</text>',
        f'<text x="{_x(0.5)}" y="207">odds given, %</text>',
        f'<text transform="translate(14 {_y(0.5)}) rotate(-90)">then won, %</text>',
    ]
    for share in (0, 0.5, 1):
        parts.append(f'<text x="{_x(share)}" y="{TOP + SIDE + 14}">{share * 100:.0f}</text>')
        parts.append(
            f'<text x="{LEFT - 4}" y="{_y(share)}" dy="4" text-anchor="end">{share * 100:.0f}</text>'
        )
    for given, won, margin, _ in tenths:
        parts.append(f'<path d="M{_x(given)} {_y(won - margin)}V{_y(won + margin)}" stroke="#1b5e3a"/>')
        parts.append(f'<circle cx="{_x(given)}" cy="{_y(won)}" r="2.5" fill="#1b5e3a"/>')
    return "\n".join([*parts, "</svg>\n"])
