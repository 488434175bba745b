"""What a layout must know of a PDF's pages. Call it through `contained`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple

from mazeprint.support.pdf_objects import objects_under

MAX_PDF_PAGES = 100
_DAMAGED = "is damaged, or is no PDF. Export it again."
_ENCRYPTED = "is encrypted. Save a copy with no password and no restrictions."
_SURVEY_PIXELS, _PAPER = 800, 245  # Along the longer side; and of 255, where ink ends.
_NOT_SEEN = "/Link", "/Popup"

Edges = tuple[float, float, float, float]  # Left, top, right and bottom, in points.
Matrix = tuple[float, ...]


class PdfSheet(NamedTuple):
    """As a viewer shows it: cropped and turned. Positions count from its top left corner."""

    size: tuple[float, float]
    trim: Edges
    ink: Edges | None
    has_notes: bool


def survey_pdf(data: bytes) -> list[PdfSheet]:
    """Raises ValueError, with the fix."""
    import pypdfium2
    from pypdfium2 import raw

    try:
        drawn = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError:
        is_locked = raw.FPDF_GetLastError() in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise ValueError(_ENCRYPTED if is_locked else _DAMAGED) from None
    if raw.FPDF_GetSecurityHandlerRevision(drawn) != -1:
        raise ValueError(_ENCRYPTED)
    if len(drawn) > MAX_PDF_PAGES:
        raise ValueError(f"has {len(drawn):,} pages, over the limit of {MAX_PDF_PAGES}. Split it.")
    with opened_pdf(data) as reader:
        sheets = [_sheet(*pair) for pair in zip(reader.pages, drawn, strict=True)]
        hides_layers = _hides_layers(reader)
    if hides_layers:
        raise ValueError(
            "has layers that are hidden, or may be. Delete them, or print it to a new PDF."
        )
    return sheets


@contextmanager
def opened_pdf(data: bytes) -> Iterator[Any]:
    """Whatever goes wrong inside is the file's fault: pypdf raises errors of every class."""
    from pypdf import PdfReader

    logging.getLogger("pypdf.filters").addHandler(_GivesUp(logging.WARNING))
    try:
        yield PdfReader(BytesIO(data))
    except MemoryError:
        raise
    except Exception:
        raise ValueError(_DAMAGED) from None


class _GivesUp(logging.Handler):
    """pypdf only logs that a stream is broken, and the page would lose a part in silence."""

    def emit(self, record: logging.LogRecord) -> None:
        raise OSError(record.getMessage())


def upright(page: Any) -> tuple[Edges, Matrix]:
    """The page's visible box, and what turns that upright with its lower left corner at 0."""
    from pypdf import Transformation

    box = _shared(page.cropbox, page.mediabox) or _shared(page.mediabox, page.mediabox)
    if box is None:
        raise ValueError("the page has no size")
    turn = Transformation().rotate(-page.rotation).scale(float(page.user_unit))
    left, bottom, _, _ = _moved(box, turn.ctm)
    return box, turn.translate(-left, -bottom).ctm


def _sheet(page: Any, drawn: Any) -> PdfSheet:
    if (contents := page.get_contents()) is not None:
        contents.get_data()  # To see that it can be read.
    box, matrix = upright(page)
    _, _, width, height = _moved(box, matrix)
    left, bottom, right, top = _moved(_shared(page.trimbox, box) or box, matrix)
    picture = drawn.render(
        _SURVEY_PIXELS / max(drawn.get_size()), grayscale=True, draw_annots=False
    ).to_pil()
    found, scale = (
        picture.point(lambda tone: 255 * (tone < _PAPER)).getbbox(),
        width / picture.width,
    )
    ink = found and tuple(scale * edge for edge in found)
    notes = (note.get_object() for note in page.annotations or ())
    has_notes = any(note and note.get("/Subtype") not in _NOT_SEEN for note in notes)
    return PdfSheet((width, height), (left, height - top, right, height - bottom), ink, has_notes)


def _shared(first: Any, second: Any) -> Edges | None:
    """The part that two boxes have in common, whichever corners they name."""
    one, other = (_moved(tuple(map(float, box)), (1, 0, 0, 1, 0, 0)) for box in (first, second))
    left, bottom = map(max, one[:2], other[:2])
    right, top = map(min, one[2:], other[2:])
    return (left, bottom, right, top) if min(right - left, top - bottom) >= 1 else None


def _moved(box: tuple[float, ...], matrix: Matrix) -> Edges:
    a, b, c, d, e, f = matrix
    corners = box[:2], box[2:]
    left, right = sorted(a * x + c * y + e for x, y in corners)
    bottom, top = sorted(b * x + d * y + f for x, y in corners)
    return left, bottom, right, top


def _hides_layers(reader: Any) -> bool:
    """By default, for some use such as printing, or by a rule that combines them."""
    if "/OCProperties" not in reader.root_object:
        return False
    layers = reader.root_object["/OCProperties"]
    return any(
        each.get("/Type") == "/OCMD"
        or "/OFF" in each.values()
        or ("/OFF" in each and len(each["/OFF"]) > 0)
        for each in objects_under(layers, *(page.get("/Resources") for page in reader.pages))
        if isinstance(each, dict)
    )
