"""Reads names as people type or paste them: numbered, several to a line, or under headings."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from mazeprint.support.errors import quoted
from mazeprint.tables import words
from mazeprint.tables.files import as_single_cells
from mazeprint.tables.table import Block, Row, Table
from mazeprint.tables.words import LevelOf, is_a_title, is_an_adult, is_no_name, plain

_MOST_WORDS = 5  # In a name that is alone in a text.
_FEW = 0.25  # Of the lines.
_BULLET = re.compile(r"^(#?\d{1,3}( ?[-–.):]\s*|\s+)|[-–*•·☐□] *)(?=[^\W\d])")
_NUMBER_IN_A_LINE = re.compile(r",?\s+\d{1,3}[.)]\s*(?=[^\W\d])")
_COMMA = r"\s*[,،、，]\s*"
_AND = r",? (?:and|und|et|&) "
_AND_AT_THE_END = r" (?:y|e|en) (?=[^,]*$)"
_REMARK = re.compile(r"\s+[-–—=]\s+|\s*[:=]\s*|\s+[(\[](?=[^(\[]*[)\]]$)")
# Ways in which a heading may differ from every name.
_HEADING_LOOKS = (
    lambda line: line.row.is_bold,
    lambda line: line.text.isupper(),
    lambda line: " " in line.text,
    lambda line: bool(re.search(r"\d", line.text)),
)


class Listed(NamedTuple):
    """A text that stands where a pupil's name would."""

    row: Row
    name: str
    level: str = ""  # As it is written.
    first_name: str = ""  # If the list says which part that is.


class _Line(NamedTuple):
    row: Row
    text: str  # With no bullet.
    has_a_bullet: bool


def is_typed(table: Table) -> bool:
    """Whether a table is a list of lines as a person types them, and has no columns."""
    rows = table.rows
    wide = [row for row in rows if len(row.filled) > 1]
    if not table.separator or table.separator == "\t":
        return not wide or (len(rows) == 1 and bool(table.separator))
    # Programs put no space after a separator, and people do.
    saved = [row for row in wide if re.search(re.escape(table.separator) + r"\S", row.typed)]
    return len(rows) == 1 or 2 * len(saved) < len(rows)


def names_in_groups(table: Table, level_of: LevelOf) -> list[Listed] | None:
    """Read names from a column for each group, headed such as "Blue group"; or return None."""
    heading = next(row for row in table.rows if len(row.filled) > 1)
    if not all(_names_a_group(cell, level_of) for cell in heading.filled):
        return None
    block = Block(table, heading)
    if not all(column.share(plain) == 1 for column in block.columns if column.heading):
        return None
    return [
        Listed(row, name, column.heading if level_of(column.heading) else "")
        for column in block.columns
        for row in block.body
        if column.heading and (name := row.cell(column.index))
    ]


def _names_a_group(text: str, level_of: LevelOf) -> bool:
    """Whether a text could be a group's name: a title, a colour, a mascot or a level."""
    is_a_team = words.is_word_for("color", text) or words.is_word_for("mascot", text)
    return is_a_title(text) or is_a_team or bool(level_of(text))


