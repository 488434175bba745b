"""Solves and measures a puzzle with a rule, as a graph of states.

A state is a cell with whatever the reader must remember there, such as the keys that are held. Each
kind of puzzle brings its own states and moves, and nothing here knows what they stand for.
"""

from cmath import phase
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from mazeprint.grids.grid import Graph
from mazeprint.score.metrics import Metrics
from mazeprint.score.scorer import GLANCE, SLIGHT_BEND, STEP_COST, TURN_COST, risk

State = TypeVar("State", bound=Hashable)


@dataclass(frozen=True)
class States:
    """A puzzle's states, by number, and the moves that its rule allows between them."""

    moves: Graph  # The states that each one leads to.
    cells: Sequence[int]  # The cell of each.
    start: int
    finishes: Sequence[int]
    # Gives the same puzzle from its other end, if that is more than these moves turned round.
    mirrored: Callable[[], "States"] | None = None


class Answer(NamedTuple):
    """What solving a puzzle found."""

    states: list[int]  # A shortest way from the start to a finish. Empty if there is none.
    ways: int  # How many ways are as short.
    reached: int  # The states that were met on the way.


def explored(
    start: State,
    moves_from: Callable[[State], Iterable[State]],
    cell_of: Callable[[State], int],
    is_finish: Callable[[State], bool],
) -> States:
    """Return all states that a reader can come to, numbered from 0 in the order they are met."""
    numbers, found, moves = {start: 0}, [start], []
    for state in found:
        onward = []
        for other in moves_from(state):
            if other not in numbers:
                numbers[other] = len(found)
                found.append(other)
            onward.append(numbers[other])
        moves.append(onward)
    finishes = [number for number, state in enumerate(found) if is_finish(state)]
    return States(moves, list(map(cell_of, found)), 0, finishes)


def solve(puzzle: States) -> Answer:
    """Return a shortest way through the puzzle, and how many there are."""
    moves, finishes = puzzle.moves, set(puzzle.finishes)
    before, ways = {puzzle.start: -1}, {puzzle.start: 1}
    while ways and finishes.isdisjoint(ways):
        further: dict[int, int] = {}
        for state, count in ways.items():
            for other in moves[state]:
                if other in further:
                    further[other] += count
                elif other not in before:
                    before[other], further[other] = state, count
        ways = further
    if not (ends := sorted(finishes.intersection(ways))):
        return Answer([], 0, len(before))
    return Answer(_way_to(ends[0], before), sum(ways[end] for end in ends), len(before))


def _way_to(state: int, before: dict[int, int]) -> list[int]:
    way = [state]
    while (state := before[state]) >= 0:
        way.append(state)
    return way[::-1]


def from_the_finish(puzzle: States, answer: Sequence[int]) -> tuple[States, list[int]]:
    """Return the puzzle and its answer as a reader meets them who begins at the finish."""
    if puzzle.mirrored:
        mirrored = puzzle.mirrored()
        return mirrored, solve(mirrored).states
    end, finishes = answer[-1], set(puzzle.finishes)
    back: list[list[int]] = [[] for _ in puzzle.moves]
    for state, onward in enumerate(puzzle.moves):
        for other in onward:  # That reader cannot know in which state the finish is reached.
            back[end if other in finishes else other].append(state)
    return States(back, puzzle.cells, end, [puzzle.start]), list(answer[::-1])


def choices(puzzle: States, answer: Sequence[int]) -> tuple[int, int]:
    """Count the steps at which a move leads off the answer: from the start, and from the finish."""

    def count(own: States, way: Sequence[int]) -> int:
        on_the_way = set(way)
        return sum(not on_the_way.issuperset(own.moves[state]) for state in way[:-1])

    return count(puzzle, answer), count(*from_the_finish(puzzle, answer))


class _Branch(NamedTuple):
    """All the states that a wrong move leads to."""

    step: int  # Of the answer, from which it leaves.
    cell: int  # Its first.
    size: int
    cost: float


def measure(puzzle: States, answer: Sequence[int], centres: Sequence[complex]) -> Metrics:
    """Measure the work of solving, from the easier end, by the model of the plain scorer.

    States do not tell the dead ends or the detour, so those are left at 0.
    """
    walk = [puzzle.cells[state] for state in answer]
    points = [centres[cell] for cell in walk]
    bends = list(map(_bend, points, points[1:], points[2:]))
    tracing = len(walk) * STEP_COST + sum(bends) * TURN_COST
    forward = _wrong_branches(puzzle, answer, centres)
    backward = _wrong_branches(*from_the_finish(puzzle, answer), centres)
    wasted, coin = map(
        min, _waste(forward, points, centres), _waste(backward, points[::-1], centres)
    )
    effort, sizes = tracing + (wasted + coin) / 2, [branch.size for branch in forward]
    return Metrics(
        cells=len(centres),
        solution_length=len(walk),
        solution_share=len(set(walk)) / len(centres),
        decisions=len({branch.step for branch in forward if branch.cost}),
        turns=sum(bend > SLIGHT_BEND for bend in bends),
        dead_ends=0,
        detour=0,
        effort=effort,
        effort_ratio=effort / tracing,
        misdirection=wasted / tracing,
        largest_branch=max(sizes, default=0) / (len(walk) + sum(sizes)),
        decoy_share=1,
        decoy_reach=1,
        reached=len(centres),
    )


def _bend(behind: complex, here: complex, ahead: complex) -> float:
    return abs(phase((ahead - here) * (here - behind).conjugate()))


def _wrong_branches(
    puzzle: States, answer: Sequence[int], centres: Sequence[complex]
) -> list[_Branch]:
    """Return the branches off the answer. Each state belongs to the one that is first to it."""
    moves, cells = puzzle.moves, puzzle.cells
    parent, queue = dict.fromkeys(answer, -1), list(answer)
    for state in queue:
        for other in moves[state]:
            if other not in parent:
                parent[other] = state
                queue.append(other)
    size, cost = [1] * len(moves), [0.0] * len(moves)
    deepest = [(0, -1)] * len(moves)  # The depth below each state, and the next state toward it.
    steps, branches = {state: step for step, state in enumerate(answer)}, []
    for state in reversed(queue[len(answer) :]):
        (below, ahead), behind = deepest[state], parent[state]
        if below >= GLANCE:
            bend = _bend(centres[cells[behind]], centres[cells[state]], centres[cells[ahead]])
            cost[state] += STEP_COST + bend * TURN_COST
        if behind in steps:
            branches.append(_Branch(steps[behind], cells[state], size[state], cost[state]))
        else:
            size[behind] += size[state]
            cost[behind] += cost[state]
            deepest[behind] = max(deepest[behind], (below + 1, state))
    return branches


def _waste(
    branches: Sequence[_Branch], points: Sequence[complex], centres: Sequence[complex]
) -> tuple[float, float]:
    """Return the effort lost by a reader who leans toward the goal, and one who tosses a coin."""
    leaning = coin = 0.0
    for step, cell, _, cost in branches:
        if cost and step < len(points) - GLANCE - 1:  # After that, the goal is in sight.
            leaning += cost * risk(points[step], points[step + 1], centres[cell], points[-1:])
            coin += cost / 2
    return leaning, coin
