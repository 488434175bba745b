"""The table of kinds."""

from typing import Any

from mazeprint.config.section import Section
from mazeprint.puzzles.kinds import file, plain, quiz, trail
from mazeprint.puzzles.kinds.kind import Kind

# Each is laid over those above it, so the last in a section has the last word.
KINDS: list[type[Kind[Any]]] = [
    plain.PlainKind,
    file.FileKind,
    trail.TrailKind,
    quiz.QuizKind,
]


def kinds_in(section: Section) -> list[type[Kind[Any]]]:
    return [kind for kind in KINDS if kind.is_in(section)]
