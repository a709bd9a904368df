"""Games written as lines of text, not as JSON."""
