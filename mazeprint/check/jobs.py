"""The parts of the check that workers do."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import pypdfium2

from mazeprint.check.claims import Finding
from mazeprint.check.survey import Survey, survey
from mazeprint.kinds.table import reported_kind
from mazeprint.proof.claims import ClaimedDrawing, ClaimedPuzzle
from mazeprint.support.errors import MazeprintError, Problem

_LARGEST_BLOCK_KEPT = 30_000_000  # Bytes. glibc stops at 32 MiB.


def survey_page(job: tuple[Path, int, bool]) -> Survey:
    _keep_freed_memory()
    with opened(job[0]) as pdf:
        return survey(pdf[job[1]], with_ink=job[2])


def _key_of(puzzle: ClaimedPuzzle) -> ClaimedDrawing:
    return puzzle.key or puzzle.puzzle


def by_key_page(puzzles: list[ClaimedPuzzle]) -> list[list[ClaimedPuzzle]]:
    """A page of several keys is slow to load, so its mazes are proved together."""
    runs = groupby(puzzles, lambda puzzle: (_key_of(puzzle).file, _key_of(puzzle).page))
    return [list(run) for _, run in runs]


def prove_batch(job: tuple[Path, list[ClaimedPuzzle]]) -> list[Finding]:
    _keep_freed_memory()
    (folder, puzzles), findings = job, []
    with ExitStack() as files:
        pdf_of = cache(lambda name: files.enter_context(opened(folder / name)))
        page_of = cache(lambda name, number: pdf_of(name)[number - 1])
        for puzzle in puzzles:
            places = puzzle.puzzle, _key_of(puzzle)
            if lost := next((at for at in places if at.page > len(pdf_of(at.file))), None):
                message = "this page is missing. Build again."
                findings.append(Finding(lost.file, lost.page, "page count", message))
            else:
                findings += _prove(puzzle, *(page_of(at.file, at.page) for at in places))
    return findings


def _prove(puzzle: ClaimedPuzzle, page: Any, key_page: Any) -> list[Finding]:
    """Return what the proof of the puzzle's kind finds on its page and in its key."""
    proof = reported_kind(puzzle.kind).proof(puzzle, page)
    faults = [(puzzle.puzzle, *fault) for fault in proof.faults()]
    if puzzle.solution:
        faults += [(puzzle.solution, *fault) for fault in proof.key_faults(key_page)]
    elif puzzle.listed:
        faults += [(puzzle.listed, *fault) for fault in proof.listed_faults(key_page)]
    name = puzzle.called or f"maze {puzzle.number}"
    return [Finding(at.file, at.page, kind, f"{name}: {text}") for at, kind, text in faults]


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    try:
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            yield pdf
    except (OSError, pypdfium2.PdfiumError):
        raise MazeprintError(
            Problem("is missing or is no readable PDF. Build again.", str(path))
        ) from None


@cache
def _keep_freed_memory() -> None:
    """Every page needs large bitmaps. glibc gives such memory back at once, unless a still larger
    block has been freed before, and to get it anew took a seventh of the check's time."""
    bytes(_LARGEST_BLOCK_KEPT)
