"""Help during play: hints, odds and verdicts."""
