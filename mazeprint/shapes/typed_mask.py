"""The outline of a shape that is typed with full stops and X."""

import re
from collections import Counter
from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.shape_choice import MAX_TYPED_BYTES, mask_rows
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import read_text

MAX_MASK_RUNS = 5_000


def outline_of_mask(path: Path) -> BaseGeometry:
    rows = mask_rows(read_text(path, MAX_TYPED_BYTES))
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = f"row {number} has {len(row)} places and most have {width}. Make them equal."
            raise MazeprintError(Problem(message, str(path)))
    runs = [(y, *run.span()) for y, row in enumerate(rows) for run in re.finditer(r"\.+", row)]
    if len(runs) > MAX_MASK_RUNS:
        message = f"is over the limit of {MAX_MASK_RUNS:,} runs of cells. Use a simpler shape."
        raise MazeprintError(Problem(message, str(path)))
    return shapely.union_all([shapely.box(x0, y, x1, y + 1) for y, x0, x1 in runs]).simplify(0)
