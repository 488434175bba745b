"""A maze's rules, as mazes.json and the lock have them under `rules`."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from mazeprint.maze.finished import Extra, FinishedMaze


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
