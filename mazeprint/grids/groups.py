"""Which cells are connected so far."""

from collections import defaultdict


class Groups:
    """Disjoint sets of cells."""

    def __init__(self, count: int) -> None:
        self._leader = list(range(count))

    def find(self, cell: int) -> int:
        leader = self._leader
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    def join(self, first: int, second: int) -> bool:
        """Whether the two were apart until now."""
        first, second = self.find(first), self.find(second)
        self._leader[first] = second
        return first != second

    def members(self) -> list[list[int]]:
        groups = defaultdict(list)
        for cell in range(len(self._leader)):
            groups[self.find(cell)].append(cell)
        return list(groups.values())
