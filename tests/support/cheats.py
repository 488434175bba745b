"""Scores the doors of a `forks` sheet without reading a question, with none of the product's code.

A sheet is its entry in a report. A rule gives each door a score, and a guesser takes the door with
the highest, or the lowest.
"""

from collections import Counter
from itertools import permutations
from typing import NamedTuple

import numpy as np

from support.lessons import is_right, proved_way, right_doors
from support.rules import steps_from

FAR = 30  # Doors, for a room that cannot be reached.
COMPASS = {"up": 1j, "right": 1, "down": -1j, "left": -1}
PLAIN_RULES = (
    "arrows in (all arrows)",
    "an arrow comes back",
    "doors to the finish (all arrows)",
    "doors from the start (all arrows)",
    "on paper from the finish",
    "on paper from the start",
    "edges of the page",
    "down",
    "sideways",
)


class Arrows:
    """The arrows of a sheet. The start is room 0, and the finish is the last room."""

    def __init__(self, puzzle):
        rooms = puzzle["rooms"]
        self.finish = len(rooms)
        self.out = [
            [self.finish if door["to"] is None else door["to"] for door in room["doors"]]
            for room in rooms
        ] + [[]]
        self.one_way = [
            [to for to in doors if room not in self.out[to]] for room, doors in enumerate(self.out)
        ]
        boxes = np.array([*(room["box"] for room in rooms), puzzle["finish"]])
        x, y = ((boxes[:, n] + boxes[:, n + 2]).round(1) / 2 for n in (0, 1))
        self.on_paper = x + 1j * y
        self.place = _ranks(x) + 1j * _ranks(y)


def _ranks(values):
    return np.array([len(set((values[values < value - 1]).round())) for value in values])


def _reversed(out):
    return [[room for room, doors in enumerate(out) if to in doors] for to in range(len(out))]


def _steps(source, out):
    steps = steps_from(out, source)
    return np.array([steps.get(room, FAR) for room in range(len(out))])


def _matrix(out):
    return np.array([[to in doors for to in range(len(out))] for doors in out], float)


def _pattern_scores(out, name):
    """Score each room by a set of arrows: all of them, or those with no arrow coming back."""
    into, matrix, finish = _reversed(out), _matrix(out), len(out) - 1
    steps = np.array([_steps(room, out) for room in range(len(out))])
    visits = np.linalg.inv(np.eye(len(out)) - 0.48 * matrix)
    shortest = [
        np.linalg.matrix_power(matrix, n)[room, finish] for room, n in enumerate(steps[:, -1])
    ]
    scores = {
        "arrows in": matrix.sum(axis=0),
        "just one arrow in": matrix.sum(axis=0) == 1,
        "arrows in, two rooms back": (matrix @ matrix).sum(axis=0),
        "arrows into the rooms beyond": matrix @ matrix.sum(axis=0),
        "rooms within two doors": (steps <= 2).sum(axis=1),
        "rooms within three doors": (steps <= 3).sum(axis=1),
        "rooms it reaches": (steps < FAR).sum(axis=1),
        "rooms that reach it": (steps < FAR).sum(axis=0),
        "reaches the finish": steps[:, finish] < FAR,
        "reached from the start": steps[0] < FAR,
        "doors to the finish": steps[:, finish],
        "doors from the start": steps[0],
        "doors from start to finish through it": steps[0] + steps[:, finish],
        "doors back to the start": steps[:, 0],
        "shortest paths to the finish": np.log1p(shortest),
        "shortest circle": [min([FAR, *steps[room, into[room]]]) for room in range(len(out))],
        "a random walk from it finishes": np.log(visits[:, finish].clip(1e-6)),
        "a random walk from the start meets it": np.log(visits[0].clip(1e-6)),
        "random walks from anywhere meet it": visits.sum(axis=0),
    }
    return {f"{rule} ({name})": np.asarray(each, float) for rule, each in scores.items()}, steps


