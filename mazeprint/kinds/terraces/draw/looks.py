"""The looks of terraces by their names. Each is built when it is first drawn."""

from collections.abc import Callable
from functools import cache

from mazeprint.kinds.terraces.draw.castle import castle
from mazeprint.kinds.terraces.draw.forms import Architecture
from mazeprint.kinds.terraces.draw.ice import ice
from mazeprint.kinds.terraces.draw.moon_base import moon_base
from mazeprint.kinds.terraces.draw.temple import temple

LOOKS: dict[str, Callable[[], Architecture]] = {
    "castle": cache(castle),
    "temple": cache(temple),
    "ice": cache(ice),
    "moon-base": cache(moon_base),
}
