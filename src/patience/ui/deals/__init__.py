"""Which game is on the table: dealing, opening and resuming."""
