"""Written questions from a spreadsheet or a .csv file."""

from pathlib import Path
from typing import NamedTuple

from mazeprint.config.class_words import has_word_for, is_word_for
from mazeprint.config.table import Row, Table, read_tables
from mazeprint.puzzles.lessons.lesson import Written
from mazeprint.support.errors import quoted

MAX_QUESTIONS = 1_000
_ROWS_FOR_A_TITLE = 10
_FITS_A_DOOR = 12  # Characters.
# "Wrong answer" is the first of these, and "Right answer" the second.
_MEANINGS = "wrong", "right", "answer", "question", "meaning", "word"


class QuestionFile(NamedTuple):
    path: Path
    written: tuple[Written, ...]


class _Columns(NamedTuple):
    question: int | None  # A list of spellings has none.
    answer: int
    wrong: list[int]
    choices: list[int]  # The right answer is one of these, and the others are wrong.


def read_questions(path: Path) -> QuestionFile:
    tables = read_tables(path)
    found = [(table, heading) for table in tables if (heading := _heading_of(table))]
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
    columns = _columns(table, heading, rows)
    return QuestionFile(path, tuple(_written(table, heading, row, columns) for row in rows))


def _meaning(heading: str) -> str | None:
    return next((meaning for meaning in _MEANINGS if has_word_for(meaning, heading)), None)


def _heading_of(table: Table) -> Row | None:
    """The first row that names an answer, and a question or a wrong answer beside it."""
    for row in table.rows[:_ROWS_FOR_A_TITLE]:
        meanings = set(map(_meaning, row.cells)) - {None}
        if len(meanings) > 1 and meanings not in ({"question", "wrong"}, {"right", "answer"}):
            return row
    return None


def _columns(table: Table, heading: Row, rows: list[Row]) -> _Columns:
    meanings = list(map(_meaning, heading.cells))

    def column(*wanted: str, other: int | None = None) -> int | None:
        """That of the first of these meanings. Of "Question no." and "Question", the plainer."""
        for meaning in wanted:
            found = [n for n, own in enumerate(meanings) if own == meaning and n != other]
            found = [n for n in found if is_word_for(meaning, heading.cells[n])] or found
            if len(found) > 1:
                both = " and ".join(quoted(heading.cells[n]) for n in found[:2])
                raise table.error(f"{both} may each be the one meant. Rename one.", heading.line)
            if found:
                return found[0]
        return None

    # With wrong answers and no meaning, a "Word" is the right spelling.
    answer = column("right", "answer", *(("word", "meaning") if "question" in meanings else ()))
    answer = column("meaning", "word") if answer is None else answer
    assert answer is not None
    question = column("question", "meaning", "word", other=answer)
    if question is not None and meanings[answer] == "meaning" and "wrong" not in meanings:
        asked, answered = (max(len(row.cell(n)) for row in rows) for n in (question, answer))
        if answered > max(asked, _FITS_A_DOOR):  # A definition belongs in the room.
            question, answer = answer, question
    choices = [n for n, own in enumerate(meanings) if own == "answer" and n != answer]
    return _Columns(question, answer, _wrong_columns(heading, rows), choices)


def _wrong_columns(heading: Row, rows: list[Row]) -> list[int]:
    """One "Wrong" may head several."""
    columns, is_wrong = [], False
    for column in range(max(len(row.cells) for row in rows)):
        is_wrong = _meaning(heading.cell(column)) == "wrong" if heading.cell(column) else is_wrong
        if is_wrong:
            columns.append(column)
    return columns


def _written(table: Table, heading: Row, row: Row, columns: _Columns) -> Written:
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
        mistake = f"{quoted(answer)} is none of this row's answers. Write the right one out."
    if mistake:
        raise table.error(mistake, row.line)
    others = (text for text in (*wrong, *choices) if text != answer)
    return Written(question, answer, tuple(dict.fromkeys(others)))
