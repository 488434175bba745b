"""Reads a maze file, in our tiles or in another tool's text.

Other tools write blocks, with a character for each piece of wall, such as # or 1; or lines, with
posts as in +--+ or underscores as in |_|. Their gates are at their marks or their border's gaps.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mazeprint.config.gates import MAX_GATES
from mazeprint.config.shape_choice import MAX_TYPED_BYTES, mask_rows
from mazeprint.config.values import MAX_CELLS
from mazeprint.shapes.tiles import EXIT, SOLUTION, START, WAY, Tiles, beside, pieces
from mazeprint.support.bitmaps import Mask, border_mask, bounds_of
from mazeprint.support.errors import MazeprintError, Problem, plural, quoted
from mazeprint.support.files import read_text, refuse_unless_text
from mazeprint.support.geometry import Ints

Characters = NDArray[np.str_]
Place = tuple[int, int]  # Row and column.

_TOO_MANY_TILES = f"is over the limit of {MAX_CELLS:,} tiles. Use fewer."
_OWN_SEPARATORS = re.compile(r'[\s,;"\ufeff\u200b]')
_OWN_LETTERS = "BWSETD.bwsetd"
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


def read_tiles(path: Path) -> Tiles:
    """Read a maze file as tiles, and refuse one that is not text."""
    fix = 'A maze file must be text. To make a maze in a picture\'s outline, use "shape:".'
    refuse_unless_text(path, fix)
    return parse_tiles(read_text(path, MAX_TYPED_BYTES), str(path))


def parse_tiles(text: str, file: str) -> Tiles:
    """Parse a maze's text, ours or another tool's, into tiles. `file` is for messages."""
    if not _is_from_another_tool(text):
        return _with_gates_checked(_parse_own_tiles(text, file))
    try:
        tiles = _parse_other_tools_maze(text, file)
    except MazeprintError:
        if not mask_rows(text):
            raise
        message = 'is a shape, with X for no cell. Carve a maze in it with "shape:" or --shape.'
        raise MazeprintError(Problem(message, file)) from None
    return _with_gates_checked(tiles)


def _parse_own_tiles(text: str, file: str) -> Tiles:
    """Parse text in our letters, with any title dropped and any solution turned back into ways."""
    rows = {n: _OWN_SEPARATORS.sub("", line) for n, line in enumerate(text.split("\n"), 1)}
    rows = {n: row.replace("…", "...") for n, row in rows.items() if row}
    if rows and _is_title(rows[min(rows)]):
        del rows[min(rows)]
    if not rows:
        raise MazeprintError(Problem("has no tiles. Write one row a line, of B W S E and .", file))
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    if width * len(rows) > MAX_CELLS:
        raise MazeprintError(Problem(_TOO_MANY_TILES, file))
    for line, row in rows.items():
        if stray := re.search(f"[^{_OWN_LETTERS}]", row):
            message = f"{quoted(stray[0])} is no tile. Use B, W, S, E or a full stop."
            raise MazeprintError(Problem(f"tile {stray.start() + 1}: {message}", file, line))
        if len(row) != width:
            message = f"this row has {len(row)} tiles and most have {width}. Make them equal."
            raise MazeprintError(Problem(message, file, line))
    unsolved = _without_solution("\n".join(rows.values()), file)
    return Tiles(tuple(unsolved.split()), file, tuple(rows))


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
    strays = [letter for letter in row if letter not in _OWN_LETTERS]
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


def _is_from_another_tool(text: str) -> bool:
    """Whether a text has more of other tools' wall characters than of our B and W."""
    counts = Counter("".join(row for row in text.split("\n") if not _is_words(row)))
    theirs = sum(counts[c] for c in f"{_BLOCKS}{_LEVEL}{_UPRIGHT}{_POSTS}_01")
    return theirs > sum(counts[c] for c in "BWbw")


def _parse_other_tools_maze(text: str, file: str) -> Tiles:
    characters, lines = _maze_characters(text, file)
    if np.isin(characters, list(_UPRIGHT)).sum() > np.isin(characters, list(_BLOCKS)).sum() / 2:
        if np.isin(characters, "_").sum() > np.isin(characters, list(_LEVEL)).sum():
            characters, lines = _underscores_as_lines(characters, lines)
        walls, rows, columns = _walls_from_lines(characters, file)
    else:
        walls, rows, columns = _walls_from_blocks(characters)
    if min(walls.shape) < 3 or _has_ways_outside(characters):
        message = "has no maze with a wall all round. Draw one, as with # or +--+."
        raise MazeprintError(Problem(message, file))
    if walls.size > MAX_CELLS:
        raise MazeprintError(Problem(_TOO_MANY_TILES, file))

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
    return Tiles(tuple(tiles), file, tuple(tile_lines))


