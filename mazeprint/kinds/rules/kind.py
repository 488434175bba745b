"""What the kinds share whose rule is laid over an ordinary maze: settings, refusals and words."""

import cmath
import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from mazeprint.config import values
from mazeprint.config.fields import Context, Many, Parsed
from mazeprint.config.gates import parse_picture
from mazeprint.config.labels import fill_in
from mazeprint.config.section import Section
from mazeprint.config.values import Size
from mazeprint.kinds.rules.draw import HasSigns, PictureSign, RuleDrawer
from mazeprint.kinds.rules.make import MORE_CELLS, RuleMaker, Wanted
from mazeprint.kinds.rules.prove import RuleProof
from mazeprint.kinds.rules.stored import Rules, refusing_damage
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.roads.network import doors_of
from mazeprint.puzzles.kind import Facts, Kind, MazeCommand, Needs, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.reach import area_of, cells_in_area
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import LegendRow, Marks, Task
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import unit

Value = TypeVar("Value")

LETTERS = "ABCDEFGHJ"
_NUMBERS = 1, 2, 2, 3, 4  # From beginner to expert.
_BY_LEVEL = "by level"  # What `true` stands for, in place of a number.
MOST = 9  # Padlocks, or pairs of portals.
_SWITCHES = *values.ON, *values.OFF, "none"
_ARROWS = {arrow: cmath.rect(1, n * cmath.pi / 4) for n, arrow in enumerate("→↘↓↙←↖↑↗")}
_LISTED_LENGTHS = 80, 110, 150, 220, 320  # Characters of an answer, from beginner to expert.
_LISTED_A_CELL = 0.4  # Characters.


