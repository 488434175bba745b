"""Problems as the page gets them."""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from mazeprint.support.errors import MazeprintError, Problem


def as_data(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "message": problem.message,
            "file": problem.file,
            "line": problem.line,
            "keys": problem.keys,
        }
        for problem in dict.fromkeys(problems)
    ]


def bad_request(error: ValidationError) -> MazeprintError:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"])) or "its body"
    return MazeprintError(Problem(f"the request is not understood: {where}: {first['msg']}."))
