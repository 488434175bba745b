"""The built-in silhouettes and gate pictures, which are glyphs of bundled fonts."""

from functools import cache

from shapely.geometry.base import BaseGeometry

from mazeprint.config.document import read_document
from mazeprint.config.values import keyword
from mazeprint.shapes.trace import filled, trace_icon, without_specks
from mazeprint.support.files import bundled

_SIZE = 400  # Pixels, as are the next two.
_SLIT = 7  # Half the widest gap in a glyph that is closed, unless its entry gives another.
_OUTLINE_ERROR = 0.3


@cache
def icon_table(kind: str) -> dict[str, str]:
    """Of "shapes" or "pictures"."""
    return {keyword(name): entry for name, entry in _catalogue()[kind].items()}


@cache
def picture(name: str) -> BaseGeometry:
    return _glyph(icon_table("pictures")[name])


def silhouette(name: str) -> BaseGeometry:
    entry = icon_table("shapes")[name]
    _, _, *own_slit = entry.split()
    slit = int(own_slit[0]) if own_slit else _SLIT
    closed = filled(_glyph(entry).buffer(slit)).buffer(-slit)
    return without_specks(closed).simplify(_OUTLINE_ERROR)


@cache
def _catalogue() -> dict[str, dict[str, str]]:
    return dict(read_document(bundled("icons", "icons.yaml")).data)


def _glyph(entry: str) -> BaseGeometry:
    font, code, *_ = entry.split()
    return trace_icon(chr(int(code, 16)), bundled("icons", f"{font}.ttf"), _SIZE)
