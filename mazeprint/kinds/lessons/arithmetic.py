"""Sums, the families of them that are taught together, and the wrong answers that children give.

A wrong answer is the answer to a *near miss*, which is a sum next door: one step along the table,
one off in counting on, or a ten that was not carried. The sums that differ only in that way form a
line, and the line is cut into groups with no regard to the one that is asked. So each answer of a
group is as likely as any other to be the right one, whatever its size or its digits.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from random import Random
from typing import NamedTuple

# The terms of a sum, as they are written.
_FIRST = 0
_SECOND = 1
_RESULT = 2

ADDING = "plus", "minus"
REMAINDER = " R "  # In a stored answer. The label `remainder` words it.

_MOST_LISTED = 20_000  # Sums. A larger family is sampled at random.
_MOST_DRAWS = 100_000  # A family that gives no sum in so many has none.
_SMALL_TABLES = 100  # Their largest product.
_BOUNDS = (20,), (100,), (1000,)  # Operands that may be meant as "within".
_COUNTED_TO = 20  # Beyond this, children work in columns.
_COLUMNS = 10, 100, 1000  # The place values in which a carry may be missed.

_Grouping = Callable[[int, int, Random], list[int]]  # A line's length and the least, to sizes.


class Sum(NamedTuple):
    """One question of arithmetic, such as 7 × 8, with the term that it asks for."""

    operation: str
    operand: int  # The one that stays, such as the 7 of the seven times table.
    number: int  # The one from the range.
    hidden: int = _RESULT  # The term that is asked for.
    remainder: int = 0  # Of a division.

    @property
    def total(self) -> int:
        """Return the term that the others make up: a sum, a product, a minuend or a dividend."""
        operand, number = self.operand, self.number
        return operand + number if self.operation in ADDING else operand * number + self.remainder

    @property
    def needs_carrying(self) -> bool:
        if self.operation in ADDING:
            columns = zip(_digits(self.operand), _digits(self.number), strict=False)
            return any(first + second > 9 for first, second in columns)
        return any(self.operand * digit > 9 for digit in _digits(self.number))

    @property
    def terms(self) -> tuple[int, int, int]:
        """Return the sum's three numbers in the order in which they are written."""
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
        """Return the answer as text with any remainder, as it is stored, in no language."""
        return f"{self.answer}{REMAINDER}{self.remainder}" if self.remainder else str(self.answer)

    @property
    def hides_operand(self) -> bool:
        """Whether the term asked for is the one that stays, such as the 7 of that table."""
        return self.hidden == (_FIRST if self.operation == "times" else _SECOND)


