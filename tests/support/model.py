"""The difficulty model and its floors, worked out from mazes.json with no shortcuts."""

import cmath
import math

from support.rules import graph


def measure(maze):
    links, route = graph(maze), maze["solution"]
    at = [complex(*cell) for cell in maze["cells"]]

    def cost(before, cell, after):
        if before is None or after is None:
            return 1 / 3.5
        turn = abs(cmath.phase((at[after] - at[cell]) / (at[cell] - at[before])))
        return (1 + 4 * math.degrees(turn) / 90) / 3.5

    def branch(first, fork):
        """Its cells, and the cost of those with more than three cells of depth left."""
        behind, order = {first: fork}, [first]
        for cell in order:
            onward = [other for other in links[cell] if other != behind[cell]]
            behind.update(dict.fromkeys(onward, cell))
            order += onward
        depth, total = {}, 0
        for cell in reversed(order):
            deepest = max(
                (c for c in links[cell] if c != behind[cell]),
                key=lambda c: (depth[c], c),
                default=None,
            )
            depth[cell] = 1 + depth.get(deepest, 0)
            total += cost(behind[cell], cell, deepest) * (depth[cell] > 3)
        return order, total

    on_route = set(route)
    branches = {(c, w): branch(w, c) for c in route for w in links[c] if w not in on_route}
    false = {g: branch(g, None) for g in maze["entrances"] + maze["exits"] if g not in on_route}

    def waste(path, starts, goals):
        leaning = coin = sum(false[gate][1] / 2 for gate in starts if gate in false)
        for (fork, wrong), (_, mass) in branches.items():
            index = path.index(fork)
            if len(path) - 1 - index > 3:
                aim = min((at[goal] - at[fork] for goal in goals), key=abs)
                right, off = (
                    math.cos(cmath.phase((at[c] - at[fork]) / aim))
                    for c in (path[index + 1], wrong)
                )
                leaning += mass / (1 + math.exp(2 * (right - off)))
                coin += mass / 2
        return leaning, coin

    ends = [None, *route, None]
    tracing = sum(map(cost, ends, route, ends[2:]))
    sides = (
        waste(route, maze["entrances"], maze["exits"]),
        waste(route[::-1], maze["exits"], maze["entrances"]),
    )
    leaning, coin = map(min, zip(*sides, strict=True))

    def closed(gate):
        opposite = maze["exits"] if gate in maze["entrances"] else maze["entrances"]
        return max(
            1 - abs(at[c] - at[o]) / abs(at[gate] - at[o]) for c in false[gate][0] for o in opposite
        )

    return {
        "tracing": tracing,
        "effort": tracing + (leaning + coin) / 2,
        "leaning": leaning,
        "decisions": len({fork for (fork, _), (_, mass) in branches.items() if mass}),
        "largest": max((len(cells) for cells, _ in branches.values()), default=0),
        "regions": [(len(cells), closed(gate)) for gate, (cells, _) in false.items()],
    }


def floors_missed(maze):
    """The unrelaxed floors. The route with no walls is measured on the square lattice."""
    found, cells, route = measure(maze), len(maze["cells"]), maze["solution"]
    across = complex(*maze["cells"][route[-1]]) - complex(*maze["cells"][route[0]])
    share = cells / (len(found["regions"]) + 1)
    met = {
        "effort": found["effort"] / found["tracing"] >= (1.15 if cells < 300 else 1.3) - 1e-9,
        "leaning": found["leaning"] / found["tracing"] >= 0.15 - 1e-9,
        "decisions": found["decisions"] + len(maze["entrances"]) - 1 >= max(2, 0.35 * cells**0.5),
        "detour": len(route) / (abs(across.real) + abs(across.imag) + 1) >= 1.4 - 1e-9,
        "branch": found["largest"] <= 0.35 * cells + 1e-9,
        "decoys": all(n >= 0.4 * share - 1e-9 and gap >= 0.6 - 1e-9 for n, gap in found["regions"]),
    }
    return [name for name, holds in met.items() if not holds]
