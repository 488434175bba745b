"""Times whole processes beside two peers: python tests/bench/speed.py [--peers VENV] [CASE ...]

The peers go into an environment of their own. Needs a Unix, for the memory of child processes,
and for the case "ratios" a git checkout. A run starts with an empty cache, unless it says "warm".
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

PEERS = "mazelib==0.9.16", "ctrlgrid==0.12.0"
MAZELIB = """
from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.solve.Collision import Collision
for seed in range({count}):
    maze = Maze(seed)
    maze.generator = BacktrackingGenerator({rows}, {columns})
    maze.generate()
    if {solve}:
        maze.solver = Collision()
        maze.generate_entrances()
        maze.solve()
"""
CTRLGRID = """
version: 1
page: {{format: {page}, margin: 12mm}}
generator: maze
cells: {{x: {columns}, y: {rows}}}
solution: separate_page
"""
MAZEPRINT = """
page: {page}
sections: [{{count: {count}, size: {columns}x{rows}}}]
solutions: {{per_page: {keys}}}
output: {{formats: [{formats}]}}
"""
ONE_ART = """
import sys, time
from mazeprint import build
from mazeprint.shapes.art.library import drawn
box = (opaque := drawn(sys.argv[1], 99).getchannel("A")).getbbox()
side = round(max(box[2] - box[0], box[3] - box[1]) * (600 / sum(opaque.histogram()[128:])) ** 0.5)
section = {"shape": {"art": sys.argv[1]}, "size": side}
start = time.perf_counter()
built = build({"front": [], "sections": [section], "output": {"formats": ["pdf"]}}, "art")
print(time.perf_counter() - start, built.report["puzzles"][0]["cells"])
"""
ART = "owl", "whale", "castle", "lion", "butterfly", "snowman", "t-rex", "car", "santa", "cake"
EARLIER = "e92f56f"  # The last release.
OCEAN = """
title: {title}
subtitle: Dive in and find the way!
author: Example Press
seed: ocean
template: kids
theme: ocean
printer: {{name: kdp, paper: premium-color}}
page: {{size: 8.5x11in, bleed: true}}
sections: [{{count: 40, difficulty: {{from: beginner, to: expert}}}}]
output: {{formats: [pdf, png]}}
"""
ROOT = Path(__file__).resolve().parents[2]
BOOK = {"count": 100, "columns": 40, "rows": 50, "page": "a4", "keys": 4, "solve": True}
POSTER = {"count": 1, "columns": 500, "rows": 500, "page": "a3", "keys": 1, "solve": False}


def timed(name, *command, runs=3, warm=False, cwd=None):
    times, peak = [], 0
    for _ in range(runs):
        if not warm:
            shutil.rmtree(os.environ["MAZEPRINT_CACHE"], ignore_errors=True)
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        errors = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        times.append(time.perf_counter() - start)
        if status:
            sys.exit(f"{name} failed:\n{errors.decode()}")
        peak = max(peak, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
    print(
        f"{name:36} {median(times):6.2f} s {peak / 1e6:5.0f} MB in the largest process", flush=True
    )
    return median(times)


def mazeprint(name, *arguments, **options):
    return timed(f"mazeprint, {name}", sys.executable, "-m", "mazeprint", *arguments, **options)


def build(name, work, formats="pdf", runs=3):
    Path("book.yaml").write_text(MAZEPRINT.format(**work, formats=formats))
    return mazeprint(name, "build", "book.yaml", runs=runs)


def mazelib(name, work, venv, runs):
    return timed(f"mazelib, {name}", venv / "bin/python", "-c", MAZELIB.format(**work), runs=runs)


def peers(name, work, venv, runs):
    mazelib(name, work, venv, runs)
    Path("peer.yaml").write_text(CTRLGRID.format(**work))
    arguments = "-d", "peer.yaml", "--pages", str(work["count"]), "-o", "peer.pdf", "--force"
    timed(f"ctrlgrid, {name}", venv / "bin/ctrlgrid", "generate", *arguments, runs=1)


def book(venv):
    hundred = build("100 of 40x50", BOOK)
    print(f"  the PDF has {Path('output/book/book.pdf').stat().st_size / 1e6:.2f} MB")
    if venv:
        peers("100 of 40x50", BOOK, venv, runs=3)
    with_png = build("the same with PNGs", BOOK, "pdf, png")
    pages = len(list(Path("output/book/png").iterdir()))
    print(f"  {(with_png - hundred) / pages:.3f} s more a page")
    thousand = build("1,000 of 40x50", BOOK | {"count": 1000}, runs=1)
    print(f"  {thousand / hundred:.1f} times the time of 100")


def poster(venv):
    build("500x500", POSTER)
    if venv:
        peers("500x500", POSTER, venv, runs=1)


def small(_):
    mazeprint("one maze", "maze", "-o", "maze.pdf", runs=7)
    mazeprint("--help", "--help", runs=7)
    Path("class.txt").write_text("\n".join(f"Pupil {n}" for n in range(30)))
    mazeprint(
        "30 pupils' sheets",
        "maze",
        "-o",
        "class.pdf",
        "--template",
        "worksheet",
        "--names",
        "class.txt",
    )


def art(_):
    """In a fresh process, so that the picture is traced and cut as well as searched."""
    times = []
    for name in ART:
        run = subprocess.run([sys.executable, "-c", ONE_ART, name], capture_output=True, check=True)
        seconds, cells = run.stdout.split()
        times.append(float(seconds))
        print(f"  {name}: {int(cells)} cells, {times[-1]:.2f} s")
    print(f"one illustrated maze: median {median(times):.2f} s, most {max(times):.2f} s")
    mazeprint("one illustrated maze", "maze", "-o", "maze.pdf", "--art", "owl", "--size", "31")


def earlier_release():
    """Its folder. Run from there, `-m mazeprint` is that release, on today's libraries."""
    folder = Path("earlier").absolute()
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", EARLIER], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    (folder / "templates").rename(folder / "mazeprint/templates")  # As in its wheel.
    for package in folder / "mazeprint", ROOT / "mazeprint":
        subprocess.run([sys.executable, "-m", "compileall", "-q", package], check=True)
    return folder


