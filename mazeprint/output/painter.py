"""Paints a page's items on a PDF's canvas, the pages of the user's own PDFs among them."""

import hashlib
import re
import zlib
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from mazeprint.config.printer import Printer
from mazeprint.config.values import Color
from mazeprint.drawing import items
from mazeprint.output import names
from mazeprint.output.inks import Inks
from mazeprint.output.paths import Syntax, path_texts
from mazeprint.output.pdf_text import PdfText, initial_font
from mazeprint.shapes.images import cut_to_fill, open_image
from mazeprint.support.files import Snapshot
from mazeprint.user_pdfs.page import COLOR_OPERATORS, Edges
from mazeprint.user_pdfs.reading import read_pdf, surveyed_pages

if TYPE_CHECKING:
    from mazeprint.output.pdf_extract import Chunks, Extract

_Part = tuple[int, Edges, float]  # A page's index, what shows of it as a picture, and its scale.

_SYNTAX = Syntax("%d %d m\n", "%d %d l ", "%d %d %d %d %d %d c ")
_PRECISION = 100  # Steps to a drawing's unit.
_PICTURE_DPI = 400  # At most, unless the printer asks for more.
_DPI_MARGIN = 10
_DEFLATE_LEVEL = 4  # reportlab's takes three times as long, to save a twentieth.
_QUARTER_CIRCLE = 0.5523  # The length of its curve's handles, as a share of the radius.
_QUARTER = complex(1, _QUARTER_CIRCLE), complex(_QUARTER_CIRCLE, 1), 1j
_UNIT_CIRCLE = 1, *(point * 1j**turn for turn in range(4) for point in _QUARTER)
_CIRCLE = "%.4f %.4f m " + 4 * "%.4f %.4f %.4f %.4f %.4f %.4f c "
_PDF_VERSION = 1, 3  # The newest that PDF/X-1a allows.
_ID = re.compile(rb"/ID\s*\[[^\]]*\]")
_DIGITS = 32  # Of an identifier.


