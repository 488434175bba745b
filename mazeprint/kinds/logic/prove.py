"""Proves a logic maze from its print: reads its numbers, streets or signs, and solves those."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import Annotated, Any

import numpy as np
import pypdfium2
from pydantic import BaseModel, Field

from mazeprint.proof.claims import Bounds, ClaimedDrawing, ClaimedGate, ClaimedPuzzle, Point
from mazeprint.proof.proof import Faults, PageText, Proof, encloses
from mazeprint.proof.scan import hidden, lightness_of, within_range
from mazeprint.support.bitmaps import Mask

# A spot is a column and a row, as a complex number. A state is a spot and what is remembered there.
State = tuple[complex, complex]
Rule = Callable[[State], Iterator[State]]
_Side = Annotated[int, Field(ge=1, le=100)]

_ARROWS = {-1j: "↑", 1: "→", 1j: "↓", -1: "←"}
_CELL_PIXELS = 64
_LEGEND_PIXELS = 64
_INK = 160  # A lightness, below which a pixel is ink.
_CONTRAST = 60  # Of lightness, between a number and its square.
_SAME_COLOR = 30  # In each channel.
_SEEN = 0.9  # The share of a number's pixels that must show, with no other ink among them.
_FILLS = {"triangle": (0.4, 0.66), "circle": (0.72, 0.86), "square": (0.92, 1)}  # Of their boxes.
_LEAST_SIGN = 0.55  # The width and height of a sign, as a share of the place for it.
_LEAST_ORDER = 3  # Signs.
# In cells.
_AROUND_A_NUMBER = 0.27
_AROUND_A_SIGN = 0.18
_TO_A_SIGN = 0.3  # From a crossing. A kerb that shuts a way is nearer.
_ON_A_STREET = 0.12  # To either side of its middle, where no dash is.
_LANE = 0.1  # To the right of the middle, where a key's line runs.
_OFF_A_CROSSING = 0.25  # Nearer than this, a key's line may be turning.
_BESIDE_A_NUMBER = -0.3j


class ClaimedLogic(BaseModel, defer_build=True):
    size: tuple[_Side, _Side]
    answer: str


class _Claims(ClaimedPuzzle):
    logic: ClaimedLogic


class _Unreadable(Exception):
    """A part of the puzzle cannot be made out. It holds the fault's name and its cause."""