def _place_scores(arrows):
    place, paper = arrows.place, arrows.on_paper
    corner = complex(place.real.max(), place.imag.max())
    from_middle = place - corner / 2
    scores = {
        "edges of the page": 1 * (place.real % corner.real == 0) + (place.imag % corner.imag == 0),
        "from the middle": abs(from_middle),
        "columns from the middle": abs(from_middle.real),
        "rows from the middle": abs(from_middle.imag),
    }
    for name, end in ("start", 0), ("finish", -1):
        gap = place - place[end]
        scores |= {
            f"rooms from the {name}": abs(gap),
            f"blocks from the {name}": abs(gap.real) + abs(gap.imag),
            f"columns from the {name}": abs(gap.real),
            f"rows from the {name}": abs(gap.imag),
            f"on paper from the {name}": (abs(paper - paper[end]) / 100).round(2),
        }
    return scores


def arrow_scores(puzzle):
    """For each rule on the arrows and the page, its score for both doors of every room."""
    arrows = Arrows(puzzle)
    to, here = np.array(arrows.out[:-1]), np.arange(arrows.finish)[:, None]
    comes_back = _matrix(arrows.out)[to, here]
    two_way = np.array([*comes_back.sum(axis=1), 0])
    every, steps = _pattern_scores(arrows.out, "all arrows")
    one_way, one_way_steps = _pattern_scores(arrows.one_way, "one-way arrows")
    by_room = every | one_way | _place_scores(arrows)
    by_room["its doors that come back"] = two_way
    by_room["both its doors come back"] = two_way == 2
    by_room["doors that come back, beyond it"] = _matrix(arrows.out) @ two_way
    scores = {rule: each[to] for rule, each in by_room.items()}
    step = arrows.place[to] - arrows.place[here]
    is_hopeless = (comes_back > 0) | (one_way_steps[to, -1] == FAR)
    scores |= {side: step == unit for side, unit in COMPASS.items()}
    return scores | {
        "sideways": step.imag == 0,
        "first listed": np.tile([1, 0], (len(to), 1)),
        "an arrow comes back": comes_back,
        "doors back to this room": steps[to, here],
        "doors to the other door's room": steps[to, to[:, ::-1]],
        "comes back, or one-way arrows never finish": is_hopeless,
        "backward from the finish by one-way arrows": np.where(
            is_hopeless, FAR, one_way_steps[to, -1]
        ),
        "comes back, else fewest arrows in": 5 * comes_back + scores["arrows in (all arrows)"],
        "comes back, else most arrows in": 5 * comes_back - scores["arrows in (all arrows)"],
    }


def answer_scores(puzzle):
    """For each rule on the answers' looks, its score for both doors of every room."""
    rooms = puzzle["rooms"]
    pairs = [[door["answer"] for door in room["doors"]] for room in rooms]
    on_doors = Counter(answer for pair in pairs for answer in pair)
    asked = Counter(room["question"] for room in rooms)
    partners = {a: {b for pair in pairs if a in pair for b in pair} for a in on_doors}

    def size(text):
        first = text.split()[0]
        return int(first) if first.isdecimal() else 0

    middle = np.median([size(answer) for answer in on_doors.elements()])
    rules = {
        "length": len,
        "size": lambda text: np.log1p(size(text)),
        "size from the sheet's median": lambda text: np.log1p(abs(size(text) - middle)),
        "first sign": lambda text: ord(text[0]) % 32,
        "last sign": lambda text: ord(text[-1]) % 32,
        "even": lambda text: size(text) % 2,
        "round": lambda text: text[-1] in "05",
        "doors with this answer": on_doors.get,
        "answers it is paired with": lambda text: len(partners[text]),
    } | {f"ends in {d}": lambda text, d=d: text.endswith(d) for d in "0123456789"}
    scores = {name: [list(map(rule, pair)) for pair in pairs] for name, rule in rules.items()}
    alike = Counter((r["question"], a) for r, pair in zip(rooms, pairs, strict=True) for a in pair)
    scores["doors with this answer and this question"] = [
        [alike[room["question"], answer] for answer in pair]
        for room, pair in zip(rooms, pairs, strict=True)
    ]
    scores["rooms with this question"] = [[asked[room["question"]]] * 2 for room in rooms]
    return {name: np.array(each) for name, each in scores.items()}


