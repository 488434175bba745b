"""The styles of type in a book, by name. A kind of puzzle may have others of its own."""

from typing import Literal, NamedTuple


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
