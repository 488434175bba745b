"""Gives each question a row: from a sum in several cells, two lists abreast or a run of words."""

import re
from dataclasses import replace

from mazeprint.tables.block import Block
from mazeprint.tables.question_headings import asks, is_of_headings, role_of
from mazeprint.tables.table import Row, Table
from mazeprint.tables.words import plain

_ANSWERS = "answer", "right", "wrong", "choice", "label"
# A number, a sign and "=", each under the letter that stands for it in a row's pattern.
_FORMS = {
    "n": re.compile(r"-?\d[\d.,/ ]*"),
    "s": re.compile(r"[-+−–×x*·⋅÷:/]"),
    "=": re.compile("="),
}


def with_sums_joined(table: Table) -> Table:
    """Join cells such as 3, ×, 7 and = into the first of them, where most rows have such."""
    rows = table.all_rows
    spans = [_sum_in(row) for row in rows]
    usual = max(set(spans), key=spans.count, default=None)
    if usual is None or 2 * spans.count(usual) <= len(rows):
        return table
    # In "Half of eight, 4, -, 3", the dash only says that there is no first wrong answer.
    headings = (row.cells[usual.start : usual.stop] for row in rows if is_of_headings(row))
    if any(role_of(cell) in _ANSWERS for cells in headings for cell in cells):
        return table

    def joined(row: Row, span: range | None) -> Row:
        if not (own := span or (usual if len(row.filled) > 2 else None)):
            return row
        parts = row.cells[own.start : own.stop]
        text = " ".join(parts) if span else row.cell(own.start)  # Of headings, the first stays.
        cells = (*row.cells[: own.start], text, *[""] * (len(parts) - 1), *row.cells[own.stop :])
        return replace(row, cells=cells) if any(cells) else row

    return replace(table, all_rows=tuple(map(joined, rows, spans)))


def with_words_listed(table: Table, *, is_sure: bool) -> Table:
    """Give each word a row, in a typed text such as "said, have, like" that is no table.

    `is_sure` says that the user asked for words to spell.
    """
    runs = [row for row in table.rows if len(row.filled) > (1 if is_sure else 2)]
    is_typed = table.separator in (",", ";") and all(f"{table.separator} " in r.typed for r in runs)
    if not (runs and is_typed) or any(map(is_of_headings, table.rows[:3])):
        return table
    are_words = all(len(cell.split()) <= 2 and cell[0].isalpha() for r in runs for cell in r.filled)
    is_even = not is_sure and len({row.width for row in table.rows if row.width > 1}) == 1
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


def with_lists_stacked(block: Block) -> Block:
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
        own, before = slice(start, start + width), ("",) * first
        unreadable = {n - start + first: why for n, why in row.unreadable.items()}
        cells, stored = before + row.cells[own], before + row.stored[own]
        return replace(row, cells=cells, stored=stored, unreadable=unreadable)

    above = [row for row in block.table.all_rows if not block.holds(row)]
    body = [part(row, n) for n in starts for row in block.table.all_rows if block.holds(row)]
    table = replace(block.table, all_rows=(*above, *(row for row in body if row.filled)))
    return Block(table, part(block.heading, first), block.first_line)


def _sum_in(row: Row) -> range | None:
    """Find the cells of a number, a sign, a number and so on, with any "=", before an answer."""
    forms = (next((n for n, form in _FORMS.items() if form.fullmatch(c)), " ") for c in row.cells)
    found = re.search("n(sn)+=?", "".join(forms))
    return range(*found.span()) if found and found.end() < len(row.cells) else None
