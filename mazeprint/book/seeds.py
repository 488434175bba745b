"""The seed of one maze. It decides the maze, and it is how a lock finds it again."""

import json
from typing import NamedTuple, Self

from mazeprint.support.files import lasting_digest


class Seed(NamedTuple):
    """Locks store this as text, so its form may not change."""

    book: str
    section: str  # The section's key.
    pupil: str | None
    name: int | str = 0  # Of its place in the section.
    rerolls: int = 0
    steps: int = 0  # By which it is nudged harder.

    def __str__(self) -> str:
        return json.dumps(self if self.steps else self[:-1])

    @property
    def of_its_section(self) -> str:
        """The seed for what all of a pupil's mazes in a section share."""
        return json.dumps([self.book, self.section, self.pupil])

    def without_name(self) -> Self:
        """Return it as it is stored, with a digest that differs from book to book for the pupil."""
        return self._replace(pupil=self.pupil and pupil_digest(self.book, self.pupil))


def pupil_digest(book_seed: str, identity: str) -> str:
    return lasting_digest(json.dumps([book_seed, identity]))
