"""Draws a maze as a place, such as a hedge garden or a town. A skin knows no kind of puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from pkgutil import resolve_name

import numpy as np

from mazeprint.drawing.items import Drawing, Item
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.drawing.walls import draw_decks


def draw_place(place: Place, on_the_floor: Sequence[Item]) -> list[Item]:
    """Draw a maze in its skin, with a solution's line or a puzzle's signs on its floor."""
    # Each form is a module here, which is imported only once a book has it.
    layers: Layers = resolve_name(f"{__package__}.{place.skin.form}:draw")(place)
    return [*layers.under, *_with_painted_decks(place, on_the_floor), *layers.over]


def _with_painted_decks(place: Place, items: Sequence[Item]) -> Sequence[Item]:
    """Give the floor's colour to the white decks that hide a solution's line under bridges."""
    if not (place.maze.roads and place.in_color):
        return items
    decks = [d for d in draw_decks(place.maze.roads, place.frame) if isinstance(d, Drawing)]
    return [
        replace(item, fill=place.skin.colors.floor)
        if isinstance(item, Drawing)
        and any(np.array_equal(item.lines.points, deck.lines.points) for deck in decks)
        else item
        for item in items
    ]
