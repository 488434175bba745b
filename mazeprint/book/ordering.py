"""Turns a book into one order for each of its mazes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from mazeprint.book.appearance import Appearance, Appearances, item_for_turn
from mazeprint.book.groups import group_of
from mazeprint.book.seeds import Seed
from mazeprint.book.sign_pictures import pick_signs, with_signs
from mazeprint.config.book import Book
from mazeprint.config.design import WALLS
from mazeprint.config.difficulty import FILL, HIGHEST_SCORE, LEVELS, SizeRamp
from mazeprint.config.pupil import Pupil, Sheet, filler
from mazeprint.config.values import Size
from mazeprint.kinds.table import can_mix, kind_with_looks, kinds_in
from mazeprint.puzzles.difficulty import OPEN, Difficulty, OnRamp
from mazeprint.puzzles.kind import Kind
from mazeprint.puzzles.puzzle import Order, Picks, Position
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Task
from mazeprint.score.metrics import BAND, level_midpoint
from mazeprint.support.direction import bidi_isolated
from mazeprint.support.errors import Refusal, about

_Kinds = list[Kind[Any]]  # Of one maze.
_NUDGE_STEP = 10  # Points of score.


@dataclass(frozen=True)
class FromLock:
    """What a lock says of a book's orders."""

    positions: Mapping[int, Sequence[Position]] = field(default_factory=dict)  # By section index.
    picks: Mapping[str, Picks] = field(default_factory=dict)  # By the stored seed.


def orders_for(book: Book, locked: FromLock | None = None) -> list[Order]:
    """Return an order for each maze, numbered as printed: pupil by pupil, or section by section."""
    sections = cache(partial(_SectionOrders, book, locked or FromLock()))
    orders = [
        order
        for pupil in book.pupils or [None]
        for index in book.maze_section_indices
        for order in sections(index, group_of(book, index, pupil)).orders(pupil)
    ]
    if book.config.output.order == "section":
        orders.sort(key=lambda order: order.section)
    return [replace(order, number=number) for number, order in enumerate(orders, 1)]


def order_of(
    spec: MazeSpec, kinds: Sequence[Kind[Any]], labels: Mapping[str, str], ways: str = WALLS
) -> Order:
    """Return an order for a spec, with what each kind needs of the maze and asks of the reader."""
    spec = _with_needs(spec, kinds)
    task = Task(spec.difficulty.level)
    for kind in kinds:
        before, task = task, kind.task(task, spec, labels)
        if kind.key:
            _check_gate_labels(kind.key, before, task)
        kind.refuse_overwriting("question", before.question, task.question)
        kind.refuse_overwriting("blanks", before.blanks, task.blanks)
    ways = next((kind.ways for kind in kinds if kind.ways), ways)
    return Order(spec, tuple(kinds), task, ways=ways, asked_level=task.level)


def with_story_kind(order: Order, labels: Mapping[str, str]) -> Order:
    """Return the order with the kind of puzzle that its story names, if that names one."""
    told = order.picks.kind
    if not (told and (named := kind_with_looks(told.key))):
        return order
    if other := next((own.key for own in order.kinds if not can_mix(type(own), named)), None):
        message = (
            f'the theme made {order.sheet} "{told.key}", which cannot have this, and it is locked '
            f'so. For a new maze in its place, add "reroll: {order.index_in_section + 1}" here.'
        )
        raise Refusal(other, message)
    kind = named(told.look)
    spec, kinds = kind.spec(order.spec), (*order.kinds, kind)
    task = kind.task(order.task, spec, labels)
    return replace(order, spec=spec, kinds=kinds, task=task, ways=kind.ways or order.ways)


def _check_gate_labels(key: str, before: Task, after: Task) -> None:
    """Raise Refusal if a kind has changed the number of gate labels, or made two the same."""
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
    """Return the spec with the maker, the gates and the minimums that these kinds need."""
    for kind in kinds:
        before, spec, needs = spec, kind.spec(spec), kind.needs()
        if not (spec.maker and spec.maker.includes(before.maker)):
            kind.refuse_overwriting("maze", before.maker, spec.maker)
        if needs.entrances and not any(spec.entrances):
            spec = replace(spec, entrances=(None,) * needs.entrances)
        if needs.exits and not any(spec.exits):
            spec = replace(spec, exits=(None,) * needs.exits)
        spec = replace(spec, demands=spec.demands + needs.demands)
    return spec


