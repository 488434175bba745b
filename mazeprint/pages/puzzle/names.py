"""What a maze is called on its own page and in the key, so that the two can be matched."""

from collections import Counter
from functools import lru_cache

from mazeprint.config.book import Book, Titles
from mazeprint.config.pupil import filler
from mazeprint.drawing.look import Look
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.direction import bidi_isolated
from mazeprint.support.typeface import letters_in

_LINE_FOR_A_NAME = "_" * 10
_LONGEST_TITLE = 40  # Letters of a section's title above a drawn key.


def titles_for(order: Order, titles: Titles) -> tuple[str, str, str]:
    """Return the title, the subtitle and the section's title, with the pupil's name filled in."""
    fill = filler(order.pupil, bidi_isolated)
    return fill(titles.title), fill(titles.subtitle), fill(titles.of_sections[order.section])


def maze_name(order: Order, book: Book, look: Look) -> str:
    """Name a maze by its pupil if it has one, and by number unless the pupil has no other."""
    is_numbered = book.mazes_per_pupil > 1 or not order.pupil
    return _joined_with_dots(_pupil(order, look), _number(order, look) if is_numbered else "")


def sheet_number(order: Order, book: Book, look: Look) -> str:
    """Return "Maze 3" for a worksheet, or "" if it can be told from the others without that."""
    is_plain = book.mazes_per_pupil == 1 or _goes_by_its_title(order, book)
    return "" if is_plain else _number(order, look)


def name_in_a_list(order: Order, book: Book, look: Look) -> str:
    """Name a row of a key that is a list, with its section's title in full."""
    title = " ".join(titles_for(order, book.titles)[-1].split())
    return _name_in_the_key(order, title, book, look)


def name_over_a_key(order: Order, book: Book, look: Look) -> str:
    """Name a drawn key. That of a worksheet has the section's title, as the sheet does."""
    title = _shortened(titles_for(order, book.titles)[-1]) if _is_worksheet(order, book) else ""
    return _name_in_the_key(order, title, book, look)


def _name_in_the_key(order: Order, title: str, book: Book, look: Look) -> str:
    """Join the pupil, this title and the maze's number, leaving out a number not needed."""
    pupil = _pupil(order, look)
    if order.pupil and order.pupil.namesake > 1 and look.name_of(order.pupil):
        pupil += f" ({order.pupil.namesake})"
    is_plain = _goes_by_its_title(order, book) or (pupil and book.mazes_per_pupil == 1)
    return _joined_with_dots(pupil, bidi_isolated(title), "" if is_plain else _number(order, look))


def _goes_by_its_title(order: Order, book: Book) -> bool:
    """Whether it is the only worksheet of a section whose title no other section has."""
    if book.config.sections[order.section].count != 1 or not _is_worksheet(order, book):
        return False
    return order.section in _told_by_title(book.titles, tuple(book.maze_section_indices))


@lru_cache(maxsize=64)
def _told_by_title(titles: Titles, sections: tuple[int, ...]) -> set[int]:
    """Return those of these sections whose titles differ from the rest, even when cut short."""
    short = {index: _shortened(titles.of_sections[index]).casefold() for index in sections}
    counts = Counter(short.values())
    return {index for index, title in short.items() if title and counts[title] == 1}


def _shortened(title: str) -> str:
    """Put a section's title on one line, cut short with an ellipsis if it is long."""
    letters = letters_in(" ".join(title.split()))
    return "".join(letters[:_LONGEST_TITLE]).rstrip() + "…" * (len(letters) > _LONGEST_TITLE)


def _is_worksheet(order: Order, book: Book) -> bool:
    return book.in_section(order.section).style.heading == "sheet"


def _pupil(order: Order, look: Look) -> str:
    """Return any pupil's name; or if no font has it, a line to write on and the pupil's place."""
    if not order.pupil:
        return ""
    return look.name_of(order.pupil) or f"{_LINE_FOR_A_NAME} ({order.pupil.place})"


def _number(order: Order, look: Look) -> str:
    """Return the maze's number in words, as in "Maze 3"."""
    return look.say("maze", number=order.shown)


def _joined_with_dots(*parts: str) -> str:
    return " · ".join(filter(None, parts))
