"""What a kind of puzzle fills in. Every method has a default that changes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar, final

from mazeprint.config.fields import Model
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SQUARE
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.printed import Marks, Task
from mazeprint.puzzles.spec import Demand, MazeSpec
from mazeprint.support.errors import Refusal, quoted

Value = TypeVar("Value")
Words = Mapping[str, str]  # The printed words, by the names in templates/languages/.

_CARVING_KEYS = "shape", "grid", "algorithm", "entrances", "exits", "connect", "loops", "require"


@dataclass(frozen=True)
class Needs:
    """What a kind asks of its maze. A locked maze that still gives this is kept."""

    # How many gates. A section that writes another number is refused.
    entrances: int = 0
    exits: int = 0
    demands: tuple[Demand, ...] = ()


@dataclass(frozen=True)
class Kind(Generic[Value]):
    """The class stands for a key of a section, and an instance for its `value` in one maze."""

    key: ClassVar[str]
    setting: ClassVar[tuple[Any, Any]]  # The key's type and its pydantic Field.
    mixes_with: ClassVar[tuple[str, ...]] = ()  # The other kinds that may share its section.
    prose_keys: ClassVar[tuple[str, ...]] = ()  # Free text: "#1" there is reported, not dropped.
    ways: ClassVar[str | None] = None  # Walls or paths, if it can be drawn in only one way.
    is_reported: ClassVar[bool] = True  # Whether the report gives its key as the puzzle's kind.
    has_open_level: ClassVar[bool] = False  # With no difficulty set, its level follows its score.
    takes_stories: ClassVar[bool] = True  # Whether a theme's or a template's pictures suit it.
    has_roadside: ClassVar[bool] = False  # Whether small pictures stand beside its roads.
    has_dead_ends: ClassVar[bool] = True  # If not, the rules do not warn of them.
    has_text_form: ClassVar[bool] = True  # Whether its tiles alone, as text, are the puzzle.
    is_a_lesson: ClassVar[bool] = False  # Whether `groups` may set it for each level.
    mixes_its_entries: ClassVar[bool] = False  # Each maze draws on all, and they take no turns.
    example_size: ClassVar[Size | None] = None  # If the usual one does not suit it.
    sole_keys: ClassVar[tuple[str, ...]] = ()  # If no other keys of the section decide its maze.
    # If it adds to a maze: its own key in a stored maze, and the type of what it writes there.
    storage: ClassVar[tuple[str, Any] | None] = None

    value: Value

    @classmethod
    def is_in(cls, section: Section) -> bool:
        return bool(getattr(section, cls.key))

    @classmethod
    def entries(cls, section: Section) -> tuple[Any, ...]:
        """What the section has under the key, as a tuple even if it is a single value."""
        written = getattr(section, cls.key)
        return written if isinstance(written, tuple) else (written,)

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        """The user's text in each entry, to be checked against the fonts."""
        return [" ".join(_strings(entry)) for entry in cls.entries(section)]

    @classmethod
    def accounts(cls, section: Section) -> list[str]:
        """Return a line for each file that it read, which says what was understood."""
        return []

    @classmethod
    def check(cls, section: Section) -> None:
        """Raises ValueError, with the fix, if another of the section's keys rules this kind out."""

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """The section, with any other keys that this kind sets. The lock stores the result."""
        return section

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """The instances for the section's mazes, which take turns with them."""
        return [cls(entry) for entry in cls.entries(section)]

    def personal(self, fill: Filler) -> Self:
        """With `fill` applied to each of its texts that may hold a pupil's name."""
        return self

    def blanks(self, fill: Filler) -> Mapping[str, str]:
        """Return each text of `stored` that would give the pupil away, by a blank to store."""
        return {}

    @classmethod
    def stored(cls, maze: FinishedMaze) -> Any:
        """Return what this kind has added to a maze, in JSON's types. If nothing, None."""
        return None

    @classmethod
    def restored(cls, maze: FinishedMaze, stored: Any) -> FinishedMaze:
        """Return the maze with what `stored` gave, which comes as the type in `storage`."""
        return maze

    def needs(self) -> Needs:
        return Needs()

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """For a kind that makes another sort of maze: the spec, with its own field set."""
        return spec

    def check_size(self, spec: MazeSpec) -> None:
        """Once its page is measured: raises Refusal if that leaves it too few cells."""

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """The task so far, with what this kind asks of the reader."""
        return task

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """The marks so far, with this kind's signs and answer. Draw lots only from `seed`."""
        return marks

    def doubt(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        """A warning about the finished maze. One is given for each section."""
        return None

    def unasked(self, maze: FinishedMaze) -> Mapping[object, str]:
        """Return what the user wrote that this maze's way does not ask, each with its name."""
        return {}

    def example(self, labels: Words) -> Self | None:
        """A short one for the how-to page. With None, that page shows the maze without it."""
        return None

    @final
    @classmethod
    def unless_set(cls, section: Section, **defaults: Any) -> Section:
        """For `with_defaults`. What the config or its template sets stays."""
        unset = defaults.keys() - section.model_fields_set
        return section.model_copy(update={key: defaults[key] for key in unset})

    @final
    @classmethod
    def refuse_carving_keys(cls, section: Section, reason: str, *others: str) -> None:
        """For `check`, in a kind that carves in its own way."""
        cls.refuse_keys(section, reason, *_CARVING_KEYS, *others)

    @final
    @classmethod
    def refuse_keys(cls, section: Section, reason: str, *keys: str) -> None:
        written = section.model_fields_set.union(*(e.model_fields_set for e in section.mazes))
        if idle := [key for key in keys if key in written]:
            raise ValueError(f'"{cls.key}" {reason}. Remove {", ".join(map(quoted, idle))}.')

    @final
    def refuse_a_score(self, spec: MazeSpec) -> None:
        if spec.difficulty.is_number:
            message = (
                f'"{self.key}" takes a level, and cannot aim at a score of '
                f'{spec.difficulty.value:g}. Write "{spec.difficulty.level}" in its place, as the '
                "difficulty or as the pupil's level."
            )
            raise Refusal("difficulty", message)

    @final
    def require_plain_squares(self, spec: MazeSpec) -> None:
        if spec.shape.is_art:
            raise Refusal(self.key, 'does not work with "art". Use a plain shape, such as cat.')
        if spec.grid != SQUARE:
            fix = "Use another shape." if spec.shape.tiles else 'Remove "grid".'
            raise Refusal(self.key, f'needs the square grid, and not "{spec.grid}". {fix}')

    @final
    def refuse_overwriting(self, what: str, before: object, after: object) -> None:
        """A puzzle has room for one question, one set of blanks and one of signs."""
        if before and after != before:
            message = f"would replace the {what} of another kind here. Remove one of the two."
            raise Refusal(self.key, message)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Model):
        for _, part in value:
            yield from _strings(part)
    elif isinstance(value, tuple):
        for part in value:
            yield from _strings(part)
