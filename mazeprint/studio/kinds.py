"""The kinds of maze that the studio offers by their pictures."""

from functools import cache
from typing import Any

from mazeprint.config.document import read_document
from mazeprint.support.files import bundled


@cache
def pictured_kinds() -> dict[str, dict[str, Any]]:
    return {kind["name"]: kind for kind in read_document(bundled("studio", "kinds.yaml")).data}
