"""Reads what a request sends, up to a limit."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request

from mazeprint.studio.problems import bad_request
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import MAX_TEXT_BYTES

T = TypeVar("T")

_MAX_JSON_BYTES = 4 * MAX_TEXT_BYTES  # Room for a config with all its escapes.


class TooLarge(MazeprintError):
    """A request's body is over its limit."""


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
