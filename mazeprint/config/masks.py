"""A shape that is typed as text: a full stop for a cell, and X for none."""

import re
from pathlib import Path

from mazeprint.config.values import MAX_CELLS
from mazeprint.support.files import TEXT_TABLES, read_text

MAX_TYPED_BYTES = 5 * MAX_CELLS


def is_typed_shape(path: Path) -> bool:
    """A mask or a tile file, as opposed to a picture."""
    return path.suffix.lower() in TEXT_TABLES


def is_mask(path: Path) -> bool:
    return bool(mask_rows(read_text(path, MAX_TYPED_BYTES)))


def mask_rows(text: str) -> list[str]:
    """Empty if the text is no mask. Its first line may be a title."""
    rows = re.sub(r'[^\S\n]|[,;"]', "", text).replace("…", "...").upper().split()
    if rows and re.search("[^X.]{3}", rows[0]) and "." in "".join(rows[1:]):
        del rows[0]
    return rows if re.fullmatch(r"X*\.[X.]*", "".join(rows)) else []
