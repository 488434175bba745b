"""A pupil of a class set, and one of their sheets."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Pupil:
    name: str
    first_name: str
    level: str | float | None
    identity: str  # For seeds: differs between namesakes, and never depends on other pupils.
    place: int  # In the class, from 1.
    namesake: int  # 2 for the second pupil of this name.
    file: str | None
    line: int | None
    # For a lock from a release that read the list in another way.
    row: tuple[str, ...] = ()
    has_implied_level: bool = False  # It is not in a cell of the pupil's own under "Level".
    earlier_name: str = ""  # If the lock keeps the name and the level that it read: its pattern.
    # For a stand-in: each name of a real pupil, with the one to print instead.
    hidden_names: tuple[tuple[str, str], ...] = ()

    @property
    def called(self) -> str:
        """As no other pupil is."""
        return self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"


def identity_of(name: str, level: str | float | None, namesake: int) -> str:
    """`namesake` is 2 for the second pupil of this name and this level."""
    return f"{namesake} {level} {name}"


class Sheet(NamedTuple):
    """One maze, as a message names it."""

    shown: int  # The number printed on it.
    pupil: Pupil | None = None
    group: str | None = None  # The level whose settings it has, if that has any of its own.

    def __str__(self) -> str:
        return f"maze {self.shown} for {self.pupil.called}" if self.pupil else f"maze {self.shown}"


Filler = Callable[[str], str]

BLANK_FOR_A_NAME = re.compile(r"\{(name|first[ _-]?name)\}", re.IGNORECASE)


def has_name(text: str) -> bool:
    return bool(BLANK_FOR_A_NAME.search(text))


def filler(pupil: Pupil | None, finish: Filler = str) -> Filler:
    """Return a function that fills in the name: {NAME} in capitals, and passed through `finish`."""

    def filled(blank: re.Match[str]) -> str:
        if pupil is None:
            return blank[0]
        own = pupil.name if blank[1].lower() == "name" else pupil.first_name
        return finish(own.upper() if blank[1].isupper() else own)

    hidden = dict(pupil.hidden_names if pupil else ())
    return lambda text: hidden.get(text) or BLANK_FOR_A_NAME.sub(filled, text)


def first_names_in(names: Sequence[str]) -> list[str]:
    """Return each name's first name, by how the whole class is written."""
    has_capitals = 2 * sum(map(_has_a_surname_in_capitals, names)) > len(names)
    # Where most have two names after the comma, the second is a middle name.
    given = [_after_the_comma(name) for name in names]
    has_middle_names = 2 * sum(" " in each for each in given) >= sum(map(bool, given))

    # Among first names alone, "Anna Lena" is one too, unless it tells two Annas apart.
    firsts = list(map(first_name_in, names))
    has_no_surnames = sum(" " not in name for name in names) > 3 * sum(
        " " in name for name in names
    )

    def first_name(name: str, after_the_comma: str) -> str:
        if after_the_comma and not has_middle_names:
            return after_the_comma
        if has_capitals and _has_a_surname_in_capitals(name):
            rest = " ".join(word for word in name.split() if not word.isupper())
            return re.sub(r"^([a-z]\S* )+", "", rest)
        first, _, second = name.partition(" ")
        is_double = has_no_surnames and len(second) > 1 and second.isalpha()
        return name if is_double and firsts.count(first) == 1 else first_name_in(name)

    return list(map(first_name, names, given))


def _has_a_surname_in_capitals(name: str) -> bool:
    has_capitals = any(len(word) > 2 and word.isupper() for word in name.split())
    return has_capitals and not name.isupper() and "," not in name


def _after_the_comma(name: str) -> str:
    """Return "Mary Kate" for "Oak, Mary Kate J."."""
    return re.sub(r"( \w\.?| \(.*)+$", "", name.split(",")[1].strip()) if "," in name else ""


def first_name_in(name: str) -> str:
    """Return "Jo" for "Jo Smith", and for "Smith, Jo"."""
    given = name.split(",")[1] if "," in name else name
    return next(iter(given.split()), name)
