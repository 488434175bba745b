"""Sums, with wrong answers that cannot be told from the right one without doing the sum."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple


class Sum(NamedTuple):
    operation: str
    operand: int  # The one that stays, such as the 7 of the seven times table.
    number: int  # The one from the range.

    @property
    def terms(self) -> tuple[int, int, int]:
        """The first, the second and the answer."""
        operand, number = self.operand, self.number
        return {
            "times": (operand, number, operand * number),
            "plus": (number, operand, number + operand),
            "minus": (number + operand, operand, number),
            "divided_by": (number * operand, operand, number),
        }[self.operation]

    @property
    def answer(self) -> int:
        return self.terms[-1]

    def wrong_answers(self, count: int, asked: Sequence["Sum"], rng: Random) -> list[int]:
        """The answers to its neighbours in the table, among all the sums that may be `asked`.

        The table is cut into groups with no regard to this sum. So each answer of a group is as
        likely as any other to be the right one, whatever its size or its digits.
        """
        table = (self.operation, self.operand)
        numbers = sorted(s.number for s in asked if (s.operation, s.operand) == table)
        group = next(g for g in _groups(numbers, count + 1, rng) if self.number in g)
        others = rng.sample([number for number in group if number != self.number], count)
        return [self._replace(number=number).answer for number in others]


def _groups(numbers: list[int], least: int, rng: Random) -> list[list[int]]:
    """Neighbours, with at least this many in each group. Too short a table is made longer."""
    if (short := least - len(numbers)) > 0:
        below = rng.randint(0, min(short, numbers[0]))
        first, last = numbers[0], numbers[-1]
        numbers = [
            *range(first - below, first),
            *numbers,
            *range(last + 1, last + 1 + short - below),
        ]
    sizes = [least] * (len(numbers) // least)
    for _ in range(len(numbers) % least):
        sizes[rng.randrange(len(sizes))] += 1
    return [numbers[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]
