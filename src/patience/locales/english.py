"""Words messages for the library and the command line, as the page does. It needs CPython."""

import datetime
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


class _Listed(str):
    """A list's words, joined by commas. `OR` and `AND` join them again."""

    items: list[str]


def english(message: object) -> str:
    """Plain text stands as it is."""
    if not isinstance(message, dict):
        return str(message)
    if message["id"] == "spelt":
        return str(message["plain"])
    if message["id"] == "sentences":
        return " ".join(sentence(english(part)) for part in message["of"])
    arguments = {name: _argument(value) for name, value in message.items()}
    bundle = _bundle_for(message["id"])
    pattern = bundle.get_message(message["id"]).value
    assert pattern is not None
    words, faults = bundle.format_pattern(pattern, arguments)
    if faults:
        raise faults[0]
    return str(words)


def sentence(words: str) -> str:
    return words[0].upper() + words[1:] + ("" if words[-1] in ".?!…" else ".")


def _argument(value: Any) -> Any:
    if isinstance(value, list):
        items = [english(item) for item in value]
        listed = _Listed(", ".join(items))
        listed.items = items
        return listed
    return english(value) if isinstance(value, dict) else value


def _joining(conjunction: str) -> Callable[[Any], Any]:
    return lambda listed: f" {conjunction} ".join(
        filter(None, [", ".join(listed.items[:-1]), *listed.items[-1:]])
    )


def _date(date: str, style: str) -> str:
    from babel.dates import format_date  # Fluent's own dependency, and as slow to import.

    patterns = {"weekday": "E", "day": "d MMMM", "month": "MMMM y", "full": "d MMMM y"}
    return format_date(datetime.date.fromisoformat(date), patterns[style], "en_GB")


@cache
def _sources() -> dict[str, str]:
    """The text of each message, by its id."""
    texts = [path.read_text(encoding="utf-8") for path in (Path(__file__).parent / "en").rglob("*.ftl")]
    return {
        entry[1]: entry[0] for entry in re.finditer(r"(?m)^([\w-]+) *=.*(?:\n+[ }].*)*", "\n".join(texts))
    }


@cache
def _bundle_for(message_id: str) -> "FluentBundle":
    """With only that message and those that it may name, since parsing them all would slow every command."""
    # Imported late, so that a command which words nothing starts quickly.
    from fluent.runtime import FluentBundle, FluentResource

    sources, wanted = _sources(), [message_id]
    for name in wanted:
        wanted += set(re.findall(r"[{(]\s*([\w-]+)", sources[name])) & sources.keys() - set(wanted)
    functions: dict[str, Any] = {"OR": _joining("or"), "AND": _joining("and"), "DATE": _date}
    bundle = FluentBundle(["en-GB"], functions, use_isolating=False)
    bundle.add_resource(FluentResource("\n".join(sources[name] for name in wanted)))
    return bundle
