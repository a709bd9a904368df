"""What counts as progress from one position."""


class Progress:
    pass
