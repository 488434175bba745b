"""`follow:` is a field of signs, in which only those that fit a rule may be stepped on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle, groupby, islice, pairwise
from typing import ClassVar, NamedTuple, Self

from pydantic import Field

from mazeprint.config.design import WALLS
from mazeprint.config.fields import Many
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.config.values import POINTS_PER, Size
from mazeprint.grids.catalogue import TILES
from mazeprint.kinds.follow.draw import FieldBoard
from mazeprint.kinds.follow.make import FollowMaker, SignField, sign_count_wanted
from mazeprint.kinds.follow.prove import FieldProof
from mazeprint.kinds.follow.settings import Rule, rules_digest
from mazeprint.kinds.lessons.flags import apply_lesson_flags
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Facts, Kind, OnThePage, Words
from mazeprint.puzzles.plain_data import plain_data
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Question, Task
from mazeprint.support.errors import Refusal

_MOST_SIGNS = 2_500
_LEAST_CORRIDOR = 7 * POINTS_PER["mm"]
_UNUSED_KEYS = "grid", "algorithm", "entrances", "exits", "connect", "loops"
_ARROWS = {-1j: "↑", 1: "→", 1j: "↓", -1: "←"}
_CHARACTERS_A_SIGN = 0.7  # In the list of the route's moves, for each sign in the field.
_LEAST_WRONG_BLANKS = 100  # More than any language has look-alikes for a name.


class FieldRule(NamedTuple):
    rule: Rule
    language: str = "en"  # Of the words that look like the one that is sought.


class FollowKind(Kind[FieldRule]):
    """A field of numbers, letters or words, whose way keeps to the signs that fit a rule."""

    key = "follow"
    sample: ClassVar = {"follow": {"letter": "b"}, "size": 6}
    setting = (
        Many[Rule],
        Field(
            (),
            description="A field of numbers, letters or words, where the way keeps to a rule. "
            "A list takes turns, and with no count gives one maze each.",
        ),
    )
    maker = FollowMaker
    drawer = FieldBoard()
    proof = FieldProof
    apply_flags = staticmethod(apply_lesson_flags)
    prose_keys = ("rule",)
    ways = WALLS
    example_size = Size(6, 6)
    is_a_lesson = True
    is_on_the_scale = False
    takes_skins = False
    has_text_form = False

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section has art, a tile file, or keys that a field cannot use."""
        cls.refuse_keys(section, "has one way through its own field", *_UNUSED_KEYS)
        if any(shape.is_art or shape.form == "tiles" for shape in section.shapes):
            raise ValueError('"follow" takes no art or tile file. Use a plain shape, such as cat.')

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Give the section a maze for each rule, unless it sets a count."""
        return cls.unless_set(section, count=len(cls.entries(section)))

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Return each of the section's rules with the book's language, to take in turn."""
        return [cls(FieldRule(rule, labels["picture_names"])) for rule in cls.entries(section)]

    @classmethod
    def locked_setting(cls, section: Section) -> str:
        """Digest the rules, without their own wording, which is only printed."""
        unworded = tuple(rule.model_copy(update={"rule": ""}) for rule in cls.entries(section))
        return rules_digest(plain_data(unworded))

    def with_pupil_name(self, fill: Filler) -> Self:
        rule, language = self.value
        return type(self)(FieldRule(rule.with_pupil_name(fill), language))

    def private_texts(self, fill: Filler) -> Mapping[str, str]:
        """Return the signs that would give a pupil's name away, by what to store in their place."""
        rule, language = self.value
        if all(fill(sign) == sign for sign in (*rule.listed, *rule.wrong)):
            return {}
        # The wrong signs beside a name are its look-alikes or classmates, so they go by number.
        wrong = rule.with_pupil_name(fill).signs(language).wrong
        numbered = enumerate(islice(cycle(wrong), max(len(wrong), _LEAST_WRONG_BLANKS)), 1)
        return {sign: fill(sign) for sign in rule.listed} | {
            f"{{wrong {number}}}": sign for number, sign in numbered
        }

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return a spec for a tile maze with the rule's signs. Refuse one with too many signs."""
        if spec.size and spec.size.columns * spec.size.rows > _MOST_SIGNS:
            raise Refusal("size", f"{spec.size} is over the limit of {_MOST_SIGNS:,}. Lower it.")
        return replace(
            spec,
            maker=FollowMaker(self.value.rule.signs(self.value.language)),
            grid=TILES,
            algorithm="runs",
        )

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the instruction and the worded rule, and ask for cells that can hold a sign."""
        rule = self.value.rule
        signs = spec.size.columns * spec.size.rows if spec.size else sign_count_wanted(spec)
        return replace(
            task,
            instruction=labels["follow"],
            question=Question(rule.printed_text(labels), self.key),
            least_corridor=_LEAST_CORRIDOR,
            answer_length=round(_CHARACTERS_A_SIGN * signs),
        )

    def example(self, labels: Words) -> Self:
        """Return a field of small even numbers, for the how-to page."""
        return type(self)(FieldRule(Rule.model_validate({"numbers": "even", "range": "1-9"})))

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Add the solution as a list of moves, such as "→3, ↓2", for a key that is a list."""
        steps = (end - start for start, end in pairwise(maze.cells[list(maze.solution)].tolist()))
        moves = (f"{_ARROWS[step]}{len(list(run))}" for step, run in groupby(steps))
        return replace(marks, route_in_words=", ".join(moves))

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add the field's signs, its route and its rule to the report."""
        rule, maze = self.value.rule, puzzle.maze
        route = maze.cells[list(maze.solution)] - complex(maze.box.left, maze.box.top)
        return facts | {
            "signs": SignField.of(maze).stored(),
            "route": [[int(step.imag), int(step.real)] for step in route.tolist()],
            "rule": {"divisor": rule.divisor, "remainder": rule.remainder, "right": [*rule.listed]},
        }
