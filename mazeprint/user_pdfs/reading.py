"""Opens the user's PDFs in a contained process, within limits of size and time."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from mazeprint.support.cache import cached
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import Snapshot, read_bytes
from mazeprint.support.processes import TooCostly, contained
from mazeprint.user_pdfs.page import Measures, SurveyedPage

_MOST_BYTES = 50_000_000
_SECONDS = 180

Result = TypeVar("Result")


@lru_cache(maxsize=32)
@cached(SurveyedPage, Measures)
def surveyed_pages(file: Snapshot) -> list[SurveyedPage]:
    """Return what a layout must know of each page of a user's PDF: its size, ink and obstacles."""
    from mazeprint.user_pdfs.survey import survey_pdf  # Slow to import, and seldom needed.

    return read_pdf(file, survey_pdf)


def read_pdf(file: Snapshot, work: Callable[..., Result], *arguments: object) -> Result:
    """Run `work` on a PDF's bytes in a process of its own, and blame the file if that fails."""
    data = read_bytes(file.path, _MOST_BYTES)
    file.require_unchanged()
    try:
        return contained(work, data, *arguments, seconds=_SECONDS)
    except ValueError as error:
        message = str(error)
    except TooCostly:
        message = "takes too much time or memory to read. Simplify it, or export it as PNGs."
    raise MazeprintError(Problem(message, str(file.path)))
