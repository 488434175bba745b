"""Ends a refusal with fixes that have been tried, and with no others."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

from mazeprint.config.book import Book
from mazeprint.pipeline.remedies import fixes_for
from mazeprint.pipeline.trial import Changes, builds
from mazeprint.support.errors import Fix, MazeprintError, Problem

_MOST_OFFERED = 2
_MOST_FAILURES = 8  # Each trial may take as long as the refusal did.
_NOTHING_HELPS = "No simple change of size, page or gates mends this."


@contextmanager
def advising(book: Book) -> Iterator[None]:
    try:
        yield
    except MazeprintError as error:
        if not any(problem.fixes for problem in error.problems):
            raise
        raise type(error)(*(_advised(problem, book) for problem in error.problems)) from None


def _advised(problem: Problem, book: Book) -> Problem:
    if not problem.fixes:
        return problem
    phrases = [" and ".join(map(_phrase, each.items())) for each in _that_work(problem, book)]
    advice = ", or ".join(phrases).replace(", or use", " or").replace(" and use", " with")
    advice = f"{advice[0].upper()}{advice[1:]}." if advice else _NOTHING_HELPS
    return replace(problem, message=f"{problem.message} {advice}", fixes=())


def _that_work(problem: Problem, book: Book) -> list[Changes]:
    """Single changes, if any will do; else the first few together, each at its strongest."""
    fixes = [fix for fix in fixes_for(problem.fixes, book, problem.section) if fix.values]
    found: list[Changes] = []
    failures = 0
    for key, values in fixes:
        for value in values:
            if any(key in changes for changes in found) or failures >= _MOST_FAILURES:
                break
            if builds(book, problem.section, {key: value}):
                found.append({key: value})
            elif found:
                return found  # One is enough not to keep the user waiting.
            else:
                failures += 1
        if len(found) == _MOST_OFFERED:
            break
    if found:
        return found
    combined = _combined(fixes, book, problem.section)
    return list(islice((each for each in combined if builds(book, problem.section, each)), 1))


def _combined(fixes: list[Fix], book: Book, section: int | None) -> Iterator[Changes]:
    """More and more of the fixes together. Minimums can undo any of them, so those go first."""
    if section is not None and book.wrote("require", section):
        fixes = [Fix("require", (None,)), *(f for f in fixes if not f.key.startswith("require"))]
    for count in range(2, len(fixes) + 1):
        yield {key: values[-1] for key, values in fixes[:count]}


def _phrase(change: tuple[str, str | int | None]) -> str:
    key, value = change
    group, _, inner = key.partition(".")
    if value is None:
        return f'remove "{inner or group}"'
    is_grouped = inner and key != "page.size"
    return f'use "{group}: {{{inner}: {value}}}"' if is_grouped else f'use "{group}: {value}"'
