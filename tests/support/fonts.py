"""Small fonts of each sort that people bring. Their letters are a bar, a bar and a round bowl."""

from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

LETTERS = "美咲迷"
KERNING = -400  # Between the two bars.
_GLYPHS = ".notdef", "cid00001", "cid00002", "cid00003"


def write_font(path, outlines="cff", *, rights=0, name="Bars"):
    """The file's ending says how it is packed. `outlines` is truetype, cff, cid or cff2."""
    builder = FontBuilder(1000, isTTF=outlines == "truetype")
    builder.setupGlyphOrder(list(_GLYPHS))
    builder.setupCharacterMap(dict(zip(map(ord, LETTERS), _GLYPHS[1:], strict=True)))
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    {"truetype": _truetype, "cff": _cff, "cid": _cid, "cff2": _cff2}[outlines](builder)
    builder.setupHorizontalMetrics(dict.fromkeys(_GLYPHS, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    builder.addOpenTypeFeatures(f"feature kern {{ pos cid00001 cid00002 {KERNING}; }} kern;")
    builder.font.flavor = path.suffix[1:] if path.suffix.startswith(".woff") else None
    builder.save(path)
    return path


def _draw(glyph, pen):
    if glyph == "cid00003":
        pen.moveTo((0, 700))
        pen.curveTo((0, -200), (800, -200), (800, 700))
        pen.closePath()
    elif width := {"cid00001": 200, "cid00002": 600}.get(glyph):
        pen.moveTo((0, 0))
        for corner in (width, 0), (width, 700), (0, 700):
            pen.lineTo(corner)
        pen.closePath()


def _truetype(builder):
    pens = {glyph: TTGlyphPen(None) for glyph in _GLYPHS}
    for glyph, pen in pens.items():
        _draw(glyph, Cu2QuPen(pen, 1))
    builder.setupGlyf({glyph: pen.glyph() for glyph, pen in pens.items()})


def _charstrings(*, is_cff2=False):
    pens = {glyph: T2CharStringPen(None, None, CFF2=is_cff2) for glyph in _GLYPHS}
    for glyph, pen in pens.items():
        _draw(glyph, pen)
    return {glyph: pen.getCharString() for glyph, pen in pens.items()}


def _cff(builder):
    builder.setupCFF("Bars", {}, _charstrings(), {})


def _cid(builder):
    """As in Chinese, Japanese and Korean fonts, whose glyphs have numbers and no names."""
    _cff(builder)
    top, part = builder.font["CFF "].cff.topDictIndex[0], FontDict()
    part.Private = top.Private
    del top.Private
    top.ROS, top.CIDCount = ("Adobe", "Identity", 0), len(_GLYPHS)
    top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect(format=3)
    top.FDArray.append(part)
    top.FDSelect.gidArray = [0] * len(_GLYPHS)


def _cff2(builder):
    """A variable font. Its first bar is 200 wide at the weight 400, and 500 at 700."""
    builder.setupFvar([("wght", 100, 400, 700, "Weight")], [])
    widening = [200, 300, 1, "blend", 700, -200, -300, 1, "blend", "hlineto"]
    bar = T2CharString(program=[0, "hmoveto", *widening])
    charstrings = _charstrings(is_cff2=True) | {"cid00001": bar}
    builder.setupCFF2(charstrings, regions=[{"wght": (0, 1, 1)}])