class RuleKind(Kind[Value], HasSigns, Generic[Value]):
    """A maze with a rule and its signs. Override `legend` and `signs`."""

    maker: ClassVar[type[RuleMaker]]
    drawer = RuleDrawer()
    proof = RuleProof
    example_size = Size(7, 6)
    usual_facts: ClassVar = {"rules": None}
    has_a_rule = True
    suits_any_shape = True
    has_longer_answers: ClassVar[bool] = True  # If so, the key says that it shows the shortest.

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section has loops of its own, or tiles."""
        if section.loops:
            raise ValueError(f'"{cls.key}" must have a single answer. Remove "loops".')
        if "tiles" in section.grids:
            raise ValueError(f'"{cls.key}" needs walls, and tiles have none. Use another "grid".')

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        return []

    def needs(self) -> Needs:
        return Needs(entrances=1, exits=1)

    def wanted(self, spec: MazeSpec) -> Wanted:
        """Return what this kind's maker is to lay in the spec's maze."""
        return Wanted()

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Add this rule's maker, over any other rule's. Refuse what a template has ruled out."""
        if spec.grid_type.is_blocked:
            message = 'needs walls, and tiles have none. Use another "grid" or "shape".'
            raise Refusal(self.key, message)
        if len(spec.entrances + spec.exits) > 2 and any(spec.entrances + spec.exits):
            raise Refusal(self.key, 'has one entrance and one exit. Set "entrances" and "exits".')
        over = spec.maker if isinstance(spec.maker, RuleMaker) else None
        if over and over.key not in self.mixes_with:
            raise Refusal(self.key, f'does not work with "{over.key}". Set one of them to false.')
        return replace(spec, maker=self.maker(self.wanted(spec)._replace(over=over)), loops=0)

    def check_size(self, spec: MazeSpec) -> None:
        """Raise Refusal if the written size has too few cells for the rules."""
        maker = spec.maker
        if not (spec.size and isinstance(maker, RuleMaker) and maker.key == self.key):
            return
        if (cells := round(cells_in_area(spec, area_of(spec, spec.size)))) < maker.fewest_cells:
            message = (
                f"this needs a maze of {maker.fewest_cells} cells or more, and {spec.size} has "
                f"{cells}."
            )
            raise Refusal(self.key, message, *maker.for_fewer_cells(cells), *MORE_CELLS)

    def legend(self, labels: Words, maze: FinishedMaze | None) -> LegendRow:
        """Return this rule's row of the legend, for its maze or else for measuring the page."""
        raise NotImplementedError

    def letters_in_turn(self, maze: FinishedMaze, labels: Words) -> str:
        """Return the words that tell in which order the answer uses its letters, if it has any."""
        return ""

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the rule to the legend, and leave space in a list for the way at every fork."""
        length = spec.difficulty.among(_LISTED_LENGTHS)
        if spec.size:
            length = _LISTED_LENGTHS[0] + _LISTED_A_CELL * spec.size.columns * spec.size.rows
        legend = *task.legend, self.legend(labels, None)
        return replace(task, legend=legend, answer_length=round(length))

    @property
    def example_identity(self) -> Hashable:
        return self.key

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Add the rule as it stands for this maze, and the answer's way at each fork."""
        with refusing_damage(self.key):
            self.signs(maze)
        shortest = labels["shortest"]
        notes = [note for note in (*marks.answers, self.letters_in_turn(maze, labels)) if note]
        notes = [note for note in notes if note != shortest] + [shortest] * self.has_longer_answers
        at_forks = fill_in(labels["at_forks"], arrows=" ".join(_arrows_at_forks(maze)))
        return replace(
            marks,
            legend=(*marks.legend, self.legend(labels, maze)),
            answers=tuple(notes),
            route_in_words=" · ".join([*notes[:-1], at_forks, *notes[-1:]]),
        )

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add the rules and the answer, and where to look for each cell, door and sign."""
        maze, legend = puzzle.maze, puzzle.order.task.legend
        signs: list[Any] = [sign for row in legend for sign in row.signs]
        return facts | {
            "scored_on": "shortest route" if self.has_longer_answers else "only route",
            "rules": Rules.of(maze).stored(),
            "rule_texts": [row.rule for row in legend],
            "legend_signs": [sign.name for sign in signs],
            "cell_points": list(map(point, maze.cells.tolist())),
            "door_points": [[*cells, *point(door)] for cells, door in doors_of(maze).items()],
            "answer_cells": list(maze.solution),
        }


def _arrows_at_forks(maze: FinishedMaze) -> list[str]:
    """Return an arrow for each cell at which the solution has a choice of passages."""
    graph, way, arrows = maze.graph(), maze.solution, []
    for step, (cell, ahead) in enumerate(pairwise(way)):
        others = [other for other in graph[cell] if other != ahead]
        if step and way[step - 1] in others:
            others.remove(way[step - 1])
        if others and ahead in graph[cell]:
            right, *wrong = (unit(maze.cells[c] - maze.cells[cell]) for c in (ahead, *others))
            arrows.append(_arrow_for(right, wrong))
    return arrows


def _arrow_for(right: complex, wrong: Sequence[complex]) -> str:
    """Return an arrow near the right heading. Of two as near, it is the one that misleads less."""

    def doubt(arrow: str) -> float:
        off, *others = (abs(_ARROWS[arrow] - heading) for heading in (right, *wrong))
        return 2 * off - min(others) / 2 if off < min(others) else math.inf

    return min(_ARROWS, key=lambda arrow: (doubt(arrow), abs(_ARROWS[arrow] - right)))


def _parse_picture_or_switch(value: Any, context: Context) -> str | Path | bool:
    if (word := values.keyword(value)) in _SWITCHES:
        return word in values.ON
    if word.isdecimal():
        raise ValueError("this takes a picture, such as star. The maze's size sets how many.")
    if "," in word and "." not in word:
        raise ValueError(f"put several pictures in square brackets: [{values.text(value)}].")
    return parse_picture(value, context)


_SCHEMA = {"anyOf": [{"table": "pictures"}, {"type": "string"}, {"type": "boolean"}]}
PicturesOrSwitch = Many[Annotated[str | Path | bool, Parsed(_parse_picture_or_switch, _SCHEMA)]]


class Pictured(NamedTuple):
    picture: str | Path | None  # None until the theme has picked one.
    caption: str = ""  # The theme's, in place of the usual rule.
    is_mixed: bool = False  # Whether another rule has pictures in the same maze.


class PictureRule(RuleKind[Pictured]):
    """A rule whose signs are one picture: the user's, or else the theme's or a usual one."""

    has_longer_answers = False

    @classmethod
    def apply_flags(cls, command: MazeCommand) -> None:
        """Read its flag as a list, if that has commas and is no file's name."""
        if (typed := command.flags.get(cls.key)) and not Path(typed).is_file():
            command.section[cls.key] = typed.split(",")

    @classmethod
    def is_in(cls, section: Section) -> bool:
        return any(getattr(section, cls.key))

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if a list has a gap, or the other rule has one of its pictures."""
        super().check(section)
        if not all(cls.entries(section)):
            raise ValueError(f'a list under "{cls.key}" takes pictures. Remove "false" from it.')
        if not section.gate_pictures.isdisjoint(cls.pictures(section)):
            raise ValueError(
                f'"{cls.key}" has a picture that is at a gate too. Change one of them.'
            )
        for other in cls.mixes_with:
            if set(cls.pictures(section)).intersection(getattr(section, other)):
                message = f'"{cls.key}" and "{other}" have the same picture. Change one of them.'
                raise ValueError(message)

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Give the section a maze for each picture in its longest list, unless it sets a count."""
        longest = max(len(getattr(section, key)) for key in (cls.key, *cls.mixes_with))
        return cls.unless_set(section, count=longest)

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        is_mixed = any(any(getattr(section, key)) for key in cls.mixes_with)
        return [cls(Pictured(picture, is_mixed=is_mixed)) for picture in cls.pictures(section)]

    @classmethod
    def pictures(cls, section: Section) -> Sequence[str | Path | None]:
        return [None if each is True else each for each in cls.entries(section)]

    @classmethod
    def locked_setting(cls, section: Section) -> bool:
        """Return True whatever the picture, which is only printed."""
        return True

    @property
    def picture(self) -> str | Path | None:
        return self.value.picture

    def with_picture(self, picture: str | Path, caption: str) -> Self:
        return type(self)(self.value._replace(picture=picture, caption=caption))

    def example(self, labels: Words) -> Self:
        return self

    @property
    def sign(self) -> PictureSign:
        return PictureSign(self.key, self.value.picture or self.usual_pictures[0])


def _parse_number_or_switch(value: Any, _: Context) -> int | str:
    if (word := values.keyword(value)) in _SWITCHES:
        return _BY_LEVEL if word in values.ON else 0
    return values.whole(value, 0, MOST)


_NUMBER_SCHEMA = {
    "anyOf": [{"type": "integer", "minimum": 0, "maximum": MOST}, {"type": "boolean"}]
}
NumberOrSwitch = Annotated[int | str, Parsed(_parse_number_or_switch, _NUMBER_SCHEMA)]


def wanted_number(written: int | str, spec: MazeSpec) -> Wanted:
    """Return the number that the user wrote, or for `true`, the one for the maze's level."""
    if isinstance(written, int):
        return Wanted(written, is_written=True)
    return Wanted(round(spec.difficulty.among(_NUMBERS)))
