"""Finds the columns of a class list that hold the names and the levels, or asks if in doubt."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from mazeprint.support.errors import MazeprintError, quoted
from mazeprint.tables import words
from mazeprint.tables.table import LETTERS, Block, Column, Row, Table, best_readings, in_yaml
from mazeprint.tables.words import LevelOf, is_like_a_name, meaning_of_heading, plain

# The headings that together give a whole name, the best first.
_WHOLE_NAMES = (
    ("first", "last"),
    ("full",),
    ("surname_first",),
    ("first", "name"),
    ("name", "last"),
    ("pupil", "last"),
    ("preferred", "last"),
    ("pupil",),
    ("name",),
    ("first",),
    ("preferred",),
)
_FOR_NAMING_THE_PUPIL = 2  # "Child's name" outweighs "Your name".
_FOR_BEING_SET_ASIDE = -2  # A hidden column, or a legal name beside another.


class NameColumns(NamedTuple):
    """The columns that are joined into a pupil's name."""

    block: Block
    parts: tuple[Column, ...]
    starts_with_first_name: bool = False  # The first part is the first name, and no more.
    is_surname_first: bool = False
    preferred: Column | None = None  # Where it is filled, it takes the place of the first name...
    preferred_last: Column | None = None  # ...and this one, that of the last.

    @property
    def all(self) -> list[Column]:
        """All the columns that a name is read from, with those of preferred names."""
        return [*self.parts, *filter(None, [self.preferred, self.preferred_last])]

    @property
    def others(self) -> list[Column]:
        """The block's columns that hold no part of the name."""
        return [column for column in self.block.columns if column not in self.all]

    def in_words(self) -> str:
        preferred = f", or {self.preferred.called} where it is filled" if self.preferred else ""
        return f"column {' + '.join(part.called for part in self.parts)}{preferred}"


def offer_setting(table: Table, setting: str, more: str = "") -> str:
    """Return a sentence that offers this setting under `names`, or "" for pasted text."""
    line = f"names: {{name: {in_yaml(table.as_written)}, {setting}}}"
    return f" Or write {line}{more}." if table.as_written else ""


def named_columns(tables: Sequence[Table], names: Sequence[str]) -> NameColumns:
    """Return the columns that the user names, on the first sheet that has them."""
    headed = ((table, row) for table in tables if (row := table.row_with_headings(names)))
    table, heading = next(headed, (tables[0], None))
    known = (row for row in table.top_rows if any(map(meaning_of_heading, row.cells)))
    block = Block(table, heading or next(known, None))
    return NameColumns(block, tuple(map(block.column_called, names)))


def name_columns_by_heading(table: Table) -> NameColumns | None:
    found = []
    for row in table.top_rows:
        meanings = set(map(meaning_of_heading, row.cells))
        if meanings - {None, "level"} and not _is_a_label_and_value(row):
            found.append(({"first", "last"} <= meanings, len(row.filled), -row.line, row))
    # A "Name" over "First" and "Last" gives way to them. Else the fullest row comes first.
    for *_, row in sorted(found, key=lambda each: each[:3], reverse=True):
        if columns := _name_columns_in(Block(table, row)):
            return columns
    return None


def unheaded_columns(table: Table, level_of: LevelOf) -> NameColumns:
    """Find the column of names by its cells, where the headings are unknown or missing."""
    rest = Block(table, next((row for row in table.rows if len(row.filled) > 1), table.rows[0]))
    is_headed = any(_has_a_heading(column, level_of) for column in rest.columns)
    block = rest if is_headed else Block(table, None)

    def holds_mostly_distinct_names(column: Column) -> bool:
        is_a_name = column.share(lambda cell: is_like_a_name(cell) and not level_of(cell))
        return min(is_a_name, column.variety, 2 * column.fullness) > 1 / 2

    found = [column for column in block.columns if holds_mostly_distinct_names(column)]
    found = found or [c for c in block.columns if c.share(plain) > 1 / 2 >= c.share(level_of)]
    if len(found) != 1:
        raise _unclear_names_error(block, found)
    return NameColumns(block, tuple(found))


def level_columns(names: NameColumns, asked: str, level_of: LevelOf) -> list[Column]:
    """Return the columns of levels: the one asked for, or headed so, or all with level words."""
    if asked:
        return [] if asked.lower() == "none" else [names.block.column_called(asked)]
    headed_so = [each for each in names.others if meaning_of_heading(each.heading) == "level"]

    def holds_levels(column: Column) -> bool:
        """Whether a column is mostly level words. One alone may be a note or a size of shirt."""
        levels = list(filter(None, map(level_of, column.cells)))
        is_convincing = not column.heading or len(set(levels)) > 1 or len(levels) == column.rows
        return column.share(level_of) >= 1 / 2 and is_convincing

    return headed_so[:1] or list(filter(holds_levels, names.others))


def role_column(names: NameColumns) -> Column | None:
    """Find a column that says who is a teacher or a parent, among others who are not."""
    for column in names.others:
        adults = sum(words.has_word_for("adult", cell) for cell in column.cells)
        pupils = sum(words.is_word_for("pupil", cell) for cell in column.cells)
        holds_roles = words.is_word_for("role", column.heading) or pupils >= adults
        if holds_roles and 0 < adults < column.rows:
            return column
    return None


