"""A language is a folder of src/patience/locales: Fluent files, which the site has as one, and help pages."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from builder.fingerprints import files_under
from builder.paths import LOCALES, ROOT

PARSE = """
import { json } from "node:stream/consumers";
import { FluentResource } from "@fluent/bundle";
const [catalogue, messages] = await json(process.stdin);
const resource = new FluentResource(catalogue);
"""
WORD = """
import { Wording } from "./page/wording.js";
const wording = new Wording(resource, (error) => {
  console.error(error.message);
  process.exitCode = 1;
});
console.log(JSON.stringify(messages.map((message) => wording.word(message))));
"""


def catalogue(language: str) -> str:
    files = [file for file in files_under(LOCALES / language) if file.suffix == ".ftl"]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def run_on_catalogue(script: str, language: str, messages: Sequence[object] = ()) -> bytes:
    given = json.dumps([catalogue(language), messages]).encode()
    return subprocess.check_output(
        ["node", "--input-type=module", "-e", PARSE + script], input=given, cwd=ROOT
    )


def worded(language: str, messages: Sequence[object]) -> list[str]:
    """As the page words them. Fails on a message that is missing, or that the catalogue has twice."""
    return list(json.loads(run_on_catalogue(WORD, language, messages)))


def write_languages(folder: Path) -> None:
    """The catalogue is parsed here, to spare the page's start."""
    for help_pages in LOCALES.glob("*/help"):
        language = help_pages.parent.name
        shutil.copytree(help_pages, folder / language / "help")
        parsed = run_on_catalogue("console.log(JSON.stringify(resource))", language)
        (folder / language / "messages.json").write_bytes(parsed)
