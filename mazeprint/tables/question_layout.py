"""Finds the headings of a table of questions, and gives each question one row below them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from string import ascii_uppercase

from mazeprint.config import values
from mazeprint.tables.answers import is_arithmetic
from mazeprint.tables.files import as_single_cells, with_commas_in_text
from mazeprint.tables.table import Block, Row, Table
from mazeprint.tables.words import has_word_for, is_word_for, plain, without_words_for

CLOZE = re.compile(r"\{\{c(\d+)::(\S.*?)(?:::.*?)?}}")  # Anki's gap, with any hint.
# "Wrong answer" is the first of these, and "Correct option" the second.
_ROLES = "wrong", "right", "choice", "answer", "question", "sentence", "meaning", "word", "subject"
_HEADING_WORDS = *_ROLES, "about", "aside", "padding"
_WORTH = {"question": 1.5, "subject": 0.8, "sentence": 0.8, "aside": 0.5}  # The others are worth 1.
_SURE = 1.5  # The worth from which a row can be the headings by its words alone.
_MOST_WORDS = 5  # In a heading, before any remark.
_ENOUGH_ROWS = 3  # To tell what a column is usually like.
_MOSTLY = 0.8  # Of the cells.
_LABEL = re.compile(r"\(?[a-f1-6][.):]?", re.IGNORECASE)  # Of a choice.
_REMARK = re.compile(r"(?<=\S)\s*(\(| [-–] |\n|:)")
_ANSWER_ROLES = "answer", "right", "wrong", "choice", "label"
# A number, a sign and "=", each under the letter that stands for it in a row's pattern.
_SUM_PARTS = {
    "n": re.compile(r"-?\d[\d.,/ ]*"),
    "s": re.compile(r"[-+−–×x*·⋅÷:/]"),
    "=": re.compile("="),
}
_CHOICE = re.compile(r"(\*)? ?\(?([a-f])[.)] (.+?)( ?\*| \(\w+\))?", re.IGNORECASE)
_LABELLED = re.compile(r"([^\W\d][\w ]{0,20}?) ?\d* ?: ?(.+)")
_NUMBERING = re.compile(r"^\d{1,3}[.)] ")
_LEAST_QUESTIONS = 2


def role_of(heading: str) -> str:
    """Return what a heading says of its column: one of _ROLES, "aside", "label" (as "B") or ""."""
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
    """Whether the cell reads as a question, a sum or a sentence with a gap."""
    has_a_gap = bool(re.search(r"__|\.\.\.|…|\{\{c\d", cell)) and any(map(str.isalnum, cell))
    return has_a_gap or cell.endswith(("?", "=", "？")) or is_arithmetic(cell)


def reads_as_headings(row: Row) -> bool:
    """Whether a row's words alone could make it the headings. "Frage, question" is a card."""
    roles = [role_of(cell) for cell in row.filled]
    is_a_card = len(set(roles)) == 1 and roles[0] != "subject"
    return _score_as_heading_row(row) >= _SURE and not is_a_card


def block_of_questions(table: Table, names: Sequence[str]) -> tuple[Block, Row | None]:
    """Return the block under the user's headings, or else a found one, with any doubtful row."""
    if heading := table.row_with_headings(names):
        return _block_under(table, heading), None
    block, doubtful = find_block(table)
    return block if names else _with_lists_stacked(block), doubtful


def find_block(table: Table) -> tuple[Block, Row | None]:
    """Return the block of questions, and its first row if that may be headings after all."""
    whole = Block(table, None)
    candidates = [row for row in table.top_rows if reads_as_headings(row) and _can_head(row, whole)]
    if candidates and not table.is_flashcards:
        return _block_under(table, max(candidates, key=_score_as_heading_row)), None
    # Their words do not show the headings, but they may differ from the data.
    table = with_commas_in_text(table)
    rows = _without_titles(Block(table, None))
    if not rows:
        return Block(table, None), None
    is_data = table.is_flashcards or _recurs(rows[0], rows)
    evidence = 0 if is_data else _signs_of_headings(rows[0], rows[1:], table)
    if evidence > 1:
        return Block(table, rows[0]), None
    return Block(table, None, rows[0].line), rows[0] if evidence else None


def _block_under(table: Table, heading: Row) -> Block:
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


