"""The settings of a section that decide its mazes, as plain data.

Stored locks compare against this. A setting at its default is left out, so that one added in a
later release changes no section's record; nothing else about the form may change.
"""

import hashlib
from pathlib import Path
from typing import Any

from mazeprint.config.section import Section, Shape
from mazeprint.shapes.tiles import read_tiles

_DEFAULTS = {
    "shape": ["name rectangle"],
    "grid": ["square"],
    "algorithm": "runs",
    "difficulty": ["medium"],
    "entrances": [None],
    "exits": [None],
    "connect": "one",
}


def settings_of(section: Section) -> dict[str, Any]:
    if section.file:
        return {"file": _shape(Shape("tiles", str(section.file)))}
    ramp = section.difficulty
    rises = ramp.end is not None and ramp.end != ramp.start
    settings = {
        "shape": list(map(_shape, section.shape)),
        "grid": list(section.grid),
        "algorithm": section.algorithm,
        "size": section.size and list(section.size),
        "difficulty": [ramp.start, ramp.end, section.count] if rises else [ramp.start],
        "require": {name: least for name, least in section.require if least},
        "entrances": [place.at for place in section.entrances],
        "exits": [place.at for place in section.exits],
        "connect": section.connect,
        "loops": section.loops,
    }
    return {key: value for key, value in settings.items() if value and value != _DEFAULTS.get(key)}


def _shape(shape: Shape) -> str:
    """A file goes by its content, whatever its name or its line endings."""
    if shape.kind in ("name", "text"):
        return f"{shape.kind} {shape.value}"
    path = Path(shape.value)
    content = read_tiles(path).text().encode() if shape.kind == "tiles" else path.read_bytes()
    digest = hashlib.sha256(content.replace(b"\r", b"")).hexdigest()[:16]
    return f"{shape.kind} {digest}"
