"""Opens a user's PDF, and shows its pages as a viewer does. Call it through `contained`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import numpy as np
import pypdfium2
from pypdf import PdfReader, Transformation
from pypdf.generic import DictionaryObject
from pypdfium2 import raw

from mazeprint.user_pdfs.page import Edges

Matrix = tuple[float, ...]

IDENTITY = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_DAMAGED = "is damaged, or is no PDF. Export it again."
_ENCRYPTED = "is encrypted. Save a copy with no password and no restrictions."


class Unprintable(Exception):
    """The file can be read, but must not be printed. The message has the fix."""


def open_in_pdfium(data: bytes) -> Any:
    """Open a PDF with PDFium, which then draws form fields too. Refuse a damaged or locked one."""
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError:
        is_locked = raw.FPDF_GetLastError() in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise ValueError(_ENCRYPTED if is_locked else _DAMAGED) from None
    if raw.FPDF_GetSecurityHandlerRevision(document) != -1:
        raise ValueError(_ENCRYPTED)
    if document.init_forms():
        raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)  # The tint is only for a screen.
    return document


def render_pixels(page: Any, zoom: float, **options: Any) -> np.ndarray:
    """Render a page to rows of red, green, blue and a fourth byte that is always 255."""
    return np.asarray(page.render(zoom, rev_byteorder=True, prefer_bgrx=True, **options).to_numpy())


def letters_with_boxes(page: Any, matrix: Matrix) -> Iterator[tuple[str, Edges]]:
    text = page.get_textpage()
    for index in range(text.count_chars()):
        letter = chr(min(raw.FPDFText_GetUnicode(text, index), 0x10FFFF))
        if not raw.FPDFText_IsGenerated(text, index):
            yield letter, mapped_box(text.get_charbox(index), matrix)


@contextmanager
def opened_pdf(data: bytes) -> Iterator[Any]:
    """Read the file with pypdf, and blame it for any error: pypdf raises those of every class."""
    logging.getLogger("pypdf.filters").addHandler(_GivesUp(logging.WARNING))
    try:
        yield PdfReader(BytesIO(data))
    except MemoryError:
        raise
    except Unprintable as error:
        raise ValueError(str(error)) from None
    except Exception:
        raise ValueError(_DAMAGED) from None


class BrokenStream(OSError):
    """A part of the file cannot be unpacked."""


class _GivesUp(logging.Handler):
    """Raises when pypdf logs a broken stream, or else the page would lose a part in silence."""

    def emit(self, record: logging.LogRecord) -> None:
        raise BrokenStream(record.getMessage())


def entry(dictionary: Any, key: str, default: Any = None) -> Any:
    """Return a PDF dictionary's value for the key, with a reference resolved, or the default."""
    return dictionary[key] if key in dictionary else default  # noqa: SIM401


def dictionary_at(dictionary: Any, key: str) -> Any:
    """Return the PDF dictionary under a key, or an empty one if anything else is there."""
    found = entry(dictionary, key)
    return found if isinstance(found, DictionaryObject) else {}


def upright(page: Any) -> tuple[Edges, Matrix]:
    """Return the page's visible box, and the matrix that turns it upright with a corner at 0."""
    box = overlap(page.cropbox, page.mediabox) or overlap(page.mediabox, page.mediabox)
    if box is None:
        raise ValueError("the page has no size")
    turn = Transformation().rotate(-page.rotation).scale(float(page.user_unit))
    left, bottom, _, _ = mapped_box(box, turn.ctm)
    return box, turn.translate(-left, -bottom).ctm


def from_the_top(page: Any) -> tuple[tuple[float, float], Matrix]:
    """Return the page's size, and the matrix to points from its top left corner."""
    box, matrix = upright(page)
    _, _, width, height = mapped_box(box, matrix)
    return (width, height), matmul(matrix, (1, 0, 0, -1, 0, height))


def overlap(first: Any, second: Any) -> Edges | None:
    """Return the part that two boxes have in common, whichever corners they name."""
    one, other = (mapped_box(tuple(map(float, box)), IDENTITY) for box in (first, second))
    left, bottom = map(max, one[:2], other[:2])
    right, top = map(min, one[2:], other[2:])
    return (left, bottom, right, top) if min(right - left, top - bottom) >= 1 else None


def mapped_box(box: tuple[float, ...], matrix: Matrix) -> Edges:
    a, b, c, d, e, f = matrix
    xs = [a * x + c * y + e for x in box[::2] for y in box[1::2]]
    ys = [b * x + d * y + f for x in box[::2] for y in box[1::2]]
    return min(xs), min(ys), max(xs), max(ys)


def matmul(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    turn = a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j
    return *turn, e * g + f * i + k, e * h + f * j + m
