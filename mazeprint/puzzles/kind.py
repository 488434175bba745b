"""The interface that each kind of puzzle fills in. Every method's default changes nothing."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, final

from mazeprint.config.fields import Model
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SQUARE
from mazeprint.maze.finished import FinishedMaze
from mazeprint.proof.proof import Proof
from mazeprint.proof.walls import WallProof
from mazeprint.puzzles.drawer import Drawer
from mazeprint.puzzles.plain_data import plain_data
from mazeprint.puzzles.puzzle import GatePictures, Puzzle
from mazeprint.puzzles.spec import Demand, Maker, MazeSpec
from mazeprint.puzzles.task import Marks, Task
from mazeprint.score.metrics import Metrics
from mazeprint.support.bitmaps import Mask
from mazeprint.support.errors import Refusal, quoted

Value = TypeVar("Value")
Words = Mapping[str, str]  # The printed words, by their names in templates/languages/.
Facts = dict[str, Any]  # A puzzle's entry in report.json.
OnThePage = Callable[[complex], list[float]]  # A point of the maze to its x and y in the PDF.

# The keys of a section that only the usual search heeds.
CARVING_KEYS = "shape", "grid", "algorithm", "entrances", "exits", "connect", "loops", "require"


@dataclass(frozen=True)
class Needs:
    """What a kind asks of its maze. A locked maze that still gives this is kept."""

    # How many gates. A section that writes another number is refused.
    entrances: int = 0
    exits: int = 0
    demands: tuple[Demand, ...] = ()


class MazeCommand(NamedTuple):
    """The flags that were typed after `mazeprint maze`, and the config that they stand for."""

    flags: Mapping[str, Any]
    config: dict[str, Any]
    section: dict[str, Any]  # The config's only one.

    def prefer_landscape(self) -> None:
        """Turn the page sideways, unless a flag has a say in the maze's size."""
        if not self.flags.keys() & {"page", "per_page", "size"}:
            self.config["page"] = {"orientation": "landscape"}


