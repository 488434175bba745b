"""Changes the settings in YAML text, and leaves the rest of the text as it was typed.

It makes one small change at a time, and reads the text again after each. So where an anchor carries
a change to a place that it was not meant for, the next change puts that place right.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from mazeprint.config.document import document_of
from mazeprint.studio.yaml_text import SourceText, Span, as_item, in_line, yaml_after_colon
from mazeprint.support.errors import MazeprintError, Problem

_MOST_CHANGES = 200

_parsed = lru_cache(maxsize=4)(document_of)  # One save reads each text more than once.


class _Change(NamedTuple):
    start: int
    end: int
    text: str

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]


def settings_in(text: str, path: Path) -> dict[str, Any]:
    """Parse a config's text, with every scalar as text, and without keys that have no value."""
    document = _parsed(text, path)
    if document.errors:
        raise MazeprintError(*document.errors)
    if not isinstance(document.data, dict | None):
        raise MazeprintError(document.problem((), 'expected settings written as "key: value".'))
    return dict(_without_none_values(document.data or {}))


def with_settings(text: str, path: Path, wanted: dict[str, Any]) -> str:
    """Return the text changed to say the `wanted` settings, given as `settings_in` gives them."""
    if not _is_as_read(wanted):
        raise MazeprintError(Problem("settings are text, and lists and groups of it."))
    settings = settings_in(text, path)
    for _ in range(_MOST_CHANGES):
        if settings == wanted:
            return text
        text = _next_text_change(SourceText(text), settings, wanted).applied_to(text)
        try:
            settings = settings_in(text, path)
        except MazeprintError:
            break
    message = (
        "this change cannot be made without rewriting other lines, such as those that use an "
        "anchor (&). Make it in the YAML tab."
    )
    raise MazeprintError(Problem(message, str(path)))


def without_item(text: str, path: Path, place: str) -> str:
    """Return the text without a list's item, such as "sections.2", if that can simply go."""
    *keys, last = place.split(".")
    settings_in(text, path)  # Raises if the text is unfit.
    span = (source := SourceText(text)).root if keys else None
    for key in keys:
        span = span and _parts_of(span).get(key)
    if not (span and span.items and len(span.items) > 1 and last in _parts_of(span)):
        return text
    others = [(item, None) for index, item in _parts_of(span).items() if index != last]
    shorter = _rearrange(source, span, others).applied_to(text)
    try:
        settings_in(shorter, path)
    except MazeprintError:  # It held an anchor.
        return text
    return shorter


def _parts_of(span: Span) -> dict[str, Span]:
    """Return the spans of a group's values or a list's items, by key or by index as text."""
    entries = {key: value for key, (_, value) in (span.entries or {}).items()}
    return entries | {str(index): item for index, item in enumerate(span.items or [])}


def _is_as_read(value: Any) -> bool:
    """Whether a value holds only text, in lists and dicts, as `settings_in` would give it."""
    if isinstance(value, dict):
        return all(map(_is_as_read, value.values()))
    return all(map(_is_as_read, value)) if isinstance(value, list) else isinstance(value, str)


def _without_none_values(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_none_values(own) for key, own in value.items() if own is not None}
    return list(map(_without_none_values, value)) if isinstance(value, list) else value


def _next_text_change(source: SourceText, old: dict[str, Any], new: dict[str, Any]) -> _Change:
    if source.root and source.root.entries is not None:
        return _change_in_group(source, source.root, old, new)
    key, value = next(iter(new.items()))  # The file has no settings yet.
    start = "\n" if source.text.rpartition("\n")[2] else ""
    end = len(source.text)
    return _Change(end, end, f"{start}{key}:{yaml_after_colon(value, 0)}\n")


def _change_within(source: SourceText, span: Span, old: Any, new: Any) -> _Change | None:
    """Return the next change inside a group or a list, or None if all of it must be replaced."""
    if span.entries is not None and isinstance(new, dict):
        return _change_in_group(source, span, old, new)
    if span.items and isinstance(new, list) and new:
        return _change_in_list(source, span, old, new)
    return None


def _change_in_group(
    source: SourceText, group: Span, old: dict[str, Any], new: dict[str, Any]
) -> _Change:
    """Return a change that adds, alters or removes the first key of a group that differs."""
    assert group.entries is not None
    previous = None
    for name, value in new.items():
        if name not in group.entries and old.get(name) != value:
            return _add_key(source, group, previous, name, value)
        if old.get(name) != value:
            key, span = group.entries[name]
            within = _change_within(source, span, old.get(name), value)
            return within or _set_value(source, key, span, value, in_brackets=group.in_brackets)
        previous = name if name in group.entries else previous
    name = next(name for name in old if name not in new)
    if name in group.entries:
        return _remove_key(source, group, name)
    return _add_key(source, group, None, name, None)  # It came from a merge key.


