"""A book to one order for each maze."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import lcm
from typing import Any

from mazeprint.book.appearance import Cast, Casting, in_turn
from mazeprint.book.groups import group_of
from mazeprint.book.seeds import Seed
from mazeprint.config.book import Book
from mazeprint.config.design import WALLS
from mazeprint.config.difficulty import FILL, HIGHEST_SCORE, LEVELS, SizeRamp
from mazeprint.config.pupil import Pupil, Sheet, filler
from mazeprint.config.section import Nudge, Section
from mazeprint.config.values import Size
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.puzzles.places import Place
from mazeprint.puzzles.puzzle import Dealt, Order
from mazeprint.puzzles.spec import OPEN, Difficulty, MazeSpec
from mazeprint.puzzles.task import Task
from mazeprint.score.metrics import BAND, middle_of
from mazeprint.support.direction import set_apart
from mazeprint.support.errors import Problem, Refusal, about, quoted

Kinds = list[Kind[Any]]  # Of one maze.


@dataclass(frozen=True)
class FromLock:
    """What a lock says of a book's orders."""

    places: Mapping[int, Sequence[Place]] = field(default_factory=dict)  # By the section's index.
    dealt: Mapping[str, Dealt] = field(default_factory=dict)  # By the stored seed.


def orders_for(book: Book, locked: FromLock | None = None) -> list[Order]:
    """In the order of printing: pupil by pupil, or section by section."""
    sections = cache(partial(_SectionOrders, book, locked or FromLock()))
    orders = [
        order
        for pupil in book.pupils or [None]
        for index in book.maze_sections
        for order in sections(index, group_of(book, index, pupil)).orders(pupil)
    ]
    if book.config.output.order == "section":
        orders.sort(key=lambda order: order.section)
    return [replace(order, number=number) for number, order in enumerate(orders, 1)]


def order_of(
    spec: MazeSpec, kinds: Sequence[Kind[Any]], labels: Mapping[str, str], ways: str = WALLS
) -> Order:
    """Lays each kind over a maze: first what it needs of the maze, and then what it asks."""
    spec = _with_needs(spec, kinds)
    task = Task(spec.difficulty.level)
    for kind in kinds:
        before, task = task, kind.task(task, spec, labels)
        if kind.key:
            _check_labels(kind.key, before, task)
        kind.refuse_overwriting("question", before.question, task.question)
        kind.refuse_overwriting("blanks", before.blanks, task.blanks)
    return Order(spec, tuple(kinds), task, ways=_own_ways(kinds) or ways)


def _own_ways(kinds: Sequence[Kind[Any]]) -> str | None:
    return next((kind.ways for kind in kinds if kind.ways), None)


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
    for kind in kinds:
        spec, needs = kind.spec(spec), kind.needs()
        if needs.entrances and not any(spec.entrances):
            spec = replace(spec, entrances=(None,) * needs.entrances)
        if needs.exits and not any(spec.exits):
            spec = replace(spec, exits=(None,) * needs.exits)
        spec = replace(spec, demands=spec.demands + needs.demands)
    return spec


