"""One puzzle: the order for it, before its maze is made, and the two together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.pupil import Pupil, Sheet
from mazeprint.config.skin import Skin
from mazeprint.config.theme import StoryKind
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.roads.paving import paved
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze
from mazeprint.puzzles.task import Marks, Task
from mazeprint.score.metrics import Metrics, level_of, score_of
from mazeprint.score.scale import Scale
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Refusal

if TYPE_CHECKING:  # A kind and its drawer are handed orders and puzzles in their turn.
    from mazeprint.puzzles.drawer import Drawer
    from mazeprint.puzzles.kind import Kind


DAMAGED_IN_THE_LOCK = "its maze in the lock is damaged. Restore that from a backup."


class GatePictures(NamedTuple):
    """The pictures at a maze's gates. Each is a built-in picture's name, or the user's file."""

    start: str | Path | None = None
    finish: str | Path | None = None


NO_PICTURES = GatePictures()


class ShapeAndGrid(NamedTuple):
    shape: Shape
    grid: str


class PrintedStory(NamedTuple):
    """What a theme's story prints with its maze."""

    captions: tuple[tuple[str, str], ...]  # Each language's code, and its caption.
    pictures: GatePictures
    ways: str | None
    skin: str | Path | None = None


class ChosenSkin(NamedTuple):
    name: str  # Of a built-in one, or of the user's file.
    skin: Skin


class PickedSign(NamedTuple):
    """The picture that a kind prints inside a maze, with any captions that a theme has for it."""

    key: str  # The kind's.
    picture: str | Path
    captions: tuple[tuple[str, str], ...]
    is_the_users: bool = False  # Whether the config names the picture.


class Picks(NamedTuple):
    """What the theme and the template picked for a maze. The config's own settings go over it."""

    shape_and_grid: ShapeAndGrid | None = None  # Only where the theme chose the shape.
    story: PrintedStory | None = None
    pictures: GatePictures | None = None  # The template's.
    signs: tuple[PickedSign, ...] = ()
    kind: StoryKind | None = None  # Like the shape, it stays with a locked maze under any theme.


class MazesBefore(NamedTuple):
    """How many mazes come before one, in each of the sequences that run on through a book."""

    book: int  # All of them. The cover and the title page choose in this order.
    theme: int  # Only those of its theme, whose stories take turns.
    template: int  # Only those with the template's pictures.


class Position(NamedTuple):
    """Where a maze stands in the book, for every pupil. A lock keeps it if the section moves."""

    name: int | str  # In its seed: its index in the section, or a name for its entry.
    before: MazesBefore
    section_count: int  # The section's `count`, by which a ramp rises and sums are dealt.


_NO_POSITION = Position(0, MazesBefore(0, 0, 0), 1)
_NO_PICKS = Picks()


