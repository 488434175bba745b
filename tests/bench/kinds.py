"""The figures in docs/kinds.md.

python tests/bench/kinds.py weave
python tests/bench/kinds.py reveal [FOLDER]  # The folder gets pages for a blind test.
python tests/bench/kinds.py photo PHOTO...
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import pypdfium2

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.likeness import correlation, dead_end_share, overlap

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.config.values import Size
from mazeprint.kinds.reveal import reveal_names
from mazeprint.kinds.reveal.make.picture import fine_pattern, two_tones
from mazeprint.shapes.shape import Shape
from mazeprint.support.workers import Workers

BLIND = 40  # Two tests of twenty.


def built(folder, section, **settings):
    config = {"front": [], "seed": "bench", "output": {"formats": ["pdf", "json"]}, **settings}
    result = mazeprint.build(config | {"sections": [section]}, folder)
    with Workers(2) as workers:
        print("findings:", audit(result.folder, workers)[1])
    return result, json.loads((result.folder / "mazes.json").read_bytes())["mazes"]


def show(name, values):
    print(f"{name}: median {median(values):.3g}, from {min(values):.3g} to {max(values):.3g}")


def seconds(folder, *flags):
    """The whole command, with no cache."""
    command = [sys.executable, "-m", "mazeprint", "maze", "--no-cache", "--size", "60x60"]
    start = time.perf_counter()
    subprocess.run([*command, "-o", f"{folder}/one.pdf", *flags], check=True, capture_output=True)
    return time.perf_counter() - start


def weave(folder):
    _, mazes = built(folder, {"weave": 1, "size": "20x26", "count": 30})
    show("crossings, of 520 cells", [len(maze["under"]) / 520 for maze in mazes])
    show("crossings passed", list(map(_crossings_passed, mazes)))


def _crossings_passed(maze):
    way = [complex(*maze["cells"][cell]) for cell in maze["solution"]]
    return sum(abs(way[n] - way[n - 1]) > 1.5 for n in range(1, len(way)))


def reveal(folder, blind=None):
    names = list(reveal_names())
    result, mazes = built(folder, {"reveal": names}, solutions={"per_page": 1})
    pictures = [fine_pattern(Shape("art", name), Size(28, 28)) for name in names]
    overlaps = list(map(overlap, mazes, pictures))
    show("overlap with the picture in two tones", overlaps)
    print("under 0.85:", {n: round(o, 2) for n, o in zip(names, overlaps, strict=True) if o < 0.85})
    silhouettes = [two_tones(Shape("art", name))[0] for name in names]
    show("overlap with its plain silhouette", list(map(overlap, mazes, silhouettes)))
    show("dead ends off the route", list(map(dead_end_share, mazes)))
    show("forks", [maze["metrics"]["decisions"] for maze in mazes])
    show("score", [maze["score"] for maze in mazes])
    show("candidates passed over", [maze["search"]["discarded"] for maze in mazes])
    show("seconds at 60x60", [seconds(folder, "--reveal", name) for name in names[:10]])
    if blind:
        _write_blind_test(result, names, Path(blind))


def _write_blind_test(result, names, folder):
    """The mazes alone, without their words. The answers go to stdout."""
    chosen = Random(1).sample(range(len(names)), BLIND)
    with pypdfium2.PdfDocument(result.pdf) as pdf:
        for drawing in "puzzle", "solution":
            (folder / drawing).mkdir(parents=True, exist_ok=True)
            for number, index in enumerate(chosen, 1):
                place = result.report["puzzles"][index][drawing]
                page, (left, bottom, right, top) = pdf[place["page"] - 1], place["box"]
                crop = (
                    left - 4,
                    bottom - 4,
                    page.get_width() - right - 4,
                    page.get_height() - top - 4,
                )
                page.render(1.7, crop=crop).to_pil().save(folder / drawing / f"{number:02}.png")
    print(dict(enumerate((names[index] for index in chosen), 1)))


def photo(folder, *files):
    result, mazes = built(folder, {"photo": list(files)})
    likeness = [
        correlation(result.pdf, *pair) for pair in zip(result.report["puzzles"], files, strict=True)
    ]
    print({Path(file).name: round(value, 2) for file, value in zip(files, likeness, strict=True)})
    show("correlation", likeness)
    show("score", [maze["score"] for maze in mazes])
    show("seconds at 60x60", [seconds(folder, "--photo", file) for file in files])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"weave": weave, "reveal": reveal, "photo": photo}[sys.argv[1]](scratch, *sys.argv[2:])
