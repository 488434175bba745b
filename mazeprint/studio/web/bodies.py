"""Reads what a request sends, up to a limit, and writes replies."""

import json
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from mazeprint.studio.problems import bad_request
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import MAX_TEXT_BYTES

T = TypeVar("T")

_MAX_JSON_BYTES = 4 * MAX_TEXT_BYTES  # Room for a config with all its escapes.


class TooLarge(MazeprintError):
    """A request's body is over its limit."""


def as_json(data: object, status: int = 200) -> Response:
    """With escapes, since a config or a file's name can hold what UTF-8 cannot."""
    return Response(json.dumps(data), status, media_type="application/json")


def require_within(limit: int, size: int) -> None:
    if size > limit:
        raise TooLarge(
            Problem(f"this is over the limit of {limit // 10**6} MB. Use a smaller file.")
        )


async def body_of(request: Request, limit: int) -> bytes:
    require_within(limit, int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():  # A request need not say how long it is.
        body += chunk
        require_within(limit, len(body))
    return bytes(body)


async def parsed(request: Request, form: type[T]) -> T:
    try:
        return TypeAdapter(form).validate_json(await body_of(request, _MAX_JSON_BYTES))
    except ValidationError as error:
        raise bad_request(error) from None