def is_title_row(row: Row, block: Block) -> bool:
    """Whether a row that has no answer is a title or a note, and no unfinished question."""
    text = " ".join(row.filled)
    if asks(text):
        return False
    is_named = has_word_for("title", text) or has_word_for("aside", text)
    is_named = (is_named or has_word_for("no_name", text)) and len(text.split()) > 1
    is_marked = text.startswith(("#", "*", "©")) or ":" in text or not plain(text)
    return is_named or is_marked or row.is_bold or block.is_after_a_gap(row)


def _score_as_heading_row(row: Row) -> float:

    def score_of_cell_as_heading(cell: str) -> float:
        name, role = _REMARK.split(cell)[0], role_of(cell)
        if not role or name.isdecimal() or len(name.split()) > _MOST_WORDS:
            return 0
        unknown = without_words_for(name, *_HEADING_WORDS)
        return _WORTH.get(role, 1) / (2 if unknown or role == "label" else 1)

    return sum(map(score_of_cell_as_heading, row.filled)) if len(row.filled) > 1 else 0


def _can_head(row: Row, whole: Block) -> bool:
    """Whether a row could be the headings, with no data above it but perhaps a title."""
    if _recurs(row, whole.body):
        return False
    above = [each for each in whole.body if each.line < row.line and not _starts_with_a_label(each)]
    full = [each for each in above if len(each.filled) >= len(row.filled)]
    is_set_off = row.is_bold or whole.is_after_a_gap(row)
    return not full or (len(full) <= 1 + 2 * is_set_off and not row.filled[0].islower())


def _recurs(row: Row, rows: list[Row]) -> bool:
    """Whether most rows share a cell with this row, as "English" may stand beside each word."""
    counts = (sum(own.cell(n) == cell for own in rows) for n, cell in enumerate(row.cells) if cell)
    return max(counts) > max(2, len(rows) / 2)


def _starts_with_a_label(row: Row) -> bool:
    """Whether a row's first cell ends in a colon, as in "Name:, ____"."""
    return row.filled[0].endswith(":")


def _without_titles(whole: Block) -> list[Row]:
    """Return the rows from the first that is as full as most, and not set off as a title."""
    rows = whole.body
    usual = Counter(len(row.filled) for row in rows).most_common(1)[0][0] if rows else 0
    gaps = [place for place, row in enumerate(rows) if whole.is_after_a_gap(row)]
    if gaps == [1] and len(rows) > _ENOUGH_ROWS:
        rows = rows[1:]
    for place, row in enumerate(rows[:-1]):
        may_be_a_title = usual > 1 or (is_title_row(row, whole) and not whole.is_after_a_gap(row))
        if not (len(row.filled) == 1 and may_be_a_title) and not _starts_with_a_label(row):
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
        is_known = role not in ("", "label") and not without_words_for(cell, *_HEADING_WORDS)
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
    """Whether a cell is one or two words with a capital first, and no digit or full stop."""
    return cell[0].isupper() and len(cell.split()) <= 2 and not re.search(r"[\d.!]", cell)


def _mostly(cells: list[str], test: Callable[[str], bool]) -> bool:
    """Whether nearly all of these cells pass the test, and there are enough of them to tell."""
    return len(cells) >= _ENOUGH_ROWS and sum(map(test, cells)) >= _MOSTLY * len(cells)


def with_a_row_each(table: Table, *, only_words: bool) -> Table:
    """Rearrange a table so that each question or word has one row, and each sum one cell."""
    return _typed_questions(table) or _with_words_listed(_with_sums_joined(table), only_words)


def _with_sums_joined(table: Table) -> Table:
    """Join cells such as 3, ×, 7 and = into the first of them, where most rows have such."""
    rows = table.all_rows
    spans = [_sum_in(row) for row in rows]
    usual = max(set(spans), key=spans.count, default=None)
    if usual is None or 2 * spans.count(usual) <= len(rows):
        return table
    # In "Half of eight, 4, -, 3", the dash only says that there is no first wrong answer.
    headings = (row.cells[usual.start : usual.stop] for row in rows if reads_as_headings(row))
    if any(role_of(cell) in _ANSWER_ROLES for cells in headings for cell in cells):
        return table

    def row_with_sum_in_one_cell(row: Row, span: range | None) -> Row:
        if not (own := span or (usual if len(row.filled) > 2 else None)):
            return row
        parts = row.cells[own.start : own.stop]
        text = " ".join(parts) if span else row.cell(own.start)  # Of headings, the first stays.
        cells = (*row.cells[: own.start], text, *[""] * (len(parts) - 1), *row.cells[own.stop :])
        return replace(row, cells=cells) if any(cells) else row

    return replace(table, all_rows=tuple(map(row_with_sum_in_one_cell, rows, spans)))


