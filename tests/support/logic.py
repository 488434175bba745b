"""Solves logic mazes by brute force, from their form in mazes.json."""

from collections import defaultdict

RULES = "jumps", "no-left-turn", "sequence"
# The fewest and the most moves at each level, from beginner up.
MOVES = {
    "jumps": [(1, 6), (7, 11), (12, 17), (18, 24), (25, 99)],
    "no-left-turn": [(1, 14), (15, 24), (25, 35), (36, 50), (51, 99)],
    "sequence": [(1, 8), (9, 14), (15, 22), (23, 34), (35, 99)],
}


def neighbours(maze):
    beside = defaultdict(list)
    for place, (first, second) in enumerate(maze["passages"]):
        beside[first].append((second, place))
        beside[second].append((first, place))
    return beside


def moves_of(maze):
    """The first state, and the states after each. A state is a cell and what is remembered."""
    rules, points, beside = maze["rules"], [complex(*xy) for xy in maze["cells"]], neighbours(maze)
    (start,), moves = maze["entrances"], {}
    for cell, point in enumerate(points):
        if "jumps" in rules:
            far = [rules["jumps"][cell] * way for way in (1, -1, 1j, -1j)]
            moves[cell, None] = [(n, None) for n, p in enumerate(points) if 0 != p - point in far]
        elif "sequence" in rules:
            order, signs = rules["sequence"]["order"], rules["sequence"]["signs"]
            for due, sign in enumerate(order):
                after = (due + 1) % len(order)
                moves[cell, due] = [(n, after) for n, place in beside[cell] if signs[place] == sign]
        else:
            for behind, _ in beside[cell]:
                turns = (
                    (n, (points[n] - point) / (point - points[behind])) for n, _ in beside[cell]
                )
                moves[cell, behind] = [(n, cell) for n, t in turns if t.real > 0 or t.imag > 0]
    if "no_left_turn" in rules:
        ((first, _),) = beside[start]
        moves[start, None] = [(first, start)]
    moves |= {state: [] for state in moves if state[0] in maze["exits"]}
    return (start, 0 if "sequence" in rules else None), moves


def shortest_walks(maze):
    """Every walk is made a step longer, until some arrive."""
    first, moves = moves_of(maze)
    walks, seen = [[first]], {first}
    while walks and not any(walk[-1][0] in maze["exits"] for walk in walks):
        walks = [[*walk, state] for walk in walks for state in moves[walk[-1]] if state not in seen]
        seen.update(walk[-1] for walk in walks)
    return [walk for walk in walks if walk[-1][0] in maze["exits"]]


def reached_from(starts, onward):
    """The steps to everything that can be reached."""
    steps, queue = dict.fromkeys(starts, 0), list(starts)
    for here in queue:
        for there in onward(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def assert_is_a_good_puzzle(maze):
    """Returns its moves, and its choices from the end that has fewer."""
    (walk,), (first, moves) = shortest_walks(maze), moves_of(maze)
    assert [cell for cell, _ in walk] == maze["solution"]
    before = {state: [s for s in moves if state in moves[s]] for state in moves}
    if "jumps" in maze["rules"]:
        assert maze["passages"] == [] and maze["rules"]["jumps"][walk[-1][0]] == 0
        assert set(reached_from([first], moves.get)) <= set(reached_from(walk[-1:], before.get))
    else:
        beside = neighbours(maze)
        steps = reached_from(maze["entrances"], lambda cell: [n for n, _ in beside[cell]])
        assert len(steps) == len(maze["cells"])
        assert steps[walk[-1][0]] <= 0.8 * (len(walk) - 1)
    forward, backward = (
        sum(not set(onward[state]) <= set(walk) for state in walk) for onward in (moves, before)
    )
    return len(walk) - 1, min(forward, backward)
