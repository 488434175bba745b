"""Reads the pupils in a class list, and reports what was understood and what was left out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mazeprint.config.difficulty import LEVELS, parse_level
from mazeprint.config.pupil import SCORES, Name, first_name_in, first_names_in
from mazeprint.config.values import digits_to_float, key_name
from mazeprint.support.errors import Problem, plural, quoted
from mazeprint.tables import name_columns, words
from mazeprint.tables.cell_formats import NumberMarks
from mazeprint.tables.files import on_sheet, read_tables, with_commas_in_text
from mazeprint.tables.name_columns import NameColumns, offer_setting
from mazeprint.tables.table import SPREADSHEET_ERROR, Block, Column, LeftOut, Row, Table, in_yaml
from mazeprint.tables.typed_names import Listed, TypedNames, is_typed, names_in_groups

MAX_NAMES = 1_000
_MOST_GROUPS = 12  # Numbers up to this may number groups. As scores, all would be "beginner".


class Entry(NamedTuple):
    """One pupil, as a list gives them."""

    name: str
    level: str | float | None
    file: str | None = None
    line: int | None = None
    first_name: str = ""  # If the list says which part that is.
    row: tuple[str, ...] = ()  # All its cells.
    has_implied_level: bool = False  # The level is not in the pupil's own cell under "Level".

    @property
    def unusual_first_name(self) -> str:
        """The first name if the whole name alone would not give it, and else ""."""
        return "" if self.first_name == first_name_in(self.name) else self.first_name


@dataclass
class ClassList:
    source: str  # Where the names are, in words.
    entries: list[Entry] = field(default_factory=list)
    left_out: LeftOut = field(default_factory=LeftOut)
    warnings: list[Problem] = field(default_factory=list)

    def __str__(self) -> str:
        """Return one line by which a teacher can tell that the list was understood."""
        first, last = (quoted(self.entries[end].name) for end in (0, -1))
        names = f"{first} to {last}" if len(self.entries) > 1 else first
        for entry in self.entries:
            if entry.first_name not in ("", entry.name.split()[0]):
                names += f". The first name of {quoted(entry.name)} is {quoted(entry.first_name)}"
                break
        return f"{plural(len(self.entries), 'pupil')} from {self.source}: {names}.{self.left_out}"


def with_first_names(entries: list[Entry]) -> list[Entry]:
    """Give a first name to each entry that has none, judging their names together."""
    found = iter(first_names_in([entry.name for entry in entries if not entry.first_name]))
    return [entry._replace(first_name=entry.first_name or next(found)) for entry in entries]


def read_class_list(path: Path, choice: Name, labels: Mapping[str, str]) -> ClassList:
    """Read the pupils in a file. Raises MazeprintError if it has no one clear reading."""
    tables = [replace(table, as_written=choice.name) for table in read_tables(path, NumberMarks())]
    return class_list_in(tables, choice, labels)


def class_list_in(tables: list[Table], choice: Name, labels: Mapping[str, str]) -> ClassList:
    """Read the pupils in these tables. Raises MazeprintError if there is no one clear reading."""
    return _ClassReader(tables, choice, words.level_finder(labels)).read()


class _ClassReader:
    def __init__(self, tables: list[Table], choice: Name, level_of: words.LevelOf) -> None:
        self.choice, self.level_of, self.sheets = choice, level_of, len(tables)
        self.tables = list(map(with_commas_in_text, on_sheet(tables, choice.sheet)))
        self.table = self.tables[0]
        self.found = ClassList(self.table.path.name)
        self.level: Column | None = None

    def read(self) -> ClassList:
        """Return the pupils with their levels and first names, less the rows that are no pupils."""
        listed = self._only_pupils(self._find_candidates())
        if not listed:
            raise self.table.error(f"has 0 names in {self.found.source}. Write one a row.")
        if len(listed) > MAX_NAMES:
            raise self.table.error(f"has over {MAX_NAMES:,} names. Split the list.")
        self._refuse_numbered_groups(listed)
        if not self.level and any(each.level for each in listed):
            self.found.source += ", with levels"
        self.found.entries = with_first_names(list(map(self._as_entry, listed)))
        return self.found

    def _find_candidates(self) -> list[Listed]:
        """Find every text that stands where a name would, however the list is laid out."""
        if not any(table.rows for table in self.tables):
            return []
        if self.choice.column:
            named = name_columns.named_columns(self.tables, self.choice.column)
            return self._candidates_in_columns(named)
        headed = next(filter(None, map(name_columns.name_columns_by_heading, self.tables)), None)
        table = self.table = headed.block.table if headed else self.table
        has_more_headings = headed and headed.block.heading and headed.block.heading.filled[1:]
        if is_typed(table) and not (has_more_headings or self.choice.level_column):
            typed = TypedNames(table, self.level_of)
            listed, source = typed.read(), typed.block.source(self.sheets)
            source += f", column {quoted(typed.heading.text)}" if typed.heading else ""
            source += ", each as surname, comma, first name" if typed.has_surnames_first else ""
            self.found = ClassList(source, left_out=typed.left_out)
            if headed and headed.is_surname_first:
                heading = headed.parts[0].heading
                after = (words.first_name_after_surname(e.name, heading) for e in listed)
                return [e._replace(first_name=own) for e, own in zip(listed, after, strict=True)]
            return listed
        if not headed and not is_typed(table) and (groups := names_in_groups(table, self.level_of)):
            block = Block(table, next(row for row in table.rows if len(row.filled) > 1))
            source = f"{block.source(self.sheets)}, with a column for each group"
            self.found = ClassList(source, left_out=block.left_out())
            return groups
        names = headed or name_columns.unheaded_columns(table, self.level_of)
        return self._candidates_in_columns(names)

    def _candidates_in_columns(self, names: NameColumns) -> list[Listed]:
        """Choose the column of levels, and read each row's name, less repeats and non-pupils."""
        block = names.block
        self.table = block.table
        levels = name_columns.level_columns(names, self.choice.level_column, self.level_of)
        if len(levels) > 1:
            setting = offer_setting(self.table, f"level_column: {block.name_in_config(levels[0])}")
            raise self.table.error(
                f"{levels[0].called} and {levels[1].called} each hold levels. Head one "
                f'"Level".{setting}',
                (block.heading or block.body[0]).line,
            )
        is_guessed = not (self.choice.level_column or self.choice.levels)
        years = [c for c in levels if is_guessed and c.share(words.is_a_year) == 1]
        self.level = None if years else next(iter(levels), None)
        source = f"{block.source(self.sheets)}, {names.in_words()}"
        source += f", levels in {self.level.called}" if self.level else ""
        source += f", and no levels in {years[0].called}" if years else ""
        self.found = ClassList(source, left_out=block.left_out())
        if self.choice.column and not block.heading and names.others and block.body:
            first = quoted(block.body[0].cell(names.parts[0].index))
            fix = "If it is a heading, give it for the letter."
            self._add_warning(f"{first} is read as a pupil. {fix}")
        listed, by_id, role = [], dict[tuple[str, ...], Row](), name_columns.role_column(names)
        ids = [column.index for column in names.others if words.is_id_heading(column.heading)]
        for row in block.body:
            own = self._candidate_in_row(row, names)
            key = (own.name, *map(row.cell, ids)) if any(map(row.cell, ids)) else (str(row.line),)
            if what := self._why_no_pupil(own, names, role):
                self.found.left_out.rows[row.line] = what
            elif (earlier := by_id.setdefault(key, row)) != row:
                again = f"{quoted(own.name)} of row {earlier.line} again"
                self.found.left_out.rows[row.line] = again
            else:
                listed.append(own)
        return listed

    def _candidate_in_row(self, row: Row, names: NameColumns) -> Listed:
        """Read one row's name and level, joining the name's parts and using any preferred one."""
        self.table.require_readable(row, (column.index for column in names.all))

        def cell_text(column: Column | None) -> str:
            return " ".join(row.cell(column.index).split()) if column else ""

        parts = list(map(cell_text, names.parts))
        first_name = parts[0] if names.starts_with_first_name else ""
        if names.is_surname_first:
            first_name = words.first_name_after_surname(parts[0], names.parts[0].heading)
        if last := words.blank_if_not_applicable(cell_text(names.preferred_last)):
            parts[1:] = [last]
        if preferred := words.blank_if_not_applicable(cell_text(names.preferred)):
            surname = " ".join(parts[1:] if names.starts_with_first_name else parts).split()
            is_whole = len(preferred.split()) > 1 and preferred.split()[-1] in surname
            first_name = preferred.split()[0] if is_whole else preferred
            if is_whole:
                parts = [preferred]
            elif names.starts_with_first_name:
                parts[0] = preferred
        # "Name" may hold "First name", which is then said once.
        sets = [set(part.replace(",", " ").split()) for part in parts]
        kept = (p for p, own in zip(parts, sets, strict=True) if not any(own < s for s in sets))
        return Listed(row, " ".join(filter(None, kept)), cell_text(self.level), first_name)

    def _why_no_pupil(self, listed: Listed, names: NameColumns, role: Column | None) -> str | None:
        """Describe a row that its other cells show to be no pupil, or else return None."""
        row, name, heading = listed.row, listed.name, names.block.heading
        if not name and self.level_of(listed.level) and row.stored_cell(self._level_column_index):
            message = "this row has a level but no name. Add one, or delete it."
            raise self.table.error(message, row.line)
        is_merged = all(row.is_merged_from_above(column.index) for column in names.parts)
        if not name or is_merged or (heading and row.cells == heading.cells):
            return row.quoted_first_cell
        states = [row.cell(c.index) for c in names.others if words.is_word_for("status", c.heading)]
        reasons = [state for state in states if words.says_pupil_has_left(state)]
        if role and words.has_word_for("adult", row.cell(role.index)):
            reasons.append(row.cell(role.index))
        return f"{quoted(name)}, {quoted(reasons[0])}" if reasons else None

    @property
    def _level_column_index(self) -> int:
        return self.level.index if self.level else 0

    def _only_pupils(self, listed: Sequence[Listed]) -> list[Listed]:
        """Leave out the titles, totals and teachers that stand among the names."""
        # In some lists most names are such: "Table 1", "Table 2".
        tests = [words.is_an_adult, words.is_a_title, words.is_a_note]
        usual = [test for test in tests if 3 * sum(test(e.name) for e in listed) > 2 * len(listed)]
        pupils, footer = [], len(listed) if usual else _start_of_footer(listed)
        for place, each in enumerate(listed):
            if self.table.separator and _name_has_a_line_break(each):
                fix = "Close its quotation mark, or remove the break."
                raise self.table.error(f"a name runs over several lines. {fix}", each.row.line)
            if error := next(filter(SPREADSHEET_ERROR.fullmatch, each.name.split()), None):
                message = f"{error} is a spreadsheet's error, so this row gets no maze. Mend it."
                self._add_warning(message, each.row.line)
            is_usual = len(listed) > 1 and any(test(each.name) for test in usual)
            is_other = words.is_no_name(each.name) or any(test(each.name) for test in tests)
            if error or ((is_other or place >= footer) and not is_usual):
                self.found.left_out.rows[each.row.line] = quoted(each.name)
            else:
                pupils.append(each)
        return pupils

    def _refuse_numbered_groups(self, listed: Sequence[Listed]) -> None:
        """Refuse levels such as 1, 2, 3, which may be a school's groups and not scores."""
        # As scores, they would all give the same easy maze.
        numbered = [each for each in listed if re.fullmatch(r"\d{1,3}([.,]\d+)?", each.level)]
        marks = sorted({each.level for each in numbered}, key=digits_to_float)
        if self.choice.levels or not marks or digits_to_float(marks[-1]) > _MOST_GROUPS:
            return
        last = max(1, len(marks) - 1)
        spread = (LEVELS[round(n * (len(LEVELS) - 1) / last)] for n in range(len(marks)))
        levels = ", ".join(map("{}: {}".format, map(in_yaml, marks), spread))
        setting = self._offer_levels_setting(
            f"levels: {{{levels}}}", '; or for scores, "levels: scores"'
        )
        raise self.table.error(
            f"are the levels {', '.join(marks)} groups or scores? As scores they would all be "
            f'"beginner". In their place, write words such as easy and hard.{setting}',
            numbered[0].row.line,
        )

    def _offer_levels_setting(self, levels: str, more: str) -> str:
        """Return a sentence that offers this setting, keeping any `level_column` of the user's."""
        asked = self.choice.level_column
        column = f"level_column: {in_yaml(asked)}, " if asked else ""
        return offer_setting(self.table, column + levels, more)

    def _as_entry(self, listed: Listed) -> Entry:
        row, level = listed.row, self._parse_level(listed)
        is_own = self._has_sure_levels and not row.is_merged_from_above(self._level_column_index)
        is_implied = level is not None and not is_own
        file = str(self.table.path)
        return Entry(listed.name, level, file, row.line, listed.first_name, row.stored, is_implied)

    @property
    def _has_sure_levels(self) -> bool:
        """Whether the column of levels is named in the config or headed so, and not guessed."""
        is_headed = self.level and words.meaning_of_heading(self.level.heading) == "level"
        return bool(self.choice.level_column or is_headed)

    def _parse_level(self, listed: Listed) -> str | float | None:
        """Return the level or score that a pupil's cell stands for, or None if it gives none."""
        cell, line, own = listed.level, listed.row.line, self.choice.levels
        if not cell:
            return None
        if not isinstance(own, str) and own:
            if level := dict(own).get(key_name(cell), self.level_of(cell)):
                return level
            raise self.table.error(f'{quoted(cell)} is not under "levels". Add it there.', line)
        try:
            return self.level_of(cell) or parse_level(cell)
        except ValueError as error:
            if self._has_sure_levels or own == SCORES:
                setting = self._offer_levels_setting(
                    f"levels: {{{in_yaml(cell)}: medium}}", ', and so on; or "level_column: none"'
                )
                raise self.table.error(f"level: {error}{setting}", line) from None
            message = f"{quoted(cell)} is no level, so this pupil gets the usual one."
            self._add_warning(message, line)
            return None

    def _add_warning(self, message: str, line: int | None = None) -> None:
        self.found.warnings.append(self.table.problem(message, line))


def _name_has_a_line_break(listed: Listed) -> bool:
    return any("\n" in cell and cell.split() == listed.name.split() for cell in listed.row.cells)


def _start_of_footer(listed: Sequence[Listed]) -> int:
    """Return the index at which last rows such as "Average" and "Max" begin, or the length."""
    # A pupil may be called Max.
    start = len(listed)
    while start and words.may_be_no_name(listed[start - 1].name):
        start -= 1
    sure = [place for place in range(start, len(listed)) if words.is_no_name(listed[place].name)]
    if not (start and sure):
        return len(listed)
    has_surnames = all(" " in each.name for each in listed[:start])
    is_set_off = listed[start].row.line > listed[start - 1].row.line + 1
    return start if is_set_off or (has_surnames and " " not in listed[start].name) else sure[0]
