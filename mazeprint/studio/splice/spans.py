"""Where each value stands in YAML text. Unlike PyYAML's nodes, an alias stays where it is typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from mazeprint.config.document import BLANKS, with_plain_spaces
from mazeprint.config.values import key_name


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


@dataclass
class SourceText:
    text: str
    root: Span | None = field(init=False)
    _code: str = field(init=False)  # With every scalar blotted out, so that a # starts a comment.

    def __post_init__(self) -> None:
        events = list(yaml.parse(with_plain_spaces(self.text), yaml.BaseLoader))
        code = list(self.text)
        for event in events:
            if isinstance(event, yaml.ScalarEvent):
                start, end = self._bounds(event)
                if event.style in ("|", ">"):  # The line of that mark may have a comment.
                    start = min(end, self.line_end(start))
                code[start:end] = re.sub(".", "x", self.text[start:end])
        self._code = "".join(code)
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
        return not self.text[at : self.line_end(at)].strip()

    def comments(self, start: int, end: int) -> list[str]:
        return [comment.rstrip() for comment in re.findall("#.*", self._code[start:end])]

    def dash_of(self, item: Span, since: int) -> int:
        """Where the dash of a list's item is, looking no further back than `since`."""
        before = re.sub(
            "#.*", lambda comment: " " * len(comment[0]), self._code[since : item.start]
        )
        return since + before.rindex("-")

    def top_of_comments_above(self, at: int) -> int:
        """The start of this line, or of the comments that stand right above it."""
        start = self.line_start(at)
        while start and self._code[self.line_start(start - 1) : start].lstrip().startswith("#"):
            start = self.line_start(start - 1)
        return start

    def _bounds(self, event: yaml.Event) -> tuple[int, int]:
        assert event.start_mark and event.end_mark
        start = event.start_mark.index
        return start, start + len(self.text[start : event.end_mark.index].rstrip())

    def _span(self, event: yaml.Event, rest: Iterator[yaml.Event]) -> Span:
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
