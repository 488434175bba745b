"""Makes a field of signs: a borderless tile maze, whose ways fit a rule and whose walls miss it."""

from dataclasses import dataclass, replace
from random import Random

from mazeprint.config.values import Size
from mazeprint.grids.blocked import tile_union
from mazeprint.kinds.follow.settings import SignChoice
from mazeprint.maze.finished import Extra, FinishedMaze, Gate
from mazeprint.puzzles.difficulty import Difficulty
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.score.metrics import level_midpoint
from mazeprint.search.carved import carved_maze
from mazeprint.search.sizing import size_on_page, size_with_area
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.shapes.tiles import WALL, WAY, Spot, Tiles, beside, pieces
from mazeprint.support.geometry import Lines

_SIGNS = 56, 85, 125, 180, 250  # From beginner to expert.
_FOR_A_SHAPE = 1.4  # Times the signs, so that it can be recognised.
# The search's aim where the level has set the size. A longer way is more practice, and no harder.
_WINDING = Difficulty(level_midpoint("expert"), is_number=False)


@dataclass(frozen=True)
class SignField(Extra):
    """The signs of a field, row by row. A place outside its shape has None."""

    key = "signs"
    is_bare = True

    rows: tuple[tuple[str | None, ...], ...]


class FollowMaker(Maker[SignChoice]):
    """Has the usual search carve a tile maze, and puts these signs in place of its tiles."""

    key = "follow"
    extra = SignField

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Carve a tile maze, and put right signs on its ways and wrong ones on its walls."""
        return _with_signs(carved_maze(_tile_spec(spec)), self.value, spec)

    def likely_area(self, spec: MazeSpec) -> float | None:
        """Return about how many signs the level asks for, or None if a score is aimed at."""
        return None if spec.difficulty.is_number else sign_count_wanted(spec)


def sign_count_wanted(spec: MazeSpec) -> float:
    return spec.difficulty.among(_SIGNS) * (1 if spec.shape == RECTANGLE else _FOR_A_SHAPE)


def _tile_spec(spec: MazeSpec) -> MazeSpec:
    """Return the spec for the tile maze under a field, whose size also counts a border."""
    border, space, size = spec.grid_type.border, spec.space, spec.size
    plain = replace(
        spec,
        maker=None,
        size=size and Size(size.columns + border, size.rows + border),
        space=space and replace(space, columns=space.columns + border, rows=space.rows + border),
    )
    if plain.has_size or spec.difficulty.is_number:
        return plain
    size = (size_on_page if space else size_with_area)(plain, sign_count_wanted(spec))
    return replace(plain, size=size, fills=not size, difficulty=_WINDING)


def _with_signs(scored: ScoredMaze, choice: SignChoice, spec: MazeSpec) -> ScoredMaze:
    """Turn a carved tile maze into a field, with signs for its tiles and no border."""
    maze, tiles = scored.maze, Tiles(scored.maze.tiles)
    signs = _sign_per_tile(tiles, choice, Random(f"signs {spec.seed}"))
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*signs, strict=True))
    field = replace(
        maze,
        entrances=tuple(_moved_to_field(gate, maze) for gate in maze.entrances),
        exits=tuple(_moved_to_field(gate, maze) for gate in maze.exits),
        silhouette=Lines.of_area(tile_union(signs)),
        ink=Lines.of([]),
        extra=SignField(tuple(tuple(signs.get((x, y)) for x in columns) for y in rows)),
    )
    # A level sets the field's size, and promises no score.
    return replace(scored, maze=field, target=scored.target if spec.difficulty.is_number else None)


def _sign_per_tile(tiles: Tiles, choice: SignChoice, rng: Random) -> dict[Spot, str]:
    # With decks, each sign comes about as often as its fellows, and seldom beside its like.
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


def _moved_to_field(gate: Gate, maze: FinishedMaze) -> Gate:
    """Return the gate with its opening moved from the border to the edge of its own cell."""
    middle = complex(maze.cells[gate.cell]) + gate.outward / 2
    return replace(gate, opening=(middle - 0.5j * gate.outward, middle + 0.5j * gate.outward))
