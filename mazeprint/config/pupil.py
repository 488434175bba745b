"""A pupil of a class set, and one of their sheets."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Pupil:
    name: str
    level: str | float | None
    identity: str  # For seeds: differs between namesakes, and never depends on other pupils.
    place: int  # In the class, from 1.
    namesake: int  # 2 for the second pupil of this name.
    file: str | None
    line: int | None
    has_unheaded_level: bool = False  # From a column that is not headed Level.

    @property
    def called(self) -> str:
        """As no other pupil is."""
        return self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"


class Sheet(NamedTuple):
    """One maze, as a message names it."""

    shown: int  # The number printed on it.
    pupil: Pupil | None = None
    group: str | None = None  # The level whose settings it has, if that has any of its own.

    def __str__(self) -> str:
        return f"maze {self.shown} for {self.pupil.called}" if self.pupil else f"maze {self.shown}"
