"""Presses and keys, and the moves that they mean."""
