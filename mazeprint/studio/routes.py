"""The studio's routes. They are private: only the studio's own page may rely on them.

Those that read and write the folder's files are quick, and run in the server. All else is a job.
"""

import json
import mimetypes
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from mazeprint.config.pupil import split_names
from mazeprint.output import names
from mazeprint.output.folder import default_output_folder
from mazeprint.studio import folder, ready_pictures
from mazeprint.studio.lanes import Forward, Lanes, first_to_finish
from mazeprint.studio.protocol import JOBS, as_data, bad_request_error
from mazeprint.studio.splice import settings_in, with_settings, without_item
from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import MAX_TEXT_BYTES, OUTSIDE, bundled, is_off_limits

T = TypeVar("T")
_JobRunner = Callable[[Forward], Awaitable[None]]

_PAGE = Path(__file__).parent / "page"
# The page's own policy would keep a browser's PDF viewer from styling itself.
_FOR_A_PDF = {"Content-Security-Policy": "frame-ancestors 'none'"}
_MAX_JSON_BYTES = 4 * MAX_TEXT_BYTES  # Enough for a config with all its escapes.


class _TooLarge(MazeprintError):
    """A request's body is over its limit."""


@dataclass
class _NewBook:
    start: str
    paper: Literal["letter", "a4"]


@dataclass
class _UploadOffer:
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

    def applied_to(self, old: str, path: Path) -> str:
        if self.before is not None:
            old = with_settings(old, path, self.before)
        if self.settings is not None:
            return with_settings(without_item(old, path, self.deleted), path, self.settings)
        return old if self.text is None else self.text


def make_app(lanes: Lanes) -> Starlette:
    """Return the web application, which runs its jobs in these lanes."""
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/webp", ".webp")
    app = Starlette(
        routes=[
            Route("/", lambda _: FileResponse(_PAGE / "index.html")),
            Mount("/page", StaticFiles(directory=_PAGE)),
            Mount("/fonts", StaticFiles(directory=bundled("fonts"))),
            Mount(ready_pictures.ROUTE, StaticFiles(directory=ready_pictures.FOLDER)),
            Route("/api/folder", _list_folder),
            Route("/api/begin", _begin_book, methods=["POST"]),
            Route("/api/book", _read_book),
            Route("/api/save", _save_book, methods=["POST"]),
            Route("/api/save-copy", _save_copy, methods=["POST"]),
            Route("/api/watch", _watch_files, methods=["POST"]),
            Route("/api/may-upload", _check_upload, methods=["POST"]),
            Route("/api/upload", _upload, methods=["POST"]),
            Route("/api/pdf", _send_pdf),
            Route("/api/jobs/{name}", _start_job, methods=["POST"]),
        ],
        exception_handlers={
            MazeprintError: _error_response,
            ClientDisconnect: lambda *_: Response(None, 400),
        },
    )
    app.state.lanes = lanes
    app.state.seed = secrets.token_hex(4)  # For "seed: random", so that what is shown is built.
    return app


def _error_response(_: Request, error: Exception) -> Response:
    assert isinstance(error, MazeprintError)
    status = {folder.ChangedElsewhere: 409, _TooLarge: 413}.get(type(error), 400)
    return _json_response({"problems": as_data(error.problems)}, status)


def _list_folder(_: Request) -> Response:
    """Reply with the folder's path, its books, and the starts that a new book can have."""
    shown = "name", "title", "about", "tab"
    offered = [
        {key: start[key] for key in shown} | {"image": ready_pictures.url_of("starts", name)}
        for name, start in folder.starters().items()
    ]
    listed = [{"name": path.name, "changed": path.stat().st_mtime} for path in folder.list_books()]
    return _json_response({"folder": str(Path.cwd()), "starts": offered, "books": listed})


async def _begin_book(request: Request) -> Response:
    """Write a new config from the start that was chosen, and reply with its name."""
    wanted = await _parsed_body(request, _NewBook)
    return _json_response({"name": folder.begin_book(wanted.start, wanted.paper).name})


def _read_book(request: Request) -> Response:
    """Reply with a config's text, version and settings."""
    path = _requested_book_path(request)
    return _json_response(_book_as_data(folder.read_book(path), path))


async def _save_book(request: Request) -> Response:
    """Save an edit to a config, and reply with its new text, version and settings."""
    path, edit = _requested_book_path(request), await _parsed_body(request, _Edit)

    def save() -> dict[str, Any]:
        book = folder.save_book(path, edit.version, lambda old: edit.applied_to(old, path))
        return _book_as_data(book, path)

    return _json_response(await run_in_threadpool(save))


