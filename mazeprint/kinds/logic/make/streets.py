"""The states of `no-left-turn`: each is a crossing, and the heading with which it is entered."""

from collections.abc import Sequence
from random import Random
from typing import Self

from mazeprint.grids.grid import passage
from mazeprint.kinds.logic.make.draft import Draft, Faults, Lattice, Plan, needs_its_rule, plan_of
from mazeprint.kinds.logic.rules import NoLeftTurn
from mazeprint.kinds.rules import IDLE_RULE, SECOND_ANSWER
from mazeprint.maze.finished import FinishedMaze
from mazeprint.score.states import solve
from mazeprint.support.geometry import CLOCKWISE, snapped, unit

_DRIVEWAY = 0.4  # Cells from a gate's own cell to the first crossing.
_CLOSED_AT_FIRST = 0.3  # The share of streets, as far as that leaves no dead end.
_NONE = -1


class StreetsDraft(Draft):
    """Its values say which streets are there. None is a dead end, but for those of the gates."""

    states_a_cell = len(CLOCKWISE)

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        # For each cell and heading, the place of the street that could leave so, and its far end.
        self.sides = [[(_NONE, _NONE)] * len(CLOCKWISE) for _ in plan.points]
        for place, pair in enumerate(plan.passages):
            for here, there in pair, pair[::-1]:
                heading = CLOCKWISE.index(snapped(unit(plan.points[there] - plan.points[here])))
                self.sides[here][heading] = place, there
        self.ahead = [[_NONE] * len(CLOCKWISE) for _ in plan.points]  # By the streets that are.
        self.is_passed = [False] * len(plan.points)  # Whether a street only runs straight through.
        self.inward = next(n for n, (_, end) in enumerate(self.sides[plan.start]) if end != _NONE)
        self.states = self.with_states(self.inward)

    @classmethod
    def at_random(cls, lattice: Lattice, rng: Random) -> Self:
        """Return a town with some streets left out, and a cell of its own for each gate."""
        points, driveway = lattice.points, _DRIVEWAY * lattice.inward
        start, finish = len(points), len(points) + 1
        points += [points[lattice.start] - driveway, points[lattice.finish] + driveway]
        passages = [*lattice.passages, (lattice.start, start), (lattice.finish, finish)]
        draft = cls(Plan(list(map(snapped, points)), passages, [1] * len(passages), start, finish))
        for place in rng.sample(range(len(passages)), int(_CLOSED_AT_FIRST * len(passages))):
            if draft.other_value(place, rng) is not None:
                draft.put(place, 0)
        return draft

    @classmethod
    def of(cls, maze: FinishedMaze) -> Self:
        return cls(plan_of(maze, [1] * len(maze.passages)))

    def rule(self, rng: Random) -> NoLeftTurn:
        return NoLeftTurn()

    def refresh(self, cell: int) -> None:
        is_there, count = self.plan.values, self.states_a_cell
        ahead = [
            end if end != _NONE and is_there[place] else _NONE for place, end in self.sides[cell]
        ]
        self.ahead[cell] = ahead
        up, right, down, left = (end != _NONE for end in ahead)
        self.is_passed[cell] = up == down != left == right
        for heading in range(count):
            is_entered = ahead[heading - 2] != _NONE
            if cell == self.plan.start:
                is_entered = heading == self.inward
            self.moves[count * cell + heading] = [
                count * ahead[onward] + onward
                for onward in (heading, (heading + 1) % count)
                if is_entered and ahead[onward] not in (_NONE, self.plan.start)
            ]

    def other_value(self, place: int, rng: Random) -> int | None:
        """Open a closed street, or close an open one unless that would leave a dead end."""
        if not self.plan.values[place]:
            return 1
        has_spares = all(self.ahead[cell].count(_NONE) < 2 for cell in self.plan.passages[place])
        return 0 if has_spares else None

    def moves_in(self, answer: Sequence[int]) -> int:
        return sum(not self.is_passed[state // self.states_a_cell] for state in answer[1:])

    def finished(self) -> Self:
        """Return the town with only its crossings and bends as cells."""
        kept = [cell for cell, is_passed in enumerate(self.is_passed) if not is_passed]
        index, streets = {cell: number for number, cell in enumerate(kept)}, set()
        for cell in kept:
            for heading, end in enumerate(self.ahead[cell]):
                if end != _NONE:
                    far = end
                    while self.is_passed[far]:
                        far = self.ahead[far][heading]
                    streets.add(passage(index[cell], index[far]))
        points, gates = self.plan.points, (index[self.plan.start], index[self.plan.finish])
        plan = Plan([points[cell] for cell in kept], sorted(streets), [1] * len(streets), *gates)
        return type(self)(plan)

    def last_faults(self, answer: Sequence[int]) -> Faults:
        """Yield the faults of the town as it is printed.

        The shortest way by distance must also be the only one with the fewest moves.
        """
        town, moves = self.finished(), self.moves_in(answer)
        found, steps = solve(town.states), town.steps_from_the_start()
        yield SECOND_ANSWER.text, (found.ways, len(found.states) - 1) != (1, moves)
        yield "a way was cut off", min(steps) < 0
        yield IDLE_RULE.text, not needs_its_rule(steps[town.plan.finish], moves)