class Painter:
    """One PDF that is being written, in the inks of its printer."""

    def __init__(self, size: tuple[float, float], printer: Printer | None, is_cover: bool) -> None:
        bleed = printer.cover.bleed if printer and is_cover else 0
        self.canvas = Canvas(
            BytesIO(),
            pagesize=size,
            trimBox=(bleed, bleed, size[0] - bleed, size[1] - bleed),
            invariant=1,  # No dates, so the same pages give the same bytes.
            pdfVersion=_PDF_VERSION,
            initialFontName=initial_font(),  # type: ignore[arg-type]
        )
        # reportlab has no public way to add a font, a form or an output intent of our making.
        self.document: Any = self.canvas._doc  # type: ignore[attr-defined]
        for setter in ("setTitle", "setAuthor", "setSubject", "setCreator", "setProducer"):
            getattr(self.canvas, setter)("")  # In place of "untitled" and "anonymous".
        self.height = size[1]
        self.inks = Inks(True, printer.total_ink, printer.grey) if printer else Inks()
        self.dpi = max(_PICTURE_DPI, printer.dpi + _DPI_MARGIN if printer else 0)
        self._images: dict[tuple[Path, int, Color, Inks], ImageReader] = {}
        self._texts = PdfText()
        self._forms: dict[tuple[Snapshot, Inks, _Part | None], dict[int, _Verbatim]] = {}
        self._paths: dict[bytes, str] = {}
        self._compressing: list[Thread] = []

    def end_page(self) -> None:
        """End the page. Another thread compresses it while the next one is painted."""
        self.canvas.showPage()
        # No pool of threads: one refuses work once a script's main thread has ended.
        thread = Thread(target=_compress, args=[self.document.Pages.pages[-1]], daemon=True)
        thread.start()
        self._compressing.append(thread)

    def finish(self) -> bytes:
        for thread in self._compressing:
            thread.join()
        self._texts.embed_fonts(self.document)
        return _with_content_hash_as_id(self.canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def paint(self, page: items.DrawnPage) -> None:
        """Paint a page's background, scenery and items on the canvas, without ending the page."""
        self.inks = replace(self.inks, color=page.in_color)
        if trim := page.trim:
            bottom, top = self.height - trim.bottom, self.height - trim.top
            self.canvas.setTrimBox((trim.left, bottom, trim.right, top))
            self.canvas.translate(trim.left, -trim.top)
        for mark, layer in (names.BACKGROUND, page.background), (names.SCENERY, page.scenery):
            if layer:
                self.canvas.addLiteral(f"/{mark} BMC")
                self._paint_items(layer)
                self.canvas.addLiteral("EMC")
        self._paint_items(page.items)

    def _paint_items(self, layer: list[items.Item]) -> None:
        paths = iter(self._path_texts([each for each in layer if isinstance(each, items.Drawing)]))
        for item in layer:
            match item:
                case items.TextLine():
                    self._paint_text(item)
                case items.Drawing():
                    self._paint_drawing(item, next(paths))
                case items.Disc():
                    self._paint_disc(item)
                case items.Picture():
                    self._paint_picture(item)
                case items.Miniature():
                    self._paint_miniature(item)
                case items.PdfPage():
                    self._paint_pdf_page(item)

    def _paint_text(self, text: items.TextLine) -> None:
        self._set_colors(text.color, None)
        self.canvas.addLiteral(self._texts.operators(text, self.height))

    def _paint_drawing(self, drawing: items.Drawing, path: str) -> None:
        # Operators are written here, since reportlab is slow to format numbers. It would also round
        # a small scale to six decimals, which shows across a large maze.
        origin, unit = drawing.frame.origin, drawing.frame.scale / _PRECISION
        self.canvas.addLiteral(
            f"q {unit:.9f} 0 0 {-unit:.9f} {origin.real:.3f} {self.height - origin.imag:.3f} cm"
        )
        self._set_colors(drawing.fill, drawing.stroke)
        ends = "2 J 0 j" if drawing.sharp else "1 J 1 j"
        self.canvas.addLiteral(f"{drawing.weight / unit:.6f} w {ends} 2 M")
        self.canvas.addLiteral(f"{path}{_paint_operator(drawing)} Q")

    def _path_texts(self, drawings: list[items.Drawing]) -> list[str]:
        """Return the drawings' paths, and keep each for one more use: walls recur in the key."""
        # They are told apart by content, since each worker sends its own copy.
        keys = list(map(_path_digest, drawings))
        kept = {key: self._paths.pop(key) for key in keys if key in self._paths}
        missing = {
            key: (drawing.lines, drawing.rounding)
            for key, drawing in zip(keys, drawings, strict=True)
            if key not in kept
        }
        texts = path_texts(list(missing.values()), _SYNTAX, _PRECISION)
        self._paths.update(zip(missing, texts, strict=True))
        return [kept[key] if key in kept else self._paths[key] for key in keys]

    def _paint_disc(self, disc: items.Disc) -> None:
        self._set_colors(disc.fill, disc.stroke)
        centre = complex(disc.centre.real, self.height - disc.centre.imag)
        points = [centre + disc.radius * point for point in _UNIT_CIRCLE]
        path = _CIRCLE % tuple(part for point in points for part in (point.real, point.imag))
        self.canvas.addLiteral(f"{disc.weight:.6f} w {path}{_paint_operator(disc)}")

    def _paint_picture(self, picture: items.Picture) -> None:
        box = picture.box
        longest = round(box.longer_side / 72 * self.dpi)
        if (key := (picture.path, longest, picture.paper, self.inks)) not in self._images:
            if picture.fills:
                image = cut_to_fill(picture.path, box.width / box.height, longest)
            else:
                image = open_image(picture.path, longest)
            self._images[key] = ImageReader(self.inks.flatten(image, picture.paper))
        corner = box.left, self.height - box.bottom
        self.canvas.drawImage(
            self._images[key], *corner, box.width, box.height, preserveAspectRatio=not picture.fills
        )

    def _paint_miniature(self, miniature: items.Miniature) -> None:
        """Paint a small, tilted picture of another page."""
        box, canvas = miniature.box, self.canvas
        page = Painter(miniature.size, None, False)
        page.canvas.translate(-miniature.corner.real, miniature.corner.imag)
        page.paint(replace(miniature.page, trim=None))
        page.end_page()
        scale = box.width / miniature.size[0] * self.dpi / 72
        image = render_page(page.finish(), 0, scale).convert("RGBA")
        canvas.saveState()
        canvas.translate(box.centre.real, self.height - box.centre.imag)
        canvas.rotate(-miniature.tilt)
        flat = ImageReader(self.inks.flatten(image, items.WHITE))
        canvas.drawImage(flat, -box.width / 2, -box.height / 2, box.width, box.height)
        canvas.restoreState()

    def _paint_pdf_page(self, page: items.PdfPage) -> None:
        """Paint a page of the user's own PDF, scaled and clipped to its place."""
        canvas, clip = self.canvas, page.clip
        _, height = surveyed_pages(page.file)[page.index].size
        corner = page.frame.point(1j * height)
        canvas.saveState()
        path = canvas.beginPath()
        path.rect(clip.left, self.height - clip.bottom, clip.width, clip.height)
        canvas.clipPath(path, stroke=0)
        canvas.translate(corner.real, self.height - corner.imag)
        canvas.scale(page.frame.scale, page.frame.scale)
        canvas.addLiteral("1 w 0 Ts")  # It expects what a page starts with.
        canvas.doForm(self._add_form(page))
        canvas.restoreState()

    def _add_form(self, page: items.PdfPage) -> str:
        """Store a page of the user's PDF as a form, only once, and return the form's name."""
        key = page.file, self.inks, _shown_part(page) if page.as_picture else None
        if key not in self._forms:
            extract, objects = _extract(*key), list[_Verbatim]()
            objects += [_Verbatim(chunks, objects) for chunks in extract.objects]
            self._forms[key] = {index: objects[form] for index, form in extract.pages.items()}
        name = f"own{list(self._forms).index(key)}page{page.index}"
        self.document.Reference(self._forms[key][page.index], self.document.getXObjectName(name))
        return name

    def _set_colors(self, fill: Color | None, stroke: Color | None) -> None:
        for color, case in (fill, str.lower), (stroke, str.upper):
            if color:
                self.canvas.addLiteral(case(_color_text(self.inks, color)))


def _compress(page: Any) -> None:
    """Replace a finished page's text by the stream that the PDF will hold."""
    entries = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFArray(["/FlateDecode"])})
    content = zlib.compress(page.stream.encode(), _DEFLATE_LEVEL)
    page.Contents, page.stream = pdfdoc.PDFStream(entries, content), None


