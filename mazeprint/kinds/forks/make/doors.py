"""Gives each room a right door and a wrong one, so that the arrows tell as little as they can.

The arrows come first. A search looks for arrows that allow many ways, which disagree on the right
door of as many rooms as possible. Only then is one of those ways picked, evenly, so it is known
exactly how well a guesser who reads no question can do.

A guesser's *edge* is the share of rooms won beyond a half, in thousandths. It is a whole number, so
that every machine ranks the drafts alike.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from mazeprint.kinds.forks.make import arrows
from mazeprint.kinds.forks.make.arrows import Drafts, NumberedGrid, RoomGrid, random_ints
from mazeprint.support.geometry import Ints

_GATES_APART = 2  # Rooms, as the crow flies.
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

_NO_WAY = 10**9  # The cost of a draft that allows no way.
_HALF = 500  # Thousandths.

# Costs for each thousandth of the best guesser's edge.
_IN_ALL_ROOMS = 20
_ON_THE_WAY = 8
_RULES_IN_ALL_ROOMS = 2  # Times their cost on the way.


class _Rule(NamedTuple):
    """A guesser's rule of thumb. No grid is wholly fair, so the search guards most against these.

    Most ways lean to one side of a rule, as they do toward the finish. So the search aims past the
    middle, by as much as `tests/bench/cheats.py` shows to bring the rule back to it.
    """

    cost: int  # For each thousand of its squared edge.
    aim: int = 0  # An edge on the way.
    aim_in_rooms: int = 0  # A further one, in thousandths of one room of the way.


_ONE_WAY_DOORS_TO_GO = _Rule(6)
_FROM_THE_EDGE = _Rule(30, aim_in_rooms=-720)
_AN_ARROW_BACK = _Rule(20)
_ARROWS_IN = _Rule(170, aim=70, aim_in_rooms=320)
_ARROWS_BACK_BEYOND = _Rule(4)
_DOORS_TO_GO = _Rule(100, aim_in_rooms=1300)
_DOWN = _Rule(160, aim_in_rooms=-350)
_SIDEWAYS = _Rule(150, aim_in_rooms=100)
_BLOCKS_TO_GO = _Rule(40, aim_in_rooms=1050)
_FAR_FROM_THE_FINISH = _Rule(120, aim_in_rooms=560)
_FAR_FROM_THE_START = _Rule(110, aim=-60, aim_in_rooms=150)


class Doors(NamedTuple):
    right: complex
    wrong: complex


class DoorPlan(NamedTuple):
    """The way of right answers, and the doors of every room but the finish."""

    route: list[complex]  # Its last is the finish.
    doors: dict[complex, Doors]


class _Verdicts(NamedTuple):
    """What each draft gives away, and how many of its rooms cannot be reached."""

    cost: Ints
    unreached: Ints


class _Judge:
    """Weighs drafts for one grid and one length of way."""

    def __init__(self, grid: NumberedGrid, length: int) -> None:
        """Work out the distance between each two rooms, in steps and (squared) on paper."""
        self.grid = grid
        self.length = length
        places = np.array(grid.places)
        gaps = places[:, None] - places
        across, down = (np.abs(each).astype(np.int64) for each in (gaps.real, gaps.imag))
        self._rows = places.imag.astype(np.int64)
        self._neighbours = np.array(list(map(len, grid.beside)))
        self._blocks = across + down
        self._on_paper = (across * round(100 * grid.pitch)) ** 2 + (down * 100) ** 2

    def verdicts(self, drafts: Drafts) -> _Verdicts:
        """Return each draft's cost, which is lower the less it tells, and its unreached rooms."""
        grid, sides = self.grid, self.grid.sides(drafts)
        to_go = arrows.doors_to_finish(drafts, grid, self.length)
        ways = arrows.possible_ways(drafts, grid, self.length, to_go, sides)
        sound, firsts, counts = np.unique(ways.draft, return_index=True, return_counts=True)
        members = grid.members(np.concatenate([ways.required, ways.required & ways.rooms]))
        required, taken = np.split(np.add.reduceat(members, firsts, axis=1, dtype=np.int32), 2)

        # A room's bias is how many more of the ways make its first door right than its second.
        # Ways that leave its answer open are used to cancel the bias of the others.
        excess = (2 * required.max(axis=0) - counts[:, None]).clip(0)
        bias = np.sign(required[0] - required[1]) * excess
        settings, choices = self._rules_of_thumb(drafts.take(sound), to_go[sound])
        weights, aims, aims_in_rooms = settings
        best, rules = _guessers_edges(bias, choices, counts * (grid.size - 1))
        way_best, way_rules = _guessers_edges(taken[0] - taken[1], choices, counts * self.length)
        way_rules -= (aims + aims_in_rooms // self.length)[:, None]

        cost = np.full(len(to_go), _NO_WAY, np.int64)
        by_rules = weights @ (way_rules**2 + _RULES_IN_ALL_ROOMS * rules**2) // 1000
        cost[sound] = _IN_ALL_ROOMS * best + _ON_THE_WAY * way_best + by_rules
        return _Verdicts(cost, arrows.count_unreached_rooms(drafts, grid, sides))

    def _rules_of_thumb(self, drafts: Drafts, to_go: Ints) -> tuple[Ints, Ints]:
        """Return the rules' weights and aims, and each one's door in every room: 1, -1 or 0."""
        targets, rooms = drafts.targets, self.grid.rooms
        returns = drafts.doors.reshape(-1, 2).take(targets, axis=0) == rooms[:, None, None]
        comes_back = (returns[..., 0] | returns[..., 1]).astype(np.int64)
        arrows_in = np.bincount(targets.ravel(), minlength=to_go.size)
        rows = self._rows[drafts.doors]
        one_way = drafts._replace(doors=np.where(comes_back, rooms[:, None], drafts.doors))
        one_way_to_go = arrows.doors_to_finish(one_way, self.grid, self.length).take(targets)
        rules = [
            (_ONE_WAY_DOORS_TO_GO, np.where(comes_back, self.length + 1, one_way_to_go)),
            (_FROM_THE_EDGE, self._neighbours[drafts.doors]),
            (_AN_ARROW_BACK, comes_back),
            (_ARROWS_IN, arrows_in.take(targets)),
            (_ARROWS_BACK_BEYOND, (comes_back[..., 0] + comes_back[..., 1]).take(targets)),
            (_DOORS_TO_GO, to_go.take(targets)),
            (_DOWN, rows),
            (_SIDEWAYS, rows == self._rows[:, None]),
            (_BLOCKS_TO_GO, self._blocks[drafts.finish].take(targets)),
            (_FAR_FROM_THE_FINISH, self._on_paper[drafts.finish].take(targets)),
            (_FAR_FROM_THE_START, self._on_paper[drafts.start].take(targets)),
        ]
        settings, scores = map(np.array, zip(*rules, strict=True))
        return settings.T, np.sign(scores[..., 0] - scores[..., 1])


def door_plan(rooms: RoomGrid, length: int, rng: Random) -> DoorPlan | None:
    """Plan a sheet whose way has this many questions. Return None if the grid holds none."""
    grid = NumberedGrid(rooms)
    found = islice(_random_routes(rooms, length, rng), _FIRST_DRAFTS)
    numbered = [list(map(grid.places.index, route)) for route in found]
    if not numbered:
        return None
    doors = np.array([_doors_along(route, grid, rng) for route in numbered])
    starts, *_, finishes = np.array(numbered).T
    best = _annealed(Drafts(doors, starts, finishes), _Judge(grid, length), rng)
    return _pick_way(best, grid, length, rng) if best else None


def _random_routes(grid: RoomGrid, questions: int, rng: Random) -> Iterator[list[complex]]:
    """Yield random routes from the top row, each with the finish as one more room."""
    for _ in range(_WALKS):
        route = _random_walk(grid, questions + 1, rng)
        # The finish may lie anywhere: were it always at the bottom, "go down" would win.
        if len(route) > questions and abs(route[-1] - route[0]) >= _GATES_APART:
            yield route


def _random_walk(grid: RoomGrid, length: int, rng: Random) -> list[complex]:
    """Walk at random from the top row, but leave every room a neighbour off the route."""
    beside, route = grid.beside, list[complex]()
    spare = {room: len(near) for room, near in beside.items()}
    onward = [complex(column) for column in range(grid.columns)]
    while onward and len(route) < length:
        route.append(room := rng.choice(onward))
        for near in beside[room]:
            spare[near] -= 1
        free = (near for near in beside[room] if near not in route)
        # A room on the route needs a spare for its wrong door, and any other for its right one.
        onward = [near for near in free if all(spare[other] > 1 for other in beside[near])]
    return route


def _doors_along(route: list[int], grid: NumberedGrid, rng: Random) -> list[list[int]]:
    """Return two random doors for each room that allow this route. One always leads off it."""
    onward, doors = dict(pairwise(route)), []
    for room, near in enumerate(grid.beside):
        if room == route[-1]:
            doors.append([room, room])
            continue
        off = rng.choice([other for other in near if other not in route])
        second = onward.get(room, rng.choice([other for other in near if other != off]))
        doors.append(sorted([off, second]))
    return doors


def _annealed(drafts: Drafts, judge: _Judge, rng: Random) -> Drafts | None:
    """Anneal the drafts side by side, drop the worst as they go, and return the best one."""
    verdicts, rounds = judge.verdicts(drafts), _ROUNDS_A_ROOM * judge.grid.size
    for done in range(_MOST_OVERRUN * rounds):
        kept = np.arange(len(drafts.start))
        parents = np.arange(_CHANGED_DRAFTS) % len(kept)
        changed = drafts.take(parents)
        judge.grid.change_some_doors(changed, rng)
        drafts, parents = changed.concatenated(drafts), np.concatenate([parents, kept])
        verdicts = _Verdicts(*np.hstack([judge.verdicts(changed), verdicts]))

        doublings = min(_MOST_DOUBLINGS, _DOUBLINGS * done // rounds)
        cost = verdicts.cost + verdicts.unreached * (_UNREACHED_ROOM << doublings)
        tolerance = max(0, _TOLERANCE * (rounds - done) // rounds)
        heirs = _best_of_each_parent(cost, parents, tolerance, rng)
        count = max(_FEWEST_KEPT, _FIRST_DRAFTS * _NARROWING // (_NARROWING + done))
        best = heirs[np.argsort(cost[heirs], kind="stable")[:count]]
        drafts, verdicts = drafts.take(best), _Verdicts(*(each[best] for each in verdicts))
        if done >= rounds and not verdicts.unreached[0]:
            return drafts.take(np.array([0]))
    return None


def _best_of_each_parent(cost: Ints, parents: Ints, tolerance: int, rng: Random) -> Ints:
    """Return the number of the cheapest draft among each parent and its changed copies."""
    discounted = cost.copy()
    # The copies get a random discount, so that the search can climb out of a dip.
    discounted[:_CHANGED_DRAFTS] -= random_ints(rng, tolerance + 1, _CHANGED_DRAFTS)
    order = np.argsort(discounted, kind="stable")
    return order[np.unique(parents[order], return_index=True)[1]]


def _pick_way(draft: Drafts, grid: NumberedGrid, length: int, rng: Random) -> DoorPlan:
    """Pick at random a way that these arrows allow, and a right door for every other room."""
    to_go = arrows.doors_to_finish(draft, grid, length)
    ways = arrows.possible_ways(draft, grid, length, to_go, grid.sides(draft))
    required = grid.members(ways.required)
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
        doors[grid.places[room]] = Doors(grid.places[right], grid.places[wrong])
    route = [grid.places[draft.start[0]]]
    while route[-1] in doors:
        route.append(doors[route[-1]].right)
    return DoorPlan(route, doors)


def _guessers_edges(bias: Ints, choices: Ints, rooms: Ints) -> tuple[Ints, Ints]:
    """Return the edge of the best guesser and that of each rule, over this many rooms.

    A rule's edge is above 0 if the door with its higher score is the likelier to be right.
    """
    best = np.abs(bias).sum(axis=-1)
    rules = (choices * bias).sum(axis=-1)
    return _HALF * best // rooms, _HALF * rules // rooms
