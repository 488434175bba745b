"""The table of jobs. It names their functions, so that the server need not import the engine."""

from collections.abc import Callable
from typing import NamedTuple

Tell = Callable[..., None]  # Its keywords are the message.


class StudioJob(NamedTuple):
    place: str  # A file in this folder, and its function.
    lane: str
    needs_book: bool = False  # If so, it gets a `draft` of the config as that is now.

    @property
    def function(self) -> str:
        return f"{__package__}.{self.place}"


JOBS = {
    "form": StudioJob("form:form", "page"),
    "names": StudioJob("pasted_names:pasted_names", "page"),
    "view": StudioJob("pages:view", "page", needs_book=True),
    "nudge": StudioJob("nudging:nudge", "page", needs_book=True),
    "thumbnails": StudioJob("pages:thumbnails", "pictures", needs_book=True),
    "pictures": StudioJob("pictures:pictures", "pictures"),
    "covers": StudioJob("pictures:covers", "pictures", needs_book=True),
    "survey": StudioJob("survey:survey", "survey", needs_book=True),
    "build": StudioJob("building:build_book", "files", needs_book=True),
    "lock": StudioJob("building:lock", "files", needs_book=True),
    "unlock": StudioJob("building:unlock", "files", needs_book=True),
}
