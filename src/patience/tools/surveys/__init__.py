"""Surveys: how many of a range of deals can be won, or how many a player wins."""