def ratios(venv):
    """Each pair runs back to back, three times over, since the machine's speed drifts."""
    earlier = earlier_release()
    hundred, cold, warm = [], [], []

    def ocean(name, title, folder, **options):
        (folder / "ocean.yaml").write_text(OCEAN.format(title=title))
        return mazeprint(name, "build", "ocean.yaml", runs=1, cwd=folder, **options)

    for _ in range(3):
        if venv:
            ours = build("100 of 40x50", BOOK, runs=1)
            hundred.append(ours / mazelib("100 of 40x50", BOOK, venv, runs=1))
        before = ocean(f"ocean in {EARLIER}", "Ocean Mazes", earlier)
        cold.append(ocean("ocean", "Ocean Mazes", Path()) / before)
        warm.append(ocean("ocean retitled, warm", "Deep Sea Mazes", Path(), warm=True) / before)
    for name, found in (
        ("100 of 40x50, against mazelib", hundred),
        (f"ocean, against {EARLIER}", cold),
        (f"ocean retitled, against {EARLIER}", warm),
    ):
        if found:
            print(f"{name:36} {median(found):6.2f}   ({min(found):.2f} to {max(found):.2f})")


def main():
    cases = {case.__name__: case for case in (book, poster, small, art, ratios)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--peers", help="an environment that has the peers already, or none")
    parser.add_argument("cases", nargs="*", default=list(cases), help=", ".join(cases))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        venv = (
            None if options.peers == "none" else Path(options.peers or f"{folder}/peers").absolute()
        )
        if venv and not venv.exists():
            subprocess.run([sys.executable, "-m", "venv", venv], check=True)
            subprocess.run([venv / "bin/pip", "install", "-q", *PEERS], check=True)
        os.chdir(folder)
        os.environ["MAZEPRINT_CACHE"] = f"{folder}/cache"
        # Cached bytecode, as an installed package has.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for case in options.cases:
            cases[case](venv)


if __name__ == "__main__":
    main()
