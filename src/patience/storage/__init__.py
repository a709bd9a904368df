"""What is kept on the player's device: games, results and settings. docs/storage.md gives the formats."""
