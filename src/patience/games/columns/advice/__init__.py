"""What hints and dead ends need to know of a game of columns. The first move needs none of it."""
