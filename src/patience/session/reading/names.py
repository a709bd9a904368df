"""Released pickles look for this error here."""

from patience.formats.names import DrawNeededError

__all__ = ["DrawNeededError"]
