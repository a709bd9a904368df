"""Positions that the player enters, and their unknown cards."""