@dataclass(frozen=True)
class Family:
    """Sums that are taught together: each operand with each number, within some limits."""

    operation: str
    operands: Sequence[int]
    numbers: range
    totals: range | None = None  # None in a table, which has no such bound.
    hidden: tuple[int, ...] = (_RESULT,)
    carrying: bool | None = None  # Whether every sum carries, or none does. None takes both.
    has_remainders: bool = False

    @property
    def remainders(self) -> range:
        """Return the remainders to try. Those not under their divisor are in no sum."""
        return range(1, max(self.operands)) if self.has_remainders else range(1)

    @property
    def is_table(self) -> bool:
        """Whether this is a table, such as the seven times table, with no bound on its totals."""
        return self.totals is None

    @property
    def is_small(self) -> bool:
        """Whether the family has few enough sums to list them all."""
        count = len(self.operands) * len(self.numbers) * len(self.hidden) * len(self.remainders)
        return count <= _MOST_LISTED

    @property
    def looks_like_a_bound(self) -> bool:
        """Whether this is such as `plus: 20`, where sums within 20 may have been meant."""
        is_round = self.is_table and tuple(self.operands) in _BOUNDS
        return is_round and self.operation in ADDING and self.numbers == range(1, 11)

    def includes(self, sum_: Sum) -> bool:
        return (
            sum_.operation == self.operation
            and sum_.hidden in self.hidden
            and sum_.operand in self.operands
            and sum_.number in self.numbers
            and (self.totals is None or sum_.total in self.totals)
            and (0 < sum_.remainder < sum_.operand if self.has_remainders else not sum_.remainder)
            and (self.carrying is None or self.carrying == sum_.needs_carrying)
        )

    def sums(self) -> list[Sum]:
        parts = product(self.operands, self.numbers, self.hidden, self.remainders)
        return list(filter(self.includes, (Sum(self.operation, *each) for each in parts)))

    def random_sums(self, rng: Random) -> Iterator[Sum]:
        """Yield very many of the family's sums at random, and perhaps the same one twice."""
        for _ in range(_MOST_DRAWS):
            operand, number, hidden = map(rng.choice, (self.operands, self.numbers, self.hidden))
            remainder = rng.choice(self.remainders) if self.has_remainders else 0
            if self.includes(sum_ := Sum(self.operation, operand, number, hidden, remainder)):
                yield sum_

    @property
    def is_empty(self) -> bool:
        return not (self.sums() if self.is_small else next(self.random_sums(Random(0)), None))

    def longest(self) -> list[Sum]:
        """Return sums that print as long as any in the family. They need not be in it."""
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
    """Return the family in which no term is over `most`. To 100, it keeps to the small tables."""
    totals = range(2, most + 1)
    if operation in ADDING:
        return Family(operation, range(1, most), range(1, most), totals)
    numbers = range(1, 11) if most <= _SMALL_TABLES else range(2, most // 2 + 1)
    return Family(operation, range(2, 11), numbers, totals)


def with_digits(operation: str, digits: int) -> Family:
    """Return the family whose numbers have so many digits. Multipliers and divisors have one."""
    long = range(10 ** (digits - 1), 10**digits)
    operands = long if operation in ADDING else range(2, 10)
    if operation in ("minus", "divided_by"):
        return Family(operation, operands, range(1, long.stop), totals=long)
    largest = Sum(operation, operands[-1], long[-1]).total
    return Family(operation, operands, long, totals=range(largest + 1))


def terms_to_hide(family: Family) -> tuple[int, ...]:
    """Return the terms that a family's missing-number questions may ask for."""
    # A table's own number is never among them, since it would be the answer every time.
    if family.operation == "times":
        return (_SECOND,)
    return (_FIRST, _SECOND) if family.operation in ADDING and not family.is_table else (_FIRST,)


def near_misses(sum_: Sum, count: int, families: Sequence[Family], rng: Random) -> list[Sum]:
    """Return `count` sums whose answers are likely wrong answers to this one.

    `families` has all the sums that may be asked.
    """
    if sum_.remainder and sum_.operand > count + 1 and rng.randrange(2):
        group = _group_of_remainders(sum_, count, rng, _even_groups)
    else:
        group = _group_around(sum_, count, families, rng, _even_groups)
    return rng.sample([other for other in group if other != sum_], count)


def near_miss_on_a_sheet(sum_: Sum, families: Sequence[Family], seed: str) -> Sum:
    """Return the sum whose answer goes on this sum's wrong door, on the sheet with this seed.

    All the sums of a line make the same random choices on one sheet, and each takes the next answer
    in its group. So no answer is wrong more often than it is right.
    """
    line = _with_term(sum_, 0)._replace(remainder=0)
    rng = Random(f"{seed} {tuple(line)}")
    group = _group_around(sum_, 1, families, rng, _varied_groups)
    if sum_.remainder and sum_.operand > 2:  # Half of the groups are wrong in the remainder.
        rng = Random(f"{seed} {tuple(line)} {group[0].number}")
        group = _group_of_remainders(sum_, 1, rng, _varied_groups) if rng.randrange(2) else group
    return group[(group.index(sum_) + rng.choice((-1, 1))) % len(group)]


def _group_around(
    sum_: Sum, count: int, families: Sequence[Family], rng: Random, grouping: _Grouping
) -> list[Sum]:
    """Return this sum and at least `count` of its neighbours, in order."""
    for step in _steps_to_try(sum_, families, rng):
        if len(line := _terms_in_line(sum_, step, families)) > count:
            break
    sums = [_with_term(sum_, term) for term in _lengthened(line, count + 1, rng)]
    return _group_holding(sums, sum_, grouping(len(sums), count + 1, rng))


def _group_of_remainders(sum_: Sum, count: int, rng: Random, grouping: _Grouping) -> list[Sum]:
    """Return this division and at least `count` others that differ only in their remainder."""
    sums = [sum_._replace(remainder=left) for left in range(1, sum_.operand)]
    return _group_holding(sums, sum_, grouping(len(sums), count + 1, rng))


def _group_holding(line: list[Sum], own: Sum, sizes: list[int]) -> list[Sum]:
    """Cut a line of sums into groups of these sizes, and return the one that holds `own`."""
    groups = (line[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True))
    return next(group for group in groups if own in group)


def _with_term(sum_: Sum, term: int) -> Sum:
    """Return a copy of the sum with this value for the term in which its near misses differ."""
    return sum_._replace(operand=term) if sum_.hides_operand else sum_._replace(number=term)


def _steps_to_try(sum_: Sum, families: Sequence[Family], rng: Random) -> list[int]:
    """Return the amounts by which a near miss may differ from this sum, the best first."""
    family = next(family for family in families if family.includes(sum_))
    if not family.totals or family.totals[-1] <= _COUNTED_TO:
        return [1]
    fixed = sum_.number if sum_.hides_operand else sum_.operand
    most = fixed if sum_.operation in ADDING else len(family.numbers) // 3
    # In columns a wrong answer keeps the last digit, or the units would give it away.
    columns = [step for step in _COLUMNS if step <= most]
    return [*rng.sample(columns, len(columns)), 1]


def _terms_in_line(sum_: Sum, step: int, families: Sequence[Family]) -> list[int]:
    """Return the values of the sum's varied term, in such steps, that the families allow."""
    own = sum_.operand if sum_.hides_operand else sum_.number
    terms = set[int]()
    for family in (family for family in families if family.operation == sum_.operation):
        choices = family.operands if sum_.hides_operand else family.numbers
        in_step = (term for term in choices if (term - own) % step == 0)
        terms.update(term for term in in_step if family.includes(_with_term(sum_, term)))
    return sorted(terms)


def _lengthened(line: list[int], least: int, rng: Random) -> list[int]:
    """Return a sorted line of numbers, extended at either end to hold at least `least`."""
    if (short := least - len(line)) <= 0:
        return line
    below, first, last = rng.randint(0, min(short, line[0])), line[0], line[-1]
    return [*range(first - below, first), *line, *range(last + 1, last + 1 + short - below)]


def _even_groups(length: int, least: int, rng: Random) -> list[int]:
    """Return sizes that add up to `length`: all are `least`, with the rest added at random."""
    sizes = [least] * (length // least)
    for _ in range(length % least):
        sizes[rng.randrange(len(sizes))] += 1
    return sizes


def _varied_groups(length: int, least: int, rng: Random) -> list[int]:
    """Return sizes that add up to `length`, with each one `least` or one more at random."""
    # This is for pairs. Evenly cut, a sum would have the same wrong answer on every sheet.
    sizes = []
    while length >= 2 * least + 1:
        sizes.append(least + rng.randrange(2))
        length -= sizes[-1]
    return sizes + _even_groups(length, least, rng)
