"""Cards, positions, moves, and the interface that a family of games implements."""
