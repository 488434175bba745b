"""A passage is the two cells that it joins."""

Passage = tuple[int, int]


def passage(first: int, second: int) -> Passage:
    """With the lower cell first, so that it is the same from either end."""
    return min(first, second), max(first, second)
