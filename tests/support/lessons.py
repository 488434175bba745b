"""Solves teaching sheets from their entries in a report, with none of the product's code."""

import operator
import re
from itertools import product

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
    """Whether this answers the sum. It may fill a "?", or have a remainder, as in "3 R 2"."""
    if with_remainder := re.fullmatch(r"(\d+) (?:R|r|rest) (\d+)", answer):
        division = re.fullmatch(r"(\d+) [÷:] ([1-9]\d*)", question)
        wanted = division and divmod(*map(int, division.groups()))
        return wanted == tuple(map(int, with_remainder.groups()))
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
