"""A book to one order for each maze."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from math import lcm
from typing import Any, TypeVar

from mazeprint.config.book import Book, Pupil
from mazeprint.config.section import Section, ShapeChoice
from mazeprint.config.sizes import FILL, SizeRamp
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SUITED, TILES
from mazeprint.puzzles.kinds.kind import Kind
from mazeprint.puzzles.kinds.table import kinds_in
from mazeprint.puzzles.order import NO_PICTURES, GatePictures, Order
from mazeprint.puzzles.printed import Task
from mazeprint.puzzles.spec import Difficulty, MazeSpec
from mazeprint.score.levels import middle_of
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Refusal, about

T = TypeVar("T")


def orders_for(book: Book) -> list[Order]:
    """Pupil by pupil, then section by section."""
    sections = [_SectionOrders(book, index) for index in range(len(book.config.sections))]
    orders: list[Order] = []
    for pupil in book.pupils or [None]:
        own = [order for section in sections for order in section.orders(pupil)]
        for shown, order in enumerate(own, 1):
            orders.append(replace(order, number=len(orders) + 1, shown=shown))
    return orders


def order_of(spec: MazeSpec, kinds: Sequence[Kind[Any]], labels: Mapping[str, str]) -> Order:
    """Lays each kind over a maze: first what it needs of the maze, and then what it asks."""
    spec = _with_needs(spec, kinds)
    task = Task(spec.difficulty.level)
    for kind in kinds:
        before, task = task, kind.task(task, spec, labels)
        if kind.key:
            _check_labels(kind.key, before, task)
        kind.refuse_overwriting("question", before.question, task.question)
        kind.refuse_overwriting("blanks", before.blanks, task.blanks)
    return Order(spec, tuple(kinds), task)


def _check_labels(key: str, before: Task, after: Task) -> None:
    """A kind may change the gates' labels, but not their number."""
    for old, new in (
        (before.entrance_labels, after.entrance_labels),
        (before.exit_labels, after.exit_labels),
    ):
        if len(new) != len(old):
            message = 'needs a gate for each label. Change "entrances", "exits" or "shape".'
            raise Refusal(key, message)
        if new != old and len(set(new)) < len(new):
            raise Refusal(key, "two gates would have the same label. Give each its own.")


def _with_needs(spec: MazeSpec, kinds: Sequence[Kind[Any]]) -> MazeSpec:
    for needs in (kind.needs() for kind in kinds):
        if needs.file:
            spec = MazeSpec(file=needs.file, grid=TILES, seed=spec.seed)
        if needs.entrances and not any(spec.entrances):
            spec = replace(spec, entrances=(None,) * needs.entrances)
        if needs.exits and not any(spec.exits):
            spec = replace(spec, exits=(None,) * needs.exits)
        spec = replace(spec, demands=spec.demands + needs.demands)
    return spec


class _SectionOrders:
    """The orders of one section. A maze's `place` in it counts from 0."""

    def __init__(self, book: Book, index: int) -> None:
        self.book, self.index, self.section = book, index, book.config.sections[index]
        self._shape = cache(self._read_shape)  # Once, and not for every maze of every pupil.

    @cached_property
    def _first_picture(self) -> int:
        """A template's pictures run on through the book. A section's own may match its captions."""
        book = self.book
        if book.wrote("pictures", self.index):
            return 0
        earlier = enumerate(book.config.sections[: self.index])
        return sum(section.count for n, section in earlier if not book.wrote("pictures", n))

    def orders(self, pupil: Pupil | None) -> Iterator[Order]:
        book, section = self.book, self.section
        # Nothing about other sections or other pupils goes into a seed.
        seed = [book.seed, book.section_keys[self.index], pupil.identity if pupil else None]
        with book.blaming(self.index):
            kinds = self._deal(json.dumps(seed))
            for place, difficulty in enumerate(self._difficulties(pupil, kinds)):
                own_seed = json.dumps([*seed, place, section.reroll.count(place + 1)])
                spec = replace(self._spec(place), difficulty=difficulty, seed=own_seed)
                yield replace(
                    order_of(spec, kinds[place], book.labels),
                    section=self.index,
                    pupil=pupil,
                    caption=_in_turn(section.caption, place),
                    pictures=_pictures(section, self._first_picture + place),
                )

    def _deal(self, seed: str) -> list[list[Kind[Any]]]:
        """The kinds of each maze."""
        section, dealt = self.section, []
        for kind in kinds_in(section):
            with about(("sections", self.index, kind.key)):
                dealt.append(kind.deal(section, seed, self.book.labels))
        return [[_in_turn(each, place) for each in dealt] for place in range(section.count)]

    def _spec(self, place: int) -> MazeSpec:
        section, shape = self.section, self._shape(_in_turn(self.section.shape, place))
        return MazeSpec(
            shape=shape,
            grid=self._grid(shape, place),
            algorithm=_in_turn(section.algorithm, place),
            size=None if shape.tiles else self._size(place),
            fills=section.size == FILL and not shape.tiles,
            require=tuple((name, least) for name, least in section.require if least),
            entrances=tuple(gate.at for gate in section.entrances),
            exits=tuple(gate.at for gate in section.exits),
            connect=section.connect,
            loops=section.loops,
        )

    def _grid(self, shape: Shape, place: int) -> str:
        if shape.tiles:
            return TILES
        if shape.is_art and self.section.leaves_grid_to_art:
            return SUITED
        return _in_turn(self.section.grid, place)

    def _size(self, place: int) -> Size | None:
        size = self.section.size
        if isinstance(size, SizeRamp):
            if self.section.count == 1:
                raise Refusal("size", 'a ramp needs two mazes or more. Raise "count".')
            return size.at(place / (self.section.count - 1))
        return size if isinstance(size, Size) else None

    def _read_shape(self, choice: ShapeChoice) -> Shape:
        with about(("sections", self.index, "shape")):
            return Shape.read(choice)

    def _difficulties(self, pupil: Pupil | None, kinds: list[list[Kind[Any]]]) -> list[Difficulty]:
        section, ramp = self.section, self.section.difficulty
        ends = ramp.start, ramp.start if ramp.end is None else ramp.end
        if pupil and pupil.level is not None:
            ends = pupil.level, pupil.level
        first, last = (middle_of(end) if isinstance(end, str) else end for end in ends)
        is_number = not all(isinstance(end, str) for end in ends)
        step = (last - first) / max(1, section.count - 1)
        if not step:
            return [Difficulty(first, is_number)] * section.count
        cycle = lcm(len(section.shape), len(section.grid), len(section.algorithm))
        # Where the size ramps too, no two mazes have a range of scores in common.
        turns = range(0 if isinstance(section.size, SizeRamp) else min(section.count, cycle))
        peers = tuple(dict.fromkeys(_with_needs(self._spec(turn), kinds[turn]) for turn in turns))
        return [
            Difficulty(round(first + step * place, 6), is_number, abs(step), peers)
            for place in range(section.count)
        ]


def _pictures(section: Section, place: int) -> GatePictures:
    """The pairs take turns, and each time a pair comes round, so do the lists within it."""
    if not section.pictures:
        return NO_PICTURES
    pair, round_ = _in_turn(section.pictures, place), place // len(section.pictures)
    return GatePictures(
        _in_turn(pair.start, round_) if pair.start else None,
        _in_turn(pair.finish, round_) if pair.finish else None,
    )


def _in_turn(items: Sequence[T], turn: int) -> T:
    return items[turn % len(items)]
