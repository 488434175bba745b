"""Solves teaching sheets from their entries in a report, with none of the product's code."""

import operator
import re
from collections import defaultdict
from itertools import permutations, product

OPERATIONS = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "·": operator.mul,
    "÷": operator.truediv,
    ":": operator.truediv,
}
SIDES = (-1, 0), (0, 1), (1, 0), (0, -1)


def is_right(question, answer):
    filled = question.replace("?", answer) if "?" in question else f"{question} = {answer}"
    first, sign, second, result = re.fullmatch(r"(\d+) (.) (\d+) = (\d+)", filled).groups()
    is_by_zero = sign in "÷:" and second == "0"
    return not is_by_zero and OPERATIONS[sign](int(first), int(second)) == int(result)


def right_doors(rooms, judge=is_right):
    """Fails unless each room has exactly one."""
    found = [[d for d in room["doors"] if judge(room["question"], d["answer"])] for room in rooms]
    assert all(len(doors) == 1 for doors in found)
    return [doors[0] for doors in found]


def walk(room, right):
    """The rooms up to the finish, or None if right answers go round in a circle."""
    passed = []
    while room is not None:
        if room in passed:
            return None
        passed.append(room)
        room = right[room]["to"]
    return passed


def proved_way(rooms, judge=is_right):
    """Fails if the finish is not reached, or is reached after a wrong door."""
    right = right_doors(rooms, judge)
    way = walk(0, right)
    wrong = [door["to"] for n in way for door in rooms[n]["doors"] if door is not right[n]]
    assert len(wrong) >= len(way) and all(walk(room, right) is None for room in wrong)
    return way


def _answer_rules():
    rules = {"size": int, "digits": len, "last digit": lambda text: text[-1]}
    rules |= {f"ends in {d}": lambda text, d=d: text.endswith(d) for d in "0123456789"}
    return rules | {"even": lambda text: int(text) % 2, "round": lambda text: text[-1] in "05"}


def _middle(box):
    return complex(box[0] + box[2], box[1] + box[3]) / 2


def _scores(puzzle, number, door, came_from):
    """What each rule makes of one door. A reader takes the door with the highest, or the lowest."""
    rooms = puzzle["rooms"]
    here, start, finish = map(_middle, (rooms[number]["box"], rooms[0]["box"], puzzle["finish"]))
    there = finish if door["to"] is None else _middle(rooms[door["to"]]["box"])

    def heading(step):
        return complex(round(step.real / abs(step)), round(step.imag / abs(step)))

    step, to_go = heading(there - here), finish - there
    ahead = -1j if came_from is None else heading(here - _middle(rooms[came_from]["box"]))
    turn = step / ahead
    scores = {("answer", name): rule(door["answer"]) for name, rule in _answer_rules().items()}
    for order in permutations(range(4)):
        scores["direction", f"compass {order}"] = order.index([1j, 1, -1j, -1].index(step))
    return scores | {
        ("direction", "straight on"): turn == 1,
        ("direction", "to the left"): turn.imag,
        ("direction", "toward the finish"): round(abs(to_go)),
        ("direction", "toward it by blocks"): round(abs(to_go.real) + abs(to_go.imag)),
        ("direction", "away from the start"): round(abs(there - start)),
        ("direction", "first listed"): rooms[number]["doors"].index(door),
        ("arrows", "one comes back"): door["to"] is not None
        and any(other["to"] == number for other in rooms[door["to"]]["doors"]),
        ("arrows", "most lead in"): sum(
            other["to"] == door["to"] for room in rooms for other in room["doors"]
        ),
    }


def edges_over_chance(puzzles):
    """In points, by whether it counts the way's rooms or all, the sort of rule, and its name."""
    leans = defaultdict(list)
    for puzzle in puzzles:
        rooms = puzzle["rooms"]
        right, way = right_doors(rooms), proved_way(rooms)
        before = dict(zip(way[1:], way, strict=False))
        for number, room in enumerate(rooms):
            (wrong,) = (door for door in room["doors"] if door is not right[number])
            pair = right[number], wrong
            own, other = (_scores(puzzle, number, door, before.get(number)) for door in pair)
            for scope, rule in product(["all", "way"] if number in way else ["all"], own):
                leans[(scope, *rule)].append((own[rule] > other[rule]) - (own[rule] < other[rule]))
    return {rule: abs(50 * sum(each) / len(each)) for rule, each in leans.items()}


def routes_through(puzzle, fits):
    """Every way from the first sign of the route to its last. Fails if a diagonal tempts."""
    ways = {
        (row, column)
        for row, signs in enumerate(puzzle["signs"])
        for column, sign in enumerate(signs)
        if sign is not None and fits(sign)
    }
    for (row, column), side in product(ways, (-1, 1)):
        if (row + 1, column + side) in ways:
            assert len(ways & {(row + 1, column), (row, column + side)}) == 1
    found, open_ends = [], [[tuple(puzzle["route"][0])]]
    while open_ends:
        route = open_ends.pop()
        if route[-1] == tuple(puzzle["route"][-1]):
            found.append(list(map(list, route)))
        beside = ((route[-1][0] + down, route[-1][1] + across) for down, across in SIDES)
        open_ends += [[*route, spot] for spot in beside if spot in ways and spot not in route]
    return found
