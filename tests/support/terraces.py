"""Spoils printed terraces, by cutting their answer or by joining two walkways."""

from itertools import combinations

from support.overprint import WHITE, Overprint

WALL_GREY = "0.77 0.77 0.77"


def overprint(built, index):
    """Returns an overprint for any of a book's mazes, and not only its first."""
    spoiled = Overprint(built)
    spoiled.puzzle = built.report["puzzles"][index]
    left, _, right, _ = spoiled.puzzle["puzzle"]["box"]
    spoiled.cell = spoiled.puzzle["corridor_mm"] * 72 / 25.4
    spoiled.columns = (right - left) / spoiled.cell
    return spoiled


def passages_of(spoiled):
    """Each passage's four points in corridors, by whether it is among the walkways or stairs."""
    own = spoiled.puzzle["terraces"]
    return {
        key: [list(map(spoiled.in_cells, line)) for line in own[key]]
        for key in ("walkways", "stairs")
    }


def on_the_answer(spoiled, key):
    """The walkways or the stairs that lie between the start and the finish, and the others."""
    passages = passages_of(spoiled)
    lines = passages["walkways"] + passages["stairs"]
    gates = spoiled.puzzle["entrances"] + spoiled.puzzle["exits"]
    ends = [spoiled.in_cells(gate["inside"]) for gate in gates]
    while True:  # Dead ends are taken back until only the answer is left.
        landings = [line[end] for line in lines for end in (0, -1)]
        tips = {at for at in landings if landings.count(at) == 1}
        tips = {at for at in tips if min(abs(at - end) for end in ends) > 0.1}
        if not tips:
            break
        lines = [line for line in lines if tips.isdisjoint(line)]
    return [p for p in passages[key] if p in lines], [p for p in passages[key] if p not in lines]


def cut(spoiled, passage, color=WALL_GREY):
    """Paints a band half a corridor wide across the middle of a walkway or a stair."""
    first, foot, head, _ = passage
    middle, across = (foot + head) / 2, -1.1 * (foot - first).conjugate()
    spoiled.stroke(middle - across, middle + across, color, 0.5)


def join(spoiled, width=0.5):
    """Paints a light strip between the two nearest landings that no passage joins."""
    lines = [line for own in passages_of(spoiled).values() for line in own]
    joined = {frozenset((line[0], line[-1])) for line in lines}
    landings = sorted({end for pair in joined for end in pair}, key=lambda at: (at.real, at.imag))
    apart = (pair for pair in combinations(landings, 2) if frozenset(pair) not in joined)
    beside = (pair for pair in apart if abs((pair[0] - pair[1]).real) > 0.5)
    spoiled.stroke(*min(beside, key=lambda pair: abs(pair[0] - pair[1])), WHITE, width)
