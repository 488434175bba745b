"""The rules of a maze, checked on mazes.json and on tile text."""

from itertools import pairwise


def graph(maze):
    links = [[] for _ in maze["cells"]]
    for a, b in maze["passages"]:
        links[a].append(b)
        links[b].append(a)
    return links


def steps_from(links, start):
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for other in links[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def assert_rules(maze, connect="one", loops=False):
    links, entrances, exits = graph(maze), maze["entrances"], maze["exits"]
    reach = {gate: steps_from(links, gate) for gate in entrances + exits}
    assert len(reach) == len(entrances) + len(exits), "two gates share a cell"
    assert set().union(*reach.values()) == set(range(len(links))), "a cell is sealed off"
    pairs = [(a, b) for a in entrances for b in exits if b in reach[a]]
    assert len(pairs) == (1 if connect == "one" else len(entrances) * len(exits))
    regions = len(reach) - 1 if connect == "one" else 1
    assert len({frozenset(cells) for cells in reach.values()}) == regions
    if not loops:
        assert len(maze["passages"]) == len(links) - regions, "there is a second route"
    route = maze["solution"]
    assert (route[0], route[-1]) in pairs
    assert all(b in links[a] for a, b in pairwise(route))
    assert len(route) - 1 == min(reach[a][b] for a, b in pairs), "the key is not the shortest"
    if maze["tiles"]:
        assert_corridors_apart(maze["tiles"])


def assert_corridors_apart(rows):
    for y in range(len(rows) - 1):
        for x in range(len(rows[0]) - 1):
            square = [tile in ".SE" for tile in rows[y][x : x + 2] + rows[y + 1][x : x + 2]]
            assert not all(square), f"a room at {x}, {y}"
            diagonals = [True, False, False, True], [False, True, True, False]
            assert square not in diagonals, f"corners touch at {x}, {y}"
