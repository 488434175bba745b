"""Written questions from a spreadsheet or a .csv file."""

from pathlib import Path
from typing import NamedTuple

from mazeprint.config.class_words import has_word_for
from mazeprint.config.table import Row, Table, read_tables
from mazeprint.puzzles.lessons.lesson import Written
from mazeprint.support.errors import quoted

MAX_QUESTIONS = 1_000
_ROWS_FOR_A_TITLE = 10
_MEANINGS = "wrong", "answer", "question"  # "Wrong answer" is the first of these, not the second.


class QuestionFile(NamedTuple):
    path: Path
    written: tuple[Written, ...]


class _Columns(NamedTuple):
    table: Table
    heading: Row
    question: int
    answer: int


def read_questions(path: Path) -> QuestionFile:
    tables = read_tables(path)
    found = [columns for table in tables if (columns := _columns_in(table))]
    if not found:
        raise tables[0].error(
            'has no headings, so its first row may be a question or not. Put "Question", "Answer" '
            'and, for wrong answers, "Wrong" above the columns.',
            tables[0].rows[0].line if tables[0].rows else None,
        )
    if len(found) > 1 and found[0].table.sheet:
        sheets = " and ".join(quoted(columns.table.sheet) for columns in found[:2])
        raise tables[0].error(f"has questions on the sheets {sheets}. Keep one to a file.")
    table, heading = found[0].table, found[0].heading
    rows = [row for row in table.rows if row.line > heading.line and row.cells != heading.cells]
    if not 0 < len(rows) <= MAX_QUESTIONS:
        raise table.error(f"has {len(rows):,} questions. Give 1 to {MAX_QUESTIONS:,}.")
    return QuestionFile(path, tuple(_written(row, found[0]) for row in rows))


def _meaning(heading: str) -> str | None:
    return next((meaning for meaning in _MEANINGS if has_word_for(meaning, heading)), None)


def _columns_in(table: Table) -> _Columns | None:
    for row in table.rows[:_ROWS_FOR_A_TITLE]:
        meanings = list(map(_meaning, row.cells))
        if "question" in meanings and "answer" in meanings:
            # Of "Question no." and "Question", the plainer heading is the one.
            question, answer = (
                min((len(row.cells[n]), n) for n, own in enumerate(meanings) if own == wanted)[1]
                for wanted in ("question", "answer")
            )
            return _Columns(table, row, question, answer)
    return None


def _written(row: Row, columns: _Columns) -> Written:
    table, heading = columns.table, columns.heading
    question, answer = row.cell(columns.question), row.cell(columns.answer)
    if not (question and answer):
        lacking = "answer" if question else "question"
        raise table.error(f"this row has no {lacking}. Add one, or delete the row.", row.line)
    wrong, is_wrong = [], False
    for column, cell in enumerate(row.cells):
        # One "Wrong" may head several columns.
        is_wrong = _meaning(heading.cell(column)) == "wrong" if heading.cell(column) else is_wrong
        if cell and is_wrong:
            wrong.append(cell)
        elif cell and column >= len(heading.cells):
            message = (
                f'{quoted(cell)} has no heading. Head its column "Wrong", or put text that '
                "holds a comma in quotation marks."
            )
            raise table.error(message, row.line)
    if answer in wrong:
        raise table.error(f"{quoted(answer)} is both right and wrong. Remove one.", row.line)
    return Written(question, answer, tuple(dict.fromkeys(wrong)))
