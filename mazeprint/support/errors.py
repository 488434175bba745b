"""Mistakes in what the user gave us, as opposed to bugs."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

KeyPath = tuple[str | int, ...]  # The way to a setting, such as ("sections", 0, "size").
OUT_OF_MEMORY = "out of memory. Use fewer or smaller mazes, or a lower dpi."


class Fix(NamedTuple):
    """A change of one setting that may mend a refusal. It is tried before it is suggested."""

    key: str  # A section's key, or a dotted one from the top level, such as "page.size".
    values: tuple[str | int | None, ...]  # The mildest first. None removes the key.


class Remedy(Enum):
    """A sort of fix, from a layer that cannot see the settings that it would change."""

    AUTO_SIZE = auto()
    LARGER_SIZE = auto()
    SMALLER_SIZE = auto()
    FEWER_TO_A_PAGE = auto()
    FEWER_KEYS_TO_A_PAGE = auto()
    LARGER_PAGE = auto()
    FEWER_GATES = auto()
    PLAINER_MAZE = auto()


Fixes = tuple[Fix | Remedy, ...]  # The likeliest first.


@dataclass(frozen=True)
class Problem:
    """An error or a warning: one cause with its fix, and where it stands."""

    message: str
    file: str | None = None
    line: int | None = None
    keys: KeyPath = ()  # The setting to change, if any.
    # Not yet tried, and so not yet in the message; with the section that they are for.
    fixes: Fixes = field(default=(), compare=False, repr=False)
    section: int | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        if self.file is None:
            return self.message
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.message}"


class MazeprintError(Exception):
    """Bad input or an impossible request. Its text has one line for each problem."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(dict.fromkeys(map(str, self.problems)))


class FailedCheck(MazeprintError):
    """The book that was built breaks a rule."""


class Refusal(Exception):
    """A setting that cannot be honoured, from a layer that knows its key but not its line."""

    def __init__(self, key: str, message: str, *fixes: Fix | Remedy) -> None:
        super().__init__(key, message, *fixes)
        self.key = key
        self.message = message
        self.fixes = fixes


@contextmanager
def about(keys: KeyPath) -> Iterator[None]:
    """Tie the problems that the block finds in a file to the setting that names that file."""
    try:
        yield
    except MazeprintError as error:
        tied = (replace(p, keys=keys) if p.file and not p.keys else p for p in error.problems)
        raise type(error)(*tied) from None


def quoted(text: object) -> str:
    """Return the user's text in quotes, short enough and plain enough for a one-line message."""
    plain = "".join(c if c.isprintable() else " " for c in str(text)[:61])
    return f'"{plain[:57]}..."' if len(plain) > 60 else f'"{plain}"'


def closest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """Return the choice that is spelt most like the word, or None if none is close."""
    matches = get_close_matches(word.lower()[:60], list(choices), n=1, cutoff=likeness)
    return matches[0] if matches else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that suggests the choice nearest to an unknown word, or lists them."""
    known = list(choices)
    if close := closest(word, known):
        return f'Did you mean "{close}"?'
    return f"Choose from: {', '.join(known[:24])}{', ...' if len(known) > 24 else '.'}"


def plural(count: int, noun: str) -> str:
    """Return a count with its noun, such as "1 maze" or "2,000 mazes"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
