"""The route that has a worker do a job, and passes on its messages as they come."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from mazeprint.studio.books import book_path, read_book
from mazeprint.studio.crew import Crew, first_of
from mazeprint.studio.jobs.table import JOBS
from mazeprint.studio.web.bodies import parsed
from mazeprint.support.errors import MazeprintError, Problem, quoted


async def job(request: Request) -> Response:
    name, arguments = request.path_params["name"], await parsed(request, dict[str, Any])
    if name not in JOBS:
        raise MazeprintError(Problem(f"there is no job {quoted(name)}."))
    if JOBS[name].needs_book:
        path = book_path(request.query_params.get("book", ""))
        text, seed = read_book(path).text, request.app.state.seed
        arguments["draft"] = {"path": str(path), "text": text, "random_seed": seed}
    crew = request.app.state.crew
    return _Messages(crew, JOBS[name].lane, {"job": name, "arguments": arguments})


class _Messages(Response):
    """A line of JSON for each. To cancel the job, the page hangs up."""

    def __init__(self, crew: Crew, lane: str, order: dict[str, Any]) -> None:
        super().__init__()
        self._crew, self._lane, self._order = crew, lane, order

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def forward(line: bytes) -> None:
            await send({"type": "http.response.body", "body": line, "more_body": True})

        async def hung_up() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await first_of(self._crew.run(self._lane, self._order, forward), hung_up())
        await send({"type": "http.response.body"})
