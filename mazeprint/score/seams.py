"""Whether the gaps in a picture's bold lines would show the way."""

from collections.abc import Sequence

from mazeprint.maze.forest import Forest


def false_gaps_needed(on_route: int, possible: int) -> int:
    """One for every two that the way takes, as far as half of the other places allow."""
    return min(-(-on_route // 2), (possible - on_route) // 2)


def seam_disguise(forest: Forest, route: Sequence[int]) -> float:
    """The gaps that lead astray, as a share of those needed: 1 if there are enough."""
    parent, cells, possible = forest.parent, set(route), forest.grid.seam_doors
    gaps = [(a, b) for a, b in possible if parent[a] == b or parent[b] == a]
    on_route = sum(a in cells and b in cells for a, b in gaps)
    needed = false_gaps_needed(on_route, len(possible))
    return min(1, (len(gaps) - on_route) / needed) if needed else 1
