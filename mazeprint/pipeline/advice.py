"""Ends a refusal with fixes that have been tried, and with no others."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

from mazeprint.config.book import Book
from mazeprint.pipeline.remedies import fixes_for
from mazeprint.pipeline.trial import Changes, builds
from mazeprint.support.errors import Fix, MazeprintError, Problem, Remedy

_MOST_OFFERED = 2
_MOST_FAILURES = 8  # Each trial may take as long as the refusal did.
_NOTHING_HELPS = "No simple change of size, page or gates mends this."
_BOLDER_PICTURE = 'Use a picture with larger plain areas, or see "mazeprint list art".'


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
    choices = _that_work(problem, book)
    advice = _sentence(choices)
    if not choices and _is_about_art(problem, book):
        advice += f" {_BOLDER_PICTURE}"
    return replace(problem, message=f"{problem.message} {advice}", fixes=())


def _is_about_art(problem: Problem, book: Book) -> bool:
    if problem.section is None or Remedy.PLAINER_MAZE not in problem.fixes:
        return False
    return book.config.sections[problem.section].has_art


def _that_work(problem: Problem, book: Book) -> list[Changes]:
    """Single changes, if any will do; else the first few together, each at its strongest."""
    section = problem.section
    fixes = [fix for fix in fixes_for(problem.fixes, book, section) if fix.values]
    together = (each for each in _combined(fixes, book, section) if builds(book, section, each))
    return list(islice(_singly(fixes, book, section), _MOST_OFFERED)) or list(islice(together, 1))


def _singly(fixes: list[Fix], book: Book, section: int | None) -> Iterator[Changes]:
    """The first value that builds, for each key. Once there is one, any failure ends the search."""
    mended, failures = set[str](), 0
    for key, value in ((key, value) for key, values in fixes for value in values):
        if key in mended:
            continue
        if builds(book, section, {key: value}):
            mended.add(key)
            yield {key: value}
        elif mended or (failures := failures + 1) >= _MOST_FAILURES:
            return


def _combined(fixes: list[Fix], book: Book, section: int | None) -> Iterator[Changes]:
    """More and more of the fixes together. Minimums can undo any of them, so those go first."""
    if section is not None and book.wrote("require", section):
        fixes = [Fix("require", (None,)), *(f for f in fixes if not f.key.startswith("require"))]
    for count in range(2, len(fixes) + 1):
        yield {key: values[-1] for key, values in fixes[:count]}


def _sentence(choices: list[Changes]) -> str:
    if not choices:
        return _NOTHING_HELPS
    if all(None not in changes.values() for changes in choices):
        return f"Use {' or '.join(map(_settings, choices))}."
    sentence = ", or ".join(map(_clause, choices))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _clause(changes: Changes) -> str:
    removals = [f'remove "{key.split(".")[-1]}"' for key in changes if changes[key] is None]
    settings = _settings({key: value for key, value in changes.items() if value is not None})
    return " and ".join([*removals, f"use {settings}"] if settings else removals)


def _settings(changes: Changes) -> str:
    """As they are typed."""
    typed = []
    for key, value in changes.items():
        group, _, inner = key.partition(".")
        is_grouped = inner and key != "page.size"
        typed.append(f'"{group}: {{{inner}: {value}}}"' if is_grouped else f'"{group}: {value}"')
    return " with ".join(typed)
