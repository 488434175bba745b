"""The built-in silhouettes that are glyphs of bundled fonts."""

from functools import cache

from shapely.geometry.base import BaseGeometry

from mazeprint.config.document import read_document
from mazeprint.shapes.trace import filled, trace_icon, without_specks
from mazeprint.support.cached import cached
from mazeprint.support.files import bundled

_SIZE = 400  # Pixels, as are the next two.
_SLIT = 7  # Half the widest gap in a glyph that is closed, unless its entry gives another.
_OUTLINE_ERROR = 0.3


@cache
def silhouettes() -> dict[str, str]:
    return dict(read_document(bundled("icons", "icons.yaml")).data)


@cached()
def silhouette(name: str) -> BaseGeometry:
    entry = silhouettes()[name]
    _, _, *own_slit = entry.split()
    slit = int(own_slit[0]) if own_slit else _SLIT
    closed = filled(_glyph(entry).buffer(slit)).buffer(-slit)
    return without_specks(closed).simplify(_OUTLINE_ERROR)


def _glyph(entry: str) -> BaseGeometry:
    font, code, *_ = entry.split()
    return trace_icon(chr(int(code, 16)), bundled("icons", f"{font}.ttf"), _SIZE)