class _SectionOrders:
    """Makes the orders of one section, as one group gets it. `n` counts its mazes from 0."""

    def __init__(self, book: Book, locked: FromLock, index: int, group: str | None) -> None:
        self.book = book = book.for_group(index, group)
        self.index, self.group, self.section = index, group, book.config.sections[index]
        self.appearances = Appearances(book, index, locked.positions.get(index, ()))
        self.positions, self.entry = self.appearances.positions, self.appearances.shapes.entry
        self.locked_picks = locked.picks
        # A locked ramp keeps its length. Mazes that are added to it are like its last.
        counts = (position.section_count for position in self.positions)
        self.ramp_steps = next((count - 1 for count in counts if count > 1), 0)

    def orders(self, pupil: Pupil | None) -> Iterator[Order]:
        """Yield the section's orders for one pupil, or for a book that has no pupils."""
        book = self.book
        # Nothing about other sections or other pupils goes into a seed.
        identity = pupil.identity if pupil else None
        seed = Seed(book.volume_seed, book.section_seeds[self.index], identity)
        first = 1 + sum(section.count for section in book.config.sections[: self.index])
        with book.reporting_refusals(self.index, Sheet(first, pupil, self.group)):
            kinds = self._kinds_of_each_maze(seed.of_its_section)
            difficulties = self._difficulties(pupil, kinds)
        for n, difficulty in enumerate(difficulties):
            sheet = Sheet(first + n, pupil, self.group)
            with book.reporting_refusals(self.index, sheet):
                yield self._order(n, sheet, seed, difficulty, kinds[n])

    def _order(
        self, n: int, sheet: Sheet, seed: Seed, difficulty: Difficulty, kinds: _Kinds
    ) -> Order:
        """Return the order for one maze, with its rerolls, its nudges and its appearance."""
        appearances, position, pupil = self.appearances, self.positions[n], sheet.pupil
        name, fill = position.name, filler(pupil)
        rerolls = self.section.reroll.count(n + 1) + self.entry(n).reroll
        own_maze = seed.section, name
        rerolls += self.book.new_rerolls[sheet.shown]
        rerolls += sum((each.section_seed, each.name) == own_maze for each in self.book.rerolled)
        meant = ("", pupil.unique_name) if pupil else ("",)
        nudges = [each for each in self.section.nudge if each.maze == n + 1 and each.pupil in meant]
        rerolls += sum(nudge.reroll for nudge in nudges)
        if steps := sum(nudge.steps for nudge in nudges):
            difficulty = _nudged(difficulty, steps)
        seed = seed._replace(name=name, rerolls=rerolls, steps=steps)
        stored_seed = str(seed.without_name())
        kept = self.locked_picks.get(stored_seed)
        appearance = appearances.of_locked_maze(n, kept) if kept else appearances.of_new_maze(n)
        spec = replace(self._spec(n, appearance, pupil), difficulty=difficulty, seed=str(seed))
        turn, locked_signs = position.before.theme, kept.signs if kept else ()
        signs = pick_signs(self.book, self.index, kinds, turn, locked_signs)
        filled = [kind.with_pupil_name(fill) for kind in with_signs(kinds, signs, self.book)]
        order = order_of(spec, filled, self.book.labels, appearance.ways)
        private = tuple(pair for kind in kinds for pair in kind.private_texts(fill).items())
        order = replace(
            order,
            spec=replace(order.spec, spells_a_name=bool(private)),
            shown=sheet.shown,
            section=self.index,
            index_in_section=n,
            pupil=pupil,
            group=self.group,
            caption=filler(pupil, bidi_isolated)(appearance.caption),
            pictures=appearance.pictures,
            skin=appearance.skin,
            position=position,
            picks=appearance.picks._replace(signs=signs),
            stored_seed=stored_seed,
            private_texts=private,
        )
        return with_story_kind(order, self.book.labels)

    def _kinds_of_each_maze(self, seed: str) -> list[_Kinds]:
        """Return each maze's kinds, as they are dealt at the count that it was locked with."""
        now = self._dealt_at_count(self.section.count, seed)
        by_count = {self.section.count: now}
        for count in {position.section_count for position in self.positions} - {self.section.count}:
            with suppress(Refusal):  # The section may now have too few questions for so many.
                by_count[count] = self._dealt_at_count(count, seed)
        return [
            [item_for_turn(each, n) for each in by_count.get(position.section_count, now)]
            for n, position in enumerate(self.positions)
        ]

    def _dealt_at_count(self, count: int, seed: str) -> list[Sequence[Kind[Any]]]:
        """Return what each of the section's kinds deals, if the section has this many mazes."""
        section, dealt = self.section.model_copy(update={"count": count}), []
        for kind in kinds_in(section):
            with about(("sections", self.index, kind.key)):
                dealt.append(kind.deal(section, seed, self.book.labels))
        return dealt

    def _spec(self, n: int, appearance: Appearance, pupil: Pupil | None) -> MazeSpec:
        """Return one maze's spec from the section's settings, as yet with no difficulty or seed."""
        section, shape, own_size = self.section, appearance.shape, self.entry(n).size
        return MazeSpec(
            shape=shape.with_pupil_name(filler(pupil), "shape"),
            grid=appearance.grid,
            algorithm=item_for_turn(section.algorithm, n),
            size=None if shape.tiles else own_size or self._size(n),
            fills=section.size == FILL and not (shape.tiles or own_size),
            require=tuple((name, least) for name, least in section.require if least),
            entrances=tuple(gate.at for gate in section.entrances),
            exits=tuple(gate.at for gate in section.exits),
            connect=section.connect,
            loops=section.loops,
        )

    def _size(self, n: int) -> Size | None:
        size = self.section.size
        if isinstance(size, SizeRamp):
            if not self.ramp_steps:
                raise Refusal("size", 'a ramp needs two mazes or more. Raise "count".')
            return size.interpolate(min(1, n / self.ramp_steps))
        return size if isinstance(size, Size) else None

    def _difficulties(self, pupil: Pupil | None, kinds: list[_Kinds]) -> list[Difficulty]:
        """Return each maze's difficulty: its pupil's, or else its entry's or the section's."""
        section, ramp = self.section, self.section.difficulty
        if pupil and pupil.level is not None:
            return [_difficulty_of(pupil.level)] * section.count
        first = _difficulty_of(ramp.start)
        last = first if ramp.end is None else _difficulty_of(ramp.end)
        difficulties = [first] * section.count
        if "difficulty" not in section.model_fields_set and any(k.has_open_level for k in kinds[0]):
            difficulties = [OPEN] * section.count
        if last != first:
            difficulties = [_on_ramp(first, last, n, self.ramp_steps) for n in range(section.count)]
        for n, entry in enumerate(section.mazes):
            if entry.difficulty is not None:
                difficulties[n] = _difficulty_of(entry.difficulty)
        return difficulties


def _difficulty_of(level: str | float) -> Difficulty:
    if isinstance(level, str):
        return Difficulty(level_midpoint(level), is_number=False)
    return Difficulty(level, is_number=True)


def _on_ramp(first: Difficulty, last: Difficulty, n: int, steps: int) -> Difficulty:
    """Return the difficulty of maze `n` on a ramp. Mazes beyond its end are like its last."""
    share, rise = min(n, steps) / max(1, steps), last.value - first.value
    value, is_number = round(first.value + share * rise, 6), first.is_number or last.is_number
    ramp = OnRamp(first, last, share, max(1, steps))
    return Difficulty(value, is_number, abs(rise) / ramp.steps, ramp=ramp)


def _nudged(difficulty: Difficulty, steps: int) -> Difficulty:
    """Return a difficulty made harder by these steps: whole levels, or points for a score."""
    if difficulty.is_number:
        step, lowest, highest = _NUDGE_STEP, 0.0, float(HIGHEST_SCORE)
    else:
        step, lowest, highest = BAND, level_midpoint(LEVELS[0]), level_midpoint(LEVELS[-1])
    value = min(highest, max(lowest, difficulty.value + steps * step))
    return replace(difficulty, value=value, nudge=value - difficulty.value, is_open=False)
