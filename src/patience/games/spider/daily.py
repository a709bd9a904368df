"""No daily deals: `python -m benchmarks.daily_table` needs an engine to find them."""

ATTEMPTS: dict[str, str] = {}
