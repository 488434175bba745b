"""`logic:` is a small maze that a rule makes hard: jumps, no left turn, or a sequence of signs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field

from mazeprint.config.design import WALLS
from mazeprint.config.fields import ManyOrNone, one_of
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import OFF, Size
from mazeprint.kinds.logic.draw import LogicDrawer
from mazeprint.kinds.logic.draw.signs import AND_SO_ON
from mazeprint.kinds.logic.levels import (
    JUMPS,
    LEAST_CELLS,
    LEAST_SIDE,
    LEVELS_OF,
    MOST_SIDE,
    NO_LEFT_TURN,
    SEQUENCE,
)
from mazeprint.kinds.logic.make import DRAFTS, LogicMaker
from mazeprint.kinds.logic.prove import LogicProof
from mazeprint.kinds.logic.rules import SIGNS, Sign, SignSequence
from mazeprint.kinds.rules.stored import Rules, refusing_damage
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.difficulty import Difficulty
from mazeprint.puzzles.kind import CARVING_KEYS, Facts, Kind, MazeCommand, OnThePage, Words
from mazeprint.puzzles.puzzle import GatePictures, Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import LegendRow, Marks, Task
from mazeprint.score.metrics import Metrics, level_midpoint
from mazeprint.score.states import choices, solve
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import snapped, unit

_ARROWS = {-1j: "↑", 1: "→", 1j: "↓", -1: "←"}
_CHARACTERS_A_MOVE = 4.5  # In a list of answers. An arrow is as wide as two letters.
_BEGINNER = Difficulty(level_midpoint("beginner"), is_number=False)
_EXAMPLE_SIZES = {JUMPS: Size(4, 4), NO_LEFT_TURN: Size(4, 3), SEQUENCE: Size(4, 3)}
_EXAMPLE_SEED = "example 11"  # No two of its jumps lie over each other.
_DRIVES = (
    GatePictures("car", "house"),
    GatePictures("bus", "school"),
    GatePictures("taxi", "museum"),
    GatePictures("pickup", "shop"),
)


def _false_as_none(value: object) -> object:
    return "none" if str(value).lower() in OFF else value


@dataclass(frozen=True)
class LogicKind(Kind[str]):
    """A maze of one of three rules, which has five levels of its own."""

    key = "logic"
    sample: ClassVar = {"logic": SEQUENCE, "difficulty": "easy"}
    setting = (
        Annotated[ManyOrNone[Annotated[str, one_of(LEVELS_OF)]], BeforeValidator(_false_as_none)],
        Field(
            (),
            description="A small maze that a rule makes hard: jumps, no-left-turn or sequence. "
            "A list takes turns, and with no count gives one maze each.",
        ),
    )
    maker = LogicMaker
    drawer = LogicDrawer()
    proof = LogicProof
    ways = WALLS
    reported_names = tuple(LEVELS_OF)
    has_a_rule = True
    has_a_score = False
    is_on_the_scale = False
    takes_skins = False
    has_text_form = False

    is_example: bool = False

    @staticmethod
    def apply_flags(command: MazeCommand) -> None:
        """Read --logic as a list, if it has commas."""
        if "logic" in command.flags:
            command.section["logic"] = command.flags["logic"].split(",")

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section has any key for carving a maze."""
        cls.refuse_keys(section, "has a grid and gates of its own", *CARVING_KEYS)

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Give the section a maze for each rule, unless it sets a count."""
        return cls.unless_set(section, count=len(cls.entries(section)))

    @classmethod
    def own_story(cls, section: Section, n: int, labels: Words) -> tuple[GatePictures, str] | None:
        """Return a vehicle and its goal for streets, where a story's fish would be out of place."""
        names = cls.entries(section)
        turn, place = divmod(n, len(names))
        story = _DRIVES[turn % len(_DRIVES)], labels["streets"]
        return story if names[place] == NO_LEFT_TURN else None

    @classmethod
    def shapes(cls, section: Section) -> Sequence[ShapeChoice]:
        """Return a picture of the library's, if the section may print a vehicle from there."""
        has_vehicles = NO_LEFT_TURN in cls.entries(section)
        return [ShapeChoice("art", str(_DRIVES[0].start))] if has_vehicles else ()

    @property
    def name(self) -> str:
        return self.value

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return a spec with only the level, the seed and any size. Refuse one out of limits."""
        own, size = self.spec_for_a_level(spec), spec.size
        if self.is_example:
            small = _EXAMPLE_SIZES[self.value]
            return replace(own, size=small, difficulty=_BEGINNER, seed=_EXAMPLE_SEED)
        if size and (fitting := _within_the_limits(size)) != size:
            message = (
                f"a logic maze has {LEAST_SIDE} to {MOST_SIDE} cells a side, and {LEAST_CELLS} or "
                f'more in all. Use "size: {fitting}", or remove it.'
            )
            raise Refusal("size", message)
        return replace(own, size=size, fills=spec.fills)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the rule, and for a sequence the space that its order will take."""
        moves = LEVELS_OF[self.value].moves_for(spec)
        return replace(
            task,
            instruction=labels[self.value.replace("-", "_")],
            legend=_legend_of(SIGNS) if self.value == SEQUENCE else (),
            answer_length=round(_CHARACTERS_A_MOVE * moves) + len(labels["shortest"]),
        )

    def example(self, labels: Words) -> Self:
        """Return a beginner's maze with the same rule, for the how-to page."""
        return replace(self, is_example=True)

    def level_earned(self, metrics: Metrics) -> str:
        """Return the level by the answer's moves. Its choices were made to match those."""
        return LEVELS_OF[self.value].level_of(metrics.solution_length - 1)

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Add the answer as arrows for a list, the words over a key, and a sequence's order."""
        words = labels["shortest"]
        with refusing_damage(self.key):
            self._require_its_answer(maze)
            listed = f"{self._in_arrows(maze)} · {words}"
        if self.value == JUMPS:
            words = f"{words} {labels['landings']}"
        legend = _legend_of(SignSequence.of(maze).order) if self.value == SEQUENCE else ()
        answers = () if self.is_example else (words,)
        return replace(marks, legend=legend, answers=answers, route_in_words=listed)

    def _require_its_answer(self, maze: FinishedMaze) -> None:
        """Raise ValueError unless the maze's rule fits its cells, and gives its solution."""
        draft = DRAFTS[self.value].of(maze)
        plan, answer = draft.plan, solve(draft.states).states
        is_whole = len(plan.values) == len(plan.passages or plan.points)
        if not is_whole or tuple(draft.states.cells[state] for state in answer) != maze.solution:
            raise ValueError("the rule gives another answer")

    def _in_arrows(self, maze: FinishedMaze) -> str:
        """Write the answer as an arrow for each move, with the length of each jump."""
        steps = [end - start for start, end in pairwise(maze.cells[list(maze.solution)].tolist())]
        arrows = [_ARROWS[snapped(unit(step))] for step in steps]
        if self.value != JUMPS:
            return " ".join(arrows)
        return ", ".join(f"{a}{abs(step):.0f}" for a, step in zip(arrows, steps, strict=True))

    def warning(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        """Warn if the maze's grid has kept it from the level that the user wrote."""
        levels, asked = LEVELS_OF[self.value], spec.difficulty.level
        earned = levels.level_of(len(maze.solution) - 1)
        if earned == asked or spec.difficulty.is_open:
            return None
        found = f'it is "{earned}", not "{asked}", since'
        size = Size(round(maze.box.width), round(maze.box.height))
        if spec.has_size:
            return f'{found} {size} holds no such maze. Remove "size", or write "{earned}".'
        return f'{found} its page holds only {size}. Give it more space, or write "{earned}".'

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add the grid's size, and the answer with its moves and choices, to the report."""
        maze = puzzle.maze
        states = DRAFTS[self.value].of(maze).states
        own = {
            "size": [round(maze.box.width), round(maze.box.height)],
            "moves": len(maze.solution) - 1,
            "choices": list(choices(states, solve(states).states)),
            "answer": self._in_arrows(maze),
        }
        return facts | {
            "scored_on": "shortest route",
            "rules": Rules.of(maze).stored(),
            "logic": own,
        }


def _legend_of(order: Sequence[Sign]) -> tuple[LegendRow, ...]:
    """Return the order twice over, with a sign that it goes on."""
    return (LegendRow((*order, *order, AND_SO_ON)),)


def _within_the_limits(size: Size) -> Size:
    """Return this size, or the nearest that a logic maze may have."""
    columns, rows = (min(MOST_SIDE, max(LEAST_SIDE, side)) for side in size)
    return Size(columns, rows + (columns * rows < LEAST_CELLS))
