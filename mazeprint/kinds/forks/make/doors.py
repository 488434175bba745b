"""Gives each room a right door and a wrong one, so that the arrows tell as little as they can.

The arrows come first. A search looks for arrows that allow many ways, which disagree on the right
door of as many rooms as possible. Only then is one of those ways drawn, so no guesser can do better
than the figure that the search has lowered.
"""

from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from mazeprint.kinds.forks.make.arrows import Drafts, Floor, Ints, lots
from mazeprint.kinds.forks.make.guessing import Judge, Verdicts
from mazeprint.kinds.forks.make.routes import RoomGrid, routes
from mazeprint.kinds.forks.make.ways import doors_to_finish, possible_ways

_WALKS = 5_000  # Tries at routes for the first drafts.
_FIRST_DRAFTS = 80
_CHANGED_DRAFTS = 160  # In each round.
_ROUNDS_A_ROOM = 2
_MOST_OVERRUN = 8  # Times the rounds, while the best draft has a room that cannot be reached.
_NARROWING = 3  # Rounds, after which half of the drafts are left.
_FEWEST_KEPT = 3  # Drafts.
_TOLERANCE = 1000  # Cost that a change may add at first. It falls to nothing.
_UNREACHED_ROOM = 600  # Cost at first. It doubles as the search goes on.
_DOUBLINGS = 4  # In the usual number of rounds.
_MOST_DOUBLINGS = 12  # So that a draft with no way is still the worst.


class Doors(NamedTuple):
    """The rooms behind a room's two doors."""

    right: complex
    wrong: complex


class DoorPlan(NamedTuple):
    """The way of right answers, and the doors of every room but the finish."""

    route: list[complex]  # Its last is the finish.
    doors: dict[complex, Doors]


def door_plan(grid: RoomGrid, length: int, rng: Random) -> DoorPlan | None:
    """Plan a sheet whose way has this many questions. Return None if the grid holds none."""
    floor = Floor(grid)
    found = islice(routes(grid, length, rng, _WALKS), _FIRST_DRAFTS)
    numbered = [list(map(floor.places.index, route)) for route in found]
    if not numbered:
        return None
    doors = np.array([_doors_along(route, floor, rng) for route in numbered])
    starts, *_, finishes = np.array(numbered).T
    best = _improved(Drafts(doors, starts, finishes), Judge(floor, length), rng)
    return _drawn(best, floor, length, rng) if best else None


def _doors_along(route: list[int], floor: Floor, rng: Random) -> list[list[int]]:
    """Return random doors that allow this route. Each room has one that leads off it."""
    onward, doors = dict(pairwise(route)), []
    for room, near in enumerate(floor.beside):
        if room == route[-1]:
            doors.append([room, room])
            continue
        off = rng.choice([other for other in near if other not in route])
        second = onward.get(room, rng.choice([other for other in near if other != off]))
        doors.append(sorted([off, second]))
    return doors


def _improved(drafts: Drafts, judge: Judge, rng: Random) -> Drafts | None:
    """Anneal the drafts side by side, drop the worst as they go, and return the best one."""
    verdicts, rounds = judge.verdicts(drafts), _ROUNDS_A_ROOM * judge.floor.size
    for done in range(_MOST_OVERRUN * rounds):
        kept = np.arange(len(drafts.start))
        parents = np.arange(_CHANGED_DRAFTS) % len(kept)
        changed = drafts.take(parents)
        judge.floor.redraw_doors(changed, rng)
        drafts, parents = changed.joined(drafts), np.concatenate([parents, kept])
        verdicts = Verdicts(*np.hstack([judge.verdicts(changed), verdicts]))

        doublings = min(_MOST_DOUBLINGS, _DOUBLINGS * done // rounds)
        cost = verdicts.cost + verdicts.unreached * (_UNREACHED_ROOM << doublings)
        tolerance = max(0, _TOLERANCE * (rounds - done) // rounds)
        heirs = _heirs(cost, parents, tolerance, rng)
        count = max(_FEWEST_KEPT, _FIRST_DRAFTS * _NARROWING // (_NARROWING + done))
        best = heirs[np.argsort(cost[heirs], kind="stable")[:count]]
        drafts, verdicts = drafts.take(best), Verdicts(*(each[best] for each in verdicts))
        if done >= rounds and not verdicts.unreached[0]:
            return drafts.take(np.array([0]))
    return None


def _heirs(cost: Ints, parents: Ints, tolerance: int, rng: Random) -> Ints:
    """For each parent, pick the cheapest of its changed copies and itself.

    The copies get a random discount, so that the search can climb out of a dip.
    """
    discounted = cost.copy()
    discounted[:_CHANGED_DRAFTS] -= lots(rng, tolerance + 1, _CHANGED_DRAFTS)
    order = np.argsort(discounted, kind="stable")
    return order[np.unique(parents[order], return_index=True)[1]]


def _drawn(draft: Drafts, floor: Floor, length: int, rng: Random) -> DoorPlan:
    """Draw one of the ways that these arrows allow, and a right door for every other room."""
    to_go = doors_to_finish(draft, floor, length)
    ways = possible_ways(draft, floor, length, to_go, floor.sides(draft))
    required = floor.members(ways.required)
    count, doors = required.shape[1], {}
    chosen = rng.randrange(count)
    for room, (first, second) in enumerate(draft.doors[0].tolist()):
        if room == draft.finish[0]:
            continue
        for_first, for_second = required[:, :, room]
        is_second = for_second[chosen]
        if not is_second and not for_first[chosen]:
            # These odds make the second door right in half of all the ways, or as near as can be.
            undecided = count - int(for_first.sum() + for_second.sum())
            is_second = rng.randrange(2 * undecided) < count - 2 * for_second.sum()
        right, wrong = (second, first) if is_second else (first, second)
        doors[floor.places[room]] = Doors(floor.places[right], floor.places[wrong])
    route = [floor.places[draft.start[0]]]
    while route[-1] in doors:
        route.append(doors[route[-1]].right)
    return DoorPlan(route, doors)