class LogicProof(Proof):
    """Solves the printed puzzle by its rule, and holds the report and the key against that."""

    claims = _Claims
    has_a_note_in_the_list = True
    puzzle: _Claims

    def __init__(self, puzzle: _Claims, page: Any) -> None:
        super().__init__(puzzle, page, _CELL_PIXELS)
        (columns, rows), (left, _, right, top) = puzzle.logic.size, puzzle.puzzle.box
        self.page, self.ink = page, lightness_of(self.colors) < _INK
        self.left, self.top, self.side = left, top, max(0.01, right - left) / columns
        self.spots = [complex(x, y) for y, x in product(range(rows), range(columns))]
        self.start, self.finish = (self._spot_at(puzzle.gates[end].inside) for end in (0, -1))
        self.walk: list[complex] = []  # The answer, once it is found.
        self.streets: set[tuple[complex, complex]] = set()  # Each spot, with each way out of it.

    def faults(self) -> Faults:
        """Yield a fault unless the page has one shortest answer, which is the reported one."""
        read = {"jumps": self._jumps, "sequence": self._sequence}.get(self.puzzle.kind, self._town)
        try:
            walks = _shortest_walks(*read())
        except _Unreadable as fault:
            yield fault.args[0], f"{fault.args[1]} Build again."
            return
        if not walks:
            yield "unsolvable", "by its rule, the printed maze has no way through. Build again."
        elif walks[1:]:
            yield "second way", "the printed maze has more than one shortest way. Build again."
        else:
            self.walk, self.answer = walks[0], self._in_arrows(walks[0])
            if self.answer != self.puzzle.logic.answer:
                yield "wrong answer", "the printed maze has another shortest way. Build again."

    def key_faults(self, page: Any) -> Faults:
        """Yield a fault unless the key shows the way that was found, and nothing else."""
        key = self.puzzle.solution
        assert key
        is_line = within_range(self.render(page, key), key.line_color, _SAME_COLOR)
        if not self.walk:
            return
        if self.puzzle.kind == "jumps":
            filled = {s for s in self.spots if self._along(is_line, s + _BESIDE_A_NUMBER).all()}
            counted = {spot: str(count) for count, spot in enumerate(self.walk)}
            is_right = filled == set(self.walk[1:]) and self._numbers(page, key) == counted
        else:
            is_right = self._is_driven(is_line)
        if not is_right:
            yield "broken key", "it does not show the way that was found. Build again."

    def _jumps(self) -> tuple[State, complex, Rule]:
        """Read the numbers, and return the first state, the goal and the moves."""
        numbers = self._numbers(self.page, self.puzzle.puzzle)
        if set(numbers) != set(self.spots) - {self.finish}:
            raise _Unreadable("wrong text", "a square's number is missing or cannot be read.")
        if not self._along(self.ink, self.finish).all():
            raise _Unreadable("missing sign", "the star is not printed.")

        def jump(state: State) -> Iterator[State]:
            ends = (state[0] + int(numbers[state[0]]) * way for way in _ARROWS)
            return ((end, 0) for end in ends if end in self.spots)

        return (self.start, 0), self.finish, jump

    def _town(self) -> tuple[State, complex, Rule]:
        """Read the streets, and return the first state, the goal and the moves."""
        inward, outward = self._read_ways(1)
        self.streets |= {(self.start, -inward), (self.finish, outward)}

        def drive(state: State) -> Iterator[State]:
            spot, heading = state  # With y downward, times 1j is a right turn.
            return ((spot + w, w) for w in (heading, 1j * heading) if (spot, w) in self.streets)

        return (self.start, inward), self.finish + outward, drive

    def _sequence(self) -> tuple[State, complex, Rule]:
        """Read the order, the paths and their signs. Return the first state, goal and moves."""
        order = self._order()
        self._read_ways(_TO_A_SIGN)
        signs = {}
        for spot, way in self.streets:
            middle = self._on_page(spot + way / 2)
            signs[spot, way] = _shape_in(self.ink[self.near(middle, _AROUND_A_SIGN)])
        if not set(signs.values()) <= set(order):
            raise _Unreadable("missing sign", "a path's sign is missing or cannot be read.")

        def step(state: State) -> Iterator[State]:
            spot, due = state[0], round(state[1].real)
            ways = (way for way in _ARROWS if signs.get((spot, way)) == order[due])
            return ((spot + way, (due + 1) % len(order)) for way in ways)

        return (self.start, 0), self.finish, step

    def _order(self) -> list[str]:
        """Return the order of the signs in the legend, which shows it twice and then some dots."""
        shown = [_shape_in(_ink_in(self.page, box)) for box in self.puzzle.legend[:-1]]
        order = shown[: len(shown) // 2]
        if shown != 2 * order or len(set(order) - {""}) < max(_LEAST_ORDER, len(order)):
            raise _Unreadable("missing sign", "the order of the signs cannot be read.")
        return order

    def _read_ways(self, reach: float) -> tuple[complex, complex]:
        """Find each way whose lanes no ink crosses, as far as `reach` from both of its ends.

        Return the headings with which the maze is entered and left.
        """

        def is_clear(spot: complex, way: complex, length: float) -> bool:
            starts = (spot + 1j * way * lane for lane in (-_ON_A_STREET, _ON_A_STREET))
            return not any(self._along(self.ink, at, way * length).any() for at in starts)

        self.streets = {
            (spot, way)
            for spot, way in product(self.spots, _ARROWS)
            if spot + way in self.spots and is_clear(spot, way, reach)
            if is_clear(spot + way, -way, reach)
        }
        entry, leaving = (self._way_out(self.puzzle.gates[end]) for end in (0, -1))
        if not (is_clear(self.start, entry, 0.5) and is_clear(self.finish, leaving, 0.5)):
            raise _Unreadable("shut gate", "the way in or out is blocked.")
        return -entry, leaving

    def _numbers(self, page: Any, drawn: ClaimedDrawing) -> dict[complex, str]:
        """Return the number in each square of a drawing, if it shows whole and stands alone."""
        bare = lightness_of(self.render(page, drawn)).astype(int)
        texts, ratio, own = (
            defaultdict[complex, str](str),
            self.ratio(drawn),
            self.puzzle.puzzle.box,
        )
        for text, (x, y) in PageText(page).snippets:  # This also shows the text again.
            if encloses(drawn.box, (x, y)):
                at = own[0] + (x - drawn.box[0]) / ratio, own[3] + (y - drawn.box[3]) / ratio
                texts[self._spot_at(at)] += text.strip()
        printed = lightness_of(self.render_what_is_active(page, drawn)).astype(int)
        alone, numbers = lightness_of(self._text_alone(page, drawn)).astype(int), {}
        for spot, text in texts.items():
            square = self.near(self._on_page(spot), _AROUND_A_NUMBER)
            is_plain = bare[square].size and np.ptp(bare[square]) < _CONTRAST
            shows = abs(printed[square] - bare[square]) > _CONTRAST
            is_whole = (
                shows[alone[square] < _CONTRAST].sum() >= _SEEN * (alone[square] < _CONTRAST).sum()
            )
            if text.isdecimal() and is_plain and shows.any() and is_whole:
                numbers[spot] = text
        return numbers

    def _text_alone(self, page: Any, drawn: ClaimedDrawing) -> np.ndarray:
        """Render a drawing's text with nothing over it or under it."""
        raw = pypdfium2.raw
        with hidden(page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE])):
            return self.render_what_is_active(page, drawn)

    def _is_driven(self, is_line: Mask) -> bool:
        """Whether a key's line fills the right-hand lane of each move, and no other lane."""
        moves = {(spot, end - spot) for spot, end in pairwise(self.walk)}
        for spot, way in product(self.spots, _ARROWS):
            if spot + way in self.spots:
                start = spot + way * (_OFF_A_CROSSING + 1j * _LANE)
                lane = self._along(is_line, start, way * (1 - 2 * _OFF_A_CROSSING))
                # In black, a sign's edge or a kerb may cross a lane that is not taken.
                if not lane.all() if (spot, way) in moves else lane.mean() > 0.5:
                    return False
        return True

    def _in_arrows(self, walk: list[complex]) -> str:
        """Write a walk as a list of answers does: an arrow for each move."""
        moves = [(spot, end - spot) for spot, end in pairwise(walk)]
        if self.puzzle.kind == "jumps":
            return ", ".join(f"{_ARROWS[jump / abs(jump)]}{abs(jump):.0f}" for _, jump in moves)
        if self.puzzle.kind != "sequence":  # A move runs on to the next crossing or bend.
            inward = -self._way_out(self.puzzle.gates[0])
            moves = [(self.start, inward), *(move for move in moves if self._has_a_side(*move))]
        return " ".join(_ARROWS[way] for _, way in moves)

    def _has_a_side(self, spot: complex, way: complex) -> bool:
        """Whether a street leaves a spot at a right angle to this way."""
        return not self.streets.isdisjoint([(spot, 1j * way), (spot, -1j * way)])

    def _way_out(self, gate: ClaimedGate) -> complex:
        """Return the heading from a gate's cell to its opening."""
        x, y = np.mean(gate.opening or [gate.inside], axis=0)
        toward = complex(x - gate.inside[0], gate.inside[1] - y)
        return max(_ARROWS, key=lambda way: (toward / way).real)

    def _along(self, mask: Mask, start: complex, step: complex = 0j) -> Mask:
        """Return the mask's pixels along a straight line, which is given in cells."""
        points = np.linspace(start, start + step, 1 + math.ceil(abs(step) * self.cell))
        x, y = np.rint([self.pixel(self._on_page(point)) for point in points]).astype(int).T
        return np.asarray(mask[y.clip(0, len(mask) - 1), x.clip(0, mask.shape[1] - 1)])

    def _spot_at(self, point: Point) -> complex:
        return complex((point[0] - self.left) // self.side, (self.top - point[1]) // self.side)

    def _on_page(self, spot: complex) -> Point:
        return self.left + (spot.real + 0.5) * self.side, self.top - (spot.imag + 0.5) * self.side


def _shortest_walks(first: State, goal: complex, rule: Rule) -> list[list[complex]]:
    """Return the shortest walks to the goal. Of those that meet on the way, two are kept."""
    seen, front = {first}, {first: [[first[0]]]}
    while front:
        if done := [walk for state, walks in front.items() if state[0] == goal for walk in walks]:
            return done
        further = defaultdict[State, list[list[complex]]](list)
        for state, walks in front.items():
            for other in set(rule(state)) - seen:
                further[other] = [*further[other], *([*walk, other[0]] for walk in walks)][:2]
        seen.update(further)
        front = further
    return []


def _ink_in(page: Any, box: Bounds) -> Mask:
    """Return the ink in a square box of the page."""
    (left, bottom, right, top), (width, height) = box, page.get_size()
    if not (0 <= left < right - 1 < width and 0 <= bottom < top - 1 < height):
        return np.zeros((1, 1), dtype=bool)
    crop = left, bottom, width - right, height - top
    image = page.render(_LEGEND_PIXELS / max(right - left, top - bottom), crop=crop).to_pil()
    return np.asarray(np.asarray(image.convert("L")) < _INK)


def _shape_in(ink: Mask) -> str:
    """Name the sign in this square of pixels, or return ""."""
    solid = np.logical_or.accumulate(ink, 1) & np.logical_or.accumulate(ink[:, ::-1], 1)[:, ::-1]
    height, width = solid.any(axis=1).sum(), solid.any(axis=0).sum()
    if min(height, width) <= _LEAST_SIGN * len(ink):
        return ""
    fill = solid.sum() / (height * width)
    return next((name for name, (low, high) in _FILLS.items() if low <= fill <= high), "")
