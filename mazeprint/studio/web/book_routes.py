"""The routes that read and write the folder's files. They are quick, and need no worker."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from mazeprint.config.pupil import names_apart
from mazeprint.output import names
from mazeprint.output.folder import usual_folder
from mazeprint.studio import books, uploads
from mazeprint.studio.ready_pictures import address_of
from mazeprint.studio.splice.settings import settings_in, with_settings, without_item
from mazeprint.studio.starts import begin_book, starts
from mazeprint.studio.web.bodies import as_json, body_of, parsed, require_within
from mazeprint.support.confinement import OUTSIDE, is_off_limits
from mazeprint.support.errors import MazeprintError, Problem

# The page's own policy would keep a browser's PDF viewer from styling itself.
_FOR_A_PDF = {"Content-Security-Policy": "frame-ancestors 'none'"}


@dataclass
class _NewBook:
    start: str
    paper: Literal["letter", "a4"]


@dataclass
class _Offer:
    name: str
    size: int


@dataclass
class _Edit:
    version: str  # Of the file that it was made to.
    text: str | None = None  # From the YAML tab...
    settings: dict[str, Any] | None = None  # ...or from the controls.

    deleted: str = ""  # Such as sections.2. The settings cannot tell which of two twins went.

    # The settings before the edit, with the lock's ids. They are written first, or a section that
    # moves and gains an id at once could not be told from a new one, and would lose its comments.
    before: dict[str, Any] | None = None

    def made_in(self, old: str, path: Path) -> str:
        if self.before is not None:
            old = with_settings(old, path, self.before)
        if self.settings is not None:
            return with_settings(without_item(old, path, self.deleted), path, self.settings)
        return old if self.text is None else self.text


def folder(_: Request) -> Response:
    shown = "name", "title", "about", "tab"
    offered = [
        {key: start[key] for key in shown} | {"image": address_of("starts", name)}
        for name, start in starts().items()
    ]
    listed = [{"name": path.name, "changed": path.stat().st_mtime} for path in books.list_books()]
    return as_json({"folder": str(Path.cwd()), "starts": offered, "books": listed})


async def begin(request: Request) -> Response:
    wanted = await parsed(request, _NewBook)
    return as_json({"name": begin_book(wanted.start, wanted.paper).name})


def read(request: Request) -> Response:
    path = _book_of(request)
    return as_json(_described(books.read_book(path), path))


async def save(request: Request) -> Response:
    path, edit = _book_of(request), await parsed(request, _Edit)

    def saved() -> dict[str, Any]:
        book = books.save_book(path, edit.version, lambda old: edit.made_in(old, path))
        return _described(book, path)

    return as_json(await run_in_threadpool(saved))


async def save_copy(request: Request) -> Response:
    """For what was typed and could not be saved."""
    path, edit = (
        books.config_name(request.query_params.get("book", "")),
        await parsed(request, _Edit),
    )
    return as_json({"name": uploads.add_file(path, (edit.text or "").encode()).name})


async def watch(request: Request) -> Response:
    """Tells whether the config has changed, or any of the other files that are named."""
    others = map(Path, await parsed(request, list[str]))
    version = books.read_book(_book_of(request)).version
    return as_json({"version": version, "stamp": books.stamp_of(others)})


async def may_upload(request: Request) -> Response:
    """Refuses as `upload` would, before the file is sent."""
    offer = await parsed(request, _Offer)
    uploads.sort_of_upload(offer.name)
    require_within(uploads.MAX_UPLOAD_BYTES, offer.size)
    return as_json({})


async def upload(request: Request) -> Response:
    name = request.query_params.get("name", "")
    sort = uploads.sort_of_upload(name)
    content = await body_of(request, uploads.MAX_UPLOAD_BYTES)
    path = await run_in_threadpool(uploads.keep_upload, name, content)
    return as_json({"name": path.name, "sort": sort})


def pdf(request: Request) -> Response:
    stem, name = _book_of(request).stem, request.query_params.get("name", "")
    path = usual_folder(stem) / name
    if names.is_pdf_of(stem, name) and is_off_limits(path):
        raise MazeprintError(Problem(OUTSIDE, str(path)))
    if not names.is_pdf_of(stem, name) or not path.is_file():
        raise MazeprintError(Problem("this book has no such PDF. Build it again."))
    manner = "attachment" if "download" in request.query_params else "inline"
    return FileResponse(
        path,
        headers=_FOR_A_PDF,
        media_type="application/pdf",
        filename=name,
        content_disposition_type=manner,
    )


def _book_of(request: Request) -> Path:
    return books.book_path(request.query_params.get("book", ""))


def _described(book: books.BookText, path: Path) -> dict[str, Any]:
    """With no settings, if the text is not fit for the controls to change."""
    try:
        settings = settings_in(book.text, path)
    except MazeprintError:  # The page hears why when it asks to see the book.
        return book._asdict() | {"settings": None, "namesApart": None}
    return book._asdict() | {"settings": settings, "namesApart": _apart(settings.get("names"))}


def _apart(names: object) -> str | list[str] | None:
    """Of names that are typed in one line."""
    with suppress(ValueError):
        return names_apart(names, Path()) if isinstance(names, str) else None
    return None
