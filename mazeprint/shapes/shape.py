"""What a maze is cut from: a built-in name, words, a picture, art or a tile file."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from shapely.geometry.base import BaseGeometry

from mazeprint.config.pupil import Filler
from mazeprint.config.shape_choice import ART_FORMS, MAX_SHAPE_LETTERS, ShapeChoice, ShapeForm
from mazeprint.shapes.tile_files import read_tiles
from mazeprint.shapes.tiles import Tiles
from mazeprint.support.errors import Refusal, quoted
from mazeprint.support.files import Snapshot, lasting_digest


@dataclass(frozen=True)
class Shape:
    """A section's shape. Two files with the same content are equal, whatever their names."""

    form: ShapeForm
    value: str  # The name, the words, or what a lock stores of the file's content.
    path: Path | None = field(default=None, compare=False)
    picture: Snapshot | None = None
    tiles: Tiles | None = field(default=None, compare=False)  # The content of a tile file.
    stretch: float = 1  # Of its height. Words grow taller where the page has space.
    has_bars: bool = False  # Between lines of words, so that one way can pass every letter.
    is_personal: bool = field(default=False, compare=False)  # Its words have a pupil's name.
    # Its locked maze's outline, which stands in if none is found in the picture any more.
    locked_outline: BaseGeometry | None = field(default=None, compare=False)

    @classmethod
    def read(cls, choice: ShapeChoice) -> Self:
        """Return the shape that the user chose, reading its file if it has one."""
        path = Path(choice.value)
        if choice.form in ("picture", "own art"):
            return cls(choice.form, lasting_digest(path), path, picture=Snapshot.of(path))
        if choice.form == "tiles":
            tiles = read_tiles(path)
            return cls("tiles", lasting_digest(tiles.text()), path, tiles=tiles)
        return cls(choice.form, choice.value)

    @property
    def is_art(self) -> bool:
        """Whether the maze runs through the picture, and does not only fill its outline."""
        return self.form in ART_FORMS

    def with_pupil_name(self, fill: Filler, key: str) -> Self:
        """Return the shape with a pupil's name in its words. `key` is the setting to blame."""
        if self.form != "text":
            return self
        if len(words := fill(self.value)) > MAX_SHAPE_LETTERS:
            message = f"{quoted(words)} is over {MAX_SHAPE_LETTERS} letters. Use {{first_name}}."
            raise Refusal(key, message)
        return replace(self, value=words, is_personal=words != self.value)

    def __str__(self) -> str:
        return self.path.name if self.path else self.value


RECTANGLE = Shape("name", "rectangle")
CIRCLE = Shape("name", "circle")
