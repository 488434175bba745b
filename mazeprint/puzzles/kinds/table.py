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
