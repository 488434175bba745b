"""Proves a maze with rules: reads its passages and signs from the page, and solves it by those.

The report only says where each cell and door is. The solver here is the check's own.
"""

import cmath
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal, Self

from pydantic import FiniteFloat, model_validator

from mazeprint.proof.claims import ClaimedPuzzle, Point
from mazeprint.proof.passages import PassageProof
from mazeprint.proof.proof import Faults, PageText
from mazeprint.proof.signs import PrintedSign, PrintedSigns

_Graph = Mapping[int, Sequence[int]]

_MOST_WITHOUT_THE_RULE = 0.8  # Of the answer's length.
_MOST_LOOPS = 14  # No maze of ours has as many, and all their ways could take hours to try.
_ARROWS = "→↗↑↖←↙↓↘"  # Eighths of a turn on a PDF page, whose y grows upward.
_NEAR_AN_ARROW = 1.15  # Radians, like the next.
_MOVED_BY_A_ROAD = 0.25  # The arrows were chosen between walls.
_UNLIKE = "Build again; if it stays, use pictures that differ more."


class _Claims(ClaimedPuzzle):
    rules: dict[str, list[Any]]
    rule_texts: list[str]
    legend_signs: list[Literal["hazards", "collect", "key", "padlock", "portal", "arrow"]]
    cell_points: list[Point]
    door_points: list[tuple[int, int, FiniteFloat, FiniteFloat]]
    answer_cells: list[int]

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        """Fail validation if a cell or a part of the legend is missing."""
        cells = {cell for door in self.door_points for cell in door[:2]} | {*self.answer_cells}
        is_known = self.answer_cells and all(0 <= cell < len(self.cell_points) for cell in cells)
        if not (is_known and self.door_points and len(self.legend) == len(self.legend_signs) > 0):
            raise ValueError("a cell or a sign is missing")
        return self


class _Found:
    """The signs that a page has, by what they mean."""

    def __init__(self) -> None:
        self.cells = defaultdict[str, dict[int, str]](dict)  # By a sign's name, with each letter.
        self.arrows: set[tuple[int, int]] = set()  # Each from a cell, to a cell.
        self.unknown = 0

    def with_letter(self, name: str) -> dict[str, list[int]]:
        by_letter = defaultdict[str, list[int]](list)
        for cell, letter in sorted(self.cells[name].items()):
            by_letter[letter].append(cell)
        return by_letter

    def as_claimed(self) -> dict[str, list[Any]]:
        """Return the signs in the form of the report's `rules`."""
        keys, padlocks = self.with_letter("key"), self.with_letter("padlock")
        rules: dict[str, list[Any]] = {
            "hazards": [*self.cells["hazards"]],
            "collect": [*self.cells["collect"]],
            "one_way": list(map(list, self.arrows)),
            "portals": [*self.with_letter("portal").values()],
            "padlocks": [
                {"key": _only(keys[letter]), "padlock": _only(padlocks[letter])}
                for letter in {*keys, *padlocks}
            ],
        }
        return {key: signs for key, signs in rules.items() if signs}


def _only(cells: list[int]) -> int | None:
    return cells[0] if len(cells) == 1 else None


