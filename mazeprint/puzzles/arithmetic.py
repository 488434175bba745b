"""Sums, with wrong answers that a pupil might really give."""

from random import Random
from typing import NamedTuple

_TWO_DIGITS = 20  # Above this, being ten out is a likelier slip than being three out.


class Sum(NamedTuple):
    first: int
    second: int
    answer: int
    slips: tuple[int, ...]  # By how much a pupil is likely to be out.

    def wrong_answers(self, count: int, rng: Random) -> list[int]:
        """The likely ones first, and then the nearest. None is below 0."""
        likely = [self.answer + sign * slip for slip in self.slips for sign in (-1, 1)]
        rng.shuffle(likely)
        near = [self.answer + sign * slip for slip in range(1, 2 * count + 2) for sign in (-1, 1)]
        return [n for n in dict.fromkeys(likely + near) if n >= 0 and n != self.answer][:count]


def sum_of(operation: str, operand: int, number: int) -> Sum:
    """`operand` is the one that stays, such as the 7 of the seven times table."""

    def counting_slips(answer: int) -> tuple[int, ...]:
        return 1, 2, 10 if answer > _TWO_DIGITS else 3

    return {
        "times": Sum(operand, number, operand * number, (operand, number, 2 * operand)),
        "plus": Sum(number, operand, number + operand, counting_slips(number + operand)),
        "minus": Sum(number + operand, operand, number, counting_slips(number)),
        "divided_by": Sum(number * operand, operand, number, (1, 2, 3)),
    }[operation]
