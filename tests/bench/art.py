"""Builds and checks the library's pictures, and writes contact sheets of them.

python tests/bench/art.py FOLDER [NAME ...]
"""

import json
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import pypdfium2
from PIL import Image, ImageDraw

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.shapes.art.library import all_pictures, art_names
from mazeprint.support.geometry import Lines, to_points
from mazeprint.support.workers import Workers

BOOKS = {"book": ("easy", "hard"), "kids": ("easy",)}
TILE, COLUMNS, ROWS = 250, 8, 6


def area_within(rings):
    return Lines.of(map(to_points, rings)).area().area


def built(name, template, ink, folder):
    """What is wrong with one book, and its puzzles."""
    sections = [{"shape": {"art": name}, "difficulty": level} for level in BOOKS[template]]
    config = {"template": template, "style": {"ink": ink}, "front": [], "sections": sections}
    with tempfile.TemporaryDirectory() as scratch:
        try:
            result = mazeprint.build(config | {"output": {"formats": ["pdf"]}}, scratch)
        except mazeprint.MazeprintError as error:
            return [str(error)], []
        with pypdfium2.PdfDocument(result.pdf) as pdf:
            for level, puzzle in zip(BOOKS[template], result.report["puzzles"], strict=True):
                left, bottom, right, top = puzzle["puzzle"]["box"]
                page = pdf[puzzle["puzzle"]["page"] - 1]
                crop = left, bottom, page.get_width() - right, page.get_height() - top
                image = page.render(1.5, crop=[side - 6 for side in crop]).to_pil()
                image.save(folder / "each" / f"{template}-{level}-{ink} {name}.png")
        faults = [*map(str, audit(result.folder, Workers())[1]), *result.report["warnings"]]
    # The page of a child's book holds only low scores, and says so.
    return [fault for fault in faults if "page limits" not in fault], result.report["puzzles"]


def tried(folder, name):
    rows = []
    for template in BOOKS if all_pictures()[name].use == "kids" else ["book"]:
        for ink in "color", "black":
            faults, puzzles = built(name, template, ink, folder)
            for fault in faults:
                print(name, template, ink, fault, flush=True)
            facts = [
                {
                    "cover": area_within(puzzle["art"]["body"]) / area_within(puzzle["outline"]),
                    **{key: puzzle[key] for key in ("score", "cells", "corridor_mm", "grid")},
                }
                for puzzle in puzzles
            ]
            rows.append({"name": name, "template": template, "faults": faults, "mazes": facts})
    return rows


def write_sheets(folder, names):
    by_kind = defaultdict(list)
    for name in names:
        for path in sorted((folder / "each").glob(f"* {name}.png")):
            by_kind[path.stem.split()[0]].append(path)
    for kind, paths in by_kind.items():
        for start in range(0, len(paths), COLUMNS * ROWS):
            sheet = Image.new("RGB", (COLUMNS * TILE, ROWS * TILE), "white")
            for n, path in enumerate(paths[start : start + COLUMNS * ROWS]):
                x, y = n % COLUMNS * TILE, n // COLUMNS * TILE
                with Image.open(path) as image:
                    image.thumbnail((TILE - 8, TILE - 24), Image.Resampling.LANCZOS)
                    sheet.paste(image, (x + (TILE - image.width) // 2, y))
                name, at = path.stem.split()[1], (x + TILE / 2, y + TILE - 12)
                ImageDraw.Draw(sheet).text(at, name, "black", anchor="mm", font_size=18)
            sheet.save(folder / f"{kind}-{start // (COLUMNS * ROWS) + 1}.png")


def main(folder, *names):
    folder, names = Path(folder), names or list(art_names())
    (folder / "each").mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        rows = [row for own in pool.map(partial(tried, folder), names) for row in own]
    (folder / "results.json").write_text(json.dumps(rows))
    write_sheets(folder, names)
    print(f"{sum(not row['faults'] for row in rows)} of {len(rows)} books have no fault.")
    for template, levels in BOOKS.items():
        for place, level in enumerate(levels):
            mazes = [r["mazes"][place] for r in rows if r["template"] == template and r["mazes"]]
            for key in ("cover", "score", "cells", "corridor_mm") if mazes else ():
                values = [maze[key] for maze in mazes]
                figures = (f"{pick(values):.2f}" for pick in (min, median, max))
                print(template, level, key, "least, median, most:", *figures)


if __name__ == "__main__":
    main(*sys.argv[1:])
