"""Makes a logic maze: anneals drafts until one has its level's answer, and finishes that."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np

from mazeprint.kinds.logic.levels import JUMPS, LEVELS_OF, NO_LEFT_TURN, SEQUENCE
from mazeprint.kinds.logic.make.annealing import anneal
from mazeprint.kinds.logic.make.draft import Draft, Lattice
from mazeprint.kinds.logic.make.jumps import JumpsDraft
from mazeprint.kinds.logic.make.sequence import SequenceDraft
from mazeprint.kinds.logic.make.streets import StreetsDraft
from mazeprint.kinds.rules.stored import Rules
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.score.states import measure, solve
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box, Lines, pair_array, snapped

DRAFTS: dict[str, type[Draft]] = {
    JUMPS: JumpsDraft,
    NO_LEFT_TURN: StreetsDraft,
    SEQUENCE: SequenceDraft,
}

_STEPS_A_MOVE = 250  # For each move of the answer, before a draft is given up.
_DRAFTS_A_LENGTH = 6  # After so many, an answer of another length is tried.
_OTHER_LENGTHS = 0, 0, 1, -1, 2, -2, -3, -4  # Moves more than were wanted.
_MOST_GATES = 40  # Pairs that are drawn, to find one that allows the answer.
_GATE = 0.4  # Cells wide.


class LogicMaker(Maker[str]):
    """Makes a maze with the rule of this name."""

    key = "logic"
    extra = Rules

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Return the first draft that meets its level's demands, with a count of the others."""
        levels, rng, faults = LEVELS_OF[self.value], Random(spec.seed), Counter[str]()
        wanted, given_up = levels.moves_for(spec), 0
        for moves in (wanted + more for more in _OTHER_LENGTHS for _ in range(_DRAFTS_A_LENGTH)):
            if first := self._first_draft(spec, moves, rng):
                lattice, draft = first
                if anneal(draft, levels.demands(moves), _STEPS_A_MOVE * moves, rng, faults):
                    scored = _scored(draft.finished(), lattice, rng)
                    return replace(scored, rejected=dict(faults), discarded=given_up)
                given_up += 1
        message = f'no "{self.value}" maze of {levels.size_for(spec)} was found.'
        raise Refusal("size", message, Remedy.AUTO_SIZE, Remedy.FEWER_TO_A_PAGE)

    def likely_box(self, spec: MazeSpec) -> Box:
        return Box(0, 0, *LEVELS_OF[self.value].size_for(spec))

    def _first_draft(self, spec: MazeSpec, moves: int, rng: Random) -> tuple[Lattice, Draft] | None:
        """Return a random draft whose gates allow so many moves, or None if none is found."""
        size, inward = LEVELS_OF[self.value].size_for(spec), 1 + 0j if spec.gates_at_sides else 1j
        for _ in range(_MOST_GATES):
            lattice = Lattice.with_random_gates(size, inward, rng)
            if (draft := DRAFTS[self.value].at_random(lattice, rng)).can_have(moves):
                return lattice, draft
        return None


def _scored(draft: Draft, lattice: Lattice, rng: Random) -> ScoredMaze:
    """Return a finished draft as a maze, with its metrics."""
    plan, states, answer = draft.plan, draft.states, solve(draft.states).states

    def gate(cell: int, outermost: int, outward: complex) -> Gate:
        mouth, half = lattice.points[outermost] + outward / 2, 0.5j * _GATE * outward
        return Gate(cell, (snapped(mouth - half), snapped(mouth + half)), outward, solves=True)

    maze = FinishedMaze(
        cells=np.array(plan.points),
        passages=pair_array(plan.passages),
        entrances=(gate(plan.start, lattice.start, 0 - lattice.inward),),
        exits=(gate(plan.finish, lattice.finish, lattice.inward),),
        routes=(tuple(states.cells[state] for state in answer),),
        silhouette=Lines.of_area(Box(0, 0, *lattice.size).polygon()),
        ink=Lines.of([]),
        extra=Rules((draft.rule(rng),)),
    )
    return ScoredMaze(maze, measure(states, answer, plan.points))
