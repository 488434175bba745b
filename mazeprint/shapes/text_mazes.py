"""Other tools' text mazes, as rows of our own tiles.

Blocks have a character for each piece of wall, such as # or 1. Lines have posts, as in +--+, or
underscores, as in |_|. Either becomes walls and ways, with gates at its marks or its border's gaps.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mazeprint.config.values import MAX_CELLS
from mazeprint.shapes.tiles import beside, pieces
from mazeprint.support.bitmaps import Mask
from mazeprint.support.errors import MazeprintError, Problem, plural, quoted
from mazeprint.support.geometry import Ints

Characters = NDArray[np.str_]
Place = tuple[int, int]  # Row and column.

TOO_MANY_TILES = f"is over the limit of {MAX_CELLS:,} tiles. Use fewer."
_BLOCKS = "#█▓▒■⬛Xx*@%"
_TRACES = "*x"  # Among other blocks, these mark a solution.
_LEVEL = "-─━═"
_UPRIGHT = "|│┃║"
_POSTS = "+o┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╴╵╶╷"
_WAYS = " .·:_░□⬜"
_STARTS = "SsAa"
_GOALS = "EeGgFfBb"
_KNOWN = {*_BLOCKS, *_LEVEL, *_UPRIGHT, *_POSTS, *_WAYS, *_STARTS, *_GOALS, *"01"}
_DECIMAL_PART = re.compile(r"(?<=[01])\.0*(?:[eE]\+0+)?(?=[],;\s]|$)")  # As in 1.0 and 1.00e+00.
_MOSTLY_WALL = 0.85  # Of a border's characters.
_WIDEST_GAP = 3  # Tiles.
_SAME_GOAL = 2  # Tiles. Marks this close count as one.
_MOST_MARKS = 200


def is_from_another_tool(text: str) -> bool:
    """Whether a text has more of other tools' wall characters than of our B and W."""
    counts = Counter("".join(row for row in text.split("\n") if not _is_words(row)))
    theirs = sum(counts[c] for c in f"{_BLOCKS}{_LEVEL}{_UPRIGHT}{_POSTS}_01")
    return theirs > sum(counts[c] for c in "BWbw")


def as_tile_rows(text: str, file: str) -> list[tuple[int, str]]:
    """Convert another tool's maze to rows of our tiles, each with the line that it comes from."""
    characters, lines = _maze_characters(text, file)
    if np.isin(characters, list(_UPRIGHT)).sum() > np.isin(characters, list(_BLOCKS)).sum() / 2:
        if np.isin(characters, "_").sum() > np.isin(characters, list(_LEVEL)).sum():
            characters, lines = _underscores_as_lines(characters, lines)
        walls, rows, columns = _walls_from_lines(characters, file)
    else:
        walls, rows, columns = _walls_from_blocks(characters)
    if min(walls.shape) < 3 or _has_ways_outside(characters):
        raise _error_in_file(
            "has no maze with a wall all round. Draw one, as with # or +--+.", file
        )
    if walls.size > MAX_CELLS:
        raise _error_in_file(TOO_MANY_TILES, file)

    def marked(letters: str) -> list[Place]:
        """Return the tiles that have these letters. One outside the maze goes to the border."""
        found = np.argwhere(np.isin(characters, list(letters)))
        return [(int(rows[row]), int(columns[column])) for row, column in found]

    tile_lines = [lines[row] for row in np.searchsorted(rows, range(len(walls)))]
    starts, goals = marked(_STARTS), marked(_GOALS)
    if _needs_a_border(walls, starts, goals):
        walls = np.pad(walls, 1, constant_values=True)
        tile_lines = [lines[0], *tile_lines, lines[-1]]
        starts, goals = ([(row + 1, column + 1) for row, column in m] for m in (starts, goals))
    tiles = _with_gates(walls, starts, goals, file, tile_lines)
    return list(zip(tile_lines, tiles, strict=True))


def _maze_characters(text: str, file: str) -> tuple[Characters, list[int]]:
    """Return the maze's characters and each row's line, without separators or words around it."""
    rows = {n: row.rstrip() for n, row in enumerate(text.split("\n"), 1) if row.strip(" ,;\t[]")}
    drawn = [n for n, row in rows.items() if not _is_words(row)] or [0]
    rows = {n: _without_separators(row) for n, row in rows.items() if drawn[0] <= n <= drawn[-1]}
    for above, line in pairwise(rows):
        if line > above + 1 and _is_mostly_wall(rows[above]) and _is_mostly_wall(rows[line]):
            raise _error_in_file(
                "a second maze starts here. Give each a file of its own.", file, line
            )
    for line, row in rows.items():
        if stray := next((c for c in row if c not in _KNOWN), None):
            message = f"{quoted(stray)} is no wall, way, S or E. Replace it with one of those."
            raise _error_in_file(message, file, line)
    width = max(map(len, rows.values()), default=0)
    if width * len(rows) > 5 * MAX_CELLS:
        raise _error_in_file(TOO_MANY_TILES, file)
    characters = np.array([list(row.ljust(width)) for row in rows.values()], dtype="U1")
    return characters.reshape(len(rows), width), list(rows)


