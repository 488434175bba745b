"""One maze to an SVG with no background. Labels are outlines, since a viewer may lack the font."""

from base64 import b64encode
from html import escape
from io import BytesIO

from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.items import Disc, Drawing, Item, Link, Miniature, PdfPage, Picture, TextLine
from mazeprint.drawing.pictures import text_as_outlines
from mazeprint.output.paths import Syntax, path_text
from mazeprint.shapes.images import open_image
from mazeprint.support.geometry import Box

_SYNTAX = Syntax("M%d %d", "L%d %d", "C%d %d %d %d %d %d")
_PRECISION = 100  # Steps to a drawing's unit.
_GLYPH_PRECISION = 10
_PICTURE_SIZE = 600  # Pixels.


def svg_text(items: list[Item], box: Box) -> str:
    """Return a whole SVG file that shows these items in this box, at their printed size."""
    width, height = (side / POINTS_PER["mm"] for side in (box.width, box.height))
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:.2f}mm" height="{height:.2f}mm" '
        f'viewBox="{box.left:.2f} {box.top:.2f} {box.width:.2f} {box.height:.2f}">',
        *map(_item_as_svg, items),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _item_as_svg(item: Item) -> str:
    match item:
        case Drawing():
            return _drawing_as_svg(item)
        case Disc():
            where = f'cx="{item.centre.real:.2f}" cy="{item.centre.imag:.2f}" r="{item.radius:.2f}"'
            return f"<circle {where} {_paint_attributes(item.fill, item.stroke, item.weight)}/>"
        case TextLine():
            letters = _drawing_as_svg(text_as_outlines(item), _GLYPH_PRECISION)
            return f"<g><title>{escape(item.text)}</title>{letters}</g>"
        case Link() | Miniature() | PdfPage():  # None is ever part of a maze.
            return ""
        case Picture():
            box, png = item.box, BytesIO()
            open_image(item.path, _PICTURE_SIZE).save(png, "PNG")
            return (
                f'<image x="{box.left:.2f}" y="{box.top:.2f}" width="{box.width:.2f}" '
                f'height="{box.height:.2f}" '
                f'xlink:href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/>'
            )


def _drawing_as_svg(drawing: Drawing, precision: int = _PRECISION) -> str:
    if not len(drawing.lines):
        return ""
    origin, unit = drawing.frame.origin, drawing.frame.scale / precision
    cap, join = ("square", "miter") if drawing.sharp else ("round", "round")
    return (
        f'<path transform="translate({origin.real:.3f} {origin.imag:.3f}) scale({unit:.7f})" '
        f"{_paint_attributes(drawing.fill, drawing.stroke, drawing.weight / unit)} "
        f'fill-rule="evenodd" stroke-linecap="{cap}" stroke-linejoin="{join}" '
        'stroke-miterlimit="2" '
        f'd="{path_text(drawing.lines, drawing.rounding, _SYNTAX, precision)}"/>'
    )


def _paint_attributes(fill: Color | None, stroke: Color | None, weight: float) -> str:
    return f'fill="{_hex_color(fill)}" stroke="{_hex_color(stroke)}" stroke-width="{weight:.2f}"'


def _hex_color(color: Color | None) -> str:
    return "#" + "".join(f"{round(255 * part):02x}" for part in color) if color else "none"
