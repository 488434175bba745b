"""The bundled pictures. All can stand at a gate, and the bolder ones can hold a maze."""

import csv
import json
from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from mazeprint.config.values import Vocabulary, plain_word
from mazeprint.support.files import bundled

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{}</svg>'


class LibraryPicture(NamedTuple):
    """A row of names.csv."""

    name: str
    group: str
    use: str  # gate; art, if it also holds a maze; kids, if it does so with wide corridors.
    source: str
    aliases: str

    @property
    def is_our_own(self) -> bool:
        """Whether it is one of the model-drawn files in `drawn/`, and no emoji."""
        return self.name not in _pictures()

    @property
    def emoji(self) -> str:
        return "" if self.is_our_own else _pictures()[self.name][0]

    @property
    def other_names(self) -> list[str]:
        """Return what else the picture is called: its aliases, its source's name and its emoji."""
        return [*self.aliases.split(), *filter(None, [self.source, self.emoji])]


@cache
def all_pictures() -> dict[str, LibraryPicture]:
    return {row["name"]: LibraryPicture(**row) for row in bundled_csv_rows("names.csv")}


@cache
def bundled_csv_rows(table: str) -> list[dict[str, str]]:
    with bundled("art", table).open(encoding="utf-8", newline="") as rows:
        return list(csv.DictReader(rows))


@cache
def picture_names() -> Vocabulary:
    """Return the names of all library pictures, with their aliases."""
    aliases = {plain_word(word): e.name for e in all_pictures().values() for word in e.other_names}
    return Vocabulary(all_pictures(), aliases)


@cache
def art_names() -> Vocabulary:
    """Return the names of the library pictures that can hold a maze, with their aliases."""
    names = dict.fromkeys(name for name, entry in all_pictures().items() if entry.use != "gate")
    return Vocabulary(names, picture_names().aliases)


def words_for(name: str) -> list[str]:
    """Return the words by which a search finds a picture. An unknown name gives only itself."""
    if (entry := all_pictures().get(name)) is None:
        return [name]
    words = [name, entry.group, *entry.other_names, *(["kids"] if entry.use == "kids" else [])]
    for tag in bundled_csv_rows("tags.csv"):
        if name in tag["pictures"].split() or entry.group in tag["groups"].split():
            words += tag["words"].split()
    return words


def drawn(name: str, side: int) -> Image.Image:
    """Draw a library picture on a transparent ground, at most `side` pixels each way."""
    from resvg_py import svg_to_bytes

    if all_pictures()[name].is_our_own:
        svg = bundled("art", "drawn", f"{name}.svg").read_text("utf-8")
    else:
        svg = _SVG.format(_pictures()[name][1])
    png = svg_to_bytes(svg, width=side, height=side, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png))).convert("RGBA")


def licence() -> str:
    return bundled("art", "FluentEmoji-LICENSE.txt").read_text("utf-8")


@cache
def _pictures() -> dict[str, list[str]]:
    """Return each library picture's emoji and the content of its SVG, by its name."""
    return dict(json.loads(bundled("art", "pictures.json").read_bytes()))
