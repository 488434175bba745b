"""The table of kinds."""

from pkgutil import resolve_name
from typing import Any

from mazeprint.config.section import Section
from mazeprint.puzzles.kinds.kind import Kind

# Each is a file in this folder and its class. A kind is laid over those above it in the table.
_TABLE = (
    "plain:PlainKind",
    "file:FileKind",
    "trail:TrailKind",
    "quiz:QuizKind",
    "reveal:RevealKind",
    "photo:PhotoKind",
    "road:RoadKind",
    "weave:WeaveKind",
    "forks:ForksKind",
    "follow:FollowKind",
)

KINDS: list[type[Kind[Any]]] = [resolve_name(f"{__package__}.{line}") for line in _TABLE]


def kinds_in(section: Section) -> list[type[Kind[Any]]]:
    return [kind for kind in KINDS if kind.is_in(section)]


def can_mix(first: type[Kind[Any]], second: type[Kind[Any]]) -> bool:
    """Whether the two may share a section. The plain kind, which has no key, mixes with all."""
    if first is second or not (first.key and second.key):
        return True
    return first.key in second.mixes_with or second.key in first.mixes_with
