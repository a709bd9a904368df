"""Writes sheet.h, by which the engines read a game of columns, from the one definition of its keys."""

import os
from functools import cache
from pathlib import Path

from builder.paths import ROOT
from builder.registry import registry

TEMPLATE = """// Written by builder/sheet_header.py. patience.games.columns.engines writes the words.
#pragma once

#include "request.h"

{constants}

typedef struct {{
  uint32_t count, of[{longest}];
}} Counts;

// A key that the game lacks is 0. `aces` gives each foundation's own, if their suits are fixed.
typedef struct {{
{fields}
  Counts aces;
}} Sheet;

// Null unless the request's rule words are a sheet.
static inline const Sheet *request_sheet(const Request *request) {{
  bool fits = request->rules.count == sizeof(Sheet) / sizeof(uint32_t);
  return fits ? (const Sheet *)request->rules.words : 0;
}}
"""


@cache
def sheet_header() -> Path:
    keys = registry()["keys"]
    constants = [
        f"enum {{ SHEET_{key['name'].upper()}_{value.upper().replace('-', '_')} = {word} }};"
        for key in keys
        if not key["is_list"]
        for value, word in key["words"].items()
    ]
    fields = [f"  {'Counts' if key['is_list'] else 'uint32_t'} {key['name']};" for key in keys]
    header = ROOT / "build" / "include" / "sheet.h"
    header.parent.mkdir(parents=True, exist_ok=True)
    # A compiler in another process may be reading the header, so it appears whole.
    draft = header.with_suffix(f".{os.getpid()}")
    text = TEMPLATE.format(
        constants="\n".join(constants), fields="\n".join(fields), longest=registry()["longest"]
    )
    draft.write_text(text, encoding="utf-8")
    return draft.replace(header)
