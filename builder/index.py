"""Fills in page/index.html, the one file that says which version of the site a page runs.

Its markup holds no words. `data-text="ID"` names the message that fills an element, and
`data-text-NAME="ID"` the one for its attribute NAME. They stay, so that a script can word the page anew.
"""

import html
import json
import re
from pathlib import Path

from builder.languages import worded
from builder.paths import PAGE

INCLUDE = re.compile(r"<!-- include (\S+) -->")
REFERENCE = re.compile(r'\b(src|href)="([^"#]+)')
MESSAGE_ID = re.compile(r'\bdata-text[\w-]*="([^"]+)"')
WORDED_ATTRIBUTE = re.compile(r'\bdata-text-([\w-]+)="([^"]+)"')
WORDED_ELEMENT = re.compile(r'\bdata-text="([^"]+)"[^>]*>')

# The files that main.js needs before the first move start to load with it, instead of after it.
PRELOADS = """\
<link rel="preload" href="micropython.wasm" as="fetch">
<link rel="preload" href="python/start.bin" as="fetch">
<link rel="preload" href="locales/en/messages.json" as="fetch">
<link rel="preload" href="art/faces.json" as="fetch">
<link rel="manifest" href="manifest.json">
<link rel="icon" href="icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">"""


def template(name: str = "index.html") -> str:
    text = (PAGE / name).read_text(encoding="utf-8")
    return INCLUDE.sub(lambda include: template(include[1]), text).replace("<!-- preloads -->", PRELOADS)


def in_words(markup: str, language: str) -> str:
    ids = MESSAGE_ID.findall(markup)
    words = dict(zip(ids, map(html.escape, worded(language, [{"id": name} for name in ids])), strict=True))
    markup = WORDED_ELEMENT.sub(lambda tag: tag[0] + words[tag[1]], markup)
    return WORDED_ATTRIBUTE.sub(lambda named: f'{named[0]} {named[1]}="{words[named[2]]}"', markup)


def manifest(assets: Path, language: str) -> str:
    name, description = worded(language, [{"id": "page-name"}, {"id": "page-app-description"}])
    text = (PAGE / "manifest.json").read_text(encoding="utf-8").replace('"icons/', f'"{assets.name}/icons/')
    words = {"name": name, "short_name": name, "description": description, "lang": language}
    return json.dumps(words | json.loads(text), indent=2)


def pointed_at(assets: Path, markup: str) -> str:
    """Each reference to a file of `assets` gains that folder's name."""

    def pointed(reference: re.Match[str]) -> str:
        attribute, name = reference.groups()
        return f'{attribute}="{assets.name}/{name}' if (assets / name).is_file() else reference[0]

    return REFERENCE.sub(pointed, markup)
