"""Every style of type in a book, by name."""

from typing import Literal, NamedTuple


class TextStyle(NamedTuple):
    size: float  # As a multiple of the config's `text_size`.
    bold: bool = False
    color: Literal["black", "quiet", "accent"] = "black"


TEXT_STYLES = {
    "body": TextStyle(1),
    "strong": TextStyle(1, bold=True),
    "page_heading": TextStyle(2.2, bold=True, color="accent"),
    "page_number": TextStyle(0.8, bold=True),
    "running_title": TextStyle(0.8, color="quiet"),
    # Front matter and openers.
    "book_title": TextStyle(4.4, bold=True),
    "book_subtitle": TextStyle(1.6, color="quiet"),
    "book_author": TextStyle(1.45, bold=True),
    "notice_title": TextStyle(0.85, bold=True),
    "notice": TextStyle(0.85),
    "bookplate": TextStyle(2.4, bold=True),
    "rules": TextStyle(1.1),
    "contents_entry": TextStyle(1.1, bold=True),
    "contents_facts": TextStyle(0.9, color="quiet"),
    "opener_part": TextStyle(1.35, bold=True, color="accent"),
    "opener_title": TextStyle(3.2, bold=True),
    "opener_facts": TextStyle(1.25, color="quiet"),
    # The headings of a book's maze, a key, a sheet and a card.
    "maze_name": TextStyle(1.9, bold=True),
    "maze_reference": TextStyle(0.75, color="quiet"),
    "key_name": TextStyle(1.25, bold=True),
    "key_reference": TextStyle(0.9, color="quiet"),
    "sheet_pupil": TextStyle(1.5, bold=True),
    "sheet_title": TextStyle(2, bold=True),
    "sheet_section": TextStyle(1.2, bold=True),
    "sheet_subtitle": TextStyle(1.2),
    "card_title": TextStyle(4, bold=True, color="accent"),
    "card_pupil": TextStyle(2.2, bold=True),
    "card_subtitle": TextStyle(2),
    # In and around a maze.
    "caption": TextStyle(1.2, bold=True),
    "question": TextStyle(1.9, bold=True),
    "gate_label": TextStyle(1, bold=True),
    "cell_sign": TextStyle(2, bold=True),  # At most: it shrinks to fit the corridors.
    "among_blanks": TextStyle(1.4, bold=True),
    # The cover, whose background sets the colour.
    "cover_title": TextStyle(5.8, bold=True),
    "cover_subtitle": TextStyle(2, bold=True),
    "cover_author": TextStyle(1.9, bold=True),
    "back_title": TextStyle(2.8, bold=True),
    "blurb": TextStyle(1.6),
    "spine": TextStyle(1, bold=True),  # The spine's width sets the size.
}
