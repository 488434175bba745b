"""The states of `jumps`: each is a square, from which its number gives the moves."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Self

from mazeprint.grids.grid import distances
from mazeprint.kinds.logic.make.draft import Draft, Faults, Lattice, Plan, plan_of
from mazeprint.kinds.logic.rules import Jumps
from mazeprint.maze.finished import FinishedMaze
from mazeprint.score.states import from_the_finish
from mazeprint.support.geometry import CLOCKWISE

_MOST_IN_A_RING = 2  # Squares of one number that jump to each other.
_MOST_IN_A_PATCH = 3  # Squares of one number that lie side by side.
_FOR_A_TRAP = 0.4  # The gravity of each square from which the finish cannot be reached.


class JumpsDraft(Draft):
    """Its values are the squares' numbers. No number is too large to be jumped."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        cells = {point: cell for cell, point in enumerate(plan.points)}
        # For each square, and each number that it may have, the squares that are so far away.
        self.landings: list[list[list[int]]] = []
        for point in plan.points:
            own: list[list[int]] = [[]]
            while ends := [end for way in CLOCKWISE if (end := point + len(own) * way) in cells]:
                own.append([cells[end] for end in ends])
            self.landings.append(own)
        self.states = self.with_states(0)

    @classmethod
    def at_random(cls, lattice: Lattice, rng: Random) -> Self:
        """Return a draft with numbers in no clusters, but for any square that can have no other."""
        points = lattice.points
        draft = cls(Plan(points, [], [0] * len(points), lattice.start, lattice.finish))
        for cell in sorted(set(range(len(points))) - {lattice.finish}):
            numbers = list(range(1, len(draft.landings[cell])))
            rng.shuffle(numbers)
            draft.put(cell, next((n for n in numbers if not draft.clusters(cell, n)), numbers[0]))
        return draft

    @classmethod
    def of(cls, maze: FinishedMaze) -> Self:
        return cls(plan_of(maze, Jumps.of(maze).numbers))

    def rule(self, rng: Random) -> Jumps:
        return Jumps(tuple(self.plan.values))

    def refresh(self, cell: int) -> None:
        self.moves[cell] = self.landings[cell][self.plan.values[cell]]

    def other_value(self, place: int, rng: Random) -> int | None:
        """Return another number for a square, unless that would make a cluster."""
        number = rng.randrange(1, len(self.landings[place]))
        is_idle = place == self.plan.finish or number == self.plan.values[place]
        return None if is_idle or self.clusters(place, number) else number

    def clusters(self, cell: int, number: int) -> bool:
        """Whether this number on this square would be one of too many that belong together."""
        ring = self._alike(cell, number, lambda other: self.landings[other][number])
        patch = self._alike(cell, number, lambda other: self.landings[other][1])
        return ring > _MOST_IN_A_RING or patch > _MOST_IN_A_PATCH

    def _alike(self, cell: int, number: int, linked: Callable[[int], Iterable[int]]) -> int:
        """Count a square with all of this number that are linked to it, or to those."""
        found, numbers = [cell], self.plan.values
        for each in found:
            found += [o for o in linked(each) if numbers[o] == number and o not in found]
        return len(found)

    def own_faults(self, answer: Sequence[int]) -> Faults:
        """Yield a fault for squares that can be reached but never lead to the finish."""
        back, _ = from_the_finish(self.states, answer)
        there, home = distances(self.moves, answer[:1]), distances(back.moves, answer[-1:])
        traps = sum(steps >= 0 > onward for steps, onward in zip(there, home, strict=True))
        yield "a square cannot be left", _FOR_A_TRAP * traps

    def last_faults(self, answer: Sequence[int]) -> Faults:
        """Yield a fault if the first draft's clusters have not all gone."""
        numbers = enumerate(self.plan.values)
        yield (
            "a cluster of one number",
            any(self.clusters(cell, number) for cell, number in numbers if number),
        )
