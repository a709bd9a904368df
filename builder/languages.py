"""A language is a folder of src/patience/locales: Fluent files, which the site has as one, and help pages.

Whatever a language lacks stands in English.
"""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from builder.fingerprints import files_under
from builder.paths import LOCALES, ROOT

FIRST_LANGUAGE = "en"

PARSE = """
import { json } from "node:stream/consumers";
import { FluentResource } from "@fluent/bundle";
const [catalogue, fallback, messages] = await json(process.stdin);
const resource = new FluentResource(catalogue);
const own = new Set(resource.body.map(({ id }) => id));
resource.body.push(...new FluentResource(fallback).body.filter(({ id }) => !own.has(id)));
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
    fallback = "" if language == FIRST_LANGUAGE else catalogue(FIRST_LANGUAGE)
    given = json.dumps([catalogue(language), fallback, messages]).encode()
    return subprocess.check_output(
        ["node", "--input-type=module", "-e", PARSE + script], input=given, cwd=ROOT
    )


def worded(language: str, messages: Sequence[object]) -> list[str]:
    """As the page words them. Fails on a message that is missing, or that the catalogue has twice."""
    return list(json.loads(run_on_catalogue(WORD, language, messages)))


def languages() -> dict[str, str]:
    """Each one's name in itself, by its folder's name. English comes first."""
    others = {file.parent.name for file in LOCALES.glob("*/*.ftl")} - {FIRST_LANGUAGE}
    return {
        code: worded(code, [{"id": "site-language-name"}])[0] for code in [FIRST_LANGUAGE, *sorted(others)]
    }


def help_text(language: str, topic: str) -> str:
    own, english = (LOCALES / code / "help" / f"{topic}.html" for code in (language, FIRST_LANGUAGE))
    return (own if own.exists() else english).read_text(encoding="utf-8")


def write_catalogue(folder: Path, language: str) -> None:
    """It is parsed here, to spare the page's start."""
    folder.mkdir(parents=True)
    (folder / "messages.json").write_bytes(
        run_on_catalogue("console.log(JSON.stringify(resource))", language)
    )
