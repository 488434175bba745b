"""Two simulated solvers, and statistics. They are models, and share no code with the scorer."""

from functools import partial
from heapq import heappop, heappush
from random import Random
from statistics import mean

from support.rules import graph


def depth_first(maze, runs=40):
    """The mean of the cells entered by one who picks at random and backs out of dead ends."""
    links, rng = graph(maze), Random(0)

    def run(starts, goals):
        stack, seen = rng.sample(starts, len(starts)), set()
        while (cell := stack.pop()) not in goals:
            seen.add(cell)
            onward = [other for other in links[cell] if other not in seen]
            stack += rng.sample(onward, len(onward))
        return len(seen)

    return _from_both_ends(maze, lambda *ends: mean(run(*ends) for _ in range(runs)))


def nearest_fork(maze):
    """The cells entered by one who follows a corridor to its end, leaning toward the goal, and
    then resumes at the untried fork that is nearest the goal."""
    links, at = graph(maze), [complex(*cell) for cell in maze["cells"]]

    def run(starts, goals):
        def far(cell):
            return min(abs(at[cell] - at[goal]) for goal in goals)

        forks, seen = sorted((far(cell), cell) for cell in starts), set()
        while True:
            onward = [heappop(forks)[1]]
            while onward:
                cell, *others = sorted(onward, key=far)
                if cell in goals:
                    return len(seen)
                seen.add(cell)
                for other in others:
                    heappush(forks, (far(other), other))
                onward = [other for other in links[cell] if other not in seen]

    return _from_both_ends(maze, run)


def _from_both_ends(maze, run):
    return (run(maze["entrances"], maze["exits"]) + run(maze["exits"], maze["entrances"])) / 2


def guessing_rules(mazes):
    """For each rule that guesses the true pair unseen, the share of mazes where it is right."""
    hits = {}
    for maze in mazes:
        at, links = [complex(*cell) for cell in maze["cells"]], graph(maze)
        pairs = [(a, b) for a in maze["entrances"] for b in maze["exits"]]
        true = maze["solution"][0], maze["solution"][-1]
        by_distance = sorted(pairs, key=lambda pair: abs(at[pair[0]] - at[pair[1]]))
        rules = [f"label {pairs.index(true)}", f"distance {by_distance.index(true)}"]
        for pick in min, max:
            glance = partial(pick, key=partial(_seen_at_a_glance, links))
            if (glance(maze["entrances"]), glance(maze["exits"])) == true:
                rules.append(f"glance {pick.__name__}")
        for rule in rules:
            hits[rule] = hits.get(rule, 0) + 1 / len(mazes)
    return hits


def _seen_at_a_glance(links, gate, depth=10):
    seen = edge = {gate}
    for _ in range(depth):
        edge = {other for cell in edge for other in links[cell]} - seen
        seen = seen | edge
    return len(seen)
