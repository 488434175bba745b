"""What each kind of puzzle shows in the studio, from the studio.yaml in its package.

A kind needs no such file, and every part of one may be left out:

- `control`, and `fields` or `fields_like`: plainer words for its key and for the keys under that,
  as in templates/studio/controls.yaml. `fields_like` names a package whose fields it shares.
- `tile`: its `title`, `about` and `place` among the kinds that are picked by picture. Picking it
  writes what it `sets`, and takes out what it `drops` and the kinds that it cannot mix with. With
  `takes_file` it asks for a file, and `from_a_picture` offers it for one dropped on the page.
  `python docs/redraw.py studio_pictures` draws the kind's sample into studio.webp, with its key
  if `pictured_solved`.
"""

import base64
import inspect
from functools import cache
from pathlib import Path
from typing import Any

from mazeprint.config.document import read_document
from mazeprint.kinds.table import KINDS, can_mix
from mazeprint.puzzles.kind import Kind

AnyKind = type[Kind[Any]]


def tiles() -> dict[AnyKind, dict[str, Any]]:
    """Return the `tile` of each kind that has one, in the order of their places."""
    found = [(kind, tile) for kind in KINDS if (tile := _words_in(_folder(kind)).get("tile"))]
    return dict(sorted(found, key=lambda each: int(each[1].get("place", len(KINDS)))))


def kinds_for_the_page() -> list[dict[str, Any]]:
    """Return each kind that has a tile, as the type MazeKind in page/types.js."""
    return [
        {
            "key": kind.key,
            "title": tile["title"],
            "about": tile["about"],
            "image": _as_data_url(picture_path(kind)),
            "sets": tile.get("sets", {}),
            "drops": [*tile.get("drops", []), *_displaced_by(kind)],
            "takesFile": "takes_file" in tile,
            "listSetsCount": not kind.mixes_its_entries,
            "tables": list(kind.name_tables()),
            "fromPicture": tile.get("from_a_picture", ""),
        }
        for kind, tile in tiles().items()
    ]


def wording_of_kinds() -> dict[str, dict[str, Any]]:
    """Return the plainer words for the kinds' controls, by keys such as "sections.KEY"."""
    wording = {}
    for kind in KINDS:
        own = _words_in(_folder(kind))
        shared = _words_in(_folder(kind).with_name(own.get("fields_like", _folder(kind).name)))
        wording[f"sections.{kind.key}"] = own.get("control", {})
        wording |= {f"{kind.key}.{key}": words for key, words in shared.get("fields", {}).items()}
    return wording


def picture_path(kind: AnyKind) -> Path:
    return _folder(kind) / "studio.webp"


def _displaced_by(kind: AnyKind) -> list[str]:
    """Return the keys of the kinds that picking this one removes. The plain one removes all."""
    if not kind.key:
        return [other.key for other in tiles() if other.key]
    return [other.key for other in KINDS if not can_mix(kind, other)]


def _folder(kind: AnyKind) -> Path:
    return Path(inspect.getfile(kind)).parent


@cache
def _words_in(folder: Path) -> dict[str, Any]:
    """Return the content of the folder's studio.yaml, or nothing if it has none."""
    path = folder / "studio.yaml"
    return read_document(path).data if path.exists() else {}


def _as_data_url(path: Path) -> str:
    """Return a WebP file as an address that holds it, or an empty one if it is not drawn yet."""
    if not path.exists():
        return ""
    return f"data:image/webp;base64,{base64.b64encode(path.read_bytes()).decode()}"
