"""Finds where the questions of a table begin, and what each heading says of its column."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import NamedTuple

from mazeprint.config import values
from mazeprint.tables.block import ROWS_TO_FIND_HEADINGS, Block
from mazeprint.tables.sums import is_a_sum
from mazeprint.tables.table import Row, Table
from mazeprint.tables.text_tables import with_commas_in_text
from mazeprint.tables.words import has_word_for, plain, without_words_for

CLOZE = re.compile(r"\{\{c(\d+)::(\S.*?)(?:::.*?)?}}")  # Anki's gap, with any hint.
# "Wrong answer" is the first of these, and "Correct option" the second.
_ROLES = "wrong", "right", "choice", "answer", "question", "sentence", "meaning", "word", "subject"
_ASIDES = "about", "aside"
_WORTH = {"question": 1.5, "subject": 0.8, "sentence": 0.8, "aside": 0.5}  # The others are worth 1.
_SURE = 1.5  # The worth from which a row can be the headings by its words alone.
_MOST_WORDS = 5  # In a heading, before any remark.
_ENOUGH_ROWS = 3  # To tell what a column is usually like.
_MOSTLY = 0.8
_LABEL = re.compile(r"\(?[a-f1-6][.):]?", re.IGNORECASE)  # Of a choice.
_REMARK = re.compile(r"(?<=\S)\s*(\(| [-–] |\n|:)")


class Start(NamedTuple):
    block: Block
    doubtful: Row | None = None  # A first row that is read as data, and may be the headings.


def role_of(heading: str) -> str:
    """Return one of _ROLES, "aside", "label" for such as "B", or nothing for an unknown one."""
    name = _REMARK.split(heading)[0]
    if _LABEL.fullmatch(name):
        return "label"
    role = next((role for role in _ROLES if has_word_for(role, name)), "")
    if has_word_for("about", name) and role != "meaning":
        return "aside"
    if role in ("answer", "choice"):  # "Answer (wrong)"
        return next((each for each in ("wrong", "right") if has_word_for(each, heading)), role)
    return role or ("aside" if has_word_for("aside", name) or name == "#" else "")


def asks(cell: str) -> bool:
    """Whether a cell reads as a question by itself."""
    has_a_gap = bool(re.search(r"__|\.\.\.|…|\{\{c\d", cell)) and any(map(str.isalnum, cell))
    return has_a_gap or cell.endswith(("?", "=", "？")) or is_a_sum(cell)


def is_of_headings(row: Row) -> bool:
    """Whether its words alone could make a row the headings. "Frage, question" is a card."""
    roles = [role_of(cell) for cell in row.filled]
    is_a_card = len(set(roles)) == 1 and roles[0] != "subject"
    return _worth(row) >= _SURE and not is_a_card


def start_of(table: Table) -> Start:
    """Find the headings by their words, or else by how they differ from the rows below."""
    rows = table.rows[:ROWS_TO_FIND_HEADINGS]
    whole = Block(table, None)
    candidates = [row for row in rows if is_of_headings(row) and _can_head(row, whole)]
    if candidates and not table.is_flashcards:
        return Start(under(table, max(candidates, key=_worth)))
    table = with_commas_in_text(table)
    rows = _without_titles(Block(table, None))
    if not rows:
        return Start(Block(table, None))
    is_data = table.is_flashcards or _recurs(rows[0], rows)
    evidence = 0 if is_data else _signs_of_headings(rows[0], rows[1:], table)
    if evidence > 1:
        return Start(Block(table, rows[0]))
    return Start(Block(table, None, rows[0].line), rows[0] if evidence else None)


def under(table: Table, heading: Row) -> Block:
    """Return the block under these headings, which a second row may divide or explain."""
    below = next((row for row in table.rows if row.line > heading.line), None)
    if below is None:
        return Block(table, heading)
    asking = [n for n, cell in enumerate(heading.cells) if role_of(cell) in ("question", "word")]
    is_open = asking and not any(below.stored_cell(column) for column in asking)
    if is_open and all(role_of(cell) for cell in below.filled):  # "Answers" over "A" and "B".
        cells = (own or above for above, own in zip_longest(heading.cells, below.cells))
        width = max(heading.width, below.width)
        return Block(table, replace(below, cells=tuple(cell or "" for cell in cells), width=width))
    echoes = sum(
        bool(set(plain(name).split()) & set(without_words_for(cell, "padding").split()))
        for name, cell in zip(heading.cells, below.cells, strict=False)
    )
    is_a_note = echoes > max(2, len(heading.filled) / 2) and not any(map(asks, below.cells))
    return Block(table, heading, below.line + 1 if is_a_note else 0)


def is_a_title(row: Row, block: Block) -> bool:
    """Whether a row that has no answer is a title or a note, and no unfinished question."""
    text = " ".join(row.filled)
    if asks(text):
        return False
    is_named = has_word_for("title", text) or has_word_for("aside", text)
    is_named = (is_named or has_word_for("no_name", text)) and len(text.split()) > 1
    is_marked = text.startswith(("#", "*", "©")) or ":" in text or not plain(text)
    return is_named or is_marked or row.is_bold or block.follows_a_gap(row)


def _worth(row: Row) -> float:
    """Weigh how much a row's words are those of headings."""

    def worth(cell: str) -> float:
        name, role = _REMARK.split(cell)[0], role_of(cell)
        if not role or name.isdecimal() or len(name.split()) > _MOST_WORDS:
            return 0
        unknown = without_words_for(name, *_ROLES, *_ASIDES, "padding")
        return _WORTH.get(role, 1) / (2 if unknown or role == "label" else 1)

    return sum(map(worth, row.filled)) if len(row.filled) > 1 else 0


