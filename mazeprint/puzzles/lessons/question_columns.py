"""Finds the headings in a table of questions, and which column is which."""

import re
from itertools import pairwise
from typing import NamedTuple

from mazeprint.config.class_words import has_word_for, is_word_for
from mazeprint.config.table import Row, Table
from mazeprint.support.errors import quoted

_ROWS_FOR_A_TITLE = 10
_MOST_WORDS = 3  # In a heading that ends with a question mark. More make a question.
_LABEL = re.compile(r"\(?[a-f1-6][.):]?", re.IGNORECASE)  # Of a choice.
_BLANK = "__"
_LARGEST_STEP = 3  # Between the numbers of two rows, as when some have been deleted.
_FITS_A_DOOR = 12  # Characters.
# "Wrong answer" is the first of these, and "Right answer" the second.
_MEANINGS = "wrong", "right", "answer", "question", "meaning", "word"
_TOO_LITTLE = {"question", "wrong"}, {"right", "answer"}


class QuestionColumns(NamedTuple):
    question: int | None  # A list of spellings has none.
    answer: int
    wrong: list[int]
    choices: list[int]  # The right answer is one of these, and the others are wrong.


def heading_of(table: Table) -> Row | None:
    """The first row that names an answer, and a question or a wrong answer beside it."""
    rows = table.rows[:_ROWS_FOR_A_TITLE]
    found = [row for row in rows if _may_be_headings(row) and (row is rows[0] or not _asks(row))]
    if not found:
        return None
    first = found[0]
    later = [row for row in found if row.cells != first.cells]  # Headings may be repeated.
    beneath = rows[rows.index(first) + 1 :][:1]
    rival = next((row for row in later if row in beneath or _heads_questions(row)), None)
    plain = [is_word_for(meaning, cell) for cell in first.cells if (meaning := _meaning(cell))]
    if rival is None or (all(plain) and not _heads_questions(rival)):
        return first
    if not any(plain) and rival in beneath and _heads_questions(rival):
        return rival  # Under a title such as "Spelling words, Answer key".
    message = (
        f"this row and line {rival.line} may each be the headings. If it is a title, delete it. "
        'If not, head the columns "Question" and "Answer".'
    )
    raise table.error(message, first.line)


def columns_of(table: Table, heading: Row, rows: list[Row]) -> QuestionColumns:
    meanings = [
        None if _is_numbering(name, [row.cell(n) for row in rows]) else _meaning(name)
        for n, name in enumerate(heading.cells)
    ]

    def column(*wanted: str, other: int | None = None) -> int | None:
        """That of the first of these meanings. Of "Question text" and "Question", the plainer."""
        for meaning in wanted:
            found = [n for n, own in enumerate(meanings) if own == meaning and n != other]
            found = [n for n in found if is_word_for(meaning, heading.cells[n])] or found
            if len(found) > 1:
                both = " and ".join(quoted(heading.cells[n]) for n in found[:2])
                raise table.error(f"{both} may each be the one meant. Rename one.", heading.line)
            if found:
                return found[0]
        return None

    wrong = _wrong_columns(heading, rows)
    # Beside a question or a wrong spelling, or with no meaning, a "Word" is the answer.
    is_misspelt = any(has_word_for("spelling", heading.cell(n)) for n in wrong)
    sides = ("word", "meaning") if is_misspelt or "question" in meanings else ("meaning", "word")
    answer = column("right", "answer", *sides)
    assert answer is not None
    question = column("question", other=answer)
    if question is None and meanings[answer] != "meaning":
        question = _column_with_blanks(heading, rows)
    if question is None:
        question = column("meaning", "word", other=answer)
    if question is not None and meanings[answer] == "meaning" and not wrong:
        asked, answered = (max(len(row.cell(n)) for row in rows) for n in (question, answer))
        if answered > max(asked, _FITS_A_DOOR):  # A definition belongs in the room.
            question, answer = answer, question
    choices = _choice_columns(heading, answer)
    if question is None:
        _refuse_unread_columns(table, heading, rows, {answer, *wrong, *choices})
    return QuestionColumns(question, answer, wrong, choices)


def _meaning(heading: str) -> str | None:
    meaning = next((meaning for meaning in _MEANINGS if has_word_for(meaning, heading)), None)
    is_aside = meaning in ("wrong", "right", "answer") and has_word_for("aside", heading)
    return None if is_aside else meaning


def _asks(row: Row) -> bool:
    return any(cell.endswith("?") and len(cell.split()) > _MOST_WORDS for cell in row.cells)


def _may_be_headings(row: Row) -> bool:
    meanings = set(map(_meaning, row.cells)) - {None}
    return len(meanings) > 1 and meanings not in _TOO_LITTLE


def _heads_questions(row: Row) -> bool:
    return any(is_word_for("question", cell) for cell in row.cells)


def _is_numbering(heading: str, cells: list[str]) -> bool:
    """Such as "Question no." over 1, 2, 3."""
    return _meaning(heading) == "question" and not heading.isalpha() and _counts_up(cells)


def _counts_up(cells: list[str]) -> bool:
    """As the numbers of rows or of weeks do."""
    digits = [cell.rstrip(".)") for cell in cells if cell]
    if not all(map(str.isdecimal, digits)):
        return False
    return all(0 <= after - before <= _LARGEST_STEP for before, after in pairwise(map(int, digits)))


def _choice_columns(heading: Row, answer: int) -> list[int]:
    others = {n: cell for n, cell in enumerate(heading.cells) if n != answer}
    answers = [n for n, cell in others.items() if _meaning(cell) == "answer"]
    options = [
        n
        for n, cell in others.items()
        if not _meaning(cell) and (has_word_for("choice", cell) or _LABEL.fullmatch(cell))
    ]
    return answers + (options if len(options) > 1 else [])


def _wrong_columns(heading: Row, rows: list[Row]) -> list[int]:
    """One "Wrong" may head several."""
    columns, is_wrong = [], False
    for column in range(max(len(row.cells) for row in [heading, *rows])):
        is_wrong = _meaning(heading.cell(column)) == "wrong" if heading.cell(column) else is_wrong
        if is_wrong:
            columns.append(column)
    return columns


def _column_with_blanks(heading: Row, rows: list[Row]) -> int | None:
    """The only one of sentences to complete, whatever its heading."""

    def is_a_sentence(cell: str) -> bool:
        return _BLANK in cell and any(map(str.isalnum, cell))

    columns = range(len(heading.cells))
    found = [n for n in columns if all(is_a_sentence(row.cell(n)) for row in rows)]
    return found[0] if len(found) == 1 else None


def _refuse_unread_columns(table: Table, heading: Row, rows: list[Row], read: set[int]) -> None:
    """One may hold the questions, and without them, "to" and "too" would both be right."""
    for column, name in enumerate(heading.cells):
        cells = [row.cell(column).strip("_") for row in rows]  # A line to write on is nothing.
        if column not in read and not _counts_up(cells):
            message = (
                f"no column has questions, and column {quoted(name) if name else column + 1} would "
                'be left out. Head it "Question", or delete it.'
            )
            raise table.error(message, heading.line)