class RuleProof(PassageProof):
    """Solves a printed maze by the signs that it finds there, which it knows from the legend."""

    claims = _Claims
    puzzle: _Claims

    def __init__(self, puzzle: _Claims, page: Any) -> None:
        self.text, self.found = PageText(page), _Found()
        doors = {(first, second): (x, y) for first, second, x, y in puzzle.door_points}
        has_arrows = "arrow" in puzzle.legend_signs
        places = list(doors.values()) if has_arrows else puzzle.cell_points
        signs = PrintedSigns(puzzle, page, places, self.text)
        pairs = list(doors)
        for place, sign in signs.by_place.items():
            if has_arrows:
                self._note_arrow(sign, pairs[place], puzzle)
            elif (index := signs.in_the_legend(sign)) is None:
                self.found.unknown += 1
            else:
                self.found.cells[puzzle.legend_signs[index]][place] = sign.letter
        self.has_its_legend = all(signs.legend)
        portals = [puzzle.cell_points[cell] for cell in self.found.cells["portal"]]
        with signs.left_out():
            super().__init__(puzzle, page, puzzle.cell_points, doors, portals)
        self.way: list[int] = []

    def _note_arrow(self, sign: PrintedSign, pair: tuple[int, int], puzzle: _Claims) -> None:
        first, second = (complex(*puzzle.cell_points[cell]) for cell in pair)
        if sense := sign.points_along(second - first):
            self.found.arrows.add(pair if sense > 0 else (pair[1], pair[0]))
        else:
            self.found.unknown += 1

    def own_faults(self) -> Faults:
        """Yield a fault unless the printed signs are needed, and give just the reported answer."""
        puzzle, found = self.puzzle, self.found
        start, finish = (self.cell_at(gate.inside) for gate in (puzzle.gates[0], puzzle.gates[-1]))
        if not (self.has_its_legend and all(map(self.text.has, puzzle.rule_texts))):
            yield "wrong text", "its rule is not printed. Build again."
            return
        is_a_line = not {"hazards", "collect"}.isdisjoint(puzzle.legend_signs)
        ways = (_lines if is_a_line else _shortest_walks)(self.graph, found, start, finish)
        ignored = _shortest_walks(self.graph, _Found(), start, finish)
        if not ways:
            yield "unsolvable", f"by its signs, no way leads to the finish. {_UNLIKE}"
        elif len(ways) > 1:
            yield "second way", f"by its signs, it has more than one answer. {_UNLIKE}"
        elif ways[0] != puzzle.answer_cells:
            yield "wrong answer", "by its signs, the answer is not the key's. Build again."
        elif found.unknown or _sorted(found.as_claimed()) != _sorted(puzzle.rules):
            yield "wrong sign", f"some of its signs are changed or missing. {_UNLIKE}"
        elif ignored and len(ignored[0]) > _MOST_WITHOUT_THE_RULE * len(ways[0]):
            yield "idle rule", "it is hardly longer with its rule than without. Build again."
        else:
            self.way = ways[0]

    def key_faults(self, page: Any) -> Faults:
        """Yield a fault unless the key's line takes the passages of the answer, and no others."""
        beside_signs = {cell for cells in self.found.cells.values() for cell in cells}
        return self.line_faults(page, self.way or self.puzzle.answer_cells, beside_signs)

    def listed_faults(self, page: Any) -> Faults:
        """Yield a fault unless the listed arrows point the answer's way at each of its forks."""
        assert self.puzzle.listed
        listed = [sign for sign in PageText(page).within(self.puzzle.listed.box) if sign in _ARROWS]
        forks = list(self._ways_at_forks())
        is_right = len(listed) == len(forks) and all(map(_points_to_the_first, listed, forks))
        if self.way and not is_right:
            yield "broken key", "the list does not give its answer. Build again."

    def _ways_at_forks(self) -> Iterator[list[complex]]:
        """Yield the headings among which the answer chooses at each fork, with its own first."""
        points, before = [complex(*point) for point in self.puzzle.cell_points], None
        for cell, ahead in pairwise(self.way):
            if ahead in self.graph[cell] and (others := set(self.graph[cell]) - {before, ahead}):
                yield [points[other] - points[cell] for other in (ahead, *others)]
            before = cell


def _points_to_the_first(arrow: str, headings: Sequence[complex]) -> bool:
    """Whether a reader would take a listed arrow for the first of these headings."""
    own = cmath.rect(1, _ARROWS.index(arrow) * cmath.pi / 4)
    right, *wrong = (abs(cmath.phase(heading * own.conjugate())) for heading in headings)
    return right < min(_NEAR_AN_ARROW, min(wrong) + _MOVED_BY_A_ROAD)


def _sorted(rules: Mapping[str, list[Any]]) -> dict[str, list[str]]:
    return {key: sorted(map(str, signs)) for key, signs in rules.items()}


def _shortest_walks(graph: _Graph, found: _Found, start: int, finish: int) -> list[list[int]]:
    """Return none, one or two of the shortest walks that obey all keys, arrows and portals."""
    keys, padlocks = found.cells["key"], found.cells["padlock"]
    portals = found.with_letter("portal").values()
    twins = {cell: [twin for twin in cells if twin != cell] for cells in portals for cell in cells}
    first = start, frozenset[str]()
    came_from, ring = {first: list[tuple[int, frozenset[str]]]()}, [first]
    while ring and not (ends := [state for state in ring if state[0] == finish]):
        onward = defaultdict(list)
        for cell, held in ring:
            for other in *graph[cell], *twins.get(cell, ()):
                is_locked = other in padlocks and padlocks[other] not in held
                state = other, (held | {keys[other]} if other in keys else held)
                if not (is_locked or (other, cell) in found.arrows or state in came_from):
                    onward[state].append((cell, held))
        came_from |= onward
        ring = list(onward)
    walks = [[end] for end in ends] if ring else []
    while walks and came_from[walks[0][-1]]:
        walks = [[*walk, before] for walk in walks for before in came_from[walk[-1]]][:2]
    return [[cell for cell, _ in reversed(walk)] for walk in walks]


def _lines(graph: _Graph, found: _Found, start: int, finish: int) -> list[list[int]]:
    """Return none, one or two ways that pass no hazard, all things, and no cell twice."""
    shut, things = found.cells["hazards"], found.cells["collect"].keys()
    left = {cell: set(own).difference(shut) for cell, own in graph.items() if cell not in shut}
    tips = list(left)
    for tip in tips:  # Dead ends are pared away, so that each is not tried again and again.
        if tip not in (start, finish) and len(left.get(tip, ())) == 1:
            (other,) = left.pop(tip)
            left[other].remove(tip)
            tips.append(other)
    if sum(Counter(map(len, left.values()))[n] * (n - 2) for n in range(3, 9)) > 2 * _MOST_LOOPS:
        return [[start], [finish]]
    answers, way, untried = list[list[int]](), {start: None}, [iter(left.get(start, ()))]
    while untried and len(answers) < 2:
        if (cell := next(untried[-1], None)) is None:
            untried.pop()
            way.popitem()
        elif cell == finish:
            answers += [[*way, cell]] if things <= way.keys() else []
        elif cell not in way:
            way[cell] = None
            untried.append(iter(left[cell]))
    return answers
