"""The reasons to come back: quiet reviews, what they add up to, and each day's deal."""
