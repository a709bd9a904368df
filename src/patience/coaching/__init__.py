"""The coach: judges moves, says why, and makes puzzles of them."""
