"""How many of a game's deals can be won, and how often the expert wins, in words."""

from patience.locales.message import Message, message

# With more deals undecided than this, one figure would mislead.
_FEW_UNDECIDED = 0.02


def measured_words(parts: dict[str, dict[str, float]]) -> list[Message]:
    """Nothing for a part that has not been measured."""
    words = []
    if "solver" in parts:
        deals, winnable, unknown = [parts["solver"][name] for name in ("deals", "winnable", "unknown")]
        least = unknown > _FEW_UNDECIDED * deals
        share = share_words(winnable / deals)
        words.append(message("chances-at-least" if least else "chances-winnable", share=share))
    if "expert" in parts:
        words.append(message("chances-expert", share=share_words(parts["expert"]["percent"] / 100)))
    return words


def share_words(share: float) -> Message:
    """A sample never shows that all deals are won, or none."""
    if 0.01 <= share <= 0.99:
        return message("percentage", percent=int(100 * share + 0.5))
    return message("chances-nearly-all" if share > 0.5 else "chances-nearly-none")
