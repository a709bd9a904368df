"""Runs the jobs that read and write files, as the page does. It also runs on MicroPython."""

import json

from patience.games import NAMES

_LONG = set(NAMES) | {
    "settings",
    "variants",
    "results",
    "past",
    "days",
    "game",
    "practice",
    "moves",
    "solution",
}


def answer(request, pieces):
    if callable(request):
        return request()
    return pieces[request] if isinstance(request, int) else None


def exported(job, pieces=()):
    """Runs the job to its end, and gives the text that it wrote."""
    text, reply = "", None
    try:
        while True:
            request = job.send(reply)
            reply = answer(request, pieces)
            if isinstance(request, str):
                text = text + request if request else ""
    except StopIteration:
        return text


def finished(job, pieces=()):
    assert exported(job, pieces) == ""


def in_pieces(value, letters, pieces):
    """As page/workers/file-worker.js would leave a backup, if its pieces were of about so many letters."""
    size = len(json.dumps(value))
    if size <= letters or not isinstance(value, (dict, list, str)):
        return value
    if isinstance(value, dict):
        parts = [
            {key: in_pieces(item, letters, pieces) if key in _LONG and item not in NAMES else item}
            for key, item in value.items()
        ]
    else:
        step = letters if isinstance(value, str) else letters // 40 + 1
        parts = [value[at : at + step] for at in range(0, len(value), step)]
    size = len(json.dumps(parts))
    pieces += parts
    return {"$pieces": [len(pieces) - len(parts), len(pieces)], "length": len(value), "letters": size}
