"""Finds the headings in a table of questions, and which column is which."""

from typing import NamedTuple

from mazeprint.config.class_words import has_word_for, is_word_for
from mazeprint.config.table import Row, Table
from mazeprint.support.errors import quoted

_ROWS_FOR_A_TITLE = 10
_MOST_WORDS = 5  # In a heading. More make a sentence.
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
    found = [row for row in rows if _may_be_headings(row)]
    if not found:
        return None
    first = found[0]
    plainer = next((row for row in found if _plain_headings(row) > _plain_headings(first)), None)
    if plainer is None:
        return first
    if not _plain_headings(first) and rows.index(plainer) == rows.index(first) + 1:
        return plainer  # Under a title such as "Spelling words, Answer key".
    message = (
        f"this row and line {plainer.line} may each be the headings. If it is a title, delete it. "
        'If not, head the columns "Question" and "Answer".'
    )
    raise table.error(message, first.line)


def columns_of(table: Table, heading: Row, rows: list[Row]) -> QuestionColumns:
    meanings = list(map(_meaning, heading.cells))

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
    is_misspelt = any(has_word_for("word", heading.cell(n)) for n in wrong)
    sides = ("word", "meaning") if is_misspelt or "question" in meanings else ("meaning", "word")
    answer = column("right", "answer", *sides)
    assert answer is not None
    question = column("question", "meaning", "word", other=answer)
    if question is not None and meanings[answer] == "meaning" and not wrong:
        asked, answered = (max(len(row.cell(n)) for row in rows) for n in (question, answer))
        if answered > max(asked, _FITS_A_DOOR):  # A definition belongs in the room.
            question, answer = answer, question
    choices = [n for n, cell in enumerate(heading.cells) if n != answer and _is_a_choice(cell)]
    if question is None:
        _refuse_unread_text(table, heading, rows, {answer, *wrong, *choices})
    return QuestionColumns(question, answer, wrong, choices)


def _meaning(heading: str) -> str | None:
    is_a_sentence = heading.endswith("?") or len(heading.split()) > _MOST_WORDS
    if is_a_sentence or has_word_for("aside", heading):
        return None
    return next((meaning for meaning in _MEANINGS if has_word_for(meaning, heading)), None)


def _may_be_headings(row: Row) -> bool:
    meanings = set(map(_meaning, row.cells)) - {None}
    return len(meanings) > 1 and meanings not in _TOO_LITTLE


def _plain_headings(row: Row) -> int:
    """How many of its cells hold nothing but a word for a heading."""
    return sum(any(is_word_for(meaning, cell) for meaning in _MEANINGS) for cell in row.cells)


def _is_a_choice(heading: str) -> bool:
    meaning = _meaning(heading)
    is_named = has_word_for("choice", heading) or is_word_for("choice_letter", heading)
    return meaning == "answer" or (meaning is None and is_named)


def _wrong_columns(heading: Row, rows: list[Row]) -> list[int]:
    """One "Wrong" may head several."""
    columns, is_wrong = [], False
    for column in range(max(len(row.cells) for row in [heading, *rows])):
        is_wrong = _meaning(heading.cell(column)) == "wrong" if heading.cell(column) else is_wrong
        if is_wrong:
            columns.append(column)
    return columns


def _refuse_unread_text(table: Table, heading: Row, rows: list[Row], read: set[int]) -> None:
    """It may be the questions, and without them "to" and "too" are both right."""
    for column, name in enumerate(heading.cells):
        is_text = any(row.cell(column) and not row.cell(column).isdecimal() for row in rows)
        if column not in read and is_text:
            called = quoted(name) if name else f"number {column + 1}"
            message = (
                f"no column has questions, and column {called} would be left out. "
                'Head it "Question", or delete it.'
            )
            raise table.error(message, heading.line)
