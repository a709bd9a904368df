"""A language is a folder of src/patience/locales: Fluent files, which the site has as one, and help pages."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from builder.fingerprints import files_under
from builder.paths import LOCALES, ROOT

RUN_WORDING = """
import { json } from "node:stream/consumers";
import { Wording } from "./page/wording.js";
const [catalogue, messages] = await json(process.stdin);
const wording = new Wording(catalogue, (error) => {
  console.error(error.message);
  process.exitCode = 1;
});
console.log(JSON.stringify(messages.map((message) => wording.word(message))));
"""


def catalogue(language: str) -> str:
    """Without comments or blank lines."""
    files = [file for file in files_under(LOCALES / language) if file.suffix == ".ftl"]
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return "".join(line + "\n" for line in lines if line and not line.startswith("#"))


def worded(language: str, messages: Sequence[object]) -> list[str]:
    """As the page words them. Fails on a message that is missing, or that the catalogue has twice."""
    command = ["node", "--input-type=module", "-e", RUN_WORDING]
    given = json.dumps([catalogue(language), messages]).encode()
    return list(json.loads(subprocess.check_output(command, input=given, cwd=ROOT)))


def write_languages(folder: Path) -> None:
    for help_pages in LOCALES.glob("*/help"):
        language = help_pages.parent.name
        shutil.copytree(help_pages, folder / language / "help")
        (folder / language / "messages.ftl").write_bytes(catalogue(language).encode())
