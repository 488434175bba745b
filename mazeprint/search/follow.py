"""A field of signs: a tile maze with no border, whose ways fit a rule and whose walls miss it."""

from dataclasses import replace
from random import Random

from mazeprint.config.values import Size
from mazeprint.grids.blocked import area_of
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.puzzles.lessons.sheet_sizes import signs_wanted
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.puzzles.spec import Difficulty, MazeSpec, SignChoice
from mazeprint.score.metrics import middle_of
from mazeprint.search.sizing import largest_size, size_within
from mazeprint.shapes.spots import Spot, beside, pieces
from mazeprint.shapes.tiles import WALL, WAY, Tiles
from mazeprint.support.geometry import Lines

# Where the level has set the size. A longer way is more practice, and no harder to follow.
_WINDING = Difficulty(middle_of("expert"), is_number=False)


def tile_spec(spec: MazeSpec) -> MazeSpec:
    """Its size and its room count signs, and a tile maze's count the border too."""
    border, space, size = spec.grid_type.border, spec.space, spec.size
    plain = replace(
        spec,
        follow=None,
        size=size and Size(size.columns + border, size.rows + border),
        space=space and replace(space, columns=space.columns + border, rows=space.rows + border),
    )
    if plain.has_size or spec.difficulty.is_number:
        return plain
    largest = largest_size(plain) if space else None
    size = size_within(plain, signs_wanted(spec), largest)
    return replace(plain, size=size, difficulty=_WINDING)


def with_signs(scored: ScoredMaze, spec: MazeSpec) -> ScoredMaze:
    assert spec.follow
    maze, tiles = scored.maze, Tiles(scored.maze.tiles)
    signs = _dealt(tiles, spec.follow, Random(f"signs {spec.seed}"))
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*signs, strict=True))
    field = replace(
        maze,
        entrances=tuple(_at_the_field(gate, maze) for gate in maze.entrances),
        exits=tuple(_at_the_field(gate, maze) for gate in maze.exits),
        silhouette=Lines.of_area(area_of(signs)),
        ink=Lines.of([]),
        signs=tuple(tuple(signs.get((x, y)) for x in columns) for y in rows),
    )
    # A level sets the field's size, and promises no score.
    return replace(scored, maze=field, target=scored.target if spec.difficulty.is_number else None)


def _dealt(tiles: Tiles, choice: SignChoice, rng: Random) -> dict[Spot, str]:
    """Each sign comes about as often as the others of its sort, and seldom beside its like."""
    signs, decks = dict[Spot, str](), {WAY: list[str](), WALL: list[str]()}
    # At a thin tip, a tile may lie apart from the rest.
    field = max(pieces(tiles.find(WAY + WALL)), key=len)
    for spot in sorted(field):
        deck, sort = decks[tiles[spot]], choice.right if tiles[spot] == WAY else choice.wrong
        if not deck:
            deck += rng.sample(sort, len(sort))
        near = set(map(signs.get, beside(spot)))
        signs[spot] = deck.pop(next((n for n, sign in enumerate(deck) if sign not in near), 0))
    return signs


def _at_the_field(gate: Gate, maze: FinishedMaze) -> Gate:
    middle = complex(maze.cells[gate.cell]) + gate.outward / 2
    return replace(gate, opening=(middle - 0.5j * gate.outward, middle + 0.5j * gate.outward))