def _change_in_list(source: SourceText, span: Span, old: list[Any], new: list[Any]) -> _Change:
    """Return a change that alters a list's first differing item, or else rearranges the list."""
    assert span.items
    spare = list(zip(span.items, old, strict=True))
    differing = [n for n, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]]
    is_moved = all(old.count(new[n]) == new.count(new[n]) for n in differing)
    if len(old) == len(new) and not is_moved:
        item, before, after = span.items[differing[0]], old[differing[0]], new[differing[0]]
        typed = in_line(after, in_brackets=span.in_brackets)
        return _change_within(source, item, before, after) or _Change(item.start, item.end, typed)
    paired = []
    for value in new:
        same = next((pair for pair in spare if pair[1] == value), None)
        spare = [pair for pair in spare if pair is not same]
        paired.append((same[0] if same else None, value))
    return _rearrange(source, span, paired)


def _set_value(source: SourceText, key: Span, old: Span, new: Any, *, in_brackets: bool) -> _Change:
    """Return a change that gives a key a new value, and keeps the comments in the old one."""
    colon = source.text.find(":", key.end, old.end)
    through_colon = source.text[key.start : colon + 1] if colon >= 0 else f"{key.word}:"
    if in_brackets:
        return _Change(key.start, old.end, f"{through_colon} {in_line(new, in_brackets=True)}")
    column = source.column(key.start)
    if source.ends_its_line(old.end) and not _is_followed_by_a_deeper_line(source, old.end, column):
        typed = yaml_after_colon(new, column)
    else:  # The comment that follows would become a part of a longer form.
        typed = f" {in_line(new, in_brackets=False)}"
    kept = "".join(f"{each}\n{' ' * column}" for each in source.comments(key.end, old.end))
    return _Change(key.start, old.end, kept + through_colon + typed)


def _add_key(source: SourceText, group: Span, after: str | None, key: str, value: Any) -> _Change:
    """Return a change that adds a key to a group, after the key `after` or else at the end."""
    assert group.entries is not None
    last = group.entries[after or list(group.entries)[-1]] if group.entries else None
    if group.in_brackets or last is None:
        entry = f"{key}: {in_line(value, in_brackets=True)}"
        at = last[1].end if last else group.end - 1
        return _Change(at, at, f", {entry}" if last else entry)
    column, at = source.column(last[0].start), source.line_end(last[1].end)
    typed = yaml_after_colon(value, column)
    if _is_followed_by_a_deeper_line(source, at, column):
        typed = f" {in_line(value, in_brackets=False)}"
    return _Change(at, at, f"\n{' ' * column}{key}:{typed}")


def _remove_key(source: SourceText, group: Span, name: str) -> _Change:
    """Return a change that removes a key from a group. Its comments stay, on their own lines."""
    assert group.entries
    entries = list(group.entries.values())
    place = list(group.entries).index(name)
    (key, value), following = entries[place], entries[place + 1 :]
    if group.in_brackets:
        if following:
            start, end = key.start, following[0][0].start
        else:
            start, end = entries[place - 1][1].end if place else key.start, group.end - 1
        return _Change(start, end, _comments_in_brackets(source, start, end))
    column, end = source.column(key.start), source.line_end(value.end)
    comments = [f"{' ' * column}{comment}" for comment in source.comments(key.end, end)]
    if len(entries) == 1:
        return _Change(key.start, end, "\n".join(["{}", *comments]))
    if source.starts_its_line(key.start):
        start = source.line_start(key.start)
        return _Change(start, end + 1, "".join(f"{comment}\n" for comment in comments))
    # It follows a dash, and the next key takes its place.
    end = following[0][0].start
    kept = "".join(f"{each}\n{' ' * column}" for each in source.comments(key.end, end))
    return _Change(key.start, end, kept)


def _rearrange(source: SourceText, old: Span, new: Sequence[tuple[Span | None, Any]]) -> _Change:
    """Return a change that gives a list new items. One paired with an old item keeps its text."""
    assert old.items
    if old.in_brackets:
        typed = (
            source.text[item.start : item.end] if item else in_line(value, in_brackets=True)
            for item, value in new
        )
        start, end = old.items[0].start, old.items[-1].end
        return _Change(start, end, _comments_in_brackets(source, start, end) + ", ".join(typed))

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
    return _Change(tops[0], ends[-1], text + "".join(gap.rstrip() for gap in gaps))


def _comments_in_brackets(source: SourceText, start: int, end: int) -> str:
    """Return the comments between two positions, typed so that they can stand within brackets."""
    indent = " " * source.column(end)
    return "".join(f" {comment}\n{indent}" for comment in source.comments(start, end))


def _is_followed_by_a_deeper_line(source: SourceText, at: int, column: int) -> bool:
    """Whether the next line that is not blank is indented beyond this column."""
    # Such a line is a comment, which a text of several lines before it would take in.
    following = source.text[source.line_end(at) :]
    first = len(source.text) - len(following.lstrip())
    return first < len(source.text) and source.column(first) > column
