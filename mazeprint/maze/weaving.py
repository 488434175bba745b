"""Makes a carved maze take both ways across each of its grid's crossings."""

from random import Random

from mazeprint.maze.forest import Forest


def open_overpasses(forest: Forest, rng: Random) -> bool:
    """Opens each passage that the carver left shut, and shuts a plain one in its place.

    Returns whether all could be opened.
    """
    for overpass in forest.grid.overpasses:
        for first, second in overpass:
            if not forest.joined(first, second) and not _open(forest, first, second, rng):
                return False
    return True


def _open(forest: Forest, first: int, second: int, rng: Random) -> bool:
    options = [
        (stem, other)
        for cell, other in ((first, second), (second, first))
        if (stem := _shortest_stem(forest, cell, other))
    ]
    if options:
        # The one that moves fewer cells leaves the carver's lines, and the false ways, more whole.
        forest.rehang(*min(options, key=lambda option: (_moved(forest, option[0]), rng.random())))
    return bool(options)


def _shortest_stem(forest: Forest, cell: int, other: int) -> list[int]:
    """The stretch of its way back that can be hung from the other cell, if there is one."""
    stem = [cell]
    while forest.hangs_across(stem[-1]):
        stem.append(forest.parent[stem[-1]])
    others = forest.way_back(other)
    if forest.parent[stem[-1]] < 0 or stem[-1] in others:
        return []
    if others[-1] != forest.gates.start and _leads_to_a_true_gate(forest, stem[-1]):
        return []
    return stem


def _leads_to_a_true_gate(forest: Forest, cell: int) -> bool:
    return cell in forest.way_back(forest.gates.goal)


def _moved(forest: Forest, stem: list[int]) -> int:
    """Only counted where it matters: between the regions of different gates."""
    return len(forest.subtree(stem[-1])) if len(forest.roots) > 1 else 0
