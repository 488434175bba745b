"""The tiling that suits a picture, where the config names none."""

from mazeprint.shapes.art.fields import Dissection


def suited_tiling(picture: Dissection) -> str:
    return "square"
