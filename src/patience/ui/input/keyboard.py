"""What each key means."""

# Each is a letter and its intent. The message `key-INTENT` explains it.
LETTER_KEYS = (
    ("u", "undo"),
    ("r", "redo"),
    ("h", "hint"),
    ("o", "odds"),
    ("s", "turn"),
    ("f", "send-up"),
    ("n", "new-game"),
    ("p", "pause"),
    ("v", "inspect"),
    ("c", "read-pile"),
    ("t", "read-table"),
    ("m", "read-moves"),
    ("l", "repeat"),
    ("?", "keys"),
)

REPEATING = ("left", "right", "up", "down", "undo", "redo")

_TABLE_KEYS = {
    "arrowleft": "left",
    "arrowright": "right",
    "arrowup": "up",
    "arrowdown": "down",
    "enter": "choose",
    " ": "choose",
}


def key_intent(key: str, *, command: bool, shift: bool, on_table: bool, letters: bool) -> str | None:
    """`command` is Ctrl or ⌘."""
    key = key.lower()
    if command:
        return {"z": "redo" if shift else "undo", "y": "redo"}.get(key)
    if key == "escape":
        return "let-go"
    if on_table and key in _TABLE_KEYS:
        return _TABLE_KEYS[key]
    return dict(LETTER_KEYS).get(key) if letters else None
