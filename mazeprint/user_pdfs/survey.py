"""Finds what a layout must know of a PDF's pages. Call it through `contained`."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_letters
from typing import Any, NamedTuple

import numpy as np

from mazeprint.config.values import USUAL_GREYS
from mazeprint.support.bitmaps import Mask, bounds_of
from mazeprint.support.pdf_objects import objects_under
from mazeprint.user_pdfs import viewer
from mazeprint.user_pdfs.page import Edges, SurveyedPage, Weights
from mazeprint.user_pdfs.proof import Proof, prove
from mazeprint.user_pdfs.steps import PlainPage, plain_page
from mazeprint.user_pdfs.viewer import BrokenStream, Matrix, Unprintable, dictionary_at, entry

_MOST_PAGES = 100
_ZOOM = 3  # Pixels to a point.
_LONGEST_SIDE = 3000  # Pixels.
_WHITE = 0xFFFFFFFF
_NOT_SEEN = "/Link", "/Popup"
_NOT_DRAWN = "/Polygon", "/PolyLine", "/Line", "/FreeText"  # By PDFium, unless the file says how.
_STENCIL = 2  # The type of a pattern that has no colours of its own.
_PROGRAMS = {"/FontFile", "/FontFile2", "/FontFile3"}
_SUBSET = re.compile(r"/[A-Z]{6}\+")
_BLOCK = re.compile(rb"beginbf(char|range)(.*?)endbf", re.DOTALL)
_PAIR = re.compile(rb"<(\w+)>\s*<(\w*)>")
_RANGE = re.compile(rb"<(\w+)>\s*<(\w+)>\s*(?:<(\w*)>|\[([^\]]*)\])")
_LONGEST_RANGE = 256
_OTHER_COLOR = 100  # Out of 255, as all tones are, in one of red, green and blue.
_HARD_TO_TELL = 35
_CAN_BE_TOLD = 50
_EASY_TO_TELL = 110
_INK_SPREAD = 1.5  # A power. Dark greys run together on paper.
_PALE = 200
_PALE_GAPS_COUNT = 4  # Times as much. Yellow on white is faint in colour too.
_APART = 3  # Pixels, to step over a smoothed edge.
_SHORTEST_BORDER = 30  # Pixels. No two exact colours meet this often in a photograph.
_STEPS = 20  # Between no weight and all of it, for each of red, green and blue.
_UNPROVED = Proof(False, False, False, frozenset(), "")


class _Surveyed(NamedTuple):
    facts: SurveyedPage
    fonts: list[Any]
    shown_text: str | None  # None if some of it may be hidden.


def survey_pdf(data: bytes) -> list[SurveyedPage]:
    """Return what is known of each page of a PDF, or raise ValueError with the fix."""
    shown = viewer.open_in_pdfium(data)
    if len(shown) > _MOST_PAGES:
        raise ValueError(f"has {len(shown):,} pages, over the limit of {_MOST_PAGES}. Split it.")
    with viewer.opened_pdf(data) as reader:
        _refuse_doubtful_layers(reader)
        pages = [_survey_page(*pair) for pair in zip(reader.pages, shown, strict=True)]
        return _with_font_obstacles(pages)


def _survey_page(page: Any, shown: Any) -> _Surveyed:
    """Measure one page, given as pypdf's and as PDFium's, and find whether it can stay vectors."""
    if (contents := page.get_contents()) is not None:
        contents.get_data()  # To see that it can be read.
    has_notes = _has_notes(page)
    zoom = min(_ZOOM, _LONGEST_SIDE / max(shown.get_size()))
    viewed = viewer.render_pixels(shown, zoom)
    plain, proof = PlainPage(), _UNPROVED
    try:
        plain = plain_page(page)
        proof = prove(page, plain, viewed, zoom)
    except (MemoryError, BrokenStream):
        raise
    except Exception:  # pypdf gives up on much that PDFium can draw.
        obstacle = "is too intricate or too unusual to copy"
        fonts = list(objects_under(page.get("/Resources")))  # And all else that it may use.
    else:
        fonts = list(plain.fonts.values())
        obstacle = _obstacle(plain, proof, has_notes=has_notes)
    box, _ = viewer.upright(page)
    size, matrix = viewer.from_the_top(page)
    trim = viewer.mapped_box(viewer.overlap(page.trimbox, box) or box, matrix)
    inked = viewed.view(np.uint32)[..., 0] != _WHITE
    facts = SurveyedPage(
        size=size,
        trim=trim,
        all_ink=_box_of_ink(inked, size, (0, 0, *size)),
        ink=_box_of_ink(inked, size, trim),
        words=_box_of_text(shown, matrix, trim),
        measures=plain.measures,
        obstacle=obstacle,
        unseen=proof.unseen,
        greys=_greys_for(viewed),
        has_stencil_pattern=any(map(_is_stencil_pattern, objects_under(page.get("/Resources")))),
        shows_a_path="file:///" in shown.get_textpage().get_text_bounded(),
    )
    shown.close()
    return _Surveyed(facts, fonts, proof.text if proof.shows_all_text else None)


def _is_stencil_pattern(part: Any) -> bool:
    return isinstance(part, dict) and entry(part, "/PaintType") == _STENCIL


def _obstacle(plain: PlainPage, proof: Proof, *, has_notes: bool) -> str:
    """Say why a page must be printed as a picture, in words that follow "it", or return ""."""
    if not proof.looks_the_same and has_notes:
        return "has comments or form fields"
    if not proof.looks_the_same:
        return "has an effect, such as a gradient, a hidden layer or something see-through"
    if not all(map(_is_embedded, plain.fonts.values())):
        return "has a font that cannot be embedded"
    if not (proof.shows_all_text and proof.shows_all_else):
        return "has something that is covered, cut off, faint or invisible"
    return ""


def _with_font_obstacles(pages: list[_Surveyed]) -> list[SurveyedPage]:
    """Return the pages, with an obstacle on any whose fonts give away hidden or deleted text."""
    shown = _letters_in("".join(page.shown_text or "" for page in pages))
    fonts = {id(font): font for page in pages if not page.facts.obstacle for font in page.fonts}
    telling = {key for key, font in fonts.items() if not _telltale_letters(font) <= shown}
    telling |= {id(font) for page in pages if page.shown_text is None for font in page.fonts}
    return [
        facts._replace(obstacle="shares a font with text that may be hidden or deleted")
        if not facts.obstacle and any(id(font) in telling for font in own)
        else facts
        for facts, own, _ in pages
    ]


def _box_of_ink(inked: Mask, size: tuple[float, float], within: Edges) -> Edges | None:
    """Return the box, in points, around any inked pixels in a part of the page."""
    across, down = inked.shape[1] / size[0], inked.shape[0] / size[1]
    left, top, right, bottom = map(round, viewer.mapped_box(within, (across, 0, 0, down, 0, 0)))
    if (box := bounds_of(inked[top:bottom, left:right])) is None:
        return None
    return viewer.mapped_box(box, (1 / across, 0, 0, 1 / down, left / across, top / down))


def _box_of_text(shown: Any, matrix: Matrix, trim: Edges) -> Edges | None:
    """Return the box around a page's characters that reach into the trim, if there are any."""
    boxes = np.array([box for _, box in viewer.letters_with_boxes(shown, matrix)]).reshape(-1, 4)
    boxes = boxes[(boxes[:, 2:] > trim[:2]).all(axis=1) & (boxes[:, :2] < trim[2:]).all(axis=1)]
    if not len(boxes):
        return None
    (left, top), (right, bottom) = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
    return float(left), float(top), float(right), float(bottom)


