"""Checks that a section's keys agree with its kinds and with each other."""

from contextlib import suppress
from itertools import combinations, product
from typing import Any

from mazeprint.book.groups import by_level
from mazeprint.book.in_force import with_kind_defaults
from mazeprint.book.tile_rules import check_tile_settings
from mazeprint.config.labels import ENGLISH
from mazeprint.config.section import Section
from mazeprint.kinds.table import can_mix, kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.support.errors import Refusal, plural

_BY_PRINTED_NUMBER = ' For a printed number, write "reroll" at the top level.'


def check_section(section: Section) -> None:
    """Raises ValueError, with the fix."""
    _check_keys_agree(section)
    for level, of_group in by_level(section).items():
        try:
            _check_keys_agree(of_group)
        except ValueError as error:
            raise ValueError(f"groups.{level}: {error}") from None
    _check_places(section)


def _check_keys_agree(section: Section) -> None:
    keyed = [kind for kind in kinds_in(section) if kind.key]
    for first, second in combinations(keyed, 2):
        if not can_mix(first, second):
            raise ValueError(
                f'"{first.key}" and "{second.key}" do not work together. Remove one of them.'
            )
    for kind in keyed:
        kind.check(section)
        _check_gates(kind, section)
        _check_ways(kind, section)
    check_tile_settings(section)


def _check_gates(kind: type[Kind[Any]], written: Section) -> None:
    """A number of entrances or exits that the user wrote is never overruled in silence."""
    keys = sorted(written.model_fields_set & {"entrances", "exits"})
    if not keys:
        return
    with suppress(Refusal):  # The build deals again, and then reports it at its key.
        for key, dealt in product(keys, kind.deal(with_kind_defaults(written), "", ENGLISH)):
            needed = getattr(dealt.needs(), key)
            if needed and needed != len(getattr(written, key)):
                gates = plural(needed, key.removesuffix("s"))
                raise ValueError(f'"{kind.key}" needs {gates}. Remove "{key}".')


def _check_ways(kind: type[Kind[Any]], written: Section) -> None:
    style = written.style
    if "ways" in style.model_fields_set and kind.ways not in (None, style.ways):
        raise ValueError(f'"{kind.key}" is always drawn with {kind.ways}. Remove "ways".')


def _check_places(section: Section) -> None:
    count = max(with_kind_defaults(each).count for each in (section, *by_level(section).values()))
    if section.mazes and count != len(section.mazes):
        listed = plural(len(section.mazes), "maze")
        raise ValueError(f'"mazes" lists {listed}, but the rest makes {count}. Change one.')
    for key, places in ("reroll", section.reroll), ("nudge", [n.maze for n in section.nudge]):
        if max(places, default=0) > count:
            fix = _BY_PRINTED_NUMBER if key == "reroll" else ""
            raise ValueError(
                f"{key} counts within this section. Use a place from 1 to {count}.{fix}"
            )
