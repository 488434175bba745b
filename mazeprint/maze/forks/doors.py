"""Gives each room a right door and a wrong one, so that no rule of thumb tells them apart.

A rule, such as "head for the finish", *leans* by 1 in a room where it picks the right door, by -1
where it picks the wrong one, and by 0 where it cannot say. A short route cannot make every rule's
lean add up to zero. So routes and doors are drawn with odds under which it does on average.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice, permutations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeprint.maze.forks.routes import RoomGrid, routes
from mazeprint.support.geometry import CLOCKWISE, Points

Floats = NDArray[np.float64]

_ROUTES, _WALKS = 160, 5_000
_NEWTON_STEPS, _LONGEST_STEP = 25, 1.0
_TEMPERING = 0.02  # Where no odds are fair, this keeps them from resting on a single route.
_CHANGES_A_ROOM = 8
# Costs. A lean's is for its square.
_FOR_A_LOST_ROOM, _OFF_THE_ROUTE = 150, 0.1
_FOR_NEARNESS, _FOR_A_WAY_BACK, _FOR_WAYS_IN = 3, 6, 3


class Doors(NamedTuple):
    right: complex
    wrong: complex


class DoorPlan(NamedTuple):
    route: list[complex]  # Its last is the finish.
    doors: dict[complex, Doors]


def door_plan(grid: RoomGrid, length: int, rng: Random) -> DoorPlan | None:
    """None if the grid holds no route of this length."""
    found = list(islice(routes(grid, length, rng, _WALKS), _ROUTES))
    if not found:
        return None
    plan = _fairly_drawn(np.array(found), grid, rng)
    _add_other_rooms(plan, grid, rng)
    return plan


def _fairly_drawn(found: Points, grid: RoomGrid, rng: Random) -> DoorPlan:
    """One route with its wrong doors. The axes are the route, its room, and the wrong door."""
    rooms, rights = found[:, :-1, None], found[:, 1:, None]
    wrongs = rooms + np.array(CLOCKWISE)
    is_off_the_route = (wrongs[..., None] != found[:, None, None, :]).all(axis=-1)
    is_free = is_off_the_route & np.isin(wrongs, list(grid.beside))
    ahead = np.diff(rooms, axis=1, prepend=rooms[:, :1] - 1j)
    leans = _leans(rooms, rights, wrongs, ahead, rooms[:, :1], rights[:, -1:], grid)
    of_routes, of_doors = _fair_odds(leans, is_free)
    (chosen,) = rng.choices(range(len(found)), of_routes.tolist())
    route, doors = found[chosen].tolist(), {}
    for room, right, odds in zip(route, route[1:], of_doors[chosen].tolist(), strict=False):
        doors[room] = Doors(right, room + rng.choices(CLOCKWISE, odds)[0])
    return DoorPlan(route, doors)


def _fair_odds(leans: Floats, is_free: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """Of each route, and of each wrong door on it: the most even under which no rule leans.

    Such odds are exponential in the leans, with a weight for each rule. Newton's method finds it.
    """
    weights = np.zeros(leans.shape[-1])
    for _ in range(_NEWTON_STEPS):
        odds = np.exp(leans @ weights) * is_free
        of_doors = odds / odds.sum(axis=2, keepdims=True)
        of_routes = (odds.sum(axis=2) / is_free.sum(axis=2)).prod(axis=1)
        of_routes /= of_routes.sum()
        by_room = np.einsum("rnd,rndf->rnf", of_doors, leans)
        mean = of_routes @ by_room.sum(axis=1)
        spread = _spread(by_room.sum(axis=1) - mean, of_routes)
        spread += _spread(leans - by_room[:, :, None], of_routes[:, None, None] * of_doors)
        spread += _TEMPERING * np.eye(len(weights))
        step = np.linalg.solve(spread, mean + _TEMPERING * weights)
        if (length := np.abs(step).max()) < _TEMPERING:
            break
        weights -= step * min(1, _LONGEST_STEP / length)
    return of_routes, of_doors


def _spread(deviations: Floats, odds: Floats) -> Floats:
    """Their covariance."""
    rows = deviations.reshape(odds.size, -1)
    return np.asarray((rows * odds.reshape(-1, 1)).T @ rows)


def _leans(
    room: Any, right: Any, wrong: Any, ahead: Any, start: Any, finish: Any, grid: RoomGrid
) -> Floats:
    """Along a new last axis. Left and right need no rule: a plan is as likely as its mirror."""

    def scores(there: Points) -> list[Any]:
        step, to_go = there - room, finish - there
        return [
            step.imag,
            step == 1j,
            step == -1j,
            step == ahead,
            np.abs(to_go),
            np.abs(to_go.real) + np.abs(to_go.imag),
            np.abs(there - start),
            np.abs(grid.on_paper(to_go)),
            np.abs(grid.on_paper(to_go).real) + np.abs(to_go.imag),
            np.abs(grid.on_paper(there - start)),
            np.abs(there - grid.middle),
        ]

    gaps = [1.0 * own - other for own, other in zip(scores(right), scores(wrong), strict=True)]
    return np.asarray(np.sign(np.stack(gaps, axis=-1).round(6)))


def _add_other_rooms(plan: DoorPlan, grid: RoomGrid, rng: Random) -> None:
    """Their right doors stay off the route, so that they lead in circles. Their wrong ones may
    lead back to it, so that many ways run to the last question."""
    route, choices = plan.route, dict[complex, dict[Doors, Floats]]()
    for room in (room for room in grid.beside if room not in route):
        pairs = [Doors(*pair) for pair in permutations(grid.beside[room], 2)]
        pairs = [pair for pair in pairs if pair.right not in route and pair.wrong != route[-1]]
        rights, wrongs = np.array(pairs).T
        leans = _leans(room, rights, wrongs, 0, route[0], route[-1], grid)
        choices[room] = dict(zip(pairs, leans, strict=True))
        plan.doors[room] = rng.choice(pairs)
    total, least = np.sum([choices[room][plan.doors[room]] for room in choices], axis=0), math.inf
    for room in rng.choices(list(choices), k=_CHANGES_A_ROOM * len(choices)):
        before, plan.doors[room] = plan.doors[room], rng.choice(list(choices[room]))
        changed = total - choices[room][before] + choices[room][plan.doors[room]]
        if (cost := changed @ changed + _cost_of_tracing(plan)) <= least:
            total, least = changed, cost
        else:
            plan.doors[room] = before


def _cost_of_tracing(plan: DoorPlan) -> float:
    """Against a reader who follows the arrows and ignores what they say."""
    doors, finish, on_route = plan.doors, plan.route[-1], set(plan.route)
    ways_in: dict[complex, list[complex]] = {room: [] for room in (*doors, finish)}
    for room, (right, wrong) in doors.items():
        ways_in[right].append(room)
        ways_in[wrong].append(room)
    to_finish, from_start = _steps(finish, ways_in), _steps(plan.route[0], doors)
    nearness, way_back, crowd = Counter[bool](), Counter[bool](), Counter[bool]()
    for room, (right, wrong) in doors.items():
        is_on = room in on_route
        nearness[is_on] += _lean(to_finish.get(right, math.inf), to_finish.get(wrong, math.inf))
        way_back[is_on] += _lean(right in ways_in[room], wrong in ways_in[room])
        crowd[is_on] += _lean(len(ways_in[right]), len(ways_in[wrong]))
    costs = (_FOR_NEARNESS, nearness), (_FOR_A_WAY_BACK, way_back), (_FOR_WAYS_IN, crowd)
    lost = 2 * len(ways_in) - len(to_finish) - len(from_start)
    return _FOR_A_LOST_ROOM * lost + sum(
        cost * (leans[True] ** 2 + _OFF_THE_ROUTE * leans[False] ** 2) for cost, leans in costs
    )


def _steps(source: complex, ways: Mapping[complex, Iterable[complex]]) -> dict[complex, int]:
    steps, queue = {source: 0}, [source]
    for room in queue:
        for other in ways.get(room, ()):
            if other not in steps:
                steps[other] = steps[room] + 1
                queue.append(other)
    return steps


def _lean(right: float, wrong: float) -> int:
    return (right > wrong) - (right < wrong)
