"""Proves a field of signs from its print: reads each, applies the rule, and seeks every route."""

import re
from collections import defaultdict
from itertools import groupby, pairwise, product
from typing import Any

from pydantic import BaseModel

from mazeprint.proof.claims import ClaimedPuzzle, Point
from mazeprint.proof.proof import BoardProof, Faults, encloses

Spot = tuple[int, int]  # Row and column.

_CELL_PIXELS = 16
_SIDES = {(-1, 0): "↑", (0, 1): "→", (1, 0): "↓", (0, -1): "←"}


class ClaimedRule(BaseModel, defer_build=True):
    divisor: int | None
    remainder: int
    right: list[str]


class _Claims(ClaimedPuzzle):
    signs: list[list[str | None]] | None = None
    route: list[tuple[int, int]] | None = None
    rule: ClaimedRule | None = None


class FieldProof(BoardProof):
    """Solves a printed field by its rule, and holds the result against the report."""

    claims = _Claims
    puzzle: _Claims

    def __init__(self, puzzle: _Claims, page: Any) -> None:
        super().__init__(puzzle, page, _CELL_PIXELS)
        self.claimed = puzzle.signs or [[]]
        left, bottom, _, top = puzzle.puzzle.box
        self.left, self.top, self.side = left, top, max(0.01, top - bottom) / len(self.claimed)

    def faults(self) -> Faults:
        """Yield a fault unless the printed signs that fit the rule give just the reported way."""
        puzzle, signs = self.puzzle, self._read_signs()
        claimed = {
            (row, column): sign
            for row, line in enumerate(self.claimed)
            for column, sign in enumerate(line)
            if sign
        }
        if not self.text.has(puzzle.question or ""):
            yield "wrong text", "its rule is not printed. Build again."
        ways = {spot for spot, sign in signs.items() if puzzle.rule and _fits(sign, puzzle.rule)}
        start, finish = (self._spot_at(gate.inside) for gate in (puzzle.gates[0], puzzle.gates[-1]))
        route = _shortest_route(start, finish, ways)
        if not route:
            yield "unsolvable", "the signs that fit do not lead to the finish. Build again."
        elif any(_shortest_route(start, finish, ways, shut={*step}) for step in pairwise(route)):
            yield "second way", "the signs that fit give more than one way. Build again."
        elif _has_a_diagonal(ways):
            yield "diagonal", "two ways touch at a corner. Build again."
        elif route != puzzle.route or claimed != signs:
            yield "wrong text", "some signs are changed or missing. Build again."
        else:
            steps = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route))
            self.answer = ", ".join(f"{_SIDES[step]}{len([*run])}" for step, run in groupby(steps))
            self.in_the_key = {self._middle_of_spot(spot): spot in route for spot in signs}

    def _read_signs(self) -> dict[Spot, str]:
        signs = defaultdict[Spot, str](str)
        for snippet in self.text.snippets:
            middle = snippet.middle
            # In a shape's free corners stand the gates' labels.
            if encloses(self.puzzle.puzzle.box, middle) and self._is_in_field(middle):
                signs[self._spot_at(middle)] += snippet.text
        known = sorted({sign for row in self.claimed for sign in row if sign})
        return {spot: self.text.recognised(sign, known) for spot, sign in signs.items()}

    def _is_in_field(self, point: Point) -> bool:
        x, y = self.pixel(self._middle_of_spot(self._spot_at(point)))
        return bool(self.within[round(y), round(x)])

    def _spot_at(self, point: Point) -> Spot:
        return int((self.top - point[1]) / self.side), int((point[0] - self.left) / self.side)

    def _middle_of_spot(self, spot: Spot) -> Point:
        return self.left + (spot[1] + 0.5) * self.side, self.top - (spot[0] + 0.5) * self.side


def _fits(sign: str, rule: ClaimedRule) -> bool:
    """Whether a sign obeys the rule, and so may be stepped on."""
    if rule.divisor:
        return bool(re.fullmatch(r"\d{1,9}", sign)) and int(sign) % rule.divisor == rule.remainder
    return sign in rule.right


def _shortest_route(
    start: Spot, finish: Spot, ways: set[Spot], shut: set[Spot] | None = None
) -> list[Spot]:
    """Return the shortest route that takes no step between the two `shut` spots, or [] if none."""
    routes, queue = {start: [start]}, [start] if start in ways else []
    for here in queue:
        for there in ((here[0] + down, here[1] + across) for down, across in _SIDES):
            if there in ways and there not in routes and {here, there} != shut:
                routes[there] = [*routes[here], there]
                queue.append(there)
    return routes.get(finish, [])


def _has_a_diagonal(ways: set[Spot]) -> bool:
    """Whether two of these spots touch only at a corner, with no bend that joins them."""
    return any(
        (row + 1, column + side) in ways
        and ways.isdisjoint([(row + 1, column), (row, column + side)])
        for (row, column), side in product(ways, (-1, 1))
    )