async def _save_copy(request: Request) -> Response:
    """Write text that could not be saved to a new file, and reply with that file's name."""
    path = folder.config_name(request.query_params.get("book", ""))
    edit = await _parsed_body(request, _Edit)
    return _json_response({"name": folder.add_file(path, (edit.text or "").encode()).name})


async def _watch_files(request: Request) -> Response:
    """Reply with the config's version and a stamp of other files, for the page to see changes."""
    others = map(Path, await _parsed_body(request, list[str]))
    version = folder.read_book(_requested_book_path(request)).version
    return _json_response({"version": version, "stamp": folder.stamp_of(others)})


async def _check_upload(request: Request) -> Response:
    """Refuse a file by its name or size, as `_upload` would, before it is sent."""
    offer = await _parsed_body(request, _UploadOffer)
    folder.sort_of_upload(offer.name)
    _require_size_within(folder.MAX_UPLOAD_BYTES, offer.size)
    return _json_response({})


async def _upload(request: Request) -> Response:
    """Store an uploaded file in the folder, and reply with its name and sort."""
    name = request.query_params.get("name", "")
    sort = folder.sort_of_upload(name)
    content = await _read_limited_body(request, folder.MAX_UPLOAD_BYTES)
    path = await run_in_threadpool(folder.keep_upload, name, content)
    return _json_response({"name": path.name, "sort": sort})


def _send_pdf(request: Request) -> Response:
    """Reply with one of a book's built PDFs, to show or to download."""
    stem, name = _requested_book_path(request).stem, request.query_params.get("name", "")
    path = default_output_folder(stem) / name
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


def _requested_book_path(request: Request) -> Path:
    return folder.book_path(request.query_params.get("book", ""))


def _book_as_data(book: folder.BookText, path: Path) -> dict[str, Any]:
    """Return a config's text, version and settings. These are None if the text is unfit."""
    try:
        settings = settings_in(book.text, path)
    except MazeprintError:  # The page hears why when it asks to see the book.
        return book._asdict() | {"settings": None, "namesApart": None}
    apart = None
    if isinstance(pupils := settings.get("names"), str):  # They are typed in one line.
        with suppress(ValueError):
            apart = split_names(pupils, Path())
    return book._asdict() | {"settings": settings, "namesApart": apart}


async def _start_job(request: Request) -> ASGIApp:
    """Have a worker run the job that a request names, and stream its messages."""
    name, arguments = request.path_params["name"], await _parsed_body(request, dict[str, Any])
    if name not in JOBS:
        raise MazeprintError(Problem(f"there is no job {quoted(name)}."))
    if JOBS[name].needs_book:
        path = _requested_book_path(request)
        text, seed = folder.read_book(path).text, request.app.state.seed
        arguments["draft"] = {"path": str(path), "text": text, "random_seed": seed}
    return partial(_stream_job, partial(request.app.state.lanes.run, name, arguments))


async def _stream_job(run: _JobRunner, _: Scope, receive: Receive, send: Send) -> None:
    """Run a job and stream its messages as lines of JSON, until it ends or the page hangs up."""

    async def send_line(line: bytes) -> None:
        await send({"type": "http.response.body", "body": line, "more_body": True})

    async def wait_for_hang_up() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    headers = [(b"content-type", b"application/x-ndjson")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await first_to_finish(run(send_line), wait_for_hang_up())
    await send({"type": "http.response.body"})


def _json_response(data: object, status: int = 200) -> Response:
    """Return data as JSON with escapes, since a config or a name can hold what UTF-8 cannot."""
    return Response(json.dumps(data), status, media_type="application/json")


def _require_size_within(limit: int, size: int) -> None:
    if size > limit:
        message = f"this is over the limit of {limit // 10**6} MB. Use a smaller file."
        raise _TooLarge(Problem(message))


async def _read_limited_body(request: Request, limit: int) -> bytes:
    _require_size_within(limit, int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():  # A request need not say how long it is.
        body += chunk
        _require_size_within(limit, len(body))
    return bytes(body)


async def _parsed_body(request: Request, form: type[T]) -> T:
    try:
        return TypeAdapter(form).validate_json(await _read_limited_body(request, _MAX_JSON_BYTES))
    except ValidationError as error:
        raise bad_request_error(error) from None