def _maze_characters(text: str, file: str) -> tuple[Characters, list[int]]:
    """Return the maze's characters and each row's line, without separators or words around it."""
    rows = {n: row.rstrip() for n, row in enumerate(text.split("\n"), 1) if row.strip(" ,;\t[]")}
    drawn = [n for n, row in rows.items() if not _is_words(row)] or [0]
    rows = {n: _without_separators(row) for n, row in rows.items() if drawn[0] <= n <= drawn[-1]}
    for above, line in pairwise(rows):
        if line > above + 1 and _is_mostly_wall(rows[above]) and _is_mostly_wall(rows[line]):
            message = "a second maze starts here. Give each a file of its own."
            raise MazeprintError(Problem(message, file, line))
    for line, row in rows.items():
        if stray := next((c for c in row if c not in _KNOWN), None):
            message = f"{quoted(stray)} is no wall, way, S or E. Replace it with one of those."
            raise MazeprintError(Problem(message, file, line))
    width = max(map(len, rows.values()), default=0)
    if width * len(rows) > 5 * MAX_CELLS:
        raise MazeprintError(Problem(_TOO_MANY_TILES, file))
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
    left, top, right, bottom = bounds_of(is_wall) or (0, 0, 0, 0)
    walls = is_wall[top:bottom, left:right]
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
        raise MazeprintError(Problem(message, file))
    cell, into = np.divmod(np.arange(count) - places[0], pitch)
    return _clipped_indices(2 * cell + (into > 0), 2 * (places[-1] - places[0]) // pitch + 1)


def _underscores_as_lines(characters: Characters, lines: list[int]) -> tuple[Characters, list[int]]:
    """Make each row two, with its underscores as dashes in the second: they lie under the cells."""
    is_underscore = characters == "_"
    both = [np.where(is_underscore, " ", characters), np.where(is_underscore, "-", " ")]
    doubled = np.stack(both, axis=1).reshape(2 * len(lines), -1)
    return doubled, [line for line in lines for _ in both]


def _clipped_indices(indices: Ints, count: int) -> Ints:
    return np.asarray(indices.clip(0, max(0, count - 1)))


def _with_gates(
    walls: Mask, starts: list[Place], goals: list[Place], file: str, lines: Sequence[int]
) -> list[str]:
    """Return rows of tiles, with S and E at the marks or else at the gaps in the border."""
    is_border, gaps = border_mask(walls), _gaps_in_outer_wall(walls)
    if wide := next((gap for gap in gaps if len(gap) > _WIDEST_GAP), None):
        message = f"the border is open for over {_WIDEST_GAP} places here. Close it with walls."
        raise MazeprintError(Problem(message, file, lines[wide[0][0]]))

    if max(len(starts), len(goals), len(gaps)) > _MOST_MARKS:
        raise MazeprintError(Problem(f"has over {_MOST_MARKS} marks or gaps. Use fewer.", file))

    gates: dict[str, list[Place]] = {"S": [], "E": []}
    for letter, marks in ("S", starts), ("E", goals):
        for mark in _one_of_each_cluster(marks):
            near = (gap for gap in gaps if any(_steps_between(mark, at) <= 1 for at in gap))
            gap = next(near, None)
            gates[letter].append(min(gap, key=lambda at: _steps_between(mark, at)) if gap else mark)
            gaps = [other for other in gaps if other is not gap]
    unmarked = [letter for letter, places in gates.items() if not places]
    if len(gaps) != len(unmarked):
        message = (
            f"the border has {plural(len(gaps), 'gap')} with no mark. Leave just two gaps, "
            "or mark each start with S and each goal with E."
        )
        raise MazeprintError(Problem(message, file, lines[gaps[-1][0][0]] if gaps else None))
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
        for gap in _gaps_in_outer_wall(walls)
    )
    return bool(starts and goals) and has_ways_on_edge


def _gaps_in_outer_wall(walls: Mask) -> list[list[Place]]:
    open_places = np.argwhere(border_mask(walls) & ~walls).tolist()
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
