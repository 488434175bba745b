"""Draws a maze as a place, such as a hedge garden or a town. A skin knows no kind of puzzle."""

from collections.abc import Sequence
from pkgutil import resolve_name

from mazeprint.drawing.items import Item
from mazeprint.drawing.skins.place import Layers, Place


def draw_place(place: Place, on_the_floor: Sequence[Item]) -> list[Item]:
    """Draw a maze in its skin, with a solution's line or a puzzle's signs on its floor."""
    # Each form is a module here, which is imported only once a book has it.
    layers: Layers = resolve_name(f"{__package__}.{place.skin.form}:draw")(place)
    return [*layers.under, *on_the_floor, *layers.over]
