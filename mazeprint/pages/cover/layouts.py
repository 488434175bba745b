"""The table of a cover's layouts."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.config.values import Color
from mazeprint.drawing.items import Item
from mazeprint.pages.cover import back, classic, playful, quiet
from mazeprint.pages.cover.context import CoverContext

Part = Callable[[CoverContext], list[Item]]


class Layout(NamedTuple):
    background: Part  # Of the whole sheet.
    front: Part
    back: Part
    font: str | None = None  # For the title, where neither the theme nor the style names one.
    spine_color: Callable[[CoverContext], Color] = lambda context: context.lettering
    over_art: Part = quiet.on_plates  # The front's words, where the user's art fills it.
    ground: float = 0  # The share of the height, at the foot, that the spine's words keep off.


def _playful(background: Part, middle: playful.Middle, characters: int, ground: float) -> Layout:
    front = partial(playful.front, middle, characters)
    words = partial(playful.front, playful.nothing, 0)
    return Layout(background, front, back.playful, "luckiest-guy", over_art=words, ground=ground)


LAYOUTS = {
    "classic": Layout(classic.background, classic.front, classic.back, None, classic.lettering),
    "burst": _playful(playful.rays, playful.on_a_disc, characters=4, ground=0.25),
    "scene": _playful(playful.landscape, playful.standing_free, characters=4, ground=0.42),
    "cards": _playful(playful.maze_pattern, playful.on_cards, characters=2, ground=0.25),
    "elegant": Layout(quiet.framed, quiet.elegant, back.quiet, "playfair-display"),
    "bold": Layout(CoverContext.plain_background, quiet.bold, back.quiet),
}


def layout_of(book: Book) -> Layout:
    usual = book.theme.cover.layout if book.theme else "classic"
    return LAYOUTS[book.config.cover.layout or usual]