def _is_mostly_wall(row: str) -> bool:
    walls = sum(c in f"{_BLOCKS}{_LEVEL}{_POSTS}" for c in row)
    return walls > _MOSTLY_WALL * len(row.strip())


def _has_ways_outside(characters: Characters) -> bool:
    """Whether the first or last row has full stops and no wall, so that ways lie outside."""
    not_walls = set(_WAYS + _STARTS + _GOALS)
    return any("." in row and set(row) <= not_walls for row in characters[[0, -1]])


def _is_words(row: str) -> bool:
    """Whether a row is no part of the maze, but a title, its size or a code fence."""
    if re.fullmatch(r"\s*[1-9]\d{0,2}[ x,]+[1-9]\d{0,2}\s*", row):
        return True
    letters = re.findall(r"[^\W_01]|`", _DECIMAL_PART.sub("", row))
    has_foreign = any(letter not in _KNOWN and letter not in "WwTtDd" for letter in letters)
    return has_foreign and len(letters) > sum(c in f"{_BLOCKS}{_UPRIGHT}+01" for c in row) / 2 + 1


def _without_separators(row: str) -> str:
    """Return a row with a character for each cell: no commas, quotes, brackets or decimals."""
    row = re.sub("[\"'\ufe0f]", "", _DECIMAL_PART.sub("", row)).replace("…", "...")
    row = re.sub("[][\xa0]", " ", row)
    if re.search("[,;\t]", row):
        return "".join(cell.strip() or " " for cell in re.split("[,;\t]", row))
    return row


def _walls_from_blocks(characters: Characters) -> tuple[Mask, Ints, Ints]:
    """Return a block maze's walls, and the tile of each row and each column of characters."""
    counts = Counter(c for c in characters.ravel().tolist() if c in f"{_BLOCKS}01")
    wall = max(counts, key=counts.__getitem__, default="#")
    if wall in "01":  # Tools differ in which of them is the wall. It is the one all round.
        edges = [row[np.isin(row, ["0", "1"])] for row in characters[[0, -1]]]
        wall = Counter(np.concatenate(edges).tolist() or ["1"]).most_common(1)[0][0]
    is_wall = (characters == wall) | np.isin(characters, [c for c in _BLOCKS if c not in _TRACES])
    walls, top, left = _cropped(is_wall)
    firsts, seconds = walls[:, ::2], walls[:, 1::2]
    is_spaced = not seconds.any()
    pitch = 2 if is_spaced or np.array_equal(firsts, seconds) else 1
    walls = walls[:, ::pitch]
    rows, columns = (np.arange(count) for count in characters.shape)
    rows, columns = rows - top, (columns - left) // pitch
    return walls, _clipped_indices(rows, len(walls)), _clipped_indices(columns, walls.shape[1])


def _walls_from_lines(characters: Characters, file: str) -> tuple[Mask, Ints, Ints]:
    """Return a +--+ maze's walls, and the tile of each row and each column of characters."""
    level, upright = np.isin(characters, list(_LEVEL)), np.isin(characters, list(_UPRIGHT))
    is_post = np.isin(characters, list(_POSTS))
    is_post[is_post.sum(axis=1) < 2] = False  # A lone o is a mark.
    at_level = np.flatnonzero((level | is_post).any(axis=1))
    posts = is_post[at_level[:1]]
    at_upright = np.flatnonzero(np.vstack([upright, posts]).any(axis=0))
    rows = _between_posts(at_level, level.shape[0], file)
    columns = _between_posts(at_upright, level.shape[1], file)
    walls = np.zeros((rows[-1] + 1, columns[-1] + 1), dtype=bool)
    at_row, at_column = np.nonzero(level | upright)
    walls[rows[at_row], columns[at_column]] = True
    walls[::2, ::2], walls[1::2, 1::2] = True, False
    return walls, rows, columns


