"""Makes YAML text say other settings, one small change at a time.

The text is read again after each change. So where an anchor carries a change to a place that it
was not meant for, the next change puts that place right.
"""

from functools import lru_cache
from pathlib import Path
from typing import Any

from mazeprint.config.document import document_of
from mazeprint.studio.splice.changes import Change, add_key, rearrange, remove_key, set_value
from mazeprint.studio.splice.spans import SourceText, Span
from mazeprint.studio.splice.writing import after_colon, in_line
from mazeprint.support.errors import MazeprintError, Problem

_MOST_CHANGES = 200

_parsed = lru_cache(maxsize=4)(document_of)  # One save reads each text more than once.


def settings_in(text: str, path: Path) -> dict[str, Any]:
    """Every scalar is text, and a key with no value is left out."""
    document = _parsed(text, path)
    if document.slips:
        raise MazeprintError(*document.slips)
    if not isinstance(document.data, dict | None):
        raise MazeprintError(document.problem((), 'expected settings written as "key: value".'))
    return dict(_without_blanks(document.data or {}))


def with_settings(text: str, path: Path, wanted: dict[str, Any]) -> str:
    """`wanted` is in the form that `settings_in` gives."""
    if not _is_as_read(wanted):
        raise MazeprintError(Problem("settings are text, and lists and groups of it."))
    settings = settings_in(text, path)
    for _ in range(_MOST_CHANGES):
        if settings == wanted:
            return text
        text = _next_change(SourceText(text), settings, wanted).made_in(text)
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
    """`place` is such as "sections.2". The text stays as it is unless that item can simply go."""
    *keys, last = place.split(".")
    settings_in(text, path)  # Raises if the text is unfit.
    span = (source := SourceText(text)).root if keys else None
    for key in keys:
        span = span and _parts_of(span).get(key)
    if not (span and span.items and len(span.items) > 1 and last in _parts_of(span)):
        return text
    others = [(item, None) for index, item in _parts_of(span).items() if index != last]
    shorter = rearrange(source, span, others).made_in(text)
    try:
        settings_in(shorter, path)
    except MazeprintError:  # It held an anchor.
        return text
    return shorter


def _parts_of(span: Span) -> dict[str, Span]:
    entries = {key: value for key, (_, value) in (span.entries or {}).items()}
    return entries | {str(index): item for index, item in enumerate(span.items or [])}


def _is_as_read(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(_is_as_read, value.values()))
    return all(map(_is_as_read, value)) if isinstance(value, list) else isinstance(value, str)


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_blanks(own) for key, own in value.items() if own is not None}
    return list(map(_without_blanks, value)) if isinstance(value, list) else value


def _next_change(source: SourceText, old: dict[str, Any], new: dict[str, Any]) -> Change:
    if source.root and source.root.entries is not None:
        return _in_group(source, source.root, old, new)
    key, value = next(iter(new.items()))  # The file has no settings yet.
    start = "\n" if source.text.rpartition("\n")[2] else ""
    end = len(source.text)
    return Change(end, end, f"{start}{key}:{after_colon(value, 0)}\n")


def _within(source: SourceText, span: Span, old: Any, new: Any) -> Change | None:
    """None if the whole value must be replaced."""
    if span.entries is not None and isinstance(new, dict):
        return _in_group(source, span, old, new)
    if span.items and isinstance(new, list) and new:
        return _in_list(source, span, old, new)
    return None


def _in_group(source: SourceText, group: Span, old: dict[str, Any], new: dict[str, Any]) -> Change:
    assert group.entries is not None
    previous = None
    for name, value in new.items():
        if name not in group.entries and old.get(name) != value:
            return add_key(source, group, previous, name, value)
        if old.get(name) != value:
            key, span = group.entries[name]
            within = _within(source, span, old.get(name), value)
            return within or set_value(source, key, span, value, in_brackets=group.in_brackets)
        previous = name if name in group.entries else previous
    name = next(name for name in old if name not in new)
    if name in group.entries:
        return remove_key(source, group, name)
    return add_key(source, group, None, name, None)  # It came from a merge key.


def _in_list(source: SourceText, span: Span, old: list[Any], new: list[Any]) -> Change:
    assert span.items
    spare = list(zip(span.items, old, strict=True))
    differing = [n for n, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]]
    is_moved = all(old.count(new[n]) == new.count(new[n]) for n in differing)
    if len(old) == len(new) and not is_moved:
        item, before, after = span.items[differing[0]], old[differing[0]], new[differing[0]]
        typed = in_line(after, in_brackets=span.in_brackets)
        return _within(source, item, before, after) or Change(item.start, item.end, typed)
    paired = []
    for value in new:
        same = next((pair for pair in spare if pair[1] == value), None)
        spare = [pair for pair in spare if pair is not same]
        paired.append((same[0] if same else None, value))
    return rearrange(source, span, paired)
