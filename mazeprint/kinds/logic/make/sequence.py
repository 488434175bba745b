"""The states of `sequence`: each is a crossing, and the place in the order that is due next."""

from random import Random
from typing import Self

from mazeprint.kinds.logic.make.draft import Draft, Lattice, Plan, needs_its_rule, plan_of
from mazeprint.kinds.logic.rules import SIGNS, SignSequence
from mazeprint.maze.finished import FinishedMaze

_LEFT_OUT = 0.08  # The share of paths, so that no two puzzles look alike.
_LEAST_PATHS = 3  # At each end of a path that is left out.


class SequenceDraft(Draft):
    """Its values are each path's sign, by its place in the order."""

    states_a_cell = len(SIGNS)

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.states = self.with_states(0)
        self.steps = self.steps_from_the_start()

    @classmethod
    def at_random(cls, lattice: Lattice, rng: Random) -> Self:
        """Return a garden with a few paths left out, and a random sign on each of the others."""
        passages, touched = lattice.passages, set[int]()
        ends = [cell for pair in passages for cell in pair]
        for pair in rng.sample(passages, round(_LEFT_OUT * len(passages))):
            if touched.isdisjoint(pair) and min(map(ends.count, pair)) >= _LEAST_PATHS:
                passages.remove(pair)
                touched.update(pair)
        signs = [rng.randrange(len(SIGNS)) for _ in passages]
        return cls(Plan(lattice.points, passages, signs, lattice.start, lattice.finish))

    @classmethod
    def of(cls, maze: FinishedMaze) -> Self:
        rule = SignSequence.of(maze)
        return cls(plan_of(maze, list(map(rule.order.index, rule.signs))))

    def rule(self, rng: Random) -> SignSequence:
        """Return the signs, with the shapes dealt to the places in the order by lot."""
        order = tuple(rng.sample(SIGNS, len(SIGNS)))
        return SignSequence(order, tuple(order[place] for place in self.plan.values))

    def can_have(self, moves: int) -> bool:
        """Whether the garden is whole, and a walk of so many moves can end at the finish."""
        direct = self.steps[self.plan.finish]
        return min(self.steps) >= 0 and (moves - direct) % 2 == 0 and needs_its_rule(direct, moves)

    def refresh(self, cell: int) -> None:
        count, plan = self.states_a_cell, self.plan
        onward: list[list[int]] = [[] for _ in SIGNS]
        for place in self.passages_at[cell] if cell != plan.finish else ():
            due, other = plan.values[place], sum(plan.passages[place]) - cell
            onward[due].append(count * other + (due + 1) % count)
        self.moves[count * cell : count * (cell + 1)] = onward

    def other_value(self, place: int, rng: Random) -> int:
        return (self.plan.values[place] + rng.randrange(1, len(SIGNS))) % len(SIGNS)
