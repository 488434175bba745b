"""Places in an array of tiles, and which of them touch."""

from collections.abc import Collection, Iterator

Spot = tuple[int, int]  # Column and row.
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
AROUND = (*SIDES, (1, -1), (1, 1), (-1, 1), (-1, -1))


def beside(spot: Spot, steps: tuple[Spot, ...] = SIDES) -> Iterator[Spot]:
    return ((spot[0] + dx, spot[1] + dy) for dx, dy in steps)


def pieces(spots: Collection[Spot]) -> list[list[Spot]]:
    """In groups that touch by their sides. Each starts with its least, and so does the list."""
    left, found = set(spots), []
    for first in sorted(spots):
        if first in left:
            left.remove(first)
            piece = [first]
            for spot in piece:
                reached = [other for other in beside(spot) if other in left]
                left.difference_update(reached)
                piece += reached
            found.append(piece)
    return found