class TypedNames:
    """Weighs all the lines of a list together, to tell its names from its headings and remarks."""

    def __init__(self, table: Table, level_of: LevelOf) -> None:
        whole = as_single_cells(table) if table.separator not in ("", "\t") else table
        self.block, self.level_of = Block(whole, None), level_of
        self.left_out = self.block.left_out()
        self.lines = [_row_as_line_without_bullet(row) for row in self.block.body]
        self.heading = next((n for n in self.lines if words.meaning_of_heading(n.text)), None)
        self.has_surnames_first = False  # Whether a comma was taken to end a surname.

    def read(self) -> list[Listed]:
        """Return the names on all the lines, each with its own level or that of its heading."""
        lines, level = [], ""
        for line in self._after_any_title():
            label, rest = self._label_and_rest(line)
            if label is not None:
                own = (self.level_of(word) and word for word in re.findall(r"\w+", label))
                level = next(filter(None, own), "")
            if rest:
                lines.append((line._replace(text=rest), level, label is not None))
            elif line != self.heading:
                self.left_out.rows[line.row.line] = quoted(line.text)
        unlabelled = [line for line, _, is_labelled in lines if not is_labelled]
        are_lists = self._commas_separate_pupils(unlabelled)
        return [
            listed._replace(level=listed.level or level)
            for line, level, is_labelled in lines
            for listed in self._names_on(line, is_a_list=are_lists or is_labelled)
        ]

    def _after_any_title(self) -> list[_Line]:
        """Return the lines from "Name" on, unless so much is above it that it must be pupils."""
        above = self.lines[: self.lines.index(self.heading)] if self.heading else []
        names = [line for line in above if not is_a_title(line.text) and not is_an_adult(line.text)]
        if self.heading and len(names) > 2:
            self.heading = None
            return self.lines
        self.left_out.rows |= {line.row.line: quoted(line.text) for line in above}
        return self.lines[len(above) :]

    def _label_and_rest(self, line: _Line) -> tuple[str | None, str]:
        """Split a line into a group's name, if any, and its pupils, as in "Blue: Ava, Ben"."""
        label, colon, rest = (part.strip() for part in line.text.partition(":"))
        if is_an_adult(line.text) or (colon and is_no_name(label) and not plain(rest)):
            return None, ""
        if colon and rest and not self.level_of(rest):
            is_a_group = _names_a_group(label, self.level_of) or words.meaning_of_heading(label)
            if is_a_group and re.search(r"\d", rest) and not _BULLET.match(rest):
                return label, ""  # Class: 3b
            if is_a_group or re.search(_COMMA, rest):
                return label, rest
            if is_no_name(label):
                return None, ""
        if line == self.heading or self._is_a_heading(line):
            return line.text, ""
        return None, line.text

    def _is_a_heading(self, line: _Line) -> bool:
        """Whether a line is a heading, by its words or its look. Raises if that is in doubt."""
        if (is_a_title(line.text) and not self._are_teams) or self.level_of(line.text):
            return not line.has_a_bullet or not self._most_lines_have_bullets
        if self._most_lines_have_bullets:
            return not line.has_a_bullet
        heads = self._possible_headings
        if line not in heads or is_no_name(line.text):
            return False
        others = [each for each in self.lines if each not in heads and plain(each.text)]
        differs = (all(look(line) != look(each) for each in others) for look in _HEADING_LOOKS)
        if others and any(differs):
            is_alone = len(heads) == 1 and not self.block.is_after_a_gap(self.lines[1].row)
            if not is_alone or line.row.is_bold or re.search(r"\d", line.text):
                return True
            if len(others) > 2 and not self.heading:
                raise self._title_or_name_error(line)
        unknown = [head.text for head in heads if not _names_a_group(head.text, self.level_of)]
        if len(heads) > 1 and all(re.fullmatch(r"\w+s", text) for text in unknown):
            if len(unknown) == len(heads) and not self.heading:  # Kestrels, or James and Lucas.
                raise self._title_or_name_error(line)
            return len(unknown) < len(heads)
        is_set_off = len(self.lines) > 2 and self.block.is_after_a_gap(self.lines[1].row)
        if is_set_off and heads == self.lines[:1] and not self.heading:
            raise self._title_or_name_error(line)
        return False

    @cached_property
    def _are_teams(self) -> bool:
        """Whether the list is of teams and not of pupils: most names are such as "Table 1"."""
        titles = sum(is_a_title(line.text) for line in self.lines)
        return bool(self.heading) and 3 * titles > 2 * (len(self.lines) - 1)

    @cached_property
    def _most_lines_have_bullets(self) -> bool:
        return 2 * sum(line.has_a_bullet for line in self.lines) > len(self.lines)

    @cached_property
    def _most_lines_end_in_a_level(self) -> bool:
        ends = [line.text.split()[-1] for line in self.lines]
        return 2 * sum(bool(self.level_of(end)) for end in ends) > len(ends)

    @cached_property
    def _possible_headings(self) -> list[_Line]:
        """The lines that could head others: the first, and each that begins a run after a gap."""
        gaps = [self.block.is_after_a_gap(line.row) for line in self.lines]
        if all(gaps[1:]):
            return []
        starts = [n for n in range(2, len(gaps) - 1) if gaps[n] and not gaps[n + 1]]
        return [self.lines[n] for n in (0, *starts)]

    def _title_or_name_error(self, line: _Line) -> Exception:
        fix = 'Delete it, or put a line that says "Name" above the first name.'
        message = f"{quoted(line.text)} may be a title or a name. {fix}"
        return self.block.table.error(message, line.row.line)

    def _commas_separate_pupils(self, lines: Sequence[_Line]) -> bool:
        """Whether the commas in these lines stand between pupils, and not after surnames."""
        pieces = [self._split_names(line.text, _COMMA) for line in lines]
        counts = [len(each) for each in pieces]
        if len(lines) == 1 and not self.heading:
            most_words = _MOST_WORDS + 4 * ("." in lines[0].text)
            if counts == [1] and len(lines[0].text.split()) >= most_words:
                self._refuse_unless_separated(lines[0])
            return True
        has_an_and = not self.heading and any(re.search(_AND, line.text) for line in lines)
        longer = sum(count > 2 for count in counts)
        if longer >= _FEW * len(lines) or has_an_and:
            return bool(lines)
        pairs = [each for each in pieces if len(each) == 2]
        are_whole = pairs and all(" " in name for pair in pairs for name, _ in pair)
        if (longer or are_whole) and not self.heading:
            line = lines[counts.index(max(counts))]
            raise self.block.table.error(
                f"{quoted(line.text)} may be one pupil or several. Give each pupil a line; or if "
                'surnames come first, put a line that says "Name" above them.',
                line.row.line,
            )
        self.has_surnames_first = bool(pairs)
        return False

    def _refuse_unless_separated(self, line: _Line) -> None:
        """Refuse a long line in which nothing shows where one name ends and the next begins."""
        if not re.search(f"[;\t]|{_AND}", line.text) and not _NUMBER_IN_A_LINE.search(line.text):
            message = f"{quoted(line.text)} may be one pupil or several. Give each pupil a line."
            raise self.block.table.error(message, line.row.line)

    def _split_names(self, text: str, between: str) -> list[tuple[str, str]]:
        """Split a line at this pattern into names, each with any level or remark after it."""
        pieces: list[tuple[str, str]] = []
        for piece in filter(None, map(str.strip, re.split(between, text))):
            is_a_remark = piece.islower() and not text.islower()
            if pieces and (self.level_of(piece) or not plain(piece) or is_a_remark):
                pieces[-1] = pieces[-1][0], piece
            elif pieces and words.is_word_for("after_a_name", piece):
                pieces[-1] = f"{pieces[-1][0]}, {piece}", ""
            else:
                pieces.append((piece, ""))
        return pieces

    def _names_on(self, line: _Line, *, is_a_list: bool) -> Iterator[Listed]:
        """Yield the names on one line with their levels, and note any remark as left out."""
        text = _NUMBER_IN_A_LINE.sub(";", line.text) if line.has_a_bullet else line.text
        if re.search("[;\t|]", text):
            pieces = self._split_names(text, "[;\t|]")
        elif is_a_list:
            last = [_AND_AT_THE_END] if re.search(_COMMA, text) else []
            pieces = self._split_names(text.rstrip("."), "|".join([_AND, _COMMA, *last]))
        else:
            parts = self._split_names(text, _COMMA)
            pieces = [(", ".join(name for name, _ in parts), parts[-1][1])] if parts else []
        for piece, remark in pieces:
            name, remark = self._name_and_remark(_BULLET.sub("", piece), remark)
            is_a_level = self.level_of(remark) or remark.isdecimal()
            if remark and not is_a_level:
                self.left_out.rows[line.row.line] = f"the remark {quoted(remark)}"
            yield Listed(line.row, name, remark if is_a_level else "")

    def _name_and_remark(self, text: str, remark: str) -> tuple[str, str]:
        """Split "Ava - easy" into name and remark. "Ava (B)" marks a namesake, and stays whole."""
        name, *rest = _REMARK.split(text, maxsplit=1)
        if rest:
            own = rest[0].rstrip(")]")
            is_of_the_name = own != rest[0] and not (self.level_of(own) or own.islower())
            return (text, remark) if is_of_the_name else (name, own)
        name, _, last = text.rpartition(" ")
        if name and self.level_of(last) and (self._most_lines_end_in_a_level or last.islower()):
            return name, last
        return text, remark


def _row_as_line_without_bullet(row: Row) -> _Line:
    text = "\t".join(row.filled)
    bare = _BULLET.sub("", text)
    return _Line(row, bare, bare != text)
