"""`trail:` lays signs in order along the solution, for the reader to collect."""

import re
from dataclasses import replace
from random import Random
from string import ascii_lowercase
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, ValidationError

from mazeprint.config.fields import Many
from mazeprint.config.labels import fill_in
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.kinds.lessons.flags import apply_lesson_flags
from mazeprint.kinds.lessons.lesson import joined_answers
from mazeprint.kinds.trail.settings import Trail, as_one_row
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Facts, Kind, Needs, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import Demand, MazeSpec
from mazeprint.puzzles.task import Blanks, CellSigns, Marks, Task, cells_for_signs
from mazeprint.support.errors import Refusal, quoted

_CELLS_A_SIGN = 1.5  # On the solution, whose two end cells hold none.
_MOST_TO_WRITE = 60  # A longer count gets no blanks, and may have a sign in every cell.
_UNFIT_LETTERS = "qwxm"  # Too wide or too rare to pass for one of the phrase's.


class TrailKind(Kind[Trail]):
    """A maze with letters, words or numbers along its solution, and decoys elsewhere."""

    key = "trail"
    sample: ClassVar = {"trail": "HELLO", "size": 7}
    setting = (
        Annotated[Many[Trail], BeforeValidator(as_one_row)],
        Field(
            (),
            description="A phrase, {words: A sentence}, numbers or {from: 2, step: 2} along the "
            "solution. A list takes turns, and with no count gives one maze each.",
        ),
    )
    apply_flags = staticmethod(apply_lesson_flags)
    mixes_with = ("file", "quiz")
    prose_keys = ("trail", "words")
    usual_facts: ClassVar = {"trail": None}
    is_a_lesson = True

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section allows more than one way through the maze."""
        if section.connect == "all":
            raise ValueError('a quiz or a trail needs a single way through. Remove "connect".')
        if section.loops:
            raise ValueError('a trail needs a single way through. Remove "loops".')

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Give the section a maze for each trail, unless a file or a quiz sets the count."""
        if any(getattr(section, key) for key in cls.mixes_with):
            return section
        return cls.unless_set(section, count=len(cls.entries(section)))

    def with_pupil_name(self, fill: Filler) -> Self:
        trail = self.value
        key, typed = ("words", trail.whole_words) if trail.whole_words else ("text", trail.text)
        if fill(typed) == typed:
            return self
        try:
            return type(self)(Trail.model_validate({key: fill(typed)}))
        except ValidationError:
            message = f"{quoted(fill(typed))} is too short or too long. Add a word, or remove one."
            raise Refusal(self.key, message) from None

    def needs(self) -> Needs:
        """Ask for a solution that is long enough to hold all of the trail's signs."""
        signs = self.value.signs
        # A symbol needs no space around it, so it adds little to what a locked maze must have.
        spaced = sum(any(map(str.isalnum, sign)) for sign in signs)
        spaced = spaced if len(signs) <= _MOST_TO_WRITE else 0
        cells = max(int(spaced * _CELLS_A_SIGN), len(signs)) + 2
        advice = f"needs a solution of {cells} cells, and no maze that was found has one."
        return Needs(demands=(Demand("solution_length", cells, self.key, advice),))

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the instruction, the blanks to write on, and every sign that may be printed."""
        trail = self.value
        signs, is_long = trail.signs, len(trail.signs) > _MOST_TO_WRITE
        is_spaced = trail.is_numeric or bool(trail.whole_words)
        return replace(
            task,
            instruction=fill_in(labels[_instruction_key(trail)], first=signs[0], last=signs[-1]),
            blanks=None if is_long else Blanks(trail.words, tuple(signs), for_numbers=is_spaced),
            # A long count is not written down, so only the way that is drawn can be marked.
            answer_length=0 if is_long else task.answer_length + len(_answer_in_key(trail)),
            signs=tuple(dict.fromkeys(trail.signs + _decoy_signs(trail))),
        )

    def example(self, labels: Words) -> Self:
        """Return a short trail of the same sort as this one, for the how-to page."""
        if self.value.whole_words:
            return type(self)(Trail.model_validate({"words": " ".join(self.value.signs[:3])}))
        return type(self)(Trail.model_validate({"to": 4} if self.value.is_numeric else "ABCD"))

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Place the signs and their decoys in the maze, and add the trail to the key."""
        trail = self.value
        signs = CellSigns(_place_signs(trail, maze, Random(f"trail {seed}")), self.key)
        return replace(marks, signs=signs, answers=(*marks.answers, _answer_in_key(trail)))

    def warning(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        """Warn if the text looks like a range, such as "1-100", and a count may be meant."""
        if not (ends := re.fullmatch(r"(\d+) ?(?:-|–|to) ?(\d+)", self.value.text)):
            return None
        return (
            f"{quoted(ends[0])} is printed as it is. To count, write {{from: {ends[1]}, to: "
            f"{ends[2]}}}, or use --trail-from and --trail-to."
        )

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add the trail's signs, in order, to the report."""
        return facts | {"trail": self.value.signs}


def _instruction_key(trail: Trail) -> str:
    if trail.whole_words:
        return "trail_words"
    if len(trail.signs) > _MOST_TO_WRITE:
        return "trail_count"
    return "trail_numbers" if trail.is_numeric or trail.text.isdecimal() else "trail_letters"


def _answer_in_key(trail: Trail) -> str:
    """Return the trail as the key prints it, with the middle of a long count left out."""
    signs = trail.signs
    listed = [*signs[:3], "…", signs[-1]] if len(signs) > _MOST_TO_WRITE else signs
    return trail.text or trail.whole_words or joined_answers(listed)


def _place_signs(trail: Trail, maze: FinishedMaze, rng: Random) -> dict[int, str]:
    """Return signs by cell: the trail's spread along the solution, and decoys off it."""
    signs, roomy = trail.signs, cells_for_signs(maze)
    way = [cell for cell in maze.solution[1:-1] if cell in roomy]
    if len(way) < len(signs):
        way = list(maze.solution[1:-1])
    if len(way) < len(signs):
        message = f"has {len(signs)} signs, and the solution room for {len(way)}. Shorten it."
        raise Refusal("trail", message)
    placed = {way[int((n + 0.5) * len(way) / len(signs))]: sign for n, sign in enumerate(signs)}
    barred = {*maze.solution, *(gate.cell for gate in maze.entrances + maze.exits)}
    elsewhere = sorted(roomy - barred)
    # The decoys lie as thickly as the true signs, so that neither gives the way away.
    count = round(len(elsewhere) * len(signs) / len(way))
    pool = _decoy_signs(trail)
    others = {cell: rng.choice(pool) for cell in sorted(rng.sample(elsewhere, count))}
    return placed | (others if trail.whole_words else _with_mixed_case(others, signs, rng))


def _with_mixed_case(others: dict[int, str], signs: list[str], rng: Random) -> dict[int, str]:
    """Return the decoys with capitals as common as they are among the true signs."""
    cases = [str.upper if s.isupper() else str.lower for s in signs if s.isupper() or s.islower()]
    if len(set(cases)) < 2:
        return others
    # The capital of ß would be two letters.
    changing = (cell for cell, sign in others.items() if len(sign.upper()) == len(sign))
    return others | {cell: rng.choice(cases)(others[cell]) for cell in changing}


def _decoy_signs(trail: Trail) -> list[str]:
    """Return the signs from which decoys are picked, which look like the trail's own."""
    signs = trail.signs
    if trail.is_numeric and all(re.fullmatch(r"-?[0-9]{1,5}", sign) for sign in signs):
        numbers = set(map(int, signs))
        lowest = min(numbers) - 1 if min(numbers) < 0 else min(numbers)
        between = [str(n) for n in range(lowest, max(numbers) + 2) if n not in numbers]
        return between if max(numbers) - min(numbers) >= len(numbers) else signs
    if trail.is_numeric or not trail.text.isascii() or not any(map(str.isalpha, trail.text)):
        return signs
    others = ascii_lowercase.upper() if trail.text.isupper() else ascii_lowercase
    return signs * 2 + [letter for letter in others if letter.lower() not in _UNFIT_LETTERS]
