"""The examples in the manual are run."""

import doctest
import re

from patience import Game
from tests.tools.running import ROOT


def examples(page, language):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / "docs/reference" / page).read_text("utf-8"), re.DOTALL
    )


def test_the_librarys_examples_print_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest("\n".join(examples("library.md", "pycon")), {}, "", None, 0)
    results = doctest.DocTestRunner().run(session)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_sample_files_hold_what_they_say():
    ours, position, solvitaires = [
        Game.from_json(text, "klondike-3") for text in examples("deal-files.md", "json")
    ]
    solvitaires.play(ours.moves)
    assert position.view().unseen == ["TC", "JC", "QC", "KC"]
    assert ours.to_json() == solvitaires.to_json()
