"""A maze's rules, as mazes.json and the lock have them under `rules`."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from mazeprint.maze.finished import Extra, FinishedMaze
from mazeprint.puzzles.puzzle import DAMAGED_IN_THE_LOCK
from mazeprint.support.errors import Refusal

Cell = Annotated[int, Field(ge=0)]


@contextmanager
def refusing_damage(key: str) -> Iterator[None]:
    """Turn what goes wrong with a rule that does not fit its maze into a Refusal at this key."""
    try:
        yield
    except (ValueError, LookupError):
        raise Refusal(key, DAMAGED_IN_THE_LOCK) from None


class Rule(Extra):
    """One rule of a maze, with the cells of its signs. Each subclass has its own `key`."""

    by_key: ClassVar[dict[str, type["Rule"]]] = {}

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls):
            Rule.by_key[cls.key] = cls

    @classmethod
    def of(cls, maze: FinishedMaze) -> Self:
        """Return this rule of a maze. Raise ValueError if a damaged lock has given it none."""
        (rule,) = (rule for rule in Rules.of(maze).all if isinstance(rule, cls))
        return rule


@dataclass(frozen=True)
class Rules(Extra):
    """All the rules of one maze."""

    key = "rules"

    all: tuple[Rule, ...]

    def stored(self) -> dict[str, Any]:
        """Return what each rule stores, by its key."""
        return {rule.key: rule.stored() for rule in self.all}

    def rules(self) -> dict[str, Any]:
        return self.stored()

    @classmethod
    def restored(cls, stored: Any) -> Self:
        """Return the rules for which `stored` gave this. Raise ValueError if it is damaged."""
        if not (isinstance(stored, dict) and stored and stored.keys() <= Rule.by_key.keys()):
            raise ValueError("a rule is unknown")
        return cls(tuple(Rule.by_key[key].restored(value) for key, value in stored.items()))

    @property
    def identity(self) -> Hashable:
        """Return the rules themselves, since other signs make another puzzle of the same ways."""
        return tuple(sorted(map(repr, self.all)))
