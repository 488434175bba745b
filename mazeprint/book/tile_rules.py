"""The settings of a section that tile files and the tiles grid rule out."""

from collections.abc import Iterator

from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.grids.catalogue import GRID_TYPES, TILES
from mazeprint.support.errors import quoted


def check_tile_settings(section: Section) -> None:
    """Raises ValueError, with the fix."""
    from_tile_file = [choice.form == "tiles" for choice in section.shapes]
    if any(e.shape and e.shape.form == "tiles" and (e.size or e.grid) for e in section.mazes):
        raise ValueError("a tile file sets its own grid and size. Remove them from its entry.")
    idle = section.model_fields_set & {"size", "entrances", "exits", "grid"}
    if section.grid == (TILES,):
        idle.discard("grid")
    if section.size is None:
        idle.discard("size")
    if idle and all(from_tile_file):
        names = ", ".join(map(quoted, sorted(idle)))
        raise ValueError(f"a tile file sets its own grid, size and gates. Remove {names}.")
    if any(shape.is_art and TILES in grids for shape, grids in _shapes_and_grids(section)):
        raise ValueError('"art" needs walls, and tiles have none. Remove "grid", or use another.')
    is_blocked = any(from_tile_file) or any(GRID_TYPES[n].is_blocked for n in section.grids)
    if is_blocked and (set(section.algorithm) != {"runs"} or section.loops):
        raise ValueError('tile mazes take no "algorithm" or "loops". Use another grid.')


def _shapes_and_grids(section: Section) -> Iterator[tuple[ShapeChoice, tuple[str, ...]]]:
    """Each shape, with the grids that it may get."""
    yield from ((shape, section.grid) for shape in section.shape)
    for entry in section.mazes:
        for shape in [entry.shape] if entry.shape else section.shape:
            yield shape, (entry.grid,) if entry.grid else section.grid
