"""The choice of game, and house rules. The first move needs none of it."""
