"""What hints and dead ends need to know of a game of removal. The first move needs none of it."""
