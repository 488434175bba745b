"""What the page can ask the workers to do, and how it is told of a problem.

The table only names each job's function, so that the server need not import the engine.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from pydantic import ValidationError

from mazeprint.support.errors import MazeprintError, Problem

Tell = Callable[..., None]  # Sends the page a message, which is its keyword arguments.


class StudioJob(NamedTuple):
    function: str  # A module in jobs/, and the function in it.
    lane: str
    needs_book: bool = False  # If so, it gets a `draft` of the config as that is now.


JOBS = {
    "form": StudioJob("form:form", "page"),
    "names": StudioJob("form:pasted_names", "page"),
    "view": StudioJob("pages:view", "page", needs_book=True),
    "nudge": StudioJob("nudging:nudge", "page", needs_book=True),
    "thumbnails": StudioJob("pages:thumbnails", "pictures", needs_book=True),
    "pictures": StudioJob("pictures:pictures", "pictures"),
    "covers": StudioJob("pictures:covers", "pictures", needs_book=True),
    "survey": StudioJob("whole_book:survey", "survey", needs_book=True),
    "build": StudioJob("whole_book:build_book", "files", needs_book=True),
    "lock": StudioJob("whole_book:lock", "files", needs_book=True),
    "unlock": StudioJob("whole_book:unlock", "files", needs_book=True),
}


def as_data(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    """Return problems as plain dicts for the page, each one once."""
    shown = "message", "file", "line", "keys"
    return [{key: getattr(problem, key) for key in shown} for problem in dict.fromkeys(problems)]


def bad_request_error(error: ValidationError) -> MazeprintError:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"])) or "its body"
    return MazeprintError(Problem(f"the request is not understood: {where}: {first['msg']}."))
