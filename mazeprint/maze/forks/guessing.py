"""Works out how well a guesser who reads no question can do on a draft's arrows.

The way is drawn evenly from all that the arrows allow, so these figures are exact. Each is an
*edge*: the share of rooms won beyond a half, in thousandths. They are whole numbers, so that every
machine ranks the drafts alike.
"""

from typing import NamedTuple

import numpy as np

from mazeprint.maze.forks.arrows import Drafts, Floor, Ints
from mazeprint.maze.forks.ways import doors_to_finish, possible_ways, unreached

_NO_WAY = 10**9  # The cost of a draft that allows no way.
_HALF = 500  # Thousandths.
# Costs for each thousandth of the best guesser's edge.
_IN_ALL_ROOMS = 10
_ON_THE_WAY = 2
# A flat floor cannot be wholly fair, so what is left is kept from the rules that a child might try.
# These are costs for each thousand of a rule's squared edge.
_BY_ARROWS_IN = 50
_BY_AN_ARROW_BACK = 30
_BY_PLACE = 60
_BY_CLOSE_STUDY = 6
_RULES_IN_ALL_ROOMS = 3  # Times their cost on the way.


class Verdicts(NamedTuple):
    """What each draft gives away, and how many of its rooms cannot be reached."""

    cost: Ints
    unreached: Ints


class Judge:
    """Weighs drafts for one floor and one length of way."""

    def __init__(self, floor: Floor, length: int) -> None:
        self.floor = floor
        self.length = length
        places = np.array(floor.places)
        gaps = places[:, None] - places
        across, down = (np.abs(each).astype(np.int64) for each in (gaps.real, gaps.imag))
        self._rows = places.imag.astype(np.int64)
        self._neighbours = np.array(list(map(len, floor.beside)))
        self._blocks = across + down
        self._on_paper = (across * round(100 * floor.grid.pitch)) ** 2 + (down * 100) ** 2

    def verdicts(self, drafts: Drafts) -> Verdicts:
        """Judge every draft. The lower its cost, the less its arrows tell."""
        floor, sides = self.floor, self.floor.sides(drafts)
        to_go = doors_to_finish(drafts, floor, self.length)
        ways = possible_ways(drafts, floor, self.length, to_go, sides)
        sound, firsts, counts = np.unique(ways.draft, return_index=True, return_counts=True)
        members = floor.members(np.concatenate([ways.required, ways.required & ways.rooms]))
        required, taken = np.split(np.add.reduceat(members, firsts, axis=1, dtype=np.int32), 2)

        # A room's bias is how many more of the ways make its first door right than its second.
        # Ways that leave its answer open are used to cancel the bias of the others.
        excess = (2 * required.max(axis=0) - counts[:, None]).clip(0)
        bias = np.sign(required[0] - required[1]) * excess
        # The way's last room is left out, since nothing can hide its door into the finish.
        way_bias = (taken[0] - taken[1]) * (to_go[sound] > 1)
        weights, choices = self._rules_of_thumb(drafts.take(sound), to_go[sound])
        best, rules = _edges(bias, choices, counts * (floor.size - 1))
        way_best, way_rules = _edges(way_bias, choices, counts * (self.length - 1))

        cost = np.full(len(to_go), _NO_WAY, np.int64)
        by_rules = weights @ (way_rules**2 + _RULES_IN_ALL_ROOMS * rules**2) // 1000
        cost[sound] = _IN_ALL_ROOMS * best + _ON_THE_WAY * way_best + by_rules
        return Verdicts(cost, unreached(drafts, floor, sides))

    def _rules_of_thumb(self, drafts: Drafts, to_go: Ints) -> tuple[Ints, Ints]:
        """Return each rule's weight, and its choice in every room: 1 or -1 for a door, else 0."""
        targets, rooms = drafts.targets, self.floor.rooms
        returns = drafts.doors.reshape(-1, 2).take(targets, axis=0) == rooms[:, None, None]
        comes_back = (returns[..., 0] | returns[..., 1]).astype(np.int64)
        arrows_in = np.bincount(targets.ravel(), minlength=to_go.size)
        rows = self._rows[drafts.doors]
        one_way = drafts._replace(doors=np.where(comes_back, rooms[:, None], drafts.doors))
        one_way_to_go = doors_to_finish(one_way, self.floor, self.length).take(targets)
        rules = [
            (_BY_CLOSE_STUDY, np.where(comes_back, self.length + 1, one_way_to_go)),
            (_BY_CLOSE_STUDY, self._neighbours[drafts.doors]),
            (_BY_AN_ARROW_BACK, comes_back),
            (_BY_ARROWS_IN, arrows_in.take(targets)),
            (_BY_CLOSE_STUDY, (comes_back[..., 0] + comes_back[..., 1]).take(targets)),
            (_BY_CLOSE_STUDY, to_go.take(targets)),
            (_BY_PLACE, rows),
            (_BY_PLACE, rows == self._rows[:, None]),
            (_BY_PLACE, self._blocks[drafts.finish].take(targets)),
            (_BY_PLACE, self._on_paper[drafts.finish].take(targets)),
            (_BY_PLACE, self._on_paper[drafts.start].take(targets)),
        ]
        weights, scores = map(np.array, zip(*rules, strict=True))
        return weights, np.sign(scores[..., 0] - scores[..., 1])


def _edges(bias: Ints, choices: Ints, rooms: Ints) -> tuple[Ints, Ints]:
    """Return the edge of the best guesser and that of each rule, over this many rooms."""
    best = np.abs(bias).sum(axis=-1)
    rules = np.abs((choices * bias).sum(axis=-1))
    return _HALF * best // rooms, _HALF * rules // rooms
