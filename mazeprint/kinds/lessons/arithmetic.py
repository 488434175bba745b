"""Sums, and the families of them that are taught together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

FIRST, SECOND, RESULT = 0, 1, 2  # The terms of a sum, as they are written.
ADDING = "plus", "minus"
REMAINDER = " R "  # In a stored answer. The label `remainder` words it.

_MOST_LISTED = 20_000  # A larger family is drawn from by lot.
_MOST_DRAWS = 100_000  # A family that gives no sum in so many has none.
_SMALL_TABLES = 100
_BOUNDS = (20,), (100,), (1000,)


class Sum(NamedTuple):
    operation: str
    operand: int  # The one that stays, such as the 7 of the seven times table.
    number: int  # The one from the range.
    hidden: int = RESULT  # The term that is asked for.
    remainder: int = 0  # Of a division.

    @property
    def total(self) -> int:
        """The term that the others make up."""
        operand, number = self.operand, self.number
        return operand + number if self.operation in ADDING else operand * number + self.remainder

    @property
    def carries(self) -> bool:
        """Whether working it in columns carries or borrows a ten."""
        if self.operation in ADDING:
            columns = zip(_digits(self.operand), _digits(self.number), strict=False)
            return any(first + second > 9 for first, second in columns)
        return any(self.operand * digit > 9 for digit in _digits(self.number))

    @property
    def terms(self) -> tuple[int, int, int]:
        if self.operation == "times":
            return self.operand, self.number, self.total
        if self.operation == "plus":
            return self.number, self.operand, self.total
        return self.total, self.operand, self.number

    @property
    def answer(self) -> int:
        return self.terms[self.hidden]

    @property
    def written_answer(self) -> str:
        """The answer as it is stored, in no language."""
        return f"{self.answer}{REMAINDER}{self.remainder}" if self.remainder else str(self.answer)

    @property
    def hides_operand(self) -> bool:
        return self.hidden == (FIRST if self.operation == "times" else SECOND)


@dataclass(frozen=True)
class Family:
    """Each operand with each number."""

    operation: str
    operands: Sequence[int]
    numbers: range
    totals: range | None = None  # None in a table, which has no such bound.
    hidden: tuple[int, ...] = (RESULT,)
    carrying: bool | None = None  # Whether every sum carries, or none does. None takes both.
    has_remainders: bool = False

    @property
    def remainders(self) -> range:
        """Those to try. One that is not under its divisor is in no sum of the family."""
        return range(1, max(self.operands)) if self.has_remainders else range(1)

    @property
    def is_table(self) -> bool:
        return self.totals is None

    @property
    def is_listed(self) -> bool:
        return (
            len(self.operands) * len(self.numbers) * len(self.hidden) * len(self.remainders)
            <= _MOST_LISTED
        )

    @property
    def looks_like_a_bound(self) -> bool:
        """As `plus: 20` does, where sums within 20 may be meant."""
        is_round = tuple(self.operands) in _BOUNDS if self.is_table else False
        return is_round and self.operation in ADDING and self.numbers == range(1, 11)

    def holds(self, sum_: Sum) -> bool:
        return (
            sum_.operation == self.operation
            and sum_.hidden in self.hidden
            and sum_.operand in self.operands
            and sum_.number in self.numbers
            and (self.totals is None or sum_.total in self.totals)
            and (0 < sum_.remainder < sum_.operand if self.has_remainders else not sum_.remainder)
            and (self.carrying is None or self.carrying == sum_.carries)
        )

    def sums(self) -> list[Sum]:
        parts = product(self.operands, self.numbers, self.hidden, self.remainders)
        return list(filter(self.holds, (Sum(self.operation, *each) for each in parts)))

    def drawn(self, rng: Random) -> Iterator[Sum]:
        """Yield very many sums by lot, and perhaps the same one twice."""
        for _ in range(_MOST_DRAWS):
            operand, number, hidden = map(rng.choice, (self.operands, self.numbers, self.hidden))
            remainder = rng.choice(self.remainders) if self.has_remainders else 0
            if self.holds(sum_ := Sum(self.operation, operand, number, hidden, remainder)):
                yield sum_

    @property
    def is_empty(self) -> bool:
        return not (self.sums() if self.is_listed else next(self.drawn(Random(0)), None))

    def longest(self) -> list[Sum]:
        """Among these are the longest to print. They need not be in the family."""
        operand, number = max(self.operands), self.numbers[-1]
        extremes = [(operand, number)]
        if self.totals:
            # The total is as large as it may be, and the other two terms share it.
            most = self.totals[-1]
            if self.operation in ADDING:
                extremes = [(min(operand, most // 2), min(number, most - most // 2))]
                extremes += [(1, min(number, most - 1)), (min(operand, most - 1), 1)]
            else:
                some = {*self.operands[:1], *self.operands[-2:]}
                extremes = [(each, min(number, most // each)) for each in some]
        left = self.remainders[-1]
        return [Sum(self.operation, *pair, term, left) for pair in extremes for term in self.hidden]


def _digits(number: int) -> list[int]:
    """Return the digits from the units up."""
    return [int(digit) for digit in reversed(str(number))]


def within(operation: str, most: int) -> Family:
    """No term is over `most`. To 100, multiplying and dividing keep to the small tables."""
    totals = range(2, most + 1)
    if operation in ADDING:
        return Family(operation, range(1, most), range(1, most), totals)
    numbers = range(1, 11) if most <= _SMALL_TABLES else range(2, most // 2 + 1)
    return Family(operation, range(2, 11), numbers, totals)


def with_digits(operation: str, digits: int) -> Family:
    """Both numbers have so many; but one multiplies or divides by a single digit."""
    long = range(10 ** (digits - 1), 10**digits)
    operands = long if operation in ADDING else range(2, 10)
    if operation in ("minus", "divided_by"):
        return Family(operation, operands, range(1, long.stop), totals=long)
    largest = Sum(operation, operands[-1], long[-1]).total
    return Family(operation, operands, long, totals=range(largest + 1))


def terms_to_hide(family: Family) -> tuple[int, ...]:
    """For missing numbers. A table's own number would be the answer every time."""
    if family.operation == "times":
        return (SECOND,)
    return (FIRST, SECOND) if family.operation in ADDING and not family.is_table else (FIRST,)
