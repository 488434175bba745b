"""Proves, by rendering them, that a page's plain steps hold just what a viewer shows.

They must look like the page, and every letter, drawing and picture among them must show in full.
It makes no difference how a thing was hidden: covered, cut off, on a layer, or white on white.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, FloatObject, NameObject, RectangleObject

from mazeprint.support.bitmaps import Mask
from mazeprint.user_pdfs import viewer
from mazeprint.user_pdfs.page import Edges
from mazeprint.user_pdfs.steps import Mark, PlainPage, Step, code_of
from mazeprint.user_pdfs.viewer import Matrix, render_pixels

_SAME_TONE = 8  # Out of 255, as all tones are.
_LEAST_CONTRAST = 0.25  # Of ink to its ground. Type is often a lighter black than its box.
_HALF_INKED = 200  # Where ink is half opaque: the tone of a pixel that it nearly half covers.
_INKED_TWICE = 110  # Once gives 127.
_MOST_LOST = 0.3  # Of a letter's pixels. An underline crosses some.
_STRAY_PIXELS = 4
_RIM = 2  # Pixels at a picture's edge, which programs clip to fit.
_PAPER = 0xFFFF  # Shapes and pictures are numbered by their green and blue.
_TEXT = _PAPER + 1
_DETAILS = "text", "drawing"
_NEVER_INKED = "Zs", "Zl", "Zp", "Cc", "Cf"  # Unicode's categories.
Window = tuple[slice, slice]
_HALF_OPAQUE = "/Half gs"  # A step that holds for all later ones.
_NOT_CARRIED = "/SMask", "/Mask", "/OC", "/Alternates", "/Metadata"


class Trial:
    """Makes pages from plain steps and the user's fonts and pictures, for PDFium to render."""

    def __init__(
        self, box: Edges, rotation: int, fonts: dict[str, Any], pictures: dict[str, Any]
    ) -> None:
        self._writer = PdfWriter()
        self._page = self._writer.add_blank_page(1, 1)
        self._page.mediabox = RectangleObject(box)
        self._page.rotation = rotation
        half = _pdf_dictionary({"/ca": FloatObject(0.5), "/CA": FloatObject(0.5)})
        self._page[NameObject("/Resources")] = _pdf_dictionary(
            {
                "/Font": self._clones(fonts),
                "/XObject": self._clones(pictures),
                "/ExtGState": _pdf_dictionary({"/Half": half}),
            }
        )

    def page(self, steps: Iterable[Step]) -> Any:
        """Make a PDF page that has just these steps, and return it opened in PDFium."""
        content = ContentStream(None, None)
        content.set_data(code_of(steps))
        self._page.replace_contents(content)
        self._writer.write(file := BytesIO())
        return pypdfium2.PdfDocument(file.getvalue())[0]

    def _clones(self, named: dict[str, Any]) -> DictionaryObject:
        """Copy fonts or pictures into the trial PDF, without their masks, layers or metadata."""
        clones = {}
        for name, resource in named.items():
            if resource:
                clone = resource.clone(self._writer, ignore_fields=_NOT_CARRIED)
                clones[name] = getattr(clone, "indirect_reference", None) or clone
        return _pdf_dictionary(clones)


def _pdf_dictionary(entries: dict[str, Any]) -> DictionaryObject:
    return DictionaryObject({NameObject(key): value for key, value in entries.items()})


class Proof(NamedTuple):
    looks_the_same: bool
    shows_all_text: bool
    shows_all_else: bool
    unseen: frozenset[int]  # The places of shapes that do not show, which are simply left out.
    text: str


def prove(page: Any, plain: PlainPage, viewed: np.ndarray, zoom: float) -> Proof:
    """Render a page's plain steps, and find whether they look like `viewed` and all of them show.
    `viewed` is the page as a viewer shows it, which PDFium rendered at `zoom`."""
    steps = plain.steps
    trial = Trial(viewer.upright(page)[0], page.rotation, plain.fonts, plain.pictures)
    (width, height), matrix = viewer.from_the_top(page)
    matrix = viewer.matmul(matrix, (viewed.shape[1] / width, 0, 0, viewed.shape[0] / height, 0, 0))

    numbered = render_pixels(trial.page(_numbered(steps)), zoom, no_smoothpath=True)
    owners = _owners(numbered)
    unseen = _unseen_shapes(steps, owners)

    carried_page = trial.page(steps)
    carried = render_pixels(carried_page, zoom)
    differs = _differing_pixels(viewed, carried)
    ground = render_pixels(trial.page(s for s in steps if not _is_text_or_drawing(s)), zoom)
    all_ink = render_pixels(trial.page(_uncovered(steps)), zoom, no_smoothpath=True)[..., 0]
    inked, lost = _lost_ink(all_ink, numbered, carried, ground)

    letters = list(viewer.letters_with_boxes(carried_page, matrix))
    shows_all_text = not plain.has_unreadable_text and all(
        _shows(letter, _window(box, inked), inked, lost, differs) for letter, box in letters
    )
    for _, box in letters:
        if window := _window(box, inked):
            lost[window] = False
    shows_all_else = np.count_nonzero(lost) <= _STRAY_PIXELS and _are_whole(steps, owners, matrix)
    if unseen and shows_all_else:
        # With no smoothing, or a line that is drawn twice would look darker than one.
        kept = trial.page(step for place, step in enumerate(steps) if place not in unseen)
        before, after = (render_pixels(p, zoom, no_smoothpath=True) for p in (carried_page, kept))
        shows_all_else = not _differing_pixels(before, after).any()
    text = "".join(letter for letter, _ in letters)
    return Proof(not differs.any(), shows_all_text, bool(shows_all_else), unseen, text)


