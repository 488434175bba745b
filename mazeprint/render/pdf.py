"""Pages to a vector PDF with its fonts embedded."""

from pathlib import Path

from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from mazeprint.config.values import Color
from mazeprint.fonts import font, typeface
from mazeprint.layout.items import Disc, Drawing, Picture, Text, Volume
from mazeprint.render.paths import Syntax, path_text
from mazeprint.shapes.images import open_image

_SYNTAX = Syntax("%d %d m\n", "%d %d l ", "%d %d %d %d %d %d c ")
_PRECISION = 100
_PICTURE_DPI = 450  # At most.

rl_config.useA85 = 0  # ASCII85 is slow, and makes the file a quarter larger.


def write_pdf(volume: Volume, path: Path) -> None:
    canvas = Canvas(
        str(path),
        pagesize=(volume.width, volume.height),
        invariant=1,  # No dates, so the same pages give the same bytes.
        # Or Helvetica gets in, which is not embedded.
        initialFontName=font(typeface(bold=False).files[0]).fontName,  # type: ignore[arg-type]
    )
    painter = _Painter(canvas, volume.height)
    for page in volume.pages:
        for item in page.items:
            match item:
                case Text():
                    painter.text(item)
                case Drawing():
                    painter.drawing(item)
                case Disc():
                    painter.disc(item)
                case Picture():
                    painter.picture(item)
        canvas.showPage()
    canvas.save()


class _Painter:
    def __init__(self, canvas: Canvas, height: float) -> None:
        self.canvas, self.height = canvas, height
        self._images: dict[tuple[Path, int], ImageReader] = {}

    def text(self, text: Text) -> None:
        self._colors(text.color, None)
        line = self.canvas.beginText(text.at.real, self.height - text.at.imag)
        for file, run in text.face.runs(text.text):
            line.setFont(font(file).fontName, text.size)
            line.textOut(run)
        self.canvas.drawText(line)

    def drawing(self, drawing: Drawing) -> None:
        canvas, origin = self.canvas, drawing.frame.origin
        unit = drawing.frame.scale / _PRECISION
        canvas.saveState()
        # reportlab would round a small scale to six decimals, which shows across a large maze.
        canvas.addLiteral(
            f"{unit:.9f} 0 0 {-unit:.9f} {origin.real:.3f} {self.height - origin.imag:.3f} cm"
        )
        self._colors(drawing.fill, drawing.stroke)
        canvas.setLineWidth(drawing.weight / unit)
        canvas.setLineCap(2 if drawing.sharp else 1)
        canvas.setLineJoin(0 if drawing.sharp else 1)
        canvas.setMiterLimit(2)
        paint = "B*" if drawing.fill and drawing.stroke else "f*" if drawing.fill else "S"
        canvas.addLiteral(path_text(drawing.lines, drawing.rounding, _SYNTAX, _PRECISION) + paint)
        canvas.restoreState()

    def disc(self, disc: Disc) -> None:
        self._colors(disc.fill, disc.stroke)
        self.canvas.setLineWidth(disc.weight)
        x, y = disc.centre.real, self.height - disc.centre.imag
        self.canvas.circle(x, y, disc.radius, stroke=bool(disc.stroke), fill=bool(disc.fill))

    def picture(self, picture: Picture) -> None:
        box = picture.box
        longest = round(max(box.width, box.height) / 72 * _PICTURE_DPI)
        if (key := (picture.path, longest)) not in self._images:
            image = open_image(*key)
            flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
            self._images[key] = ImageReader(flat.convert("RGB"))
        corner = box.left, self.height - box.bottom
        self.canvas.drawImage(
            self._images[key], *corner, box.width, box.height, preserveAspectRatio=True
        )

    def _colors(self, fill: Color | None, stroke: Color | None) -> None:
        """Greys go in as greys: a printer would mix RGB black from four inks."""
        for color, grey, rgb in (fill, "g", "rg"), (stroke, "G", "RG"):
            if color:
                parts = color[:1] if len(set(color)) == 1 else color
                operator = grey if len(parts) == 1 else rgb
                self.canvas.addLiteral(" ".join(f"{part:.3g}" for part in parts) + f" {operator}")