@dataclass(frozen=True)
class Kind(Generic[Value]):
    """A kind of puzzle. The class stands for a section's key, and an instance for one maze."""

    key: ClassVar[str]
    setting: ClassVar[tuple[Any, Any]]  # The key's type and its pydantic Field.
    sample: ClassVar[Mapping[str, Any]]  # A section of one maze, for the tests and the studio.
    maker: ClassVar[type[Maker[Any]] | None] = None  # None leaves its maze to the usual search.
    drawer: ClassVar[Drawer | None] = None  # None leaves it to be drawn as walls or roads.
    proof: ClassVar[type[Proof]] = WallProof

    mixes_with: ClassVar[tuple[str, ...]] = ()  # The other kinds that may share its section.
    prose_keys: ClassVar[tuple[str, ...]] = ()  # Free text: "#1" there is reported, not dropped.
    ways: ClassVar[str | None] = None  # Walls or paths, if it can be drawn in only one way.
    example_size: ClassVar[Size | None] = None  # The spec's, on the how-to page, which is hard.
    usual_facts: ClassVar[Facts] = {}  # Keys that the report has for puzzles of other kinds too.
    is_reported: ClassVar[bool] = True  # Whether the report gives its key as the puzzle's kind.
    # If it prints a picture in its mazes: those for when no theme lists any under its key.
    usual_pictures: ClassVar[tuple[str, ...]] = ()
    looks: ClassVar[tuple[str, ...]] = ()  # If it is a place: the values that a story may give it.
    reported_names: ClassVar[tuple[str, ...]] = ()  # What the report may call it, besides its key.
    has_a_rule: ClassVar[bool] = False  # If so, the how-to always has its example.
    suits_any_shape: ClassVar[bool] = False  # Whether a theme's stories may choose its shape.
    is_a_lesson: ClassVar[bool] = False  # Whether `groups` may set it for each level.
    has_a_score: ClassVar[bool] = True  # False if its metrics say nothing of how hard it is.
    is_on_the_scale: ClassVar[bool] = True  # False if its levels are its own, and not the book's.
    has_open_level: ClassVar[bool] = False  # With no difficulty set, its level follows its score.
    has_dead_ends: ClassVar[bool] = True  # If not, the rules do not warn of them.
    has_text_form: ClassVar[bool] = True  # Whether its tiles alone, as text, are the puzzle.
    takes_skins: ClassVar[bool] = True  # Whether its maze may be drawn as a place.
    takes_stories: ClassVar[bool] = True  # Whether a theme's or a template's pictures suit it.
    mixes_its_entries: ClassVar[bool] = False  # Each maze draws on all, and they take no turns.
    decides_alone: ClassVar[bool] = False  # Whether no other key has a say in its maze.

    value: Value

    # What it says of a section.

    @staticmethod
    def apply_flags(command: MazeCommand) -> None:
        """Write into the config those of its flags that are not simply a key of the section."""

    @classmethod
    def is_in(cls, section: Section) -> bool:
        """Whether the section asks for this kind."""
        return bool(getattr(section, cls.key))

    @classmethod
    def entries(cls, section: Section) -> tuple[Any, ...]:
        """Return what the section has under the key, as a tuple even if it is a single value."""
        written = getattr(section, cls.key)
        return written if isinstance(written, tuple) else (written,)

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError, with the fix, if another of the section's keys rules this kind out."""

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Return the section with any other keys that this kind sets. The lock stores those."""
        return section

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Return the instances of this kind that the section's mazes take in turn."""
        return [cls(entry) for entry in cls.entries(section)]

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        """Return the user's text in each entry, to be checked against the fonts."""
        return [" ".join(_texts_in(entry)) for entry in cls.entries(section)]

    @classmethod
    def shapes(cls, section: Section) -> Sequence[ShapeChoice]:
        """Return the pictures that this kind prints, so that the library's get their notice."""
        return ()

    @classmethod
    def pictures(cls, section: Section) -> Sequence[str | Path | None]:
        """Return the pictures that it prints inside its mazes, with None for the theme's."""
        return ()

    @classmethod
    def own_story(cls, section: Section, n: int, labels: Words) -> tuple[GatePictures, str] | None:
        """Return pictures and a caption for a section's maze `n`, if no theme's would suit it."""
        return None

    @classmethod
    def name_tables(cls) -> Mapping[str, Collection[str]]:
        """Return the tables of names that this kind adds to the schema and `mazeprint list`."""
        return {}

    @classmethod
    def preview(cls, picture: str | Path) -> Mask:
        """Return, in coarse blocks, how a picture from its table or a file shows in the maze."""
        raise NotImplementedError  # Only the studio asks, and only a kind with `name_tables`.

    @classmethod
    def locked_setting(cls, section: Section) -> Any:
        """Return the plain data by which a lock tells whether the maker's setting has changed."""
        return plain_data(getattr(section, cls.key))

    @classmethod
    def files_read(cls, section: Section) -> list[str]:
        """Return a line of the build's summary for each file, which says what was understood."""
        return []

    @classmethod
    def left_out(cls, puzzles: Sequence[Puzzle], section_name: str) -> str | None:
        """Return a line of the summary, if a section's puzzles omit some of the user's work."""
        return None

    # What it says of one maze, before that is made.

    @property
    def name(self) -> str:
        """Return what the report calls this puzzle's kind."""
        return self.key or "maze"

    @property
    def picture(self) -> str | Path | None:
        """Return the picture for inside this maze, or None if that is left to the theme."""
        return None

    def with_picture(self, picture: str | Path, caption: str) -> Self:
        """Return a copy with this picture, and the theme's caption for it if there is one."""
        return self

    def with_pupil_name(self, fill: Filler) -> Self:
        """Return a copy with the pupil's name filled into each text that may hold one."""
        return self

    def private_texts(self, fill: Filler) -> Mapping[str, str]:
        """Return each stored text that would give the pupil away, by what to store in its place."""
        return {}

    def needs(self) -> Needs:
        """Return the gates and the minimums that this kind's maze must have."""
        return Needs()

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return the spec for this kind's maze, with the kind's maker in it if it has one."""
        return replace(spec, maker=self.maker(self.value)) if self.maker else spec

    def check_size(self, spec: MazeSpec) -> None:
        """Raise Refusal if the page, now that it is measured, leaves the maze too few cells."""

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Return the task so far, with what this kind asks of the reader."""
        return task

    def example(self, labels: Words) -> Self | None:
        """Return a short instance for the how-to page, or None to show the maze without it."""
        return None

    @property
    def example_identity(self) -> Hashable:
        """Return what two instances from `example` share if one of them explains both."""
        return self

    # What it says of the finished maze.

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Return the marks so far, with this kind's signs and answer. Draw lots only by `seed`."""
        return marks

    def level_earned(self, metrics: Metrics) -> str | None:
        """Return the level to print, if this kind has its own and a small maze may miss it."""
        return None

    def warning(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        """Return a warning about the finished maze, if one is due. A section gives its first."""
        return None

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Return the puzzle's entry in report.json so far, with what this kind's proof needs."""
        return facts

    # Tools for the methods above.

    @final
    @classmethod
    def unless_set(cls, section: Section, **defaults: Any) -> Section:
        """Return the section with these values for the keys that it and its template leave out."""
        unset = defaults.keys() - section.model_fields_set
        return section.model_copy(update={key: defaults[key] for key in unset})

    @final
    @classmethod
    def refuse_keys(cls, section: Section, reason: str, *keys: str) -> None:
        """Raise ValueError, with this reason, if the user wrote any of these keys."""
        written = section.model_fields_set.union(*(e.model_fields_set for e in section.mazes))
        if idle := [key for key in keys if key in written]:
            raise ValueError(f'"{cls.key}" {reason}. Remove {", ".join(map(quoted, idle))}.')

    @final
    def spec_for_a_level(self, spec: MazeSpec) -> MazeSpec:
        """Return a spec with only the maker, the level and the seed, so no size. Refuse a score."""
        if spec.difficulty.is_number:
            message = (
                f'"{self.key}" takes a level, and cannot aim at a score of '
                f'{spec.difficulty.value:g}. Write "{spec.difficulty.level}" in its place, as the '
                "difficulty or as the pupil's level."
            )
            raise Refusal("difficulty", message)
        return Kind.spec(self, MazeSpec(difficulty=spec.difficulty, seed=spec.seed))

    @final
    def require_plain_squares(self, spec: MazeSpec) -> None:
        """Raise Refusal unless the maze is on the square grid, and runs through no picture."""
        if spec.shape.is_art:
            raise Refusal(self.key, 'does not work with "art". Use a plain shape, such as cat.')
        if spec.grid != SQUARE:
            fix = "Use another shape." if spec.shape.tiles else 'Remove "grid".'
            raise Refusal(self.key, f'needs the square grid, and not "{spec.grid}". {fix}')

    @final
    def refuse_overwriting(self, what: str, before: object, after: object) -> None:
        """Raise Refusal if this kind has replaced another's maker, question, blanks or signs."""
        if before and after != before:
            message = f"would replace the {what} of another kind here. Remove one of the two."
            raise Refusal(self.key, message)


def _texts_in(value: object) -> Iterator[str]:
    """Yield every string in a setting, however deeply it is nested."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Model):
        for _, part in value:
            yield from _texts_in(part)
    elif isinstance(value, tuple):
        for part in value:
            yield from _texts_in(part)
