"""Wrong answers that children give, and that cannot be told from the right one by their look.

A slip is the answer to a sum next door: one step along the table, one off in counting on, or a
ten that was not carried. The sums that differ only in that way form a line, and the line is cut
into groups with no regard to the one that is asked. So each answer of a group is as likely as any
other to be the right one, whatever its size or its digits.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random

from mazeprint.kinds.lessons.arithmetic import ADDING, Family, Sum

_Grouping = Callable[[int, int, Random], list[int]]  # A line's length and the least, to sizes.

_COUNTED_TO = 20  # Beyond this, children work in columns.
_COLUMNS = 10, 100, 1000


def _even_groups(length: int, least: int, rng: Random) -> list[int]:
    sizes = [least] * (length // least)
    for _ in range(length % least):
        sizes[rng.randrange(len(sizes))] += 1
    return sizes


def _varied_groups(length: int, least: int, rng: Random) -> list[int]:
    """For pairs. Evenly cut, a sum would have the same wrong answer on every sheet."""
    sizes = []
    while length >= 2 * least + 1:
        sizes.append(least + rng.randrange(2))
        length -= sizes[-1]
    return sizes + _even_groups(length, least, rng)


def slips_of(sum_: Sum, count: int, families: Sequence[Family], rng: Random) -> list[Sum]:
    """Return sums whose answers are wrong for this one. `families` has all that may be asked."""
    if sum_.remainder and sum_.operand > count + 1 and rng.randrange(2):
        group = _other_remainders(sum_, count, rng, _even_groups)
    else:
        group = _group(sum_, count, families, rng, _even_groups)
    return rng.sample([other for other in group if other != sum_], count)


def slip_on_a_sheet(sum_: Sum, families: Sequence[Family], seed: str) -> Sum:
    """Return the sum whose answer is this one's wrong door.

    All the sums of a line draw the same lots on one sheet, and each takes the next answer in its
    group. So no answer is wrong more often than it is right.
    """
    line = _with_term(sum_, 0)._replace(remainder=0)
    rng = Random(f"{seed} {tuple(line)}")
    group = _group(sum_, 1, families, rng, _varied_groups)
    if sum_.remainder and sum_.operand > 2:  # Half of the groups slip in the remainder.
        rng = Random(f"{seed} {tuple(line)} {group[0].number}")
        group = _other_remainders(sum_, 1, rng, _varied_groups) if rng.randrange(2) else group
    return group[(group.index(sum_) + rng.choice((-1, 1))) % len(group)]


def _group(
    sum_: Sum, count: int, families: Sequence[Family], rng: Random, grouping: _Grouping
) -> list[Sum]:
    """Return this sum and so many neighbours or more, in order."""
    for step in _steps(sum_, families, rng):
        if len(line := _line(sum_, step, families)) > count:
            break
    sums = [_with_term(sum_, term) for term in _lengthened(line, count + 1, rng)]
    return _cut(sums, sum_, grouping(len(sums), count + 1, rng))


def _other_remainders(sum_: Sum, count: int, rng: Random, grouping: _Grouping) -> list[Sum]:
    sums = [sum_._replace(remainder=left) for left in range(1, sum_.operand)]
    return _cut(sums, sum_, grouping(len(sums), count + 1, rng))


def _cut(line: list[Sum], own: Sum, sizes: list[int]) -> list[Sum]:
    groups = (line[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True))
    return next(group for group in groups if own in group)


def _varied_term(sum_: Sum) -> int:
    return sum_.operand if sum_.hides_operand else sum_.number


def _with_term(sum_: Sum, term: int) -> Sum:
    return sum_._replace(operand=term) if sum_.hides_operand else sum_._replace(number=term)


def _steps(sum_: Sum, families: Sequence[Family], rng: Random) -> list[int]:
    """The best first. In columns a slip keeps the last digit, or the units would give it away."""
    family = next(family for family in families if family.holds(sum_))
    if not family.totals or family.totals[-1] <= _COUNTED_TO:
        return [1]
    fixed = sum_.number if sum_.hides_operand else sum_.operand
    most = fixed if sum_.operation in ADDING else len(family.numbers) // 3
    columns = [step for step in _COLUMNS if step <= most]
    return [*rng.sample(columns, len(columns)), 1]


def _line(sum_: Sum, step: int, families: Sequence[Family]) -> list[int]:
    own, terms = _varied_term(sum_), set[int]()
    for family in (family for family in families if family.operation == sum_.operation):
        choices = family.operands if sum_.hides_operand else family.numbers
        in_step = (term for term in choices if (term - own) % step == 0)
        terms.update(term for term in in_step if family.holds(_with_term(sum_, term)))
    return sorted(terms)


def _lengthened(line: list[int], least: int, rng: Random) -> list[int]:
    if (short := least - len(line)) <= 0:
        return line
    below, first, last = rng.randint(0, min(short, line[0])), line[0], line[-1]
    return [*range(first - below, first), *line, *range(last + 1, last + 1 + short - below)]