def possible_ways(arrows, length):
    """Yield every way of this length that the arrows allow, as its (room, door) pairs."""
    out, to_go = arrows.out, _steps(arrows.finish, _reversed(arrows.out))

    def can_circle(astray, passed):
        rest = set(range(arrows.finish)) - passed
        while stuck := {room for room in rest if rest.isdisjoint(out[room])}:
            rest -= stuck
        return astray <= rest

    def onward(room, taken, passed, astray):
        if room == arrows.finish:
            if len(taken) == length and can_circle(astray, passed):
                yield taken
        elif len(taken) + to_go[room] <= length:
            for door in 0, 1:
                right, wrong = out[room][door], out[room][1 - door]
                if right not in passed | astray and wrong not in passed:
                    more = [*taken, (room, door)]
                    yield from onward(right, more, passed | {right}, astray | {wrong})

    return onward(0, [], {0}, set())


def paths_to_finish(arrows, room=0, passed=frozenset()):
    """Count the paths along the arrows that meet no room twice."""
    if room == arrows.finish:
        return 1
    onward = (to for to in arrows.out[room] if to not in passed)
    return sum(paths_to_finish(arrows, to, passed | {room}) for to in onward)


class Rooms(NamedTuple):
    """The rooms of many sheets. Every array has a row for each room."""

    scores: dict  # By rule. The right door's score comes first.
    sheet: np.ndarray
    is_on_the_way: np.ndarray
    is_last: np.ndarray  # Of the way.

    @property
    def scopes(self):
        return {
            "all rooms": np.ones(len(self.sheet), bool),
            "way": self.is_on_the_way,
            "way but its last room": self.is_on_the_way & ~self.is_last,
        }

    def keys_found(self, won):
        """The share of sheets whose whole way is guessed, when the last room is taken as seen."""
        chances = np.where(self.is_on_the_way & ~self.is_last, won, 1)
        return np.multiply.reduceat(chances, np.unique(self.sheet, return_index=True)[1]).mean()


def scored_rooms(puzzles, score, judge=is_right):
    """Apply `score`, which gives a sheet's scores by rule, to all these sheets."""
    scores, facts = [], []
    for sheet, puzzle in enumerate(puzzles):
        rooms = puzzle["rooms"]
        way, right = proved_way(rooms, judge), right_doors(rooms, judge)
        is_first = np.array([[r["doors"][0] is door] for r, door in zip(rooms, right, strict=True)])
        found = score(puzzle).items()
        scores.append({rule: np.where(is_first, s, s[:, ::-1]) for rule, s in found})
        facts += [(sheet, room in way, room == way[-1]) for room in range(len(rooms))]
    joined = {rule: np.vstack([s[rule] for s in scores]).astype(float) for rule in scores[0]}
    return Rooms(joined, *map(np.array, zip(*facts, strict=True)))


def wins(pairs):
    """For each room, 1 if the first score is the higher, 0 if it is the lower, and else a half."""
    return (1 + np.sign((pairs[:, 0] - pairs[:, 1]).round(6))) / 2


def hand_rules(rooms):
    """Return each rule's wins in every room, both ways round, and those of each compass order."""
    scores = dict(rooms.scores)
    if "up" in scores:
        for order in permutations(COMPASS):
            scores[" < ".join(order)] = sum(n * scores[side] for n, side in enumerate(order))
    highest = {f"highest: {rule}": wins(pairs) for rule, pairs in scores.items()}
    return highest | {f"lowest: {rule}": 1 - wins(pairs) for rule, pairs in scores.items()}
