"""Reads a maze file, in our tiles or in another tool's text."""

import re
from collections import Counter
from pathlib import Path

from mazeprint.config.gates import MAX_GATES
from mazeprint.config.shape_choice import MAX_TYPED_BYTES, mask_rows
from mazeprint.config.values import MAX_CELLS
from mazeprint.shapes.text_mazes import TOO_MANY_TILES, as_tile_rows, is_from_another_tool
from mazeprint.shapes.tiles import EXIT, SOLUTION, START, WAY, Tiles
from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import read_text, refuse_unless_text

_SEPARATORS = re.compile(r'[\s,;"\ufeff\u200b]')
_LETTERS = "BWSETD.bwsetd"


def read_tiles(path: Path) -> Tiles:
    """Read a maze file as tiles, and refuse one that is not text."""
    fix = 'A maze file must be text. To make a maze in a picture\'s outline, use "shape:".'
    refuse_unless_text(path, fix)
    return parse_tiles(read_text(path, MAX_TYPED_BYTES), str(path))


def parse_tiles(text: str, file: str) -> Tiles:
    """Parse a maze's text, ours or another tool's, into tiles. `file` is for messages."""
    if is_from_another_tool(text):
        try:
            lines, rows = zip(*as_tile_rows(text, file), strict=True)
        except MazeprintError:
            if not mask_rows(text):
                raise
            message = 'is a shape, with X for no cell. Carve a maze in it with "shape:" or --shape.'
            raise MazeprintError(Problem(message, file)) from None
        return _with_gates_checked(Tiles(rows, file, lines))
    return _with_gates_checked(_parse_own_tiles(text, file))


def _parse_own_tiles(text: str, file: str) -> Tiles:
    """Parse text in our letters, with any title dropped and any solution turned back into ways."""
    rows = {n: _SEPARATORS.sub("", line) for n, line in enumerate(text.split("\n"), 1)}
    rows = {n: row.replace("…", "...") for n, row in rows.items() if row}
    if rows and _is_title(rows[min(rows)]):
        del rows[min(rows)]
    if not rows:
        raise MazeprintError(Problem("has no tiles. Write one row a line, of B W S E and .", file))
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    if width * len(rows) > MAX_CELLS:
        raise MazeprintError(Problem(TOO_MANY_TILES, file))
    for line, row in rows.items():
        if stray := re.search(f"[^{_LETTERS}]", row):
            message = f"{quoted(stray[0])} is no tile. Use B, W, S, E or a full stop."
            raise MazeprintError(Problem(f"tile {stray.start() + 1}: {message}", file, line))
        if len(row) != width:
            message = f"this row has {len(row)} tiles and most have {width}. Make them equal."
            raise MazeprintError(Problem(message, file, line))
    return Tiles(
        tuple(_without_solution("\n".join(rows.values()), file).split()), file, tuple(rows)
    )


def _with_gates_checked(tiles: Tiles) -> Tiles:
    """Return the tiles, or raise an error if they have no entrance or exit, or too many."""
    entrances, exits = tiles.gate_counts
    for gate, name, count in (START, "entrance", entrances), (EXIT, "exit", exits):
        if not count:
            raise tiles.error(f"has no {name}. Put an {gate} in the border.")
        if count > MAX_GATES:
            raise tiles.error(f"has {count} {name}s, and may have {MAX_GATES}. Turn some into B.")
    return tiles


def _is_title(row: str) -> bool:
    """Whether a row has so many letters that are no tiles that it must be a title."""
    strays = [letter for letter in row if letter not in _LETTERS]
    return len(strays) > max(1, len(row) / 4) and any(map(str.isalpha, strays))


def _without_solution(text: str, file: str) -> str:
    """Return the text in capitals, with a solution's marks as ways. Only S and s differ by case."""
    if SOLUTION in text and START in text:
        text = text.replace(SOLUTION, WAY)
    elif re.search("[tTdD]", text) and WAY not in text:
        message = (
            "is solved but has lost its letter case, so S and s look alike. Use the unsolved maze."
        )
        raise MazeprintError(Problem(message, file))
    return re.sub("[TD]", WAY, text.upper())
