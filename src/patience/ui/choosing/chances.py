"""How many of a game's deals can be won, and how often the expert wins, in words."""

from patience.analysis.protocol import UNKNOWN, UNWINNABLE, WINNABLE
from patience.analysis.sampling import QuickSurvey, wilson_interval
from patience.locales.message import Message, message

# With more deals undecided than this, one figure would mislead.
_FEW_UNDECIDED = 0.02


def measured_words(parts: dict[str, dict[str, float]]) -> list[Message]:
    """Nothing for a part that has not been measured."""
    words = []
    if "solver" in parts:
        deals, winnable, unknown = [parts["solver"][name] for name in ("deals", "winnable", "unknown")]
        least = unknown > _FEW_UNDECIDED * deals
        share = _share_words(winnable / deals)
        words.append(message("chances-at-least" if least else "chances-winnable", share=share))
    if "expert" in parts:
        words.append(message("chances-expert", share=_share_words(parts["expert"]["percent"] / 100)))
    return words


def _share_words(share: float) -> Message:
    """A sample never shows that all deals are won, or none."""
    if 0.01 <= share <= 0.99:
        return _percentage(share)
    return message("chances-nearly-all" if share > 0.5 else "chances-nearly-none")


def survey_words(survey: QuickSurvey) -> list[Message]:
    """Its finding in a few words, and then what that rests on."""
    deals, (won, lost, unknown) = (
        survey.deals,
        [survey.verdicts[each] for each in (WINNABLE, UNWINNABLE, UNKNOWN)],
    )
    if unknown > _FEW_UNDECIDED * deals:
        finding = "some" if won else "unsure"
    else:
        finding = "most" if won == deals else "about" if won else "few"
    low, high = wilson_interval(won, lost, deals)
    return [
        message("survey-finding", finding=finding, share=_percentage(won / deals)),
        message("survey-counts", deals=deals, won=won, lost=lost, unknown=unknown),
        message("survey-interval", low=_percentage(low), high=_percentage(high)),
    ]


def _percentage(share: float) -> Message:
    return message("percentage", percent=int(100 * share + 0.5))