def _between_posts(places: Ints, count: int, file: str) -> Ints:
    """Number each row or column of characters by its tile: even at the posts, odd between them."""
    pitch = math.gcd(*np.diff(places).tolist())
    if pitch < 2:
        message = "has walls that are not evenly spaced, with a cell between each two. Align them."
        raise _error_in_file(message, file)
    cell, into = np.divmod(np.arange(count) - places[0], pitch)
    return _clipped_indices(2 * cell + (into > 0), 2 * (places[-1] - places[0]) // pitch + 1)


def _underscores_as_lines(characters: Characters, lines: list[int]) -> tuple[Characters, list[int]]:
    """Make each row two, with its underscores as dashes in the second: they lie under the cells."""
    is_underscore = characters == "_"
    both = [np.where(is_underscore, " ", characters), np.where(is_underscore, "-", " ")]
    doubled = np.stack(both, axis=1).reshape(2 * len(lines), -1)
    return doubled, [line for line in lines for _ in both]


def _cropped(walls: Mask) -> tuple[Mask, int, int]:
    """Return the walls without blank rows and columns around them, and the top and left cut off."""
    rows, columns = np.nonzero(walls)
    if not len(rows):
        return walls[:0, :0], 0, 0
    top, left = int(rows.min()), int(columns.min())
    return walls[top : rows.max() + 1, left : columns.max() + 1], top, left


def _clipped_indices(indices: Ints, count: int) -> Ints:
    return np.asarray(indices.clip(0, max(0, count - 1)))


def _with_gates(
    walls: Mask, starts: list[Place], goals: list[Place], file: str, lines: Sequence[int]
) -> list[str]:
    """Return rows of tiles, with S and E at the marks or else at the gaps in the border."""
    is_border, gaps = _border_mask(walls), _gaps(walls)
    if wide := next((gap for gap in gaps if len(gap) > _WIDEST_GAP), None):
        message = f"the border is open for over {_WIDEST_GAP} places here. Close it with walls."
        raise _error_in_file(message, file, lines[wide[0][0]])

    if max(len(starts), len(goals), len(gaps)) > _MOST_MARKS:
        raise _error_in_file(f"has over {_MOST_MARKS} marks or gaps. Use fewer.", file)

    gates: dict[str, list[Place]] = {"S": [], "E": []}
    for letter, marks in ("S", starts), ("E", goals):
        for mark in _one_of_each_cluster(marks):
            gap = next(
                (gap for gap in gaps if any(_steps_between(mark, at) <= 1 for at in gap)), None
            )
            gates[letter].append(min(gap, key=lambda at: _steps_between(mark, at)) if gap else mark)
            gaps = [other for other in gaps if other is not gap]
    unmarked = [letter for letter, places in gates.items() if not places]
    if len(gaps) != len(unmarked):
        message = (
            f"the border has {plural(len(gaps), 'gap')} with no mark. Leave just two gaps, "
            "or mark each start with S and each goal with E."
        )
        raise _error_in_file(message, file, lines[gaps[-1][0][0]] if gaps else None)
    gates |= {letter: gap[:1] for letter, gap in zip(unmarked, gaps, strict=True)}

    tiles = np.where(is_border, "B", np.where(walls, "W", "."))
    for letter, places in gates.items():
        for place in places:
            tiles[place] = letter
            if not is_border[place]:
                _leave_one_way_out(tiles, place)
    return list(map("".join, tiles))


def _needs_a_border(walls: Mask, starts: list[Place], goals: list[Place]) -> bool:
    """Whether ways run along the edge of a maze whose start and goal are marked."""
    marks = {*starts, *goals}
    has_ways_on_edge = any(
        len(gap) > 1 or not any(near in marks for near in (gap[0], *beside(gap[0])))
        for gap in _gaps(walls)
    )
    return bool(starts and goals) and has_ways_on_edge


def _border_mask(walls: Mask) -> Mask:
    is_border = np.ones_like(walls)
    is_border[1:-1, 1:-1] = False
    return is_border


def _gaps(walls: Mask) -> list[list[Place]]:
    """Return the openings in the maze's border, each as the places that it spans."""
    open_places = np.argwhere(_border_mask(walls) & ~walls).tolist()
    return pieces([(row, column) for row, column in open_places])


def _leave_one_way_out(tiles: NDArray[np.str_], gate: Place) -> None:
    """Turn all but one border tile around a gate into wall, or each would print as an opening."""
    row, column = gate
    around = tiles[row - 1 : row + 2, column - 1 : column + 2]
    side = next((side for side in ((1, 0), (1, 2), (0, 1), (2, 1)) if around[side] == "B"), None)
    around[around == "B"] = "W"
    if side:
        around[side] = "B"


def _one_of_each_cluster(marks: list[Place]) -> list[Place]:
    """Drop each mark that lies close to an earlier one, since a goal may fill several cells."""
    return [
        mark
        for index, mark in enumerate(marks)
        if all(_steps_between(mark, earlier) > _SAME_GOAL for earlier in marks[:index])
    ]


def _steps_between(first: Place, second: Place) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def _error_in_file(message: str, file: str, line: int | None = None) -> MazeprintError:
    return MazeprintError(Problem(message, file, line))
