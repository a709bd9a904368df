"""Games that are won by clearing the tableau, whose cards never move within it."""
