"""What a section's `nudge` does to one of its mazes."""

from collections.abc import Iterator
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.config.difficulty import HIGHEST_SCORE, LEVELS
from mazeprint.config.pupil import Pupil
from mazeprint.config.section import Nudge, Section
from mazeprint.puzzles.spec import Difficulty
from mazeprint.score.metrics import BAND, middle_of
from mazeprint.support.errors import Problem, quoted

_POINTS_A_STEP = 10


def nudges_of(section: Section, place: int, pupil: Pupil | None) -> list[Nudge]:
    """Those for the maze at this place, from 0."""
    meant = ("", pupil.unique_name) if pupil else ("",)
    return [nudge for nudge in section.nudge if nudge.maze == place + 1 and nudge.pupil in meant]


def nudged(difficulty: Difficulty, steps: int) -> Difficulty:
    """A word moves by whole levels, and a score by a few points."""
    if difficulty.is_number:
        step, lowest, highest = _POINTS_A_STEP, 0.0, float(HIGHEST_SCORE)
    else:
        step, lowest, highest = BAND, middle_of(LEVELS[0]), middle_of(LEVELS[-1])
    value = min(highest, max(lowest, difficulty.value + steps * step))
    return replace(difficulty, value=value, is_open=False)


def idle_nudges(book: Book) -> Iterator[Problem]:
    """Only a warning, since class lists change."""
    known = {"", *(pupil.unique_name for pupil in book.pupils)}
    for index, section in enumerate(book.config.sections):
        for place, nudge in enumerate(section.nudge):
            if nudge.pupil not in known:
                message = (
                    f"nudge: no pupil is called {quoted(nudge.pupil)}, so this does nothing. "
                    "Remove it, or correct the name."
                )
                yield book.document.problem(("sections", index, "nudge", place, "pupil"), message)
