"""Edits locked books at random, and says how often the build stops to ask.

python tests/bench/lock_edits.py [EDITED_BOOKS]
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.lock_edits import BOOKS, LockedBook, random_edits


def main(each=1000):
    outcomes = defaultdict(Counter)
    for name, (top, sections) in BOOKS.items():
        with TemporaryDirectory() as folder:
            book, rng = LockedBook(Path(folder, "book.yaml"), top, sections), Random(name)
            for edits in (random_edits(rng) for _ in range(each)):
                outcome = book.try_edits(edits, rng)
                for row in name, edits[0] if len(edits) == 1 else f"{len(edits)} edits", "all":
                    outcomes[row][outcome] += 1
    for row, counts in sorted(outcomes.items()):
        shares = (f"{key} {count / counts.total():.1%}" for key, count in sorted(counts.items()))
        print(f"{row:18}{counts.total():6}  {', '.join(shares)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