def _is_text_or_drawing(step: Step) -> bool:
    return isinstance(step, Mark) and step.kind in _DETAILS


def _numbered(steps: list[Step]) -> Iterator[Step]:
    """Paint text and drawings black, and each shape and picture in a full red with its number."""
    if len(steps) >= _PAPER:
        raise OverflowError("there are more steps than numbers")
    for place, step in enumerate(steps):
        if not isinstance(step, Mark):
            yield step
            continue
        paint = (0.0,) if step.kind in _DETAILS else (1, place // 256 / 255, place % 256 / 255)
        if step.kind == "picture":
            yield Mark("shape", "0 0 1 1 re f", paint)
        else:
            yield step._replace(fill=step.fill and paint, stroke=step.stroke and paint)


def _owners(numbered: np.ndarray) -> np.ndarray:
    """Return the number of the step that shows in each pixel."""
    owners = numbered[..., 1].astype(np.uint32) << 8 | numbered[..., 2]
    owners[numbered[..., 0] < 255] = _TEXT
    return np.asarray(owners)


def _uncovered(steps: list[Step]) -> Iterator[Step]:
    """Yield steps that paint only the text and drawings, all black, half opaque and unclipped."""
    yield _HALF_OPAQUE
    for step in steps:
        if not isinstance(step, Mark):
            yield step
        elif step.kind == "text" and step.fill:
            yield step._replace(fill=(0,), stroke=None)
        elif step.kind in _DETAILS:
            yield step._replace(fill=step.fill and (0,), stroke=step.stroke and (0,))


def _unseen_shapes(steps: list[Step], owners: np.ndarray) -> frozenset[int]:
    """Find the shapes that nowhere border on something of another colour."""
    framed, pairs = np.pad(owners, 1, constant_values=_PAPER), set[int]()
    for one, other in (framed[1:], framed[:-1]), (framed[:, 1:], framed[:, :-1]):
        border = one != other
        pairs.update(np.unique(one[border].astype(np.int64) << 32 | other[border]).tolist())
    marks = ((n, step) for n, step in enumerate(steps) if isinstance(step, Mark))
    colors = {n: _colors_of_shape(mark) for n, mark in marks if mark.kind == "shape"}
    looks, seen = colors | {_PAPER: {(1.0, 1.0, 1.0)}}, set[int]()
    for first, second in (divmod(pair, 1 << 32) for pair in pairs):
        if len(looks.get(first, {()}) | looks.get(second, {()})) > 1:
            seen |= {first, second}
    return frozenset(colors.keys() - seen)


def _colors_of_shape(shape: Mark) -> set[tuple[float, ...]]:
    paints = (paint for paint in (shape.fill, shape.stroke) if paint)
    return {tuple(round(part, 2) for part in (p * 3 if len(p) == 1 else p)) for p in paints}


def _differing_pixels(first: np.ndarray, second: np.ndarray) -> Mask:
    differs: Mask = first.view(np.uint32)[..., 0] != second.view(np.uint32)[..., 0]
    differs[differs] = _contrast(first[differs], second[differs]) > _SAME_TONE
    return differs


def _contrast(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return, for each pixel, the largest difference between the two in any channel."""
    return np.asarray((np.maximum(first, second) - np.minimum(first, second)).max(axis=-1))


def _lost_ink(
    all_ink: np.ndarray, numbered: np.ndarray, carried: np.ndarray, ground: np.ndarray
) -> tuple[Mask, Mask]:
    """Return the pixels of all text and drawings, and those among them that cannot be made out."""
    inked = all_ink < _HALF_INKED
    at = np.nonzero(inked)
    cover = np.minimum(255, 2 * (255 - all_ink[at].astype(int)))
    is_covered = 255 - numbered[at][:, 0] < cover / 2
    blends_in = _contrast(carried[at], ground[at]) < _LEAST_CONTRAST * cover
    lost = np.zeros_like(inked)
    lost[at] = is_covered | blends_in | (all_ink[at] < _INKED_TWICE)
    return inked, lost


def _window(box: Edges, pixels: np.ndarray, more: int = 1) -> Window | None:
    """Return the rows and columns of a box with `more` all round, unless it leaves the page."""
    left, top, right, bottom = map(round, box)
    if min(left, top, pixels.shape[1] - right, pixels.shape[0] - bottom) < -_RIM:
        return None
    rows = slice(max(0, top - more), max(0, bottom + more))
    return rows, slice(max(0, left - more), max(0, right + more))


def _shows(letter: str, window: Window | None, inked: Mask, lost: Mask, differs: Mask) -> bool:
    """Whether a letter can be made out in its part of the page, or is a blank that needs no ink."""
    is_blank = unicodedata.category(letter) in _NEVER_INKED and letter != "\0"
    if window is None or not (ink := np.count_nonzero(inked[window])):
        return is_blank
    missing = np.count_nonzero(lost[window] | (differs[window] & inked[window]))
    return bool(missing <= max(_MOST_LOST * ink, _STRAY_PIXELS * is_blank))


def _are_whole(steps: list[Step], owners: np.ndarray, matrix: Matrix) -> bool:
    """Whether all drawings and pictures are on the page, and each picture shows all over."""
    for place, step in enumerate(steps):
        if isinstance(step, Mark) and step.box and step.kind != "shape":
            window = _window(viewer.mapped_box(step.box, matrix), owners, -_RIM)
            if window is None:
                return False
            if step.kind == "picture" and np.unique(owners[window]).tolist() != [place]:
                return False
    return True
