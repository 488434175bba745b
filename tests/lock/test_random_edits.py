"""tests/bench/lock_edits.py makes many more of these edits, and says how often the build asks."""

from collections import Counter
from random import Random

import pytest
from support.lock_edits import BOOKS, NEVER_ASK, LockedBook, random_edits


@pytest.mark.parametrize(
    "name", ["plain", "class set", pytest.param("themed", marks=pytest.mark.long)]
)
def test_an_edited_book_prints_what_was_locked_or_asks(here, name):
    book, rng = LockedBook(here / "book.yaml", *BOOKS[name]), Random(name)
    assert book.try_edits([], rng) == "exact"
    for edit in NEVER_ASK * 4:
        assert book.try_edits([edit], rng) in ("exact", "identical sections")
    outcomes = Counter(book.try_edits(random_edits(rng), rng) for _ in range(60))
    assert outcomes["exact"] > 3 * outcomes["asked"] > 0
    assert outcomes["two readings"] <= 4
