"""Reads the questions in a file, and reports what was understood and what was left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from mazeprint.support.errors import plural, quoted
from mazeprint.tables.answers import Written
from mazeprint.tables.cell_formats import NumberMarks
from mazeprint.tables.files import on_sheet, read_tables
from mazeprint.tables.question_columns import (
    AnswerForm,
    Choices,
    Columns,
    Reading,
    answer_form_of,
    answers_in,
    setting_hint,
    without_labels,
)
from mazeprint.tables.question_layout import (
    CLOZE,
    find_block,
    is_title_row,
    reads_as_headings,
    role_of,
    with_a_row_each,
)
from mazeprint.tables.question_weights import reading_of
from mazeprint.tables.table import SPREADSHEET_ERROR, Column, Row, Table, in_yaml
from mazeprint.tables.words import has_word_for, plain

_MAX_QUESTIONS = 1_000
_MOST_WORDS = 3  # In a phrase to spell.
_MOST_UNREAD = 6  # Unread columns that the summary names.
_BULLET = re.compile(r"(\d{1,3})[.)] +(?=\S)|[*•] +(?=\S)|- +(?=\D)")
_CUT_NUMBER = re.compile(r"(?<![\d.\"])\d{1,3},0\d\d(?!\d)")
_MANGLED_DATE = re.compile(r"\d\d?(-|\. ?)(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")


@dataclass(frozen=True)
class QuestionList:
    written: tuple[Written, ...]
    lines: tuple[int, ...]  # The line of each question.
    account: str  # One line by which a teacher can tell that the file was understood.
    is_spelling: bool  # It has words alone, which need wrong spellings.
    as_stored: tuple[Written, ...]  # With no formats, and with any markup and hidden rows.


def read_questions(
    path: Path,
    folder: Path,
    asked: Columns,
    sheet: str,
    marks: NumberMarks,
    *,
    only_words: bool = False,
) -> QuestionList:
    """Read a file's questions. Raises MazeprintError if it is unclear, or an answer is false."""
    name = (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
    tables = [
        with_a_row_each(replace(table, as_written=name), only_words=only_words)
        for table in read_tables(path, marks, may_be_cards=True)
    ]
    reading = reading_of(_sheet_of(on_sheet(tables, sheet), asked), asked, only_words=only_words)
    return _QuestionReader(reading, asked, marks).read(len(tables))


def _sheet_of(tables: list[Table], asked: Columns) -> Table:
    """Choose the one sheet that has questions. Notes and instructions have a single column."""
    found = [table for table in tables if table.row_with_headings(asked.names)]
    if len(tables) > 1 and not found:
        blocks = [block for block, _ in map(find_block, tables)]
        found = [
            block.table
            for block in blocks
            if 2 * sum(len(row.filled) > 1 for row in block.body) > len(block.body)
            and not has_word_for("notes_sheet", block.table.sheet)
        ]
    first, *others = found or tables
    if others:
        sheets = " and ".join(quoted(table.sheet) for table in (first, others[0]))
        fix = setting_hint(first, f"sheet: {in_yaml(first.sheet)}")
        raise first.error(f"has questions on the sheets {sheets}. {fix}, or name another.")
    return first


class _QuestionReader:
    """Reads each row of a block, once it is known which column is which."""

    def __init__(self, reading: Reading, asked: Columns, marks: NumberMarks) -> None:
        self.reading, self.asked, self.marks = reading, asked, marks
        self.block, self.table = reading.block, reading.block.table
        self.left_out = reading.block.left_out()
        read = {column.index for column in reading.columns}
        self.unread = [c for c in self.block.columns if c.cells and c.index not in read]
        first = reading.question or reading.answer
        self.bulleted = first.index if _has_bullets(first) else None

    def read(self, sheets: int) -> QuestionList:
        """Return all the block's questions, checked, with a summary of how they were read."""
        rows = [row for row in self.block.body if self._has_a_question(row)]
        if not 0 < len(rows) <= _MAX_QUESTIONS:
            raise self.table.error(f"has {len(rows):,} questions. Give 1 to {_MAX_QUESTIONS:,}.")
        choices = [self._choices(row) for row in rows]
        marked = [each for each in choices if each.given and any(each.options)]
        form = answer_form_of(marked, self.reading, self.asked) if marked else None
        written = tuple(self._as_question(each, form) for each in choices)
        self._refuse_same_question_with_two_answers(written, rows)
        account = self._summary(written, form, sheets)
        lines = tuple(row.line for row in rows)
        return QuestionList(written, lines, account, self.reading.is_spelling, self._as_stored())

    def _has_a_question(self, row: Row) -> bool:
        """Whether a row is a question. Notes any other as left out, and refuses a broken one."""
        reading, heading = self.reading, self.block.heading
        cells = [row.cell(column.index) for column in reading.columns]
        question = self._cell_without_bullet(row, reading.question)
        has_an_answer = bool(row.cell(reading.answer.index)) or self._is_filled_in(row)
        if not any(cells) and not plain(" ".join(row.filled)):
            return False  # A template's spare row, with only its number.
        if heading and self._repeats_the_headings(row, heading):
            what = row.quoted_first_cell
        elif reading.is_spelling:
            what = "" if self._is_a_word(row) else row.quoted_first_cell
        elif has_an_answer and (question or reading.question is None):
            is_alone = not question and not any(cells[1:])
            is_other = self._is_a_total(row) or (is_alone and is_title_row(row, self.block))
            what = row.quoted_first_cell if is_other else ""
        elif any("<img" in cell for cell in row.stored):
            what = f"{row.quoted_first_cell}, which has a picture"
        elif question_type := self._type_of(row, "unmarked"):
            what = f"{quoted(question)}, {quoted(question_type)}"
        elif sum(map(bool, cells)) <= 1 and (not any(cells) or is_title_row(row, self.block)):
            what = row.quoted_first_cell
        else:
            self.table.require_readable(row, (column.index for column in reading.columns))
            missing = "question" if has_an_answer else "answer"
            raise self.table.error(f"this row has no {missing}. Add one, or delete it.", row.line)
        if what:
            self.left_out.rows[row.line] = what
        else:
            self._check_cells(row)
        return not what

    def _is_a_word(self, row: Row) -> bool:
        """Whether a row of a spelling list has a word, and no title or note."""
        cell = row.cell(self.reading.answer.index)
        if self.bulleted is not None:
            return bool(_BULLET.match(cell))
        is_a_phrase = len(cell.split()) > 1
        if is_a_phrase and (cell.endswith((".", "!")) or len(cell.split()) > _MOST_WORDS):
            return False
        is_plain = cell.replace(" ", "").isalpha() and (cell.islower() or not is_a_phrase)
        return is_plain or bool(cell and not is_title_row(Row(row.line, (cell,)), self.block))

    def _repeats_the_headings(self, row: Row, heading: Row) -> bool:
        """Whether a row repeats the headings. Raises if it begins a table with other ones."""
        if list(map(plain, row.cells)) == list(map(plain, heading.cells)):
            return True
        roles = set(map(role_of, row.cells))
        is_after_a_break = self.block.is_after_a_gap(row) or row.line - 1 in self.left_out.rows
        is_plain = {"question", "answer"} <= roles or {"word", "meaning"} <= roles
        are_headings = reads_as_headings(row) and "" not in roles and not row.filled[0].islower()
        if are_headings and (row.is_bold or is_after_a_break or is_plain):
            if list(map(role_of, row.cells)) == list(map(role_of, heading.cells)):
                return True
            message = "a second table with other headings begins here. Give it a file of its own."
            raise self.table.error(message, row.line)
        return False

    def _is_a_total(self, row: Row) -> bool:
        """Whether a row is the last, and is a total such as "Total, 20"."""
        label, *rest = row.filled
        is_last = row == self.block.body[-1] and not plain(" ".join(rest))
        return is_last and has_word_for("total", label) and len(label.split()) <= 2

    def _type_of(self, row: Row, meaning: str) -> str:
        """Return the row's cell under a heading such as "Type", if it has this meaning, or ""."""
        types = (row.cell(c.index) for c in self.unread if has_word_for("about", c.heading))
        return next((t for t in types if len(t.split()) <= 4 and has_word_for(meaning, t)), "")

    def _is_filled_in(self, row: Row) -> bool:
        """Whether a row's answer is the gap of an Anki card or, in Quizizz, its first choice."""
        first_choice = any(row.cell(column.index) for column in self.reading.choices[:1])
        has_a_gap = bool(CLOZE.search(self._cell_without_bullet(row, self.reading.question)))
        return has_a_gap or (first_choice and bool(self._type_of(row, "fill_in")))

    def _check_cells(self, row: Row) -> None:
        """Refuse a row with an unreadable cell, too many cells, an error or an accidental date."""
        table, heading = self.table, self.block.heading
        table.require_readable(row, (column.index for column in self.reading.columns))
        if table.separator:
            sparse = [c.index for c in self.unread if not c.heading and c.fullness < 1 / 2]
            width = heading.width if heading else min(sparse, default=len(row.cells))
            is_cut = table.separator == "," and self._has_a_cut_number(row)
            if is_cut or (len(row.cells) > width and not table.is_flashcards):
                others = "there are headings" if heading else "the others"
                raise table.error(
                    f"this row has more cells than {others}. Put text that holds "
                    f"{quoted(table.separator)} in quotation marks, or head the further column.",
                    row.line,
                )
        for cell in (row.cell(column.index) for column in self.reading.columns):
            if SPREADSHEET_ERROR.fullmatch(cell):
                raise table.error(f"{cell} is a spreadsheet's error. Mend it.", row.line)
            if _MANGLED_DATE.fullmatch(cell) and re.search(r"\d/\d", " ".join(row.cells)):
                cause = f"a spreadsheet took a fraction for the date {quoted(cell)}."
                raise table.error(f"{cause} Type it again.", row.line)

    def _has_a_cut_number(self, row: Row) -> bool:
        """Whether a number such as "1,000" in this row became the two cells 1 and 000."""
        cut = _CUT_NUMBER.search(row.typed)
        return cut is not None and any(cell.startswith(cut[0][-3:]) for cell in row.cells)

    def _cell_without_bullet(self, row: Row, column: Column | None) -> str:
        cell = row.cell(column.index) if column else ""
        has_a_bullet = column and column.index == self.bulleted and _BULLET.match(cell)
        return cell[has_a_bullet.end() :] if has_a_bullet else cell

    def _choices(self, row: Row) -> Choices:
        """Gather a row's question, its answer's cell and its choices, with no "A)" labels."""
        question = self._cell_without_bullet(row, self.reading.question)
        given = self._cell_without_bullet(row, self.reading.answer)
        options = [row.cell(column.index) for column in self.reading.choices]
        if len(options) == 1:
            options = answers_in(options[0], self.reading.choices[0], given, self.reading.answer)
        return Choices(row, question, given, without_labels(options))

    def _as_question(self, choices: Choices, form: AnswerForm | None) -> Written:
        """Turn a row into a question with its right and wrong answers, refusing a false one."""
        row, question, answer, options = choices
        right = [answer]
        if gap := CLOZE.search(question):
            right = [gap[2]]
            question = CLOZE.sub(lambda each: "___" if each[0] == gap[0] else each[2], question)
        elif not answer:
            right = list(filter(None, options))
        elif form and any(options) and not (right := form.right_choices(choices)):
            names = ", ".join(column.called for column in self.reading.choices)
            raise self.table.error(
                f"{quoted(answer)} is none of this row's answers under {names}. Correct it; or if "
                'those are no choices, head them "Wrong".',
                row.line,
            )
        wrong = [row.cell(column.index) for column in self.reading.wrong]
        if any(map(str.isalnum, answer)):  # A dash then says that there is none.
            wrong = ["" if text in ("-", "–", "—") else text for text in wrong]
        if len(self.reading.wrong) == 1:
            wrong = answers_in(wrong[0], self.reading.wrong[0], answer, self.reading.answer)
        wrong += [option for option in options if option not in right]
        written = Written(question, right[0], tuple(dict.fromkeys(filter(None, wrong))))
        if mistake := written.mistake(self.marks.decimal):
            raise self.table.error(mistake, row.line)
        return written

    def _refuse_same_question_with_two_answers(
        self, written: Sequence[Written], rows: Sequence[Row]
    ) -> None:
        # "Which is a noun?" may come twice, if each has choices of its own.
        seen: dict[str, list[tuple[Written, Row]]] = {}
        for item, row in zip(written, rows, strict=True):
            earlier = seen.setdefault(item.question.casefold(), []) if item.question else []
            for other, first in earlier:
                clash = item.answer in other.wrong or other.answer in item.wrong
                are_apart = item.wrong and other.wrong and not clash
                if item.answer.casefold() != other.answer.casefold() and not are_apart:
                    raise self.table.error(
                        f"rows {first.line} and {row.line} both ask {quoted(item.question)}, so "
                        f"{quoted(other.answer)} and {quoted(item.answer)} would both be right. "
                        "Delete one row, or reword its question.",
                        row.line,
                    )
            earlier.append((item, row))

    def _summary(self, written: Sequence[Written], form: AnswerForm | None, sheets: int) -> str:
        """Return one line that tells the user how the file was read, and what was left out."""
        reading, first = self.reading, written[0]
        count = plural(len(written), "word" if reading.is_spelling else "question")
        parts = [reading.in_words()]
        if form:
            parts.append(f"that column {form.in_words} {_name_first_to_last(reading.choices)}")
        if wrong := reading.wrong + (() if form else reading.choices):
            parts.append(f"wrong answers are under {_name_first_to_last(wrong)}")
        if self.block.heading and not self.block.heading.stored:  # The file has no such columns.
            parts = ["each is followed by its answer"]
        sample = quoted(first.answer)
        if first.question:
            sample = f"{quoted(first.question)}, with the answer {sample}"
        if first.wrong:
            sample += f", not {' or '.join(map(quoted, first.wrong))}"
        unread = [column.called for column in self.unread if column.heading or not column.counts_up]
        unread[_MOST_UNREAD:] = ["others"] if unread[_MOST_UNREAD:] else []
        not_read = f" Not read: {', '.join(unread)}." if unread else ""
        how = f"{count} from {self.block.source(sheets)}: {'; '.join(parts)}."
        return f"{how} First: {sample}.{not_read}{self.left_out}"

    def _as_stored(self) -> tuple[Written, ...]:
        """Return the questions as the file stores them: unformatted, with hidden rows too."""
        reading, written = self.reading, []
        for row in self.table.all_rows:
            if self.block.holds(row) and row.line not in self.left_out.rows:
                question = row.stored_cell(reading.question.index) if reading.question else ""
                answer = row.stored_cell(reading.answer.index)
                others = (row.stored_cell(c.index) for c in (*reading.wrong, *reading.choices))
                wrong = dict.fromkeys(text for text in others if text and text != answer)
                written.append(Written(question, answer, tuple(wrong)))
        return tuple(written)


def _has_bullets(column: Column) -> bool:
    """Whether a column's cells are numbered or bulleted. "1. Mai" and "3. Oktober" are dates."""
    numbers = [int(found[1]) for found in map(_BULLET.match, column.cells) if found and found[1]]
    is_a_count = all(after in (1, before + 1) for before, after in pairwise(numbers))
    return column.share(_BULLET.match) > 1 / 2 and is_a_count


def _name_first_to_last(columns: Sequence[Column]) -> str:
    """Name a run of columns for a message: "B", "B and C", or "B to E"."""
    ends = dict.fromkeys([columns[0].called, columns[-1].called])
    return (" and " if len(columns) == 2 else " to ").join(ends)
