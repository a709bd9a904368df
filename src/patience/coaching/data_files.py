"""What benchmarks have found for each game, in a folder for each kind of finding."""

from patience.rules.position import Variant


def path_of(folder: str, variant: Variant) -> str:
    return __file__.rpartition("data_files")[0] + f"{folder}/{variant.name}.txt"


def rows_of(folder: str, variant: Variant) -> list[list[str]]:
    """The words of each line. A game that has no file has none."""
    try:
        with open(path_of(folder, variant), "rb") as file:
            return [line.split() for line in str(file.read(), "ascii").splitlines()]
    except OSError:
        return []
