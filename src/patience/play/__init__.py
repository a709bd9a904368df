"""A game being played: its history and clock, the settings, and how finished games add up."""
