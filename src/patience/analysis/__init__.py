"""What can be worked out about a game: hints, dead ends, whether it can be won, and which deal to offer."""
