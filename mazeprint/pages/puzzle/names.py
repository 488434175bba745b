"""What a maze is called on its own page and in the key, so that the two can be matched."""

from collections import Counter
from functools import lru_cache

from mazeprint.config.pupil import filler
from mazeprint.drawing.look import Look
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.direction import set_apart
from mazeprint.support.typeface import letters_in

_LINE_FOR_A_NAME = "_" * 10
_LONGEST_TITLE = 40  # Letters of a section's title above a drawn key.


def titles_for(order: Order, look: Look) -> tuple[str, str, str]:
    """Return the title, the subtitle and the section's title, with the pupil's name filled in."""
    title, subtitle, of_sections = look.book.titles
    fill = filler(order.pupil, set_apart)
    return fill(title), fill(subtitle), fill(of_sections[order.section])


def maze_name(order: Order, look: Look) -> str:
    """Name a maze by its pupil if it has one, and by number unless the pupil has no other."""
    is_numbered = look.book.mazes_per_pupil > 1 or not order.pupil
    return _joined(_pupil(order, look), _number(order, look) if is_numbered else "")


def sheet_number(order: Order, look: Look) -> str:
    """Return "Maze 3" for a worksheet, or "" if it can be told from the others without that."""
    is_plain = look.book.mazes_per_pupil == 1 or _goes_by_its_title(order, look)
    return "" if is_plain else _number(order, look)


def name_in_a_list(order: Order, look: Look) -> str:
    """Name a row of a key that is a list, with its section's title in full."""
    return _name_in_the_key(order, " ".join(titles_for(order, look)[-1].split()), look)


def name_over_a_key(order: Order, look: Look) -> str:
    """Name a drawn key. That of a worksheet has the section's title, as the sheet does."""
    title = _shortened(titles_for(order, look)[-1]) if _is_a_sheet(order, look) else ""
    return _name_in_the_key(order, title, look)


def _name_in_the_key(order: Order, title: str, look: Look) -> str:
    """Join the pupil, this title and the maze's number, leaving out a number not needed."""
    pupil = _pupil(order, look)
    if order.pupil and order.pupil.namesake > 1 and look.name_of(order.pupil):
        pupil += f" ({order.pupil.namesake})"
    is_plain = _goes_by_its_title(order, look) or (pupil and look.book.mazes_per_pupil == 1)
    return _joined(pupil, set_apart(title), "" if is_plain else _number(order, look))


def _goes_by_its_title(order: Order, look: Look) -> bool:
    """Whether it is the only worksheet of a section whose title no other section has."""
    is_alone = look.book.config.sections[order.section].count == 1
    return is_alone and _is_a_sheet(order, look) and order.section in _told_by_title(look)


@lru_cache(maxsize=64)
def _told_by_title(look: Look) -> set[int]:
    """Return the sections whose titles differ from all others, even when they are cut short."""
    book = look.book
    titles = {n: _shortened(book.titles[-1][n]).casefold() for n in book.maze_sections}
    counts = Counter(titles.values())
    return {index for index, title in titles.items() if title and counts[title] == 1}


def _shortened(title: str) -> str:
    """Put a section's title on one line, cut short with an ellipsis if it is long."""
    letters = letters_in(" ".join(title.split()))
    return "".join(letters[:_LONGEST_TITLE]).rstrip() + "…" * (len(letters) > _LONGEST_TITLE)


def _is_a_sheet(order: Order, look: Look) -> bool:
    """Whether the maze is printed on a worksheet."""
    return look.for_section(order.section).style.heading == "sheet"


def _pupil(order: Order, look: Look) -> str:
    """Return the name of the maze's pupil, or "" if it has none.

    A name that no font has gets a line to write it on, and its place in the class.
    """
    if not order.pupil:
        return ""
    return look.name_of(order.pupil) or f"{_LINE_FOR_A_NAME} ({order.pupil.place})"


def _number(order: Order, look: Look) -> str:
    """Return the maze's number in words, as in "Maze 3"."""
    return look.say("maze", number=order.shown)


def _joined(*parts: str) -> str:
    """Join the phrases that are not empty with dots."""
    return " · ".join(filter(None, parts))
