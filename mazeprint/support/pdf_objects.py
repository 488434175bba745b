"""Walks the objects of a PDF that pypdf has read."""

from collections.abc import Iterator
from typing import Any


def objects_under(*roots: Any) -> Iterator[Any]:
    """Yield these objects, and all that they hold or refer to, once each. A root may be None."""
    waiting, seen = list(roots), set[int]()
    while waiting:
        item = waiting.pop()
        if item is None or id(item := item.get_object()) in seen:
            continue
        seen.add(id(item))
        yield item
        if isinstance(item, dict | list):
            waiting += item.values() if isinstance(item, dict) else item
