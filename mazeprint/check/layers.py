"""Tells a page's content from the background and the scenery that a theme adds."""

from collections.abc import Iterator
from ctypes import POINTER, c_ulong, c_ushort, cast, create_string_buffer
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

from mazeprint.output.names import BACKGROUND, SCENERY
from mazeprint.support.bitmaps import Mask

_NAME_BYTES = 256
_CLEAR, _COVERED = (255, 255, 255, 0), 64  # A colour, and the alpha from which a pixel counts.


class Layers(NamedTuple):
    """A page's objects."""

    page: Any
    background: list[Any]
    scenery: list[Any]
    content: list[Any]

    @property
    def is_dressed(self) -> bool:
        return bool(self.background or self.scenery)

    def painted_by(self, objects: list[Any], zoom: float) -> Mask:
        """The pixels that these cover, in any colour."""
        everything = self.background + self.scenery + self.content
        _show(everything, False)
        _show(objects, True)
        alpha = self.page.render(zoom, fill_color=_CLEAR).to_numpy()[..., 3]
        _show(everything, True)
        return np.asarray(alpha >= _COVERED)


def layers_of(page: Any) -> Layers:
    """Text is content, however it is marked."""
    layers = Layers(page, [], [], [])
    for item in page.get_objects(max_depth=1):
        marks = set() if item.type == raw.FPDF_PAGEOBJ_TEXT else set(_marks(item))
        if BACKGROUND in marks:
            layers.background.append(item)
        else:
            (layers.scenery if SCENERY in marks else layers.content).append(item)
    return layers


def _marks(item: Any) -> Iterator[str]:
    for index in range(raw.FPDFPageObj_CountMarks(item)):
        name, mark = create_string_buffer(_NAME_BYTES), raw.FPDFPageObj_GetMark(item, index)
        raw.FPDFPageObjMark_GetName(mark, cast(name, POINTER(c_ushort)), _NAME_BYTES, c_ulong())
        yield name.raw.decode("utf-16-le").rstrip("\0")


def _show(objects: list[Any], is_shown: bool) -> None:
    for item in objects:
        raw.FPDFPageObj_SetIsActive(item, is_shown)
