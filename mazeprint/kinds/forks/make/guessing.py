"""Works out how well a guesser who reads no question can do on a draft's arrows.

The way is drawn evenly from all that the arrows allow, so these figures are exact. Each is an
*edge*: the share of rooms won beyond a half, in thousandths. They are whole numbers, so that every
machine ranks the drafts alike.
"""

from typing import NamedTuple

import numpy as np

from mazeprint.kinds.forks.make.arrows import Drafts, Floor, Ints
from mazeprint.kinds.forks.make.ways import doors_to_finish, possible_ways, unreached

_NO_WAY = 10**9  # The cost of a draft that allows no way.
_HALF = 500  # Thousandths.
# Costs for each thousandth of the best guesser's edge.
_IN_ALL_ROOMS = 20
_ON_THE_WAY = 8
_RULES_IN_ALL_ROOMS = 2  # Times their cost on the way.


class _Rule(NamedTuple):
    """A rule of thumb. No flat floor is wholly fair, so the search guards most against these.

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
        (weights, aims, aims_in_rooms), choices = self._rules_of_thumb(
            drafts.take(sound), to_go[sound]
        )
        best, rules = _edges(bias, choices, counts * (floor.size - 1))
        way_best, way_rules = _edges(taken[0] - taken[1], choices, counts * self.length)
        way_rules -= (aims + aims_in_rooms // self.length)[:, None]

        cost = np.full(len(to_go), _NO_WAY, np.int64)
        by_rules = weights @ (way_rules**2 + _RULES_IN_ALL_ROOMS * rules**2) // 1000
        cost[sound] = _IN_ALL_ROOMS * best + _ON_THE_WAY * way_best + by_rules
        return Verdicts(cost, unreached(drafts, floor, sides))

    def _rules_of_thumb(self, drafts: Drafts, to_go: Ints) -> tuple[Ints, Ints]:
        """Return the rules' settings, and their choices in every room: 1 or -1, or 0 for none."""
        targets, rooms = drafts.targets, self.floor.rooms
        returns = drafts.doors.reshape(-1, 2).take(targets, axis=0) == rooms[:, None, None]
        comes_back = (returns[..., 0] | returns[..., 1]).astype(np.int64)
        arrows_in = np.bincount(targets.ravel(), minlength=to_go.size)
        rows = self._rows[drafts.doors]
        one_way = drafts._replace(doors=np.where(comes_back, rooms[:, None], drafts.doors))
        one_way_to_go = doors_to_finish(one_way, self.floor, self.length).take(targets)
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


def _edges(bias: Ints, choices: Ints, rooms: Ints) -> tuple[Ints, Ints]:
    """Return the edge of the best guesser and that of each rule, over this many rooms.

    A rule's edge is above 0 if the door with its higher score is the likelier to be right.
    """
    best = np.abs(bias).sum(axis=-1)
    rules = (choices * bias).sum(axis=-1)
    return _HALF * best // rooms, _HALF * rules // rooms
