"""Improves a draft one change at a time, until it has all that is demanded of it.

A change that makes it worse is sometimes kept, so that it can leave a draft that no single change
would improve.
"""

import math
from collections import Counter
from random import Random
from typing import NamedTuple

from mazeprint.kinds.logic.levels import Demands
from mazeprint.kinds.logic.make.draft import Draft, Faults
from mazeprint.kinds.rules import NO_ANSWER, SECOND_ANSWER
from mazeprint.score.states import Answer, choices, from_the_finish, solve

# Gravities. That of a move too many or too few is 1.
_NO_ANSWER = 1000
_SECOND_ANSWER = 1.5
_A_CHOICE = 1
_A_WRONG_STATE = 0.2
_TEMPERATURE = 0.4  # The gravity by which a kept change makes a draft worse, on average.


class _Verdict(NamedTuple):
    gravity: float
    fault: str  # The first that was found, or "" if there is none.
    answer: list[int]


def anneal(draft: Draft, demands: Demands, steps: int, rng: Random, faults: Counter[str]) -> bool:
    """Change the draft until it is right, or the steps are used up. Return whether it is right.

    Each draft on the way is counted in `faults`, under the first that it has.
    """
    verdict = _judged(draft, demands, math.inf)
    for _ in range(steps):
        if not verdict.fault:
            break
        place = draft.place_to_change(verdict.answer, rng)
        if (value := draft.other_value(place, rng)) is None:
            continue
        before, limit = (
            draft.plan.values[place],
            verdict.gravity + _TEMPERATURE * rng.expovariate(1),
        )
        draft.put(place, value)
        if (new := _judged(draft, demands, limit)).gravity <= limit:
            faults[verdict.fault] += 1
            verdict = new
        else:
            draft.put(place, before)
    return not verdict.fault


def _judged(draft: Draft, demands: Demands, limit: float) -> _Verdict:
    """Add up a draft's faults. Once they are graver than the limit, no more are sought."""
    answer, total, first = solve(draft.states), 0.0, ""
    for name, gravity in _faults(draft, answer, demands):
        if gravity:
            total, first = total + gravity, first or name
            if total > limit:
                break
    if not first:
        first = next((name for name, is_so in draft.last_faults(answer.states) if is_so), "")
        total = _SECOND_ANSWER if first else 0
    return _Verdict(total, first, answer.states)


def _faults(draft: Draft, answer: Answer, demands: Demands) -> Faults:
    """Yield what may be wrong with a draft, the quickest to find first."""
    way = answer.states
    if not way:  # The more states it reaches, the nearer it is to having one.
        yield NO_ANSWER.text, _NO_ANSWER - answer.reached
        return
    yield "too few or too many moves", abs(demands.moves - draft.moves_in(way))
    yield SECOND_ANSWER.text, _SECOND_ANSWER * (answer.ways > 1)
    to_meet = len(way) + demands.wrong_states
    yield "too little to get wrong", _A_WRONG_STATE * max(0, to_meet - answer.reached)
    for count in choices(draft.states, way):
        yield "too few decisions", _A_CHOICE * max(0, demands.choices - count)
    back, _ = from_the_finish(draft.states, way)
    yield "too little to get wrong", _A_WRONG_STATE * max(0, to_meet - solve(back).reached)
    yield from draft.own_faults(way)
