"""How a book looks: its type, colours and line weights, within its printer's limits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

from mazeprint.config.design import BLACK, Style
from mazeprint.config.labels import fill_in
from mazeprint.config.printer import Printer
from mazeprint.config.pupil import Pupil
from mazeprint.config.theme import Theme
from mazeprint.config.values import Color
from mazeprint.drawing.colors import dark_enough_on, tint
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.typesetting import Pen
from mazeprint.support.direction import bidi_isolated
from mazeprint.support.files import Snapshot
from mazeprint.support.geometry import Box
from mazeprint.support.typeface import Typeface, typeface

_THINNEST_LINE = 0.25  # Points.
_EASY_IN_A_BOOK = 8  # Points.
_EASY_ON_A_SHEET = 11  # Points.
_QUIET_GREY = (0.35, 0.35, 0.35)
_HIGHLIGHT_OF_ACCENT = 0.8  # The strength of a tint, as is the next.
_HIGHLIGHT_OF_BLACK = 0.35
_SHRINKS_TO = 0.7  # Of `text_size`. Text that is still too long then takes more lines.
_DISPLAY_WIDTH = 520  # Points. In a box this wide...
_DISPLAY_HEIGHT = 620  # ...and this high...
_DISPLAY_TEXT_SIZE = 12  # ...display type is set as if `text_size` were this.


class TextStyle(NamedTuple):
    size: float  # As a multiple of the config's `text_size`.
    bold: bool = False
    color: Literal["black", "quiet", "accent"] = "black"
    font: Literal["body", "heading", "cover"] = "body"


def _heading(size: float, color: Literal["black", "accent"] = "black") -> TextStyle:
    """Return a bold style of this size in the heading font."""
    return TextStyle(size, bold=True, color=color, font="heading")


TEXT_STYLES = {
    "body": TextStyle(1),
    "strong": TextStyle(1, bold=True),
    "page_heading": _heading(2.2, color="accent"),
    "page_number": TextStyle(0.8, bold=True),
    "running_title": TextStyle(0.8, color="quiet"),
    # Front matter and openers.
    "book_title": _heading(4.4),
    "book_subtitle": TextStyle(1.6, color="quiet"),
    "book_volume": _heading(1.8, color="accent"),
    "book_author": _heading(1.45),
    "notice_title": TextStyle(0.85, bold=True),
    "notice": TextStyle(0.85),
    "bookplate": _heading(2.4),
    "rules": TextStyle(1.1),
    "contents_entry": TextStyle(1.1, bold=True),
    "contents_facts": TextStyle(0.9, color="quiet"),
    "opener_part": _heading(1.35, color="accent"),
    "opener_title": _heading(3.2),
    "opener_facts": TextStyle(1.25, color="quiet"),
    # The user's own text, the certificate and the progress page.
    "passage": TextStyle(1.1),
    "dedication_title": _heading(2.6, color="accent"),
    "dedication": TextStyle(1.45),
    "certificate_title": _heading(4.4, color="accent"),
    "certificate_name": _heading(3),
    "certificate_words": TextStyle(1.5),
    "certificate_book": _heading(1.8),
    "progress_number": _heading(1),  # Its mark sets the size.
    # The headings of a book's maze, a key, a sheet and a card.
    "maze_name": _heading(1.9),
    "maze_reference": TextStyle(0.75, color="quiet"),
    "key_name": _heading(1.25),
    "key_reference": TextStyle(0.9, color="quiet"),
    "listed_name": TextStyle(0.85, bold=True),
    "listed_answer": TextStyle(0.85),
    "sheet_pupil": TextStyle(1.5, bold=True),
    "sheet_title": _heading(2),
    "sheet_section": _heading(1.2),
    "sheet_subtitle": TextStyle(1.2),
    "card_title": _heading(4, color="accent"),
    "card_pupil": _heading(2.2),
    "card_subtitle": TextStyle(2),
    # In and around a maze.
    "caption": _heading(1.2),
    "legend": TextStyle(1.15, bold=True),
    "question": TextStyle(1.9, bold=True),
    "gate_label": TextStyle(1, bold=True),
    "cell_sign": TextStyle(2, bold=True),  # At most: it shrinks to fit the corridors.
    "among_blanks": TextStyle(1.4, bold=True),
    # The cover, whose background sets the colour.
    "cover_title": TextStyle(5.8, bold=True, font="cover"),
    "cover_subtitle": _heading(2),
    "cover_author": _heading(1.9),
    "cover_badge": _heading(1),  # The badge sets the size.
    "back_title": _heading(2.8),
    "blurb": TextStyle(1.6),
    "spine": _heading(1),  # The spine's width sets the size.
}


class Styling(NamedTuple):
    """The part of a look that a section may have of its own."""

    style: Style
    written: set[str]  # The style's keys that the config sets, and not its template or theme.
    theme: Theme | None
    in_color: bool
    art_in_color: bool


@dataclass(frozen=True, eq=False)
class Look:
    """A book's pens, colours and line weights. Each pen and variant is made once, and kept."""

    styling: Styling  # The book's, or after `for_section` one section's.
    stylings: Mapping[int | None, Styling]  # By section. The book's own is under None.
    labels: Mapping[str, str]
    printer: Printer
    key_shows: tuple[str, ...]  # As under `solutions: show`.
    fonts: Mapping[Path, Snapshot]  # The user's own, in all sections.
    zoom: float = 1.0  # Less than 1 where several mazes share a page.
    smallest_type_zoom: float = 1.0  # Less than 1 where `smallest_text` would leave no space.
    is_cover: bool = False  # A cover is in colour, whatever the pages are.
    cover_font: str | None = None  # Its layout's, for a book that chooses none.

    def for_section(self, index: int | None) -> "Look":
        return _cached_section_look(self, index)

    @property
    def style(self) -> Style:
        return self.styling.style

    @property
    def theme(self) -> Theme | None:
        return self.styling.theme

    def wrote(self, key: str) -> bool:
        """Whether the user set this style key, rather than leaving its default."""
        return key in self.styling.written

    @property
    def ink(self) -> Color:
        """Return the colour of ordinary type."""
        return self.theme.palette.dark if self.theme and self.art_in_color else BLACK

    @property
    def paper(self) -> Color:
        """Return the colour of the page: the theme's, or white."""
        return self.theme.palette.paper if self.theme and self.art_in_color else WHITE

    @property
    def is_photocopied(self) -> bool:
        """Whether this is a worksheet in black. It has no grey, which a photocopier speckles."""
        return self.style.heading == "sheet" and not self.art_in_color

    @cached_property
    def em(self) -> float:
        """Return the size of ordinary type. Gaps are measured in it, so that they follow it."""
        return self._type_size(1)

    @cached_property
    def smallest_type(self) -> float:
        return max(self.style.smallest_text * self.smallest_type_zoom, self.printer.type)

    @cached_property
    def easy_type(self) -> float:
        """Return the smallest type size that is easy to read. Children's sheets need more."""
        easy = _EASY_ON_A_SHEET if self.style.heading == "sheet" else _EASY_IN_A_BOOK
        return max(self.smallest_type, min(easy, self.em))

    @property
    def quiet(self) -> Color:
        """Return the colour of small print: grey, or black on a sheet, which is photocopied."""
        return BLACK if self.style.heading == "sheet" else _QUIET_GREY

    @property
    def highlight(self) -> Color:
        """Return a colour for a line that must stand out among black walls."""
        if self.theme and self.art_in_color:
            return self.theme.palette.accent
        if self.style.accent != BLACK and self.styling.in_color:
            return tint(self.style.accent, _HIGHLIGHT_OF_ACCENT)
        return tint(BLACK, _HIGHLIGHT_OF_BLACK)

    @property
    def art_in_color(self) -> bool:
        """Whether pictures and themes are printed in colour here, as they always are on a cover."""
        return self.is_cover or self.styling.art_in_color

    @property
    def solution_color(self) -> Color:
        """Return the colour of a solution's line: the style's, or black if there is no colour."""
        return self.style.solution_color if self.styling.in_color else BLACK

    def zoomed(self, by: float) -> "Look":
        """Return the look with its type scaled by this factor."""
        return self if by == 1 else _cached_zoomed_look(self, by)

    def for_display(self, box: Box) -> Self:
        """Return the look for a title page or the like, whose type follows the box's size."""
        share = min(box.width / _DISPLAY_WIDTH, box.height / _DISPLAY_HEIGHT)
        return replace(self, zoom=share * _DISPLAY_TEXT_SIZE / self.style.text_size)

    def pen(self, style: str | TextStyle, *, scale: float = 1, color: Color | None = None) -> Pen:
        return _pen(self, TEXT_STYLES[style] if isinstance(style, str) else style, scale, color)

    def _new_pen(self, style: TextStyle, scale: float, color: Color | None) -> Pen:
        accent = dark_enough_on(self.style.accent, self.paper) if self.theme else self.style.accent
        colors = {"black": self.ink, "quiet": self.quiet, "accent": accent}
        size = self._type_size(style.size * scale)
        smallest = min(size, self._type_size(_SHRINKS_TO))
        easy = min(size, self.easy_type) if self.style.heading == "sheet" else 0
        return Pen(self._face(style), size, color or colors[style.color], smallest, easy)

    def name_of(self, pupil: Pupil | None) -> str:
        """Return the pupil's name as it is printed, or nothing if no font has its letters."""
        if pupil is None or self.pen("strong").face.first_missing_character(pupil.name):
            return ""
        return bidi_isolated(pupil.name)

    def line(self, weight: float) -> float:
        """Return a line weight, raised if need be to the thinnest that prints."""
        return max(_THINNEST_LINE, self.printer.line, weight)

    def say(self, label: str, **fields: object) -> str:
        """Return the wording of a printed label, with its fields filled in."""
        return fill_in(self.labels[label], **fields)

    def _face(self, text: TextStyle) -> Typeface:
        """Return the typeface for a text style, with the user's own fonts to fall back on."""
        chosen = self.style.body_font if text.font == "body" else self.style.heading_font
        if text.font == "cover" and not self.wrote("heading_font"):
            themed = self.theme and (self.theme.fonts.cover or self.theme.fonts.heading)
            chosen = themed or self.cover_font or chosen
        own = (self.fonts[path] for path in self.style.fonts)
        first = self.fonts[chosen] if isinstance(chosen, Path) else chosen
        return typeface(*own, bold=text.bold, chosen=first)

    def _type_size(self, times: float) -> float:
        """Return this multiple of the zoomed text size, but no less than the smallest type."""
        return max(self.smallest_type, self.style.text_size * self.zoom * times)


_pen = lru_cache(maxsize=256)(Look._new_pen)


@lru_cache(maxsize=64)
def _cached_section_look(look: Look, index: int | None) -> Look:
    styling = look.stylings[index]
    return look if styling == look.styling else replace(look, styling=styling)


@lru_cache(maxsize=64)
def _cached_zoomed_look(look: Look, by: float) -> Look:
    return replace(look, zoom=look.zoom * by)
