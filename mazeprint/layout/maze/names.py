"""What a maze is called on its own page and in the key, so that the two can be matched."""

from collections import Counter
from functools import lru_cache

from mazeprint.config.personal import filler
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.order import Order
from mazeprint.support.direction import set_apart
from mazeprint.support.typeface import letters_in

_LINE_FOR_A_NAME = "_" * 10
_LONGEST_TITLE = 40  # Letters of a section's title above a drawn key.


def titles_for(order: Order, theme: Theme) -> tuple[str, str, str]:
    """Return the title, the subtitle and the section's title, with the pupil's name filled in."""
    title, subtitle, of_sections = theme.book.titles
    fill = filler(order.pupil, set_apart)
    return fill(title), fill(subtitle), fill(of_sections[order.section])


def maze_name(order: Order, theme: Theme) -> str:
    """Name a maze by its pupil if it has one, and by number unless the pupil has no other."""
    is_numbered = theme.book.mazes_each > 1 or not order.pupil
    return _joined(_pupil(order, theme), _number(order, theme) if is_numbered else "")


def sheet_number(order: Order, theme: Theme) -> str:
    """Return "Maze 3" for a worksheet, or "" if it can be told from the others without that."""
    is_plain = theme.book.mazes_each == 1 or _goes_by_its_title(order, theme)
    return "" if is_plain else _number(order, theme)


def name_in_a_list(order: Order, theme: Theme) -> str:
    """Name a row of a key that is a list, with its section's title in full."""
    return _name_in_the_key(order, " ".join(titles_for(order, theme)[-1].split()), theme)


def name_over_a_key(order: Order, theme: Theme) -> str:
    """Name a drawn key. That of a worksheet has the section's title, as the sheet does."""
    title = _shortened(titles_for(order, theme)[-1]) if _is_a_sheet(order, theme) else ""
    return _name_in_the_key(order, title, theme)


def _name_in_the_key(order: Order, title: str, theme: Theme) -> str:
    pupil = _pupil(order, theme)
    if order.pupil and order.pupil.namesake > 1 and theme.name_of(order.pupil):
        pupil += f" ({order.pupil.namesake})"
    is_plain = _goes_by_its_title(order, theme) or (pupil and theme.book.mazes_each == 1)
    return _joined(pupil, set_apart(title), "" if is_plain else _number(order, theme))


def _goes_by_its_title(order: Order, theme: Theme) -> bool:
    """Whether it is the only worksheet of a section whose title no other section has."""
    is_alone = theme.book.config.sections[order.section].count == 1
    return is_alone and _is_a_sheet(order, theme) and order.section in _told_by_title(theme)


@lru_cache(maxsize=64)
def _told_by_title(theme: Theme) -> set[int]:
    """Return the sections whose titles differ from all others, even when they are cut short."""
    book = theme.book
    titles = {n: _shortened(book.titles[-1][n]).casefold() for n in book.maze_sections}
    counts = Counter(titles.values())
    return {index for index, title in titles.items() if title and counts[title] == 1}


def _shortened(title: str) -> str:
    letters = letters_in(" ".join(title.split()))
    return "".join(letters[:_LONGEST_TITLE]).rstrip() + "…" * (len(letters) > _LONGEST_TITLE)


def _is_a_sheet(order: Order, theme: Theme) -> bool:
    return theme.for_section(order.section).style.heading == "sheet"


def _pupil(order: Order, theme: Theme) -> str:
    """A name that no font has is written in by hand, and its place in the class stands for it."""
    if not order.pupil:
        return ""
    return theme.name_of(order.pupil) or f"{_LINE_FOR_A_NAME} ({order.pupil.place})"


def _number(order: Order, theme: Theme) -> str:
    return theme.say("maze", number=order.shown)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
