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
from mazeprint.lock.settings import Settings
from mazeprint.lock.stored_maze import Stored, StoredMaze
from mazeprint.maze.finished import adapter_for
from mazeprint.puzzles.places import Turns

FORMAT = 3


class StoredSection(Stored):
    id: str
    title: str
    key: str  # Its part of each maze's seed.
    settings: dict[str, Any]
    left_out: list[str]  # The settings that the config left to its template.
    printed: dict[str, str]

    def has(self, settings: Settings, left_out: list[str]) -> bool:
        """Whether it has these settings, but for any that neither config wrote."""
        keys = {*settings, *self.settings} - (set(self.left_out) & set(left_out))
        return all(settings.get(key) == self.settings.get(key) for key in keys)

    def has_seed(self, seed: str | None) -> bool:
        """Whether a section may have this `seed`. A plus sign only keeps two keys apart."""
        return seed is None or seed.rstrip("+") == self.key.partition(" ")[2].rstrip("+")


class StoredSetting(Stored):
    form: ShapeForm
    shape: str
    grid: str


class StoredPictures(Stored):
    name: str  # Of the theme or the template that dealt them. Empty for a file of the user's.
    start: str | None
    finish: str | None


class StoredStory(StoredPictures):
    captions: dict[str, str]
    ways: Annotated[str, Field(pattern=f"^({WALLS}|{PATHS})$")] | None


class StoredPlace(Stored):
    turns: Turns | None  # None if they follow from the order of the lock's sections.
    mazes: Annotated[int, Field(ge=1)]
    id: str = ""  # These two only for an entry under `mazes`.
    reroll: int = 0


class StoredPuzzle(StoredMaze):
    """A maze that is one of the book's puzzles."""

    number: int
    level: str
    seed: str
    place: StoredPlace
    story: StoredSetting | None = None
    theme: StoredStory | None = None
    template: StoredPictures | None = None
    wording: str = ""
    name_drawn: str = ""
    earlier_name: str = ""

    @model_validator(mode="after")
    def _has_our_seed(self) -> Self:
        self.address  # noqa: B018
        return self

    @cached_property
    def address(self) -> Seed:
        return read_seed(self.seed)


class Lock(BaseModel, defer_build=True):
    seed: str
    volume: int = 1
    rerolled: list[Rerolled] = []
    sections: list[StoredSection]
    mazes: list[StoredPuzzle]
    cover: CoverMazes = CoverMazes()
    decorations: dict[str, StoredMaze | None] = {}
    unstored: list[str] = []  # The keys that `printed` lacks even where a section had them.
    file_has_names: bool = False  # The upgrade has taken them out, but only of what it read.

    @property
    def ids(self) -> set[str]:
        return {own.id for own in self.sections} | {own.place.id for own in self.mazes}

    @cached_property
    def places(self) -> Mapping[str, dict[int | str, StoredPuzzle]]:
        """By each section's key, a puzzle from each of its places, by the place's name."""
        places = defaultdict[str, dict[int | str, StoredPuzzle]](dict)
        for maze in self.mazes:
            places[maze.address.section].setdefault(maze.address.name, maze)
        return places


def read_seed(text: str) -> Seed:
    """Raises ValidationError if it is none of ours."""
    seed: Seed = adapter_for(Seed).validate_json(text)
    return seed
