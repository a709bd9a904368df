"""The `patience` command."""

import sys

from patience.tools.cli.exit_status import INTERRUPTED


def main() -> None:
    try:
        # Imported here, so that Ctrl-C during the import shows no traceback either.
        from patience.tools.cli.commands import app

        app(prog_name="patience")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
