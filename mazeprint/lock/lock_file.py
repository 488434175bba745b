"""What a lock holds. Whatever is wrong with one is found here, before any of it is used."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from mazeprint.book.seeds import Seed
from mazeprint.config.book import CoverMazes, Rerolled
from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.shape_choice import ShapeForm
from mazeprint.kinds.table import kind_with_looks
from mazeprint.lock.settings import Settings
from mazeprint.lock.stored_maze import Stored, StoredMaze
from mazeprint.maze.finished import adapter_for
from mazeprint.puzzles.puzzle import GatePictures, MazesBefore
from mazeprint.score.scale import Scale

FORMAT = 3


class StoredSection(Stored):
    id: str
    title: str
    key: str  # The section's seed, which is part of each of its mazes' seeds.
    settings: dict[str, Any]
    left_out: list[str]  # The settings that the config left to its template.
    printed: dict[str, str]

    def has_settings(self, settings: Settings, left_out: list[str]) -> bool:
        """Whether this locked section has these settings, but for any that neither config wrote."""
        keys = {*settings, *self.settings} - (set(self.left_out) & set(left_out))
        return all(settings.get(key) == self.settings.get(key) for key in keys)

    def has_seed(self, seed: str | None) -> bool:
        """Whether a section's `seed` agrees with this one. A plus sign only keeps two apart."""
        return seed is None or seed.rstrip("+") == self.key.partition(" ")[2].rstrip("+")


class StoredShape(Stored):
    form: ShapeForm
    shape: str
    grid: str


class StoredKind(Stored):
    key: str
    look: str

    @model_validator(mode="after")
    def _check_is_known(self) -> Self:
        """Fail validation if no story could have named this kind and look."""
        if not ((kind := kind_with_looks(self.key)) and self.look in kind.looks):
            raise ValueError("unknown kind or look")
        return self


class StoredPictures(Stored):
    name: str  # Of the theme or the template that picked them. Empty for a file of the user's.
    start: str | None
    finish: str | None

    @property
    def pictures(self) -> GatePictures:
        return GatePictures(self.start, self.finish)


class StoredStory(StoredPictures):
    captions: dict[str, str]
    ways: Annotated[str, Field(pattern=f"^({WALLS}|{PATHS})$")] | None
    skin: str | None = None


class StoredSign(Stored):
    name: str  # Of the theme that picked it, as for a story.
    picture: str
    captions: dict[str, str]


class StoredPosition(Stored):
    turns: MazesBefore | None  # Read it through `upgrade.mazes_before`.
    mazes: Annotated[int, Field(ge=1)]  # The section's count.
    id: str = ""  # These two only for an entry under `mazes`.
    reroll: int = 0


class StoredPuzzle(StoredMaze):
    """A maze that is one of the book's puzzles."""

    number: int
    level: str
    asked: str = ""  # The level that was asked for, if it is not the one printed.
    seed: str
    place: StoredPosition
    story: StoredShape | None = None
    story_kind: StoredKind | None = None
    theme: StoredStory | None = None
    template: StoredPictures | None = None
    sign_pictures: dict[str, StoredSign] = Field({})  # By the key of each one's kind.
    wording: str = ""
    name_drawn: str = ""
    earlier_name: str = ""

    @model_validator(mode="after")
    def _check_seed(self) -> Self:
        """Fail validation if the seed is not in our form."""
        self.parsed_seed  # noqa: B018
        return self

    @cached_property
    def parsed_seed(self) -> Seed:
        return read_seed(self.seed)


class Lock(BaseModel, defer_build=True):
    """The content of a lock file, in today's format."""

    seed: str
    volume: int = 1
    levels: Scale | None = None
    rerolled: list[Rerolled] = []
    sections: list[StoredSection]
    mazes: list[StoredPuzzle]
    cover: CoverMazes = CoverMazes()
    decorations: dict[str, StoredMaze | None]
    unstored: list[str] = []  # The keys that `printed` lacks even where a section had them.
    file_has_names: bool = False  # Pupils' names. They are gone from what was read, only.

    @property
    def ids(self) -> set[str]:
        """Return the ids of all locked sections and mazes."""
        return {own.id for own in self.sections} | {own.place.id for own in self.mazes}

    @cached_property
    def puzzles_by_name(self) -> Mapping[str, dict[int | str, StoredPuzzle]]:
        """Return one pupil's puzzle for each position, by section seed and then by name."""
        puzzles = defaultdict[str, dict[int | str, StoredPuzzle]](dict)
        for maze in self.mazes:
            puzzles[maze.parsed_seed.section].setdefault(maze.parsed_seed.name, maze)
        return puzzles

    def count_of(self, section: StoredSection) -> int:
        """Return how many mazes each pupil has in one of the lock's sections."""
        return len(self.puzzles_by_name[section.key])


def read_seed(text: str) -> Seed:
    """Parse a stored seed. Raise ValidationError if it is none of ours."""
    seed: Seed = adapter_for(Seed).validate_json(text)
    return seed
