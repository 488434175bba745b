"""A book to one order for each maze."""

import json
from pathlib import Path

from mazeprint.config.book import Book, Pupil
from mazeprint.config.gates import CENTER, Place
from mazeprint.config.section import Section
from mazeprint.grids.catalogue import TILES
from mazeprint.puzzles.order import Difficulty, Kind, Order
from mazeprint.puzzles.questions import questions_for
from mazeprint.score.levels import middle_of


def orders_for(book: Book) -> list[Order]:
    """Pupil by pupil, then section by section."""
    orders: list[Order] = []
    for pupil in book.pupils or [None]:
        first = len(orders)
        for index, section in enumerate(book.config.sections):
            # Nothing about other sections or other pupils goes into a seed.
            name = [book.seed, book.section_keys[index], pupil.identity if pupil else None]
            questions = (
                questions_for(section, book.labels, json.dumps(name)) if section.quiz else []
            )
            for place in range(section.count):
                kind = _kind(section, place)
                own_gates = kind.shape.kind == "tiles" or section.file
                order = Order(
                    number=len(orders) + 1,
                    shown=len(orders) + 1 - first,
                    section=index,
                    seed=json.dumps([*name, place, section.reroll.count(place + 1)]),
                    kind=kind,
                    size=None if own_gates else section.size,
                    difficulty=_difficulty(section, place, pupil),
                    file=section.file,
                    caption=section.caption[place % len(section.caption)],
                    pupil=pupil,
                    question=questions[place] if questions else None,
                    trail=section.trail[place % len(section.trail)] if section.trail else None,
                    entrance_labels=() if own_gates else _labels(book, section.entrances),
                    exit_labels=() if own_gates else _labels(book, section.exits),
                    pictures=_pictures(section, place),
                )
                orders.append(order)
    return orders


def _labels(book: Book, places: tuple[Place, ...]) -> tuple[str | None, ...]:
    center = book.labels["center"] if len(places) > 1 else None
    return tuple(place.label or (center if place.at == CENTER else None) for place in places)


def _pictures(section: Section, place: int) -> tuple[str | Path | None, str | Path | None]:
    if not section.pictures:
        return None, None
    round_, turn = divmod(place, len(section.pictures))
    pair = section.pictures[turn]
    start, finish = (
        names[round_ % len(names)] if names else None for names in (pair.start, pair.finish)
    )
    return start, finish


def _kind(section: Section, place: int) -> Kind:
    shape = section.shape[place % len(section.shape)]
    exits = tuple(gate.at for gate in section.exits)
    if section.quiz and not section.quiz[0].operation and not any(exits):
        exits = (None,) * (1 + len(section.quiz[place].wrong))
    signs = len(section.trail[place % len(section.trail)].signs) if section.trail else 0
    return Kind(
        shape=shape,
        grid=TILES if shape.kind == "tiles" else section.grid[place % len(section.grid)],
        algorithm=section.algorithm,
        loops=section.loops,
        entrances=tuple(gate.at for gate in section.entrances),
        exits=exits,
        trail_cells=signs and signs * 3 // 2 + 2,
        connect_all=section.connect == "all",
        require=tuple((name, least) for name, least in section.require if least),
    )


def _difficulty(section: Section, place: int, pupil: Pupil | None) -> Difficulty:
    ramp = section.difficulty
    ends = ramp.start, ramp.start if ramp.end is None else ramp.end
    if pupil and pupil.level is not None:
        ends = pupil.level, pupil.level
    first, last = (middle_of(end) if isinstance(end, str) else end for end in ends)
    is_number = not all(isinstance(end, str) for end in ends)
    step = (last - first) / max(1, section.count - 1)
    if not step:
        return Difficulty(first, is_number)
    turns = min(section.count, len(section.shape) * len(section.grid))
    kinds = tuple(dict.fromkeys(_kind(section, turn) for turn in range(turns)))
    return Difficulty(round(first + step * place, 6), is_number, abs(step), kinds)