class _SectionOrders:
    """The orders of one section. A maze's `place` in it counts from 0."""

    def __init__(self, book: Book, locked: FromLock, index: int, group: str | None) -> None:
        self.book = book = book.for_group(index, group)
        self.index, self.group, self.section = index, group, book.config.sections[index]
        self.casting = Casting(book, index, locked.places.get(index, ()))
        self.locked = locked.dealt
        # A locked ramp keeps its length. Mazes that are added to it are like its last.
        counts = (place.mazes for place in self.casting.places)
        self.ramp_steps = next((count - 1 for count in counts if count > 1), 0)

    def orders(self, pupil: Pupil | None) -> Iterator[Order]:
        book = self.book
        # Nothing about other sections or other pupils goes into a seed.
        identity = pupil.identity if pupil else None
        seed = Seed(book.volume_seed, book.section_seeds[self.index], identity)
        first = 1 + sum(section.count for section in book.config.sections[: self.index])
        with book.reporting_refusals(self.index, Sheet(first, pupil, self.group)):
            kinds = self._deal(seed.of_its_section)
            difficulties = self._difficulties(pupil, kinds)
        for place, difficulty in enumerate(difficulties):
            sheet = Sheet(first + place, pupil, self.group)
            with book.reporting_refusals(self.index, sheet):
                yield self._order(place, sheet, seed, difficulty, kinds[place])

    def _order(
        self, place: int, sheet: Sheet, seed: Seed, difficulty: Difficulty, kinds: Kinds
    ) -> Order:
        casting, pupil = self.casting, sheet.pupil
        rerolls = self.section.reroll.count(place + 1) + casting.entry(place).reroll
        name, fill = casting.places[place].name, filler(pupil)
        own_maze = seed.section, name
        rerolls += self.book.new_rerolls[sheet.shown]
        rerolls += sum((each.section_seed, each.name) == own_maze for each in self.book.rerolled)
        nudges = nudges_of(self.section, place, pupil)
        rerolls += sum(nudge.reroll for nudge in nudges)
        if steps := sum(nudge.steps for nudge in nudges):
            difficulty = nudged(difficulty, steps)
        seed = seed._replace(name=name, rerolls=rerolls, steps=steps)
        stored_seed = str(seed.without_name())
        kept = self.locked.get(stored_seed)
        cast = casting.cast(place) if kept is None else casting.cast_locked(place, kept)
        spec = replace(self._spec(place, cast, pupil), difficulty=difficulty, seed=str(seed))
        order = order_of(spec, [kind.personal(fill) for kind in kinds], self.book.labels, cast.ways)
        private = tuple(pair for kind in kinds for pair in kind.private_texts(fill).items())
        return replace(
            order,
            spec=replace(order.spec, spells_a_name=bool(private)),
            shown=sheet.shown,
            section=self.index,
            index_in_section=place,
            pupil=pupil,
            group=self.group,
            caption=filler(pupil, set_apart)(cast.caption),
            pictures=cast.pictures,
            place=casting.places[place],
            dealt=cast.dealt,
            stored_seed=stored_seed,
            private_texts=private,
        )

    def _deal(self, seed: str) -> list[Kinds]:
        """Return the kinds of each maze, as they were dealt at the count that its place has."""
        places, now = self.casting.places, self._deal_for(self.section.count, seed)
        by_count = {self.section.count: now}
        for count in {place.mazes for place in places} - {self.section.count}:
            with suppress(Refusal):  # The section may now have too few questions for so many.
                by_count[count] = self._deal_for(count, seed)
        return [
            [in_turn(each, n) for each in by_count.get(place.mazes, now)]
            for n, place in enumerate(places)
        ]

    def _deal_for(self, count: int, seed: str) -> list[Sequence[Kind[Any]]]:
        section, dealt = self.section.model_copy(update={"count": count}), []
        for kind in kinds_in(section):
            with about(("sections", self.index, kind.key)):
                dealt.append(kind.deal(section, seed, self.book.labels))
        return dealt

    def _spec(self, place: int, cast: Cast, pupil: Pupil | None) -> MazeSpec:
        section, shape, own_size = self.section, cast.shape, self.casting.entry(place).size
        return MazeSpec(
            shape=shape.personal(filler(pupil), "shape"),
            grid=cast.grid,
            algorithm=in_turn(section.algorithm, place),
            size=None if shape.tiles else own_size or self._size(place),
            fills=section.size == FILL and not (shape.tiles or own_size),
            require=tuple((name, least) for name, least in section.require if least),
            entrances=tuple(gate.at for gate in section.entrances),
            exits=tuple(gate.at for gate in section.exits),
            connect=section.connect,
            loops=section.loops,
        )

    def _size(self, place: int) -> Size | None:
        size = self.section.size
        if isinstance(size, SizeRamp):
            if not self.ramp_steps:
                raise Refusal("size", 'a ramp needs two mazes or more. Raise "count".')
            return size.at(min(1, place / self.ramp_steps))
        return size if isinstance(size, Size) else None

    def _difficulties(self, pupil: Pupil | None, kinds: list[Kinds]) -> list[Difficulty]:
        section, ramp = self.section, self.section.difficulty
        if pupil and pupil.level is not None:
            return [_level(pupil.level)] * section.count
        first, last = _level(ramp.start), _level(ramp.start if ramp.end is None else ramp.end)
        is_number = first.is_number or last.is_number
        step = (last.value - first.value) / max(1, self.ramp_steps)
        difficulties = [Difficulty(first.value, is_number)] * section.count
        if "difficulty" not in section.model_fields_set and any(k.has_open_level for k in kinds[0]):
            difficulties = [OPEN] * section.count
        if step:
            peers = self._peers(kinds, pupil)
            rises = (step * min(place, self.ramp_steps) for place in range(section.count))
            difficulties = [
                Difficulty(round(first.value + rise, 6), is_number, abs(step), peers)
                for rise in rises
            ]
        for place, entry in enumerate(section.mazes):
            if entry.difficulty is not None:
                difficulties[place] = _level(entry.difficulty)
        return difficulties

    def _peers(self, kinds: list[Kinds], pupil: Pupil | None) -> tuple[MazeSpec, ...]:
        """The shapes and grids that take turns on a ramp."""
        section, casting = self.section, self.casting
        if isinstance(section.size, SizeRamp):  # No two mazes have a range of scores in common.
            return ()
        shapes = casting.stories if casting.deals_shapes else section.mazes or section.shape
        cycle = lcm(len(shapes), len(section.grid), len(section.algorithm))
        turns = range(min(section.count, cycle))
        own = ([kind.personal(filler(pupil)) for kind in kinds[n]] for n in turns)
        specs = map(_with_needs, (self._spec(n, casting.cast(n), pupil) for n in turns), own)
        return tuple(dict.fromkeys(specs))


def _level(level: str | float) -> Difficulty:
    if isinstance(level, str):
        return Difficulty(middle_of(level), is_number=False)
    return Difficulty(level, is_number=True)


_POINTS_A_STEP = 10


def nudges_of(section: Section, place: int, pupil: Pupil | None) -> list[Nudge]:
    """Those for the maze at this place, from 0."""
    meant = ("", pupil.unique_name) if pupil else ("",)
    return [nudge for nudge in section.nudge if nudge.maze == place + 1 and nudge.pupil in meant]


def nudged(difficulty: Difficulty, steps: int) -> Difficulty:
    """A word moves by whole levels, and a score by a few points."""
    if difficulty.is_number:
        step, lowest, highest = _POINTS_A_STEP, 0.0, float(HIGHEST_SCORE)
    else:
        step, lowest, highest = BAND, middle_of(LEVELS[0]), middle_of(LEVELS[-1])
    value = min(highest, max(lowest, difficulty.value + steps * step))
    return replace(difficulty, value=value, is_open=False)


def idle_nudges(book: Book) -> Iterator[Problem]:
    """Only a warning, since class lists change."""
    known = {"", *(pupil.unique_name for pupil in book.pupils)}
    for index, section in enumerate(book.config.sections):
        for place, nudge in enumerate(section.nudge):
            if nudge.pupil not in known:
                message = (
                    f"nudge: no pupil is called {quoted(nudge.pupil)}, so this does nothing. "
                    "Remove it, or correct the name."
                )
                yield book.document.problem(("sections", index, "nudge", place, "pupil"), message)
