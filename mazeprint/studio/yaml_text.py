"""YAML as text: where each value stands in it, and how to type a new one.

Unlike in PyYAML's nodes, an alias stays where it is typed. New values are typed as the examples
are: short ones on one line, and with few quotes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from mazeprint.config.document import BLANKS, with_plain_spaces
from mazeprint.config.values import key_name

_LONGEST_ON_A_LINE = 60  # Characters.
_INDENT = 2  # Spaces.
_SAFE_IN_BRACKETS = re.compile(r"(?!.* $)\w[\w .()/'!%+-]*")
_SAFE_ALONE = re.compile(r"(?!.* $)\w[\w .()/'!%+,?;&-]*")


@dataclass
class Span:
    """A value, from its anchor if it has one to its last character."""

    start: int
    end: int
    in_brackets: bool = False  # Whether it is written with [ ] or { }.
    entries: "dict[str, tuple[Span, Span]] | None" = None  # A mapping's keys, with their values.
    items: "list[Span] | None" = None
    word: str = ""  # A scalar's value.
    is_blank: bool = False


class SourceText:
    def __init__(self, text: str) -> None:
        """Parse the text, to find where each value and each comment stands."""
        self.text = text
        events = list(yaml.parse(with_plain_spaces(self.text), yaml.BaseLoader))
        code = list(self.text)
        for event in events:
            if isinstance(event, yaml.ScalarEvent):
                start, end = self._bounds(event)
                if event.style in ("|", ">"):  # The line of that mark may have a comment.
                    start = min(end, self.line_end(start))
                code[start:end] = re.sub(".", "x", self.text[start:end])
        self._code = "".join(code)  # With every scalar blotted out, so that a # starts a comment.
        content = iter(events[2:-2])  # Without the start and end of the stream and the document.
        self.root = next((self._span(event, content) for event in content), None)

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        return at + len(self.text[at:].partition("\n")[0])

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def starts_its_line(self, at: int) -> bool:
        return not self.text[self.line_start(at) : at].strip()

    def ends_its_line(self, at: int) -> bool:
        """Whether only spaces follow this position on its line."""
        return not self.text[at : self.line_end(at)].strip()

    def comments(self, start: int, end: int) -> list[str]:
        return [comment.rstrip() for comment in re.findall("#.*", self._code[start:end])]

    def dash_of(self, item: Span, since: int) -> int:
        """Return the position of a list item's dash, looking no further back than `since`."""
        before = re.sub(
            "#.*", lambda comment: " " * len(comment[0]), self._code[since : item.start]
        )
        return since + before.rindex("-")

    def top_of_comments_above(self, at: int) -> int:
        """Return where the comments right above this line start, or else where the line does."""
        start = self.line_start(at)
        while start and self._code[self.line_start(start - 1) : start].lstrip().startswith("#"):
            start = self.line_start(start - 1)
        return start

    def _bounds(self, event: yaml.Event) -> tuple[int, int]:
        """Return where a parser's event starts and ends in the text, without trailing space."""
        assert event.start_mark and event.end_mark
        start = event.start_mark.index
        return start, start + len(self.text[start : event.end_mark.index].rstrip())

    def _span(self, event: yaml.Event, rest: Iterator[yaml.Event]) -> Span:
        """Return the span of the value that this event opens, reading its parts from `rest`."""
        span = Span(*self._bounds(event))
        if isinstance(event, yaml.ScalarEvent):
            span.word = event.value
            span.is_blank = not (event.style or event.tag) and event.value in BLANKS
        if not isinstance(event, yaml.CollectionStartEvent):
            return span
        children = []
        while not isinstance(event_within := next(rest), yaml.CollectionEndEvent):
            children.append(self._span(event_within, rest))
        span.in_brackets = bool(event.flow_style)
        span.end = self._bounds(event_within)[1] if span.in_brackets else children[-1].end
        if isinstance(event, yaml.MappingStartEvent):
            pairs = zip(children[::2], children[1::2], strict=True)
            span.entries = {key_name(key.word): (key, value) for key, value in pairs}
        else:
            span.items = [child for child in children if not child.is_blank]
        return span


def in_line(value: Any, *, in_brackets: bool) -> str:
    """Return a value as YAML on one line. Within brackets, more texts need quotes."""
    if isinstance(value, dict):
        entries = (f"{key}: {in_line(own, in_brackets=True)}" for key, own in value.items())
        return f"{{{', '.join(entries)}}}"
    if isinstance(value, list):
        return f"[{', '.join(in_line(item, in_brackets=True) for item in value)}]"
    if value is None:
        return "null"
    if (_SAFE_IN_BRACKETS if in_brackets else _SAFE_ALONE).fullmatch(value) and value not in BLANKS:
        return str(value)
    quoted = yaml.dump(value, default_style='"', allow_unicode=True, width=float("inf"))
    return quoted.rstrip("\n").replace("\xa0", r"\_")  # As it is, it would be read as a space.


def yaml_after_colon(value: Any, column: int) -> str:
    line, inner = in_line(value, in_brackets=False), column + _INDENT
    if isinstance(value, str) and _suits_a_block(value):
        lines = value.split("\n")
        return " |-" + "".join(f"\n{' ' * inner}{each}".rstrip(" ") for each in lines)
    if len(line) <= _LONGEST_ON_A_LINE or not isinstance(value, dict | list):
        return f" {line}"
    if isinstance(value, dict):
        return f"\n{' ' * inner}{_entries(value, inner)}"
    return "".join(f"\n{as_item(item, inner, is_short=True)}" for item in value)


def as_item(value: Any, column: int, *, is_short: bool) -> str:
    """Return a list's item as YAML, its dash in this column. If `is_short`, try one line."""
    line = in_line(value, in_brackets=False)
    if isinstance(value, dict) and value and not (is_short and len(line) <= _LONGEST_ON_A_LINE):
        line = _entries(value, column + _INDENT)
    return f"{' ' * column}- {line}"


def _entries(settings: dict[str, Any], column: int) -> str:
    """Return settings as YAML lines in this column. The caller indents the first."""
    entries = (f"{key}:{yaml_after_colon(value, column)}" for key, value in settings.items())
    return f"\n{' ' * column}".join(entries)


def _suits_a_block(text: str) -> bool:
    """Whether this text has several lines, and YAML can store it as a literal block."""
    lines = text.split("\n")
    is_tidy = all(line.isprintable() and line == line.strip() for line in lines)
    return len(lines) > 1 and is_tidy and bool(lines[0] and lines[-1])
