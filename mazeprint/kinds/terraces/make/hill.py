"""The levels of a hill that never falls toward the back, so that no walkway hides another."""

from bisect import bisect_left
from random import Random

from mazeprint.kinds.terraces.lattice import Place, column_of, row_of

_FIRST_BANK = 1.5, 3.0  # Rows from the front.
_BETWEEN_BANKS = 3.0, 4.6  # Rows, for each level that the bank before has climbed.
_HIGH_BANKS = 0.45  # The share that climb two levels.
_SOONER = 0.75  # A factor on the rows after a high bank.
_RUNS = 2, 5  # Columns for which a bank keeps its direction.
_BOW = 0.3  # Rows by which a bank falls back for each column from the middle.
_LEVEL_FRONT = 1.5  # Rows.


class Hill:
    """Banks that zigzag from side to side. Each raises all that lies behind it.

    A bank moves by at most a row from column to column, so no step back can cross it downward.
    """

    def __init__(self, columns: int, rows: int, rng: Random) -> None:
        banks, row = list[list[float]](), rng.uniform(*_FIRST_BANK)
        while row < rows:
            bank, is_high = _bank(row, columns, rng), rng.random() < _HIGH_BANKS
            banks += [bank, bank] if is_high else [bank]
            row += rng.uniform(*_BETWEEN_BANKS) * (2 * _SOONER if is_high else 1)
        self._banks = [sorted(bank[column] for bank in banks) for column in range(columns)]

    def level(self, place: Place) -> int:
        """Return how many banks lie in front of a place."""
        column = min(max(column_of(place), 0), len(self._banks) - 1)
        return bisect_left(self._banks[column], row_of(place))


def _bank(row: float, columns: int, rng: Random) -> list[float]:
    """Return a bank's row in each column. It swings about a bow that is foremost in the middle."""

    def bow(column: int) -> float:
        return row + _BOW * (abs(column - columns / 2) - columns / 4)

    bank = [bow(0) + rng.uniform(-1, 1)]
    while len(bank) < columns:
        slope = 1 if bank[-1] < bow(len(bank)) else -1
        bank += [bank[-1] + slope * step for step in range(1, rng.randint(*_RUNS) + 1)]
    return [max(_LEVEL_FRONT, own) for own in bank[:columns]]
