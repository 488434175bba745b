"""A pupil of a class set, and one of their sheets."""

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