def _has_notes(page: Any) -> bool:
    """Whether it has comments or form fields. Raises for one that may fail to cover something."""
    notes = [note.get_object() for note in page.annotations or ()]
    notes = [note for note in notes if isinstance(note, dict)]
    for note in notes:
        where = f"on page {page.page_number + 1}"
        if entry(note, "/Subtype") == "/Redact":
            raise Unprintable(f"has a redaction {where} that is only marked. Apply it, and save.")
        if entry(note, "/Subtype") in _NOT_DRAWN and "/AP" not in note:
            raise Unprintable(f"has a comment {where} that cannot be drawn. Print it to a new PDF.")
    return any(entry(note, "/Subtype") not in _NOT_SEEN for note in notes)


def _refuse_doubtful_layers(reader: Any) -> None:
    """Refuse a layer that is turned off, if PDFium would show it where other viewers do not."""
    layers = dictionary_at(reader.root_object, "/OCProperties")
    setting = dictionary_at(layers, "/D")
    on, off = ({id(each.get_object()) for each in entry(setting, k, ())} for k in ("/ON", "/OFF"))
    is_off_by_default = entry(setting, "/BaseState") == "/OFF"
    for layer in (each.get_object() for each in entry(layers, "/OCGs", ())):
        is_off = id(layer) in off or (is_off_by_default and id(layer) not in on)
        if not (is_off and isinstance(layer, dict)):
            continue
        view = dictionary_at(dictionary_at(layer, "/Usage"), "/View")
        intent = str(entry(layer, "/Intent", "/View"))
        if entry(view, "/ViewState", "/OFF") != "/OFF" or "/View" not in intent:
            raise Unprintable(
                "has a layer that only some viewers hide. Delete it, or print it to a new PDF."
            )


