"""The table of routes. They are private: only the studio's own page may rely on them."""

import mimetypes
import secrets
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from mazeprint.studio import ready_pictures
from mazeprint.studio.books import ChangedElsewhere
from mazeprint.studio.crew import Crew
from mazeprint.studio.problems import as_data
from mazeprint.studio.web import book_routes
from mazeprint.studio.web.bodies import TooLarge, as_json
from mazeprint.studio.web.job_route import job
from mazeprint.support.errors import MazeprintError
from mazeprint.support.files import bundled

_PAGE = Path(__file__).parents[1] / "page"
_STATUSES: dict[type[Exception], int] = {ChangedElsewhere: 409, TooLarge: 413}


def make_app(crew: Crew) -> Starlette:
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
            Route("/api/folder", book_routes.folder),
            Route("/api/begin", book_routes.begin, methods=["POST"]),
            Route("/api/book", book_routes.read),
            Route("/api/save", book_routes.save, methods=["POST"]),
            Route("/api/save-copy", book_routes.save_copy, methods=["POST"]),
            Route("/api/watch", book_routes.watch, methods=["POST"]),
            Route("/api/may-upload", book_routes.may_upload, methods=["POST"]),
            Route("/api/upload", book_routes.upload, methods=["POST"]),
            Route("/api/pdf", book_routes.pdf),
            Route("/api/jobs/{name}", job, methods=["POST"]),
        ],
        exception_handlers={
            MazeprintError: _refusal,
            ClientDisconnect: lambda *_: Response(None, 400),
        },
    )
    app.state.crew = crew
    app.state.seed = secrets.token_hex(4)  # For "seed: random", so that what is shown is built.
    return app


def _refusal(_: Request, error: Exception) -> Response:
    assert isinstance(error, MazeprintError)
    return as_json({"problems": as_data(error.problems)}, _STATUSES.get(type(error), 400))