@dataclass(frozen=True)
class Order:
    """One puzzle that the book asks for, before its maze is made."""

    spec: MazeSpec
    kinds: tuple["Kind[Any]", ...]  # The default kind, and then any laid over it.
    task: Task
    number: int = 0  # From 1, through the whole book.
    shown: int = 0  # The number printed. Each pupil's mazes count from 1.
    section: int = 0
    index_in_section: int = 0
    pupil: Pupil | None = None
    group: str | None = None  # The level under its section's `groups` whose work it has.
    caption: str = ""
    pictures: GatePictures = NO_PICTURES
    ways: str = WALLS
    skin: ChosenSkin | None = None
    position: Position = _NO_POSITION
    picks: Picks = _NO_PICKS
    stored_seed: str = ""  # The spec's seed, with a digest in place of the pupil.
    # For each text in its maze that gives the pupil's name away: its stand-in, and the text.
    private_texts: tuple[tuple[str, str], ...] = ()
    is_locked: bool = False  # Its maze comes from the lock, whatever the page is now.
    scale: Scale | None = None  # The book's, if its level is the band that it falls in there.
    # The level that was asked for, at the time of locking if it is locked. Ornaments go by it.
    asked_level: str = ""
    is_for_cover: bool = False  # Whether its story was dealt to it for the front of the cover.

    @property
    def kind(self) -> str:
        """Return the key of this puzzle's kind, such as "quiz", or "maze" for a plain one."""
        return [kind.key or "maze" for kind in self.kinds if kind.is_reported][-1]

    @property
    def reported_kind(self) -> str:
        """Return the name that the report gives to this puzzle's kind."""
        return [kind.name for kind in self.kinds if kind.is_reported][-1]

    @property
    def least_corridor(self) -> float:
        """Return the corridor, in points, below which this puzzle cannot be read."""
        return self.drawer.least_corridor(self)

    @property
    def drawer(self) -> "Drawer":
        """Return the drawer of the last of its kinds that has one."""
        return [kind.drawer for kind in self.kinds if kind.drawer][-1]

    @property
    def has_story_shape(self) -> bool:
        """Whether its shape and grid are a story's, and not its section's."""
        return self.picks.shape_and_grid is not None

    @property
    def sheet(self) -> Sheet:
        """Return this maze as a message names it."""
        return Sheet(self.shown, self.pupil, self.group)

    def lasting_rank(self) -> tuple[int, int]:
        """Return a key that sorts orders as they were first locked, so a move changes no cover."""
        return self.pupil.place if self.pupil else 0, self.position.before.book

    def level_for(self, metrics: Metrics) -> str:
        """Return the level to print for this order's maze, now that it is measured."""
        if self.scale and not self.is_locked:
            return self.scale.level_of(score_of(metrics.effort))
        if earned := next(filter(None, (kind.level_earned(metrics) for kind in self.kinds)), None):
            return self.task.level if self.is_locked else earned
        return level_of(metrics.score) if self.spec.difficulty.is_open else self.task.level

    @property
    def suits_a_scale(self) -> bool:
        """Whether the book's scale gives this maze its level. A word with a size is its own."""
        is_for_its_size = self.spec.has_size and not self.spec.difficulty.is_number
        return not is_for_its_size and all(kind.is_on_the_scale for kind in self.kinds)

    @property
    def has_dead_ends(self) -> bool:
        """Whether all of this puzzle's kinds have dead ends, of which the rules may warn."""
        return all(kind.has_dead_ends for kind in self.kinds)

    @property
    def pitch(self) -> float:
        """Return how many times the promised corridor a cell must measure, with its skin."""
        return self.skin.skin.build.pitch if self.skin else 1

    @property
    def overhang(self) -> float:
        """Return the cells by which the maze's skin reaches beyond its outline."""
        return self.skin.skin.build.overhang if self.skin else 0

    @property
    def narrowing(self) -> float:
        """Return the share of its ways' width that the maze's skin leaves clear."""
        return self.skin.skin.build.narrowing if self.skin else 1

    @property
    def has_a_rule(self) -> bool:
        return any(kind.has_a_rule for kind in self.kinds)

    @property
    def has_text_form(self) -> bool:
        return self.spec.grid_type.is_blocked and all(kind.has_text_form for kind in self.kinds)

    @property
    def has_roads(self) -> bool:
        """Whether this maze is drawn as roads. Tiles keep their blocks, whatever `ways` says."""
        return self.ways == PATHS and not self.spec.grid_type.is_blocked


@dataclass(frozen=True)
class Puzzle:
    """All that it takes to print one maze and its key."""

    order: Order
    scored: ScoredMaze
    marks: Marks

    @cached_property
    def maze(self) -> FinishedMaze:
        """Return the maze as it is drawn. The one that is scored and stored always has walls."""
        maze = self.scored.maze
        if self.marks.extra:
            maze = replace(maze, extra=self.marks.extra)
        if not (build := self.order.skin and self.order.skin.skin.build):
            return paved(maze) if self.order.ways == PATHS and not maze.is_blocked else maze
        maze = paved(maze, build.clear) if build.ways == PATHS else maze
        return replace(maze, overhang=build.overhang)

    @property
    def metrics(self) -> Metrics:
        return self.scored.metrics


def scale_of(puzzles: Sequence[Puzzle]) -> Scale | None:
    """Return a book's scale. It has none if its mazes are locked with levels that fit no scale."""
    orders = [puzzle.order for puzzle in puzzles if puzzle.order.suits_a_scale]
    if all(order.is_locked for order in orders) and not all(order.scale for order in orders):
        return None
    return next((order.scale for order in orders if order.scale), None)


def puzzle_of(order: Order, scored: ScoredMaze, labels: Mapping[str, str]) -> Puzzle:
    """Return the puzzle for an order and its maze, with each kind's marks and the final level."""
    maker, marks = order.spec.maker, Marks(order.task.exit_labels)
    if maker and maker.extra and not isinstance(scored.maze.extra, maker.extra):
        raise Refusal(maker.key, DAMAGED_IN_THE_LOCK)
    for kind in order.kinds:
        before, marks = marks, kind.marks(marks, order.task, scored.maze, order.spec.seed, labels)
        kind.refuse_overwriting("signs", before.signs, marks.signs)
    legend = marks.legend or order.task.legend
    task = replace(order.task, level=order.level_for(scored.metrics), legend=legend)
    if order.scale and order.scale.level_of(score_of(scored.metrics.effort)) != task.level:
        order = replace(order, scale=None)  # It was locked before books had scales.
    return Puzzle(replace(order, task=task), scored, marks)
