"""New settings as YAML, typed as the examples are: short values on one line, and few quotes."""

import re
from typing import Any

import yaml

from mazeprint.config.document import BLANKS

_LONGEST_ON_A_LINE = 60
_INDENT = 2
_SAFE_IN_BRACKETS = re.compile(r"(?!.* $)\w[\w .()/'!%+-]*")
_SAFE_ALONE = re.compile(r"(?!.* $)\w[\w .()/'!%+,?;&-]*")


def in_line(value: Any, *, in_brackets: bool) -> str:
    if isinstance(value, dict):
        entries = (f"{key}: {in_line(own, in_brackets=True)}" for key, own in value.items())
        return f"{{{', '.join(entries)}}}"
    if isinstance(value, list):
        return f"[{', '.join(in_line(item, in_brackets=True) for item in value)}]"
    if value is None:
        return "null"
    if (_SAFE_IN_BRACKETS if in_brackets else _SAFE_ALONE).fullmatch(value) and value not in BLANKS:
        return str(value)
    quoted = yaml.dump(value, default_style='"', allow_unicode=True, width=float("inf"))
    return quoted.rstrip("\n").replace("\xa0", r"\_")  # As it is, it would be read as a space.


def after_colon(value: Any, column: int) -> str:
    """What follows the colon of a key that stands in this column."""
    line, inner = in_line(value, in_brackets=False), column + _INDENT
    if isinstance(value, str) and _suits_a_block(value):
        lines = value.split("\n")
        return " |-" + "".join(f"\n{' ' * inner}{each}".rstrip(" ") for each in lines)
    if len(line) <= _LONGEST_ON_A_LINE or not isinstance(value, dict | list):
        return f" {line}"
    if isinstance(value, dict):
        return f"\n{' ' * inner}{_entries(value, inner)}"
    return "".join(f"\n{as_item(item, inner, is_short=True)}" for item in value)


def as_item(value: Any, column: int, *, is_short: bool) -> str:
    """An item of a list, with its dash in this column. A short group may stay on one line."""
    line = in_line(value, in_brackets=False)
    if isinstance(value, dict) and value and not (is_short and len(line) <= _LONGEST_ON_A_LINE):
        line = _entries(value, column + _INDENT)
    return f"{' ' * column}- {line}"


def _entries(settings: dict[str, Any], column: int) -> str:
    """The first is left for the caller to indent."""
    entries = (f"{key}:{after_colon(value, column)}" for key, value in settings.items())
    return f"\n{' ' * column}".join(entries)


def _suits_a_block(text: str) -> bool:
    """One can hold no odd characters, and no space at the ends of its lines."""
    lines = text.split("\n")
    is_tidy = all(line.isprintable() and line == line.strip() for line in lines)
    return len(lines) > 1 and is_tidy and bool(lines[0] and lines[-1])