def _with_words_listed(table: Table, only_words: bool) -> Table:
    """Give each word a row, in a typed text such as "said, have, like" that is no table."""
    runs = [row for row in table.rows if len(row.filled) > (1 if only_words else 2)]
    is_typed = table.separator in (",", ";") and all(f"{table.separator} " in r.typed for r in runs)
    if not (runs and is_typed) or any(map(reads_as_headings, table.rows[:3])):
        return table
    are_words = all(len(cell.split()) <= 2 and cell[0].isalpha() for r in runs for cell in r.filled)
    is_even = not only_words and len({row.width for row in table.rows if row.width > 1}) == 1
    are_pairs = 2 * len(runs) < sum(len(row.filled) > 1 for row in table.rows)
    is_a_table = are_pairs or (is_even and len(runs) > 2)
    if not are_words or is_a_table or any(asks(row.cells[0]) for row in runs):
        return table
    rows = (
        Row(row.line, (word.removesuffix("."),))
        for row in table.rows
        for word in (row.filled if row.line >= runs[0].line else [row.typed])
    )
    return replace(table, all_rows=tuple(rows), separator="")


def _with_lists_stacked(block: Block) -> Block:
    """Put lists that stand side by side, under the same headings, one below the other."""
    if block.heading is None:
        return block
    headings = list(map(plain, block.heading.cells))
    first = next((place for place, cell in enumerate(headings) if cell), 0)
    starts = [place for place, cell in enumerate(headings) if cell == headings[first]]
    width = len(headings) - starts[-1]
    are_alike = len({tuple(headings[n : n + width]) for n in starts}) == 1
    is_a_list = width > 1 or role_of(headings[first]) == "aside"  # Week 1, Week 2.
    if len(starts) < 2 or not (headings[first] and are_alike and is_a_list):
        return block

    def part(row: Row, start: int) -> Row:
        """Return the part of a row that is one list's, moved to the first list's columns."""
        own, before = slice(start, start + width), ("",) * first
        unreadable = {n - start + first: why for n, why in row.unreadable.items()}
        cells, stored = before + row.cells[own], before + row.stored[own]
        return replace(row, cells=cells, stored=stored, unreadable=unreadable)

    above = [row for row in block.table.all_rows if not block.holds(row)]
    body = [part(row, n) for n in starts for row in block.table.all_rows if block.holds(row)]
    table = replace(block.table, all_rows=(*above, *(row for row in body if row.filled)))
    return Block(table, part(block.heading, first), block.first_line)


def _sum_in(row: Row) -> range | None:
    """Return the columns over which a row spreads a sum such as 3, ×, 7, =; or None."""
    forms = (
        next((n for n, form in _SUM_PARTS.items() if form.fullmatch(c)), " ") for c in row.cells
    )
    found = re.search("n(sn)+=?", "".join(forms))
    return range(*found.span()) if found and found.end() < len(row.cells) else None


@dataclass
class _Question:
    row: Row
    text: str
    is_marked: bool  # By a number or by "Q:", so that it is no title.
    answer: str = ""
    choices: list[str] = field(default_factory=list)


def _typed_questions(table: Table) -> Table | None:
    """Make a table of a text with each question above its choices or answer; or return None."""
    if table.sheet:
        return None
    questions: list[_Question] = []
    for row in as_single_cells(table).rows:
        text = " ".join(row.filled)
        if not (questions and _add_if_choice_or_answer(text, questions[-1])):
            label = _LABELLED.fullmatch(text)
            is_labelled = label and (is_word_for("question", label[1]) or label[1] in "FPVD")
            own = label[2] if label and is_labelled else _NUMBERING.sub("", text)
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


def _add_if_choice_or_answer(text: str, question: _Question) -> bool:
    """Add a line to the question if it is its next choice or its answer, and say whether it was."""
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