def _path_digest(drawing: items.Drawing) -> bytes:
    lengths, points = drawing.lines.lengths.tobytes(), drawing.lines.points.tobytes()
    content = b"%r %d %b%b" % (drawing.rounding, len(lengths), lengths, points)
    return hashlib.sha256(content).digest()


def _paint_operator(shape: items.Drawing | items.Disc) -> str:
    if shape.fill:
        return "B*" if shape.stroke else "f*"
    return "S" if shape.stroke or isinstance(shape, items.Drawing) else "n"


@lru_cache(maxsize=1024)
def _color_text(inks: Inks, color: Color) -> str:
    parts = inks.mix(color)
    return " ".join([*(f"{round(part, 3):g}" for part in parts), COLOR_OPERATORS[len(parts)]])


def render_page(pdf: bytes | Path, index: int, scale: float, *, grey: bool = False) -> Image.Image:
    """Render one page of a PDF of ours, with `scale` pixels to a point."""
    return Image.fromarray(render_pixels(pdf, index, scale, grey=grey))


def render_pixels(
    pdf: bytes | Path, index: int, scale: float, *, grey: bool = False
) -> NDArray[np.uint8]:
    """Render one page of a PDF of ours as rows of grey or RGB pixels."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as pages:
        bitmap = pages[index].render(scale, grayscale=grey, rev_byteorder=True)
    pixels: NDArray[np.uint8] = bitmap.to_numpy()
    return pixels.reshape(pixels.shape[:2]) if grey else pixels


def _with_content_hash_as_id(pdf: bytes) -> bytes:
    start = pdf.rindex(b"\ntrailer")  # It stands there, so no object moves.
    body, trailer = pdf[:start], pdf[start:]
    digest = hashlib.sha256(body).hexdigest()[:_DIGITS].encode()
    return body + _ID.sub(b"/ID [<%b><%b>]" % (digest, digest), trailer)


class _Verbatim(pdfdoc.PDFObject):
    """An object that is written already, since reportlab cannot read a PDF itself."""

    def __init__(self, chunks: "Chunks", others: list["_Verbatim"]) -> None:
        self.chunks, self.others = chunks, others

    def format(self, document: Any) -> bytes:
        """Return the object's bytes, with references to other objects filled in."""
        return b" ".join(  # To refer to another object is what gets that written too.
            document.Reference(self.others[chunk]).format(document)
            if isinstance(chunk, int)
            else chunk
            for chunk in self.chunks
        )


def _shown_part(page: items.PdfPage) -> _Part:
    """Return which part of the user's page shows through its clip, and at what scale."""
    (width, height), clip = surveyed_pages(page.file)[page.index].size, page.clip
    start, end = (
        (corner - page.frame.origin) / page.frame.scale
        for corner in (complex(clip.left, clip.top), complex(clip.right, clip.bottom))
    )
    edges = max(0, start.real), max(0, start.imag), min(width, end.real), min(height, end.imag)
    left, top, right, bottom = (round(edge, 3) for edge in edges)
    return page.index, (left, top, right, bottom), round(page.frame.scale, 6)


@lru_cache(maxsize=16)
def _extract(file: Snapshot, inks: Inks, part: _Part | None) -> "Extract":
    """Copy a user's PDF in a contained process: its vector pages, or one part as a picture."""
    from mazeprint.output.pdf_extract import extract_picture, extract_vectors  # Slow to import.

    pages = surveyed_pages(file)
    if part is None:
        return read_pdf(file, extract_vectors, pages, inks)
    index, edges, scale = part
    return read_pdf(file, extract_picture, index, pages[index], edges, scale, inks)
