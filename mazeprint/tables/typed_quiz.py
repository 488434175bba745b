"""Reads a quiz that is typed down the page: a question, its choices, and then "Answer: b"."""

import re
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from mazeprint.tables.table import Row, Table
from mazeprint.tables.text_tables import as_single_cells
from mazeprint.tables.words import has_word_for, is_word_for

_CHOICE = re.compile(r"(\*)? ?\(?([a-f])[.)] (.+?)( ?\*| \(\w+\))?", re.IGNORECASE)
_LABELLED = re.compile(r"([^\W\d][\w ]{0,20}?) ?\d* ?: ?(.+)")
_NUMBER = re.compile(r"^\d{1,3}[.)] ")
_LEAST_QUESTIONS = 2


@dataclass
class _Question:
    row: Row
    text: str
    is_marked: bool  # By a number or by "Q:", so that it is no title.
    answer: str = ""
    choices: list[str] = field(default_factory=list)


def typed_quiz(table: Table) -> Table | None:
    """Return such a text as a table with headings, or None if it is laid out in another way."""
    if table.sheet:
        return None
    questions: list[_Question] = []
    for row in as_single_cells(table).rows:
        text = " ".join(row.filled)
        if not (questions and _is_added(text, questions[-1])):
            label = _LABELLED.fullmatch(text)
            is_labelled = label and (is_word_for("question", label[1]) or label[1] in "FPVD")
            own = label[2] if label and is_labelled else _NUMBER.sub("", text)
            last = questions[-1] if questions else None
            if last and last.is_marked and own == text and not (last.answer or last.choices):
                last.text += f" {text}"
            else:
                questions.append(_Question(row, own, own != text))
    whole = [each for each in questions if each.answer or each.choices]
    if len(whole) < max(_LEAST_QUESTIONS, len(questions) / 2):
        return None
    labels = ascii_uppercase[: max(len(each.choices) for each in questions)]
    heading = Row(whole[0].row.line - 1, ("Question", "Answer", *(f"Option {n}" for n in labels)))
    rows = [Row(q.row.line, (q.text, q.answer, *q.choices)) for q in questions]
    above = questions.index(whole[0])
    return replace(table, all_rows=(*rows[:above], heading, *rows[above:]), separator="")


def _is_added(text: str, question: _Question) -> bool:
    """Add a line to the question before it, if it is its next choice or its answer."""
    choice, label = _CHOICE.fullmatch(text), _LABELLED.fullmatch(text)
    if choice and ascii_uppercase.index(choice[2].upper()) == len(question.choices):
        mark = choice[1] or choice[4] or ""
        is_right = "*" in mark or has_word_for("right", mark)
        question.choices.append(choice[3] if is_right else choice[3] + mark)
        question.answer = choice[3] if is_right else question.answer
        return True
    if label and not question.answer:
        names_it = any(has_word_for(meaning, label[1]) for meaning in ("answer", "right"))
        question.answer = label[2] if names_it or label[1] in "AR" else ""
        return bool(question.answer)
    return False
