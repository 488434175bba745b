"""What must hold of a maze with hazards, things to collect, padlocks, arrows or portals.

It is worked out by brute force from the maze as mazes.json has it, with none of the product's code.
"""

from collections import Counter
from itertools import pairwise

from support.rules import graph, steps_from

SECTIONS = {
    "hazards": {"hazards": True},
    "collect": {"collect": True},
    "padlocks": {"padlocks": True},
    "one-way": {"one_way": True},
    "portals": {"portals": True},
    "hazards and collect": {"hazards": True, "collect": True},
    "padlocks and portals": {"padlocks": True, "portals": True},
}


def lines(links, start, finish, shut):
    """Every way from the start to the finish that passes no cell twice."""
    ways = [(start,)]
    while ways:
        way = ways.pop()
        if way[-1] == finish:
            yield list(way)
        else:
            ways += [(*way, to) for to in links[way[-1]] if to not in shut and to not in way]


def is_allowed(rules, held, at, to):
    locks = [pair["key"] for pair in rules.get("padlocks", ()) if pair["padlock"] == to]
    return [to, at] not in rules.get("one_way", ()) and held.issuperset(locks)


def with_hops(links, rules):
    links = [list(own) for own in links]
    for first, second in rules.get("portals", ()):
        links[first].append(second)
        links[second].append(first)
    return links


def shortest_walks(links, start, finish, rules):
    """The cells in a shortest walk, and how many there are. It counts all walks of each length."""
    links, keys = with_hops(links, rules), {pair["key"] for pair in rules.get("padlocks", ())}
    walks, seen, length = Counter({(start, frozenset()): 1}), set(), 1
    while not seen.issuperset(walks):
        if arrived := sum(count for (cell, _), count in walks.items() if cell == finish):
            return length, arrived
        seen.update(walks)
        before, walks, length = walks, Counter(), length + 1
        for (at, held), count in before.items():
            for to in links[at]:
                if is_allowed(rules, held, at, to):
                    walks[to, held | keys & {to}] += count
    return None, 0


def assert_one_answer_that_needs_its_rule(maze):
    links, rules, answer = graph(maze), maze["rules"], maze["solution"]
    (start,), (finish,) = maze["entrances"], maze["exits"]
    assert (answer[0], answer[-1]) == (start, finish)
    ignored = steps_from(links, start).get(finish)
    if "portals" in rules:
        assert ignored is None
        assert all(len(links[cell]) == 1 for pair in rules["portals"] for cell in pair)
    else:
        assert ignored + 1 <= 0.8 * len(answer)
    assert len(steps_from(with_hops(links, rules), start)) == len(links), "a cell is sealed off"
    if rules.keys() & {"hazards", "collect"}:
        _assert_the_only_line(links, rules, answer)
    else:
        _assert_the_only_shortest_walk(links, rules, answer)


def _assert_the_only_line(links, rules, answer):
    hazards, things = set(rules.get("hazards", ())), set(rules.get("collect", ()))
    ends = answer[0], answer[-1]
    clear = list(lines(links, *ends, hazards))
    assert [way for way in clear if things.issubset(way)] == [answer]
    assert not things or len(clear) > 1
    past_one = [
        [way for way in lines(links, *ends, hazards - {hazard}) if hazard in way]
        for hazard in hazards
    ]
    assert all(past_one), "a hazard blocks no way to the finish"
    assert not hazards or any(things.issubset(way) for ways in past_one for way in ways)


def _assert_the_only_shortest_walk(links, rules, answer):
    start, finish, hops = answer[0], answer[-1], with_hops(links, rules)
    assert shortest_walks(links, start, finish, rules) == (len(answer), 1)
    for step, (at, to) in enumerate(pairwise(answer)):
        assert to in hops[at] and is_allowed(rules, set(answer[: step + 1]), at, to)
    assert all(to in links[at] for at, to in rules.get("one_way", ()))
    if pairs := rules.get("padlocks"):
        for pair in pairs:
            lost = [own | {"key": None} if own is pair else own for own in pairs]
            assert shortest_walks(links, start, finish, rules | {"padlocks": lost}) == (None, 0)
        padlocks = {pair["padlock"] for pair in pairs}
        before = steps_from([[to for to in own if to not in padlocks] for own in hops], start)
        assert len(pairs) == 1 or any(pair["key"] not in before for pair in pairs)
