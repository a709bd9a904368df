"""Puzzles on the table: where they come from, how they are solved, and when they come back."""
