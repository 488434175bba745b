"""Written questions from a spreadsheet or a .csv file."""

from pathlib import Path
from typing import NamedTuple

from mazeprint.config.table import Row, Table, read_tables
from mazeprint.puzzles.lessons.lesson import Written
from mazeprint.puzzles.lessons.question_columns import QuestionColumns, columns_of, heading_of
from mazeprint.support.errors import quoted

MAX_QUESTIONS = 1_000


class QuestionFile(NamedTuple):
    path: Path
    written: tuple[Written, ...]


def read_questions(path: Path) -> QuestionFile:
    tables = read_tables(path)
    found = [(table, heading) for table in tables if (heading := heading_of(table))]
    if not found:
        raise tables[0].error(
            'needs headings, to say which column is which. Put "Question" and "Answer" above '
            'them, or for spellings, "Answer" and "Wrong".',
            tables[0].rows[0].line if tables[0].rows else None,
        )
    table, heading = found[0]
    if len(found) > 1 and table.sheet:
        sheets = " and ".join(quoted(each.sheet) for each, _ in found[:2])
        raise table.error(f"has questions on the sheets {sheets}. Keep one to a file.")
    rows = [row for row in table.rows if row.line > heading.line and row.cells != heading.cells]
    if not 0 < len(rows) <= MAX_QUESTIONS:
        raise table.error(f"has {len(rows):,} questions. Give 1 to {MAX_QUESTIONS:,}.")
    columns = columns_of(table, heading, rows)
    return QuestionFile(path, tuple(_written(table, heading, row, columns) for row in rows))


def _written(table: Table, heading: Row, row: Row, columns: QuestionColumns) -> Written:
    question = "" if columns.question is None else row.cell(columns.question)
    answer = row.cell(columns.answer)
    wrong = [row.cell(n) for n in columns.wrong if row.cell(n)]
    choices = [row.cell(n) for n in columns.choices if row.cell(n)]
    beyond = range(len(heading.cells), len(row.cells))
    strays = [row.cell(n) for n in beyond if row.cell(n) and n not in columns.wrong]
    mistake = None
    if not answer or not (question or columns.question is None):
        mistake = f"this row has no {'question' if answer else 'answer'}. Add one, or delete it."
    elif strays:
        fix = 'Head its column "Wrong", or put text that holds a comma in quotation marks.'
        mistake = f"{quoted(strays[0])} has no heading. {fix}"
    elif answer in wrong:
        mistake = f"{quoted(answer)} is both right and wrong. Remove one."
    elif choices and answer not in choices:
        names = ", ".join(quoted(heading.cell(n)) for n in columns.choices)
        mistake = (
            f"{quoted(answer)} is none of this row's answers under {names}. Write the right one "
            'out. If those are no choices, head them "Wrong", or delete them.'
        )
    if mistake:
        raise table.error(mistake, row.line)
    others = (text for text in (*wrong, *choices) if text != answer)
    return Written(question, answer, tuple(dict.fromkeys(others)))
