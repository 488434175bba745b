"""`collect:` opens short cuts through a maze, and puts pictures where only the long way passes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import ClassVar

from pydantic import Field

from mazeprint.grids.grid import Graph
from mazeprint.kinds.rules import SECOND_ANSWER
from mazeprint.kinds.rules.draft import NO_PLACE, Draft, LaidRule, Unfit
from mazeprint.kinds.rules.draw import Sign
from mazeprint.kinds.rules.kind import PictureRule, PicturesOrSwitch
from mazeprint.kinds.rules.make import RuleMaker
from mazeprint.kinds.rules.stored import Cell
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Words
from mazeprint.puzzles.task import LegendRow
from mazeprint.score.states import States, explored, solve

_IN_A_HUNDRED_CELLS = 4.4  # Their number grows as the root of the cells.
_FEWEST = 3  # So the rule is always worded in the plural.
_MOST_LOOPS = 9
_MOST = 12
_SHORT_CUTS_TO_COMPARE = 12
_WIDEST_COUNT = 20  # For measuring the page.

_State = tuple[int, int, int]  # A cell, the one before, and a bit for each that the line covers.


@dataclass(frozen=True)
class Collect(LaidRule):
    key = "collect"
    is_bare = True

    cells: tuple[Cell, ...]

    def applied(self, puzzle: States) -> States:
        """Return states that remember the line drawn so far, so that each finish is one answer."""
        ways = partial(_ways, puzzle.moves, self.cells)
        (finish,) = puzzle.finishes
        return replace(ways(puzzle.start, finish), mirrored=partial(ways, finish, puzzle.start))


def _ways(graph: Graph, things: Sequence[int], start: int, finish: int) -> States:
    """Return every way that passes no cell twice. One ends at the first fork from which some thing
    or the finish is out of reach, as a reader would give it up there."""
    through = _without_dead_ends(graph, start, finish)
    needed = sum(1 << cell for cell in {*things, finish})

    def is_hopeless(cell: int, line: int) -> bool:
        queue = [cell]
        for here in queue:
            for other in through[here] if here != finish else ():
                if not line >> other & 1:
                    line |= 1 << other
                    queue.append(other)
        return line & needed != needed

    def moves_from(state: _State) -> Iterator[_State]:
        cell, before, line = state
        if cell == finish or (len(through[cell]) > 2 and is_hopeless(cell, line)):
            return
        for other in graph[cell]:
            if not through[other] and other != before:
                yield other, cell, 0  # A dead end is the same, whichever way led to it.
            elif through[cell] and through[other] and not line >> other & 1:
                yield other, cell, line | 1 << other

    def is_finish(state: _State) -> bool:
        return state[0] == finish and state[2] & needed == needed

    return explored((start, start, 1 << start), moves_from, lambda state: state[0], is_finish)


def _without_dead_ends(graph: Graph, *gates: int) -> list[list[int]]:
    """Return the graph with only the passages that lie on a loop or between the gates."""
    left = [list(own) for own in graph]
    tips = [cell for cell, own in enumerate(left) if len(own) == 1 and cell not in gates]
    for tip in tips:
        other = left[tip].pop()
        left[other].remove(tip)
        if len(left[other]) == 1 and other not in gates:
            tips.append(other)
    return left


class CollectMaker(RuleMaker):
    """Opens loops, and adds a thing to the carved way for as long as another way has them all."""

    key = "collect"

    def score_of_its_rule(self) -> float:
        return 8

    def lay(self, draft: Draft, number: int) -> None:
        wanted = _IN_A_HUNDRED_CELLS * (len(draft) / 100) ** 0.5
        wanted = max(_FEWEST, min(_MOST_LOOPS, round(wanted)))
        # With nothing to collect beside it, a barred short cut is still worth barring.
        bare = min((short_cut.bypassed for short_cut in draft.barred), key=len, default=())
        places = {cell: step for step, cell in enumerate(draft.way) if step not in bare}
        things, branching = list[int](), draft.branching()

        def put_thing(cells: Sequence[int]) -> bool:
            """Put a thing on one of these cells of the way, far from the others, if it can."""
            taken = [0, len(draft.way), *(places[thing] for thing in things)]
            if not (free := draft.for_a_sign(cell for cell in cells if cell in places)):
                return False
            gaps = [min(abs(places[cell] - step) for step in taken) ** 2 for cell in free]
            things.append(draft.put_sign(draft.rng.choices(free, gaps)[0]))
            return True

        loops = 0
        for _ in range(wanted):
            short_cuts = list(islice(draft.short_cuts(branching), _SHORT_CUTS_TO_COMPARE))
            if loops:  # One that misses no thing yet gives the next a reason to be there.
                steps = {places[thing] for thing in things}
                short_cuts.sort(key=lambda short_cut: not steps.isdisjoint(short_cut.bypassed))
            for short_cut in short_cuts:
                bypassed = [draft.way[step] for step in short_cut.bypassed]
                if not set(bypassed).isdisjoint(things) or put_thing(bypassed):
                    draft.open_door(short_cut)
                    loops += 1
                    break
        while len(things) < wanted and put_thing(draft.way):
            pass
        while rival := _another_answer(draft, things):
            if len(things) == _MOST or not put_thing([c for c in draft.way if c not in rival]):
                raise Unfit(SECOND_ANSWER)
        if len(things) < _FEWEST or not loops:
            raise Unfit(NO_PLACE)
        draft.rules.append(Collect(tuple(sorted(things))))


def _another_answer(draft: Draft, things: Sequence[int]) -> set[int]:
    """Return the cells of a way past all these things other than the carved one, or none."""
    puzzle = draft.states(Collect(tuple(things)))
    for finish in puzzle.finishes:
        answer = solve(replace(puzzle, finishes=[finish]))
        cells = [puzzle.cells[state] for state in answer.states]
        if cells != draft.way or answer.ways > 1:
            return set(cells)
    return set()


class CollectKind(PictureRule):
    """A maze with several ways through, of which just one passes all the pictures."""

    key = "collect"
    sample: ClassVar = {"collect": "star", "size": 8}
    setting = (
        PicturesOrSwitch,
        Field(
            (),
            description="A picture to pick up, by name or file, or true for the theme's. "
            "A list takes turns.",
        ),
    )
    maker = CollectMaker
    mixes_with = ("hazards",)
    usual_pictures = "star", "gem", "apple", "balloon"

    def legend(self, labels: Words, maze: FinishedMaze | None) -> LegendRow:
        count = len(Collect.of(maze).cells) if maze else _WIDEST_COUNT
        rule = (self.value.caption or labels["collect"]).replace("{count}", str(count))
        return LegendRow((self.sign,), f"{rule} {labels['own_line']}")

    def signs(self, maze: FinishedMaze) -> list[tuple[Sign, complex]]:
        return [(self.sign, maze.cells[cell]) for cell in Collect.of(maze).cells]
