"""What `mazeprint check` asks of a kind: to solve a puzzle again from its ink and words."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import closing
from difflib import get_close_matches
from typing import Any, ClassVar, NamedTuple

import numpy as np
import pypdfium2

from mazeprint.proof.claims import Bounds, ClaimedPuzzle, Point
from mazeprint.proof.scan import CELL_PIXELS, WHITE, Scan
from mazeprint.support.direction import has_right_to_left

Faults = Iterator[tuple[str, str]]  # Each has a name of a word or two, and its cause and fix.


class Snippet(NamedTuple):
    """A line of text, or the part of it that is in one font."""

    text: str
    middle: Point


class PageText:
    """The text that a PDFium page prints, and where each piece stands."""

    def __init__(self, page: Any) -> None:
        items, found = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])), []
        for item in items:  # The proof of another maze may have hidden them.
            pypdfium2.raw.FPDFPageObj_SetIsActive(item, True)
        with closing(page.get_textpage()) as text:
            for item in items:
                item.textpage = text
                found.append((item.extract(), item.get_bounds()))
        self.snippets = [Snippet(words, _box_middle(box)) for words, box in found if words.strip()]
        self.whole = " ".join(snippet.text for snippet in self.snippets)
        # Such text comes back in another order, and so may what stands level with it.
        self._is_jumbled = has_right_to_left(self.whole)

    def within(self, box: Bounds) -> str:
        """Return the text whose middle lies in this box."""
        return " ".join(snippet.text for snippet in self.snippets if encloses(box, snippet.middle))

    def recognised(self, printed: str, choices: Iterable[str]) -> str:
        """Return the choice that the printed text matches, or else the text itself. Spaces count
        only between choices that are else alike, since a line's end or a new font may add one."""
        printed, known = " ".join(printed.split()), list(choices)
        alike = [choice for choice in known if bare(choice) == bare(printed)]
        if self._is_jumbled and not alike:
            alike = [choice for choice in known if _letters(choice) == _letters(printed)]
        return next(iter(get_close_matches(printed, alike, n=1, cutoff=0)), printed)

    def has(self, text: str) -> bool:
        """Whether the page prints this text anywhere, whatever its spaces."""
        if self._is_jumbled:
            return set(_letters(text)) <= set(bare(self.whole))
        return bare(text) in bare(self.whole)


class Proof(Scan):
    """Proves one printed puzzle. It is made from the puzzle's claims and its PDFium page."""

    claims: ClassVar[type[ClaimedPuzzle]] = ClaimedPuzzle  # With any keys that its kind reports.
    answer = ""  # What a list of answers must give, if `faults` has worked that out.
    has_a_note_in_the_list: ClassVar[bool] = False  # After its answer, and a dot.

    def faults(self) -> Faults:
        """Yield what is wrong with the puzzle as it is printed."""
        raise NotImplementedError

    def key_faults(self, page: Any) -> Faults:
        """Yield what is wrong with the puzzle's drawing on this page of the key."""
        raise NotImplementedError

    def listed_faults(self, page: Any) -> Faults:
        """Yield a fault if the puzzle's row on this page of listed answers is wrong."""
        row = self.puzzle.listed
        assert row
        text, wanted = PageText(page), (self.answer or row.answer).replace(";", ",")
        printed = text.within(row.box).replace(";", ",")
        if self.has_a_note_in_the_list:
            printed, wanted = (each.partition("·")[0].strip() for each in (printed, wanted))
        if text.recognised(printed, [wanted]) != wanted:
            yield "broken key", "the list does not give its answer. Build again."


class BoardProof(Proof):
    """Proves a puzzle by reading its words, where the key fills the cells of the way."""

    def __init__(self, puzzle: ClaimedPuzzle, page: Any, cell_pixels: int = CELL_PIXELS) -> None:
        self.text = PageText(page)
        super().__init__(puzzle, page, cell_pixels)
        # `faults` fills this in, if it finds the way: whether the key must be filled at each point.
        self.in_the_key: dict[Point, bool] = {}

    def key_faults(self, page: Any) -> Faults:
        """Yield a fault unless the key fills the cells of the way that was found, and no others."""
        key = self.puzzle.solution
        assert key
        colors = self.render(page, key).astype(int)
        for point, is_on_the_way in self.in_the_key.items():
            found = colors[self.near(point, 0)]
            to_line, to_paper = (np.abs(found - color).sum() for color in (key.line_color, WHITE))
            if (to_line < to_paper) != is_on_the_way:
                yield "broken key", "it does not mark the way that was found. Build again."
                return


def _box_middle(box: Bounds) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def encloses(box: Bounds, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def bare(text: str) -> str:
    """Return the text with no spaces, and none of the marks that only steer its direction."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(sign for sign in plain if unicodedata.category(sign)[0] not in "CZ")


def _letters(text: str) -> list[str]:
    """Return the text's letters and digits, sorted."""
    return sorted(filter(str.isalnum, bare(text)))