def _is_embedded(font: Any) -> bool:
    """Whether the file has the font's outlines. A Type 3 font, which is drawn, has none."""
    inner = entry(font, "/DescendantFonts", [font])[0]
    return bool(font and _PROGRAMS & dictionary_at(inner.get_object(), "/FontDescriptor").keys())


def _telltale_letters(font: Any) -> set[str]:
    """Return the letters that a font holds only because the document once used them."""
    # Many programs number them in the order of their first use, which all but spells out the text.
    if not _SUBSET.match(str(entry(font, "/BaseFont"))) or not dictionary_at(font, "/ToUnicode"):
        return set()
    mapped = dict(_parse_to_unicode_map(font["/ToUnicode"].get_data()))
    if all(mapped.get(ord(letter)) == letter for letter in ascii_letters):
        return set()  # It lists a whole encoding, whatever was used.
    return _letters_in("".join(mapped.values()))


def _letters_in(text: str) -> set[str]:
    """Return the different letters and digits in a text, without their accents."""
    return set(filter(str.isalnum, unicodedata.normalize("NFKD", text)))


def _parse_to_unicode_map(table: bytes) -> Iterator[tuple[int, str]]:
    for kind, block in _BLOCK.findall(table):
        if kind == b"char":
            yield from ((int(code, 16), _utf16_text(text)) for code, text in _PAIR.findall(block))
            continue
        for first, last, start, listed in _RANGE.findall(block):
            codes = range(int(first, 16), int(last, 16) + 1)[:_LONGEST_RANGE]
            texts = re.findall(rb"<(\w*)>", listed) or [
                b"%0*x" % (len(start), int(start or b"0", 16) + n) for n in range(len(codes))
            ]
            yield from zip(codes, map(_utf16_text, texts), strict=False)


def _utf16_text(digits: bytes) -> str:
    return bytes.fromhex(digits.decode().zfill(4)).decode("utf-16-be", "ignore")


def _greys_for(pixels: np.ndarray) -> Weights | None:
    """Return weights of red, green and blue under which a page's touching colours stay apart in
    grey: the usual ones if they serve, or else the nearest that do, or None."""
    pairs = _colors_that_meet(pixels)
    if not len(pairs) or _least_gaps(pairs, np.array([USUAL_GREYS]))[0] >= _HARD_TO_TELL:
        return USUAL_GREYS
    steps = range(_STEPS + 1)
    shares = [(r, g, _STEPS - r - g) for r in steps for g in steps[: len(steps) - r]]
    choices = np.array(shares) / _STEPS
    choices = choices[np.argsort(((choices - USUAL_GREYS) ** 2).sum(axis=1), kind="stable")]
    least = np.minimum(_least_gaps(pairs, choices), _EASY_TO_TELL)
    red, green, blue = choices[least.argmax()].tolist()
    return (red, green, blue) if least.max() >= _CAN_BE_TOLD else None


def _least_gaps(pairs: np.ndarray, choices: np.ndarray) -> np.ndarray:
    """Return, for each choice of weights, how far apart the closest pair's printed greys are."""
    tones = 255 * (pairs @ choices.T / 255) ** _INK_SPREAD
    is_pale = (pairs @ USUAL_GREYS).min(axis=1, keepdims=True) > _PALE
    gaps = np.abs(tones[:, 0] - tones[:, 1]) * np.where(is_pale, _PALE_GAPS_COUNT, 1)
    return np.asarray(gaps.min(axis=0))


def _colors_that_meet(pixels: np.ndarray) -> np.ndarray:
    """Return the red, green and blue of each two clearly unlike colours that share a border."""
    colors, pairs = pixels.view(np.uint32)[..., 0], []
    for rows in colors, colors.T:
        # Each colour must hold for two pixels, or it is only that of a smoothed edge.
        is_flat, step = rows[:, 1:] == rows[:, :-1], _APART + 1
        one, other = rows[:, 1:-step], rows[:, step:-1]
        border = (one != other) & is_flat[:, :-step] & is_flat[:, step:]
        pairs.append(one[border].astype(np.uint64) << 32 | other[border])
    found, counts = np.unique(np.concatenate(pairs), return_counts=True)
    both = found[counts >= _SHORTEST_BORDER].view(np.uint8).reshape(-1, 2, 4).astype(int)
    is_unlike = np.abs(both[:, 0] - both[:, 1]).max(axis=1) >= _OTHER_COLOR
    return np.asarray(both[is_unlike, :, :3])