def _is_a_label_and_value(row: Row) -> bool:
    label, value = row.cell(0), row.cell(1)
    has_a_value = len(row.cells) == 2 and not meaning_of_heading(value)
    return has_a_value and (label.endswith(":") or value.isdecimal())


def _name_columns_in(block: Block) -> NameColumns | None:
    """Return the columns that make a whole name, by this block's headings, or None."""
    by_meaning: dict[str | None, list[Column]] = {}
    for column in block.columns:
        meaning = meaning_of_heading(column.heading)
        is_a_role = meaning == "pupil" and column.share(partial(words.is_word_for, "pupil")) > 0.3
        if not (is_a_role and len(block.columns) > 1):  # As in "Ada, student".
            by_meaning.setdefault(meaning, []).append(column)
    if "first" not in by_meaning:
        called = by_meaning.get("preferred", [])
        by_meaning["first"] = [c for c in called if words.has_word_for("first_in_use", c.heading)]
        by_meaning["preferred"] = [c for c in called if c not in by_meaning["first"]]
        by_meaning = {meaning: columns for meaning, columns in by_meaning.items() if columns}
    with_names = {
        meaning: found
        for meaning, columns in by_meaning.items()
        if (found := [column for column in columns if _holds_names(column, meaning)])
    }
    for columns in (with_names, by_meaning):
        if parts := next((each for each in _WHOLE_NAMES if set(each) <= columns.keys()), ()):
            names = _choose_name_parts(block, parts, columns)
            likelier = [c for c in names.others if c.share(is_like_a_name) * c.variety > 1 / 2]
            if columns is by_meaning and likelier and not names.parts[0].share(str.isalpha):
                # Those under the heading are user names.
                raise _unclear_names_error(block, likelier)
            return names
    return None


def _holds_names(column: Column, meaning: str | None) -> bool:
    """Whether a column's cells suit this part of a name. "B" or "van der" may be a last name."""
    if meaning in ("preferred", "preferred_last"):  # Most of its cells may say "-".
        return column.share(is_like_a_name) > 0
    is_a_part = meaning in ("last", "infix") and column.share(plain) > 1 / 2
    return is_a_part or column.share(is_like_a_name) > 1 / 2


def _choose_name_parts(
    block: Block, whole: Sequence[str], columns: Mapping[str | None, list[Column]]
) -> NameColumns:
    """Choose a column for each part of a whole name, and for any preferred names."""

    def best_column_for(meaning: str) -> Column | None:
        """Return the likeliest column with this meaning, or None. Raises if a needed one ties."""
        weighed = ((_weight(each), each) for each in columns.get(meaning, ()))
        best = {column.cells: column for column in reversed(best_readings(weighed))}
        if len(best) > 1 and meaning in whole:
            tied = sorted(best.values(), key=lambda column: column.index)
            raise _unclear_names_error(block, tied)
        return next(iter(best.values()), None)

    order = [whole[0], "infix", whole[1], "second_last"] if whole[1:] else whole
    return NameColumns(
        block,
        tuple(filter(None, map(best_column_for, order))),
        starts_with_first_name=len(whole) > 1 or whole[0] in ("first", "preferred"),
        is_surname_first=whole[0] == "surname_first",
        preferred=None if "preferred" in whole else best_column_for("preferred"),
        preferred_last=best_column_for("preferred_last") if whole[1:] else None,
    )


def _weight(column: Column) -> float:
    """Score how likely a column is to be the pupil's own name, among those headed alike."""
    is_set_aside = column.is_hidden or "legal" in plain(column.heading)
    names_the_pupil = words.has_word_for("pupil", column.heading)
    return _FOR_NAMING_THE_PUPIL * names_the_pupil + _FOR_BEING_SET_ASIDE * is_set_aside


def _has_a_heading(column: Column, level_of: LevelOf) -> bool:
    """Whether a column's first cell is unlike the rest, as a word is over numbers or levels."""

    def is_data(cell: str) -> bool:
        """Whether a cell holds a digit, an e-mail address or a level."""
        return bool(re.search(r"[\d@]", cell) or level_of(cell))

    is_unlike = column.heading and not is_data(column.heading) and column.share(is_data) == 1
    return bool(is_unlike) or meaning_of_heading(column.heading) == "level"


def _unclear_names_error(block: Block, columns: Sequence[Column]) -> MazeprintError:
    table, line = block.table, (block.heading or block.body[0]).line
    if not columns:
        message = f'has no column of names. Head one "Name".{offer_setting(table, "column: A")}'
        return table.error(message, line)
    samples = ((c.index, quoted(c.cells[0]) if c.cells else "empty") for c in columns[:2])
    called = " or ".join(f"{LETTERS[index]} ({sample})" for index, sample in samples)
    first, *others = map(block.name_in_config, columns[:2])
    both = f"; or to join the two, column: [{first}, {others[0]}]" if others else ""
    setting = offer_setting(table, f"column: {first}", both)
    return table.error(
        f'it is unclear which column has the names: {called}. Put "Name" above one alone, or '
        f'"First name" and "Last name" above two.{setting}',
        line,
    )
