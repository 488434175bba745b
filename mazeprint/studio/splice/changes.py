"""The smallest changes of text that set, add or remove a key, or rearrange a list."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mazeprint.studio.splice.spans import SourceText, Span
from mazeprint.studio.splice.writing import after_colon, as_item, in_line


class Change(NamedTuple):
    start: int
    end: int
    text: str

    def made_in(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]


def set_value(source: SourceText, key: Span, old: Span, new: Any, *, in_brackets: bool) -> Change:
    colon = source.text.find(":", key.end, old.end)
    through_colon = source.text[key.start : colon + 1] if colon >= 0 else f"{key.word}:"
    if in_brackets:
        return Change(key.start, old.end, f"{through_colon} {in_line(new, in_brackets=True)}")
    column = source.column(key.start)
    if source.ends_its_line(old.end) and not _is_followed_by_a_deeper_line(source, old.end, column):
        typed = after_colon(new, column)
    else:  # The comment that follows would become a part of a longer form.
        typed = f" {in_line(new, in_brackets=False)}"
    kept = "".join(f"{each}\n{' ' * column}" for each in source.comments(key.end, old.end))
    return Change(key.start, old.end, kept + through_colon + typed)


def add_key(source: SourceText, group: Span, after: str | None, key: str, value: Any) -> Change:
    """After the key `after`; or if that is None, after all the others."""
    assert group.entries is not None
    last = group.entries[after or list(group.entries)[-1]] if group.entries else None
    if group.in_brackets or last is None:
        entry = f"{key}: {in_line(value, in_brackets=True)}"
        at = last[1].end if last else group.end - 1
        return Change(at, at, f", {entry}" if last else entry)
    column, at = source.column(last[0].start), source.line_end(last[1].end)
    typed = after_colon(value, column)
    if _is_followed_by_a_deeper_line(source, at, column):
        typed = f" {in_line(value, in_brackets=False)}"
    return Change(at, at, f"\n{' ' * column}{key}:{typed}")


def remove_key(source: SourceText, group: Span, name: str) -> Change:
    """Its comments stay, on lines of their own."""
    assert group.entries
    entries = list(group.entries.values())
    place = list(group.entries).index(name)
    (key, value), following = entries[place], entries[place + 1 :]
    if group.in_brackets:
        if following:
            start, end = key.start, following[0][0].start
        else:
            start, end = entries[place - 1][1].end if place else key.start, group.end - 1
        return Change(start, end, _comments_in_brackets(source, start, end))
    column, end = source.column(key.start), source.line_end(value.end)
    comments = [f"{' ' * column}{comment}" for comment in source.comments(key.end, end)]
    if len(entries) == 1:
        return Change(key.start, end, "\n".join(["{}", *comments]))
    if source.starts_its_line(key.start):
        start = source.line_start(key.start)
        return Change(start, end + 1, "".join(f"{comment}\n" for comment in comments))
    # It follows a dash, and the next key takes its place.
    end = following[0][0].start
    kept = "".join(f"{each}\n{' ' * column}" for each in source.comments(key.end, end))
    return Change(key.start, end, kept)


def rearrange(source: SourceText, old: Span, new: Sequence[tuple[Span | None, Any]]) -> Change:
    """Each new item comes with an old one that says the same, if any does, and takes its text."""
    assert old.items
    if old.in_brackets:
        typed = (
            source.text[item.start : item.end] if item else in_line(value, in_brackets=True)
            for item, value in new
        )
        start, end = old.items[0].start, old.items[-1].end
        return Change(start, end, _comments_in_brackets(source, start, end) + ", ".join(typed))

    # An item's lines, with the comments right above it, move together. What is between stays.
    since = [old.start, *(item.end for item in old.items)]
    dashes = list(map(source.dash_of, old.items, since))
    tops = list(map(source.top_of_comments_above, dashes))
    ends = [source.line_end(item.end) for item in old.items]
    lines = {
        item.start: source.text[top:end]
        for item, top, end in zip(old.items, tops, ends, strict=True)
    }
    gaps = [source.text[end:top] for end, top in zip(ends, tops[1:], strict=False)]
    is_short = old.items[-1].entries is None or old.items[-1].in_brackets
    usual_gap = "\n\n" if gaps and "\n\n" in gaps[-1] else "\n"
    text = ""
    for place, (item, value) in enumerate(new):
        if place:
            text += gaps.pop(0) if gaps else usual_gap
        column = source.column(dashes[0])
        text += lines[item.start] if item else as_item(value, column, is_short=is_short)
    return Change(tops[0], ends[-1], text + "".join(gap.rstrip() for gap in gaps))


def _comments_in_brackets(source: SourceText, start: int, end: int) -> str:
    indent = " " * source.column(end)
    return "".join(f" {comment}\n{indent}" for comment in source.comments(start, end))


def _is_followed_by_a_deeper_line(source: SourceText, at: int, column: int) -> bool:
    """Such a line is a comment, which text of several lines before it would take in."""
    following = source.text[source.line_end(at) :]
    first = len(source.text) - len(following.lstrip())
    return first < len(source.text) and source.column(first) > column
