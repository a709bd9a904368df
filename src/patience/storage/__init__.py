"""What is kept on the player's device: games, results and settings.

docs/reference/storage.md gives the formats.
"""