def _can_head(row: Row, whole: Block) -> bool:
    """Whether no data stands above a row. One full row there may be a title."""
    if _recurs(row, whole.body):
        return False
    above = [each for each in whole.body if each.line < row.line and not _is_a_label(each)]
    full = [each for each in above if len(each.filled) >= len(row.filled)]
    is_set_off = row.is_bold or whole.follows_a_gap(row)
    return not full or (len(full) <= 1 + 2 * is_set_off and not row.filled[0].islower())


def _recurs(row: Row, rows: list[Row]) -> bool:
    """Whether most rows have one of this row's cells, as "English" may stand beside each word."""
    counts = (sum(own.cell(n) == cell for own in rows) for n, cell in enumerate(row.cells) if cell)
    return max(counts) > max(2, len(rows) / 2)


def _is_a_label(row: Row) -> bool:
    """Whether it is such as "Name:, ____"."""
    return row.filled[0].endswith(":")


def _without_titles(whole: Block) -> list[Row]:
    """Return the rows from the first that is as full as most, and not set off as a title."""
    rows = whole.body
    usual = Counter(len(row.filled) for row in rows).most_common(1)[0][0] if rows else 0
    gaps = [place for place, row in enumerate(rows) if whole.follows_a_gap(row)]
    if gaps == [1] and len(rows) > _ENOUGH_ROWS:
        rows = rows[1:]
    for place, (row, _) in enumerate(pairwise(rows)):
        is_above = len(row.filled) == 1 and (usual > 1 or is_a_title(row, Block(whole.table, None)))
        if not (is_above and (usual > 1 or not whole.follows_a_gap(row))) and not _is_a_label(row):
            return rows[place:]
    return rows[-1:]


def _signs_of_headings(first: Row, rest: list[Row], table: Table) -> int:
    """Count the ways in which a first row is like headings. One alone leaves a doubt."""
    if any(asks(cell) or cell[0].isdecimal() or values.BULLET.match(cell) for cell in first.filled):
        return 0
    signs = 2 * (first.is_bold and not all(row.is_bold for row in rest))
    capitals = 0
    for column, cell in enumerate(first.cells):
        below = [row.cell(column) for row in rest if row.cell(column)]
        role = role_of(cell)
        is_known = role not in ("", "label") and not without_words_for(
            cell, *_ROLES, *_ASIDES, "padding"
        )
        if is_known and len(first.filled) == 1 and role == "word":
            return 1 if cell == "word" else 2  # It may be one of the words.
        if not cell or len(cell.split()) > _MOST_WORDS:
            continue
        signs += is_known and not cell.islower()
        if _mostly(below, lambda text: asks(text) or not plain(text)):
            signs += 2
        elif cell[0].isupper() and _mostly(below, lambda text: text[0].islower()):
            capitals += 1
    if table.path.suffix.lower() == ".txt":  # Flashcards have no headings.
        return signs + min(1, capitals)
    # A spreadsheet mostly has them, and nothing tells "Region, Capital" from "Bavaria, Munich".
    could_be = len(first.filled) > 1 and all(_is_like_a_heading(cell) for cell in first.filled)
    return signs + capitals or could_be


def _is_like_a_heading(cell: str) -> bool:
    return cell[0].isupper() and len(cell.split()) <= 2 and not re.search(r"[\d.!]", cell)


def _mostly(cells: list[str], test: Callable[[str], bool]) -> bool:
    return len(cells) >= _ENOUGH_ROWS and sum(map(test, cells)) >= _MOSTLY * len(cells)
