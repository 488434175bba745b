"""The settings of a section that tile files and the tiles grid rule out."""

from mazeprint.config.section import Section
from mazeprint.grids.catalogue import GRID_TYPES, TILES
from mazeprint.support.errors import quoted


def check_tile_settings(section: Section) -> None:
    """Raises ValueError, with the fix."""
    from_tile_file = [choice.form == "tiles" for choice in section.shape]
    idle = section.model_fields_set & {"size", "entrances", "exits", "grid"}
    if section.grid == (TILES,):
        idle.discard("grid")
    if section.size is None:
        idle.discard("size")
    if idle and all(from_tile_file):
        names = ", ".join(map(quoted, sorted(idle)))
        raise ValueError(f"a tile file sets its own grid, size and gates. Remove {names}.")
    if TILES in section.grid and section.has_art:
        raise ValueError('"art" needs walls, and tiles have none. Remove "grid", or use another.')
    is_blocked = any(from_tile_file) or any(GRID_TYPES[name].is_blocked for name in section.grid)
    if is_blocked and (set(section.algorithm) != {"runs"} or section.loops):
        raise ValueError('tile mazes take no "algorithm" or "loops". Use another grid.')
