"""The figures in docs/skins.md: python tests/bench/skins.py [sweep|cost] [SKIN ...]

sweep  Each skin on each walled grid, in three shapes and both inks, for KDP. Each must pass the
       check, and have the passages of the same config with no skin.
cost   The time and the bytes that a skin adds to a Letter page, at the usual and the hardest level.
"""

import json
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.support.files import bundled_names
from mazeprint.support.workers import Workers

GRIDS = "square", "hex", "triangle", "contour", "organic"
SHAPES = "rectangle", "circle", "heart"
INKS = "color", "black"
MOST_SECONDS, MOST_KB = 0.3, 300
PAGES = 4
SIDE = 11


def build(folder, sections, ink, **settings):
    config = {"seed": "skins", "front": [], "output": {"formats": ["pdf", "json"]}}
    config |= {"style": {"ink": ink}, "sections": sections} | settings
    return mazeprint.build(config, folder, cache=True)


def passages(built):
    mazes = json.loads((built.folder / "mazes.json").read_bytes())["mazes"]
    return [(maze["cells"], maze["passages"]) for maze in mazes]


def one_book(case):
    skin, ink = case
    plain = [{"shape": s, "grid": g, "size": SIDE} for g, s in product(GRIDS, SHAPES)]
    paper = "premium-color" if ink == "color" else "white"
    settings = {"title": "Places", "author": "Example Press", "blank_backs": True}
    settings["printer"] = {"name": "kdp", "paper": paper}
    with TemporaryDirectory() as folder:
        bare = build(Path(folder, "bare"), plain, ink, **settings)
        sections = [section | {"style": {"skin": skin}} for section in plain]
        built = build(Path(folder, "skin"), sections, ink, **settings)
        faults = [str(finding) for finding in audit(built.folder, Workers())[1]]
        if [puzzle["skin"] for puzzle in built.report["puzzles"]] != [skin] * len(plain):
            faults.append("some have no skin")
        return faults + (["other passages"] if passages(bare) != passages(built) else [])


def sweep(skins):
    cases, failed = list(product(skins, INKS)), 0
    with ProcessPoolExecutor() as pool:
        for case, faults in zip(cases, pool.map(one_book, cases), strict=True):
            print(*case, "; ".join(faults) or f"{len(GRIDS) * len(SHAPES)} passed", flush=True)
            failed += bool(faults)
    return failed


def measured(folder, section, ink):
    """Seconds and kilobytes for a page, once its maze is in the cache."""
    seconds = []
    for _ in range(3):
        began = time.process_time()
        built = build(folder, [section | {"count": PAGES}], ink, output={"formats": ["pdf"]})
        seconds.append(time.process_time() - began)
    return min(seconds) / PAGES, built.pdf.stat().st_size / 1000 / PAGES, built.report


def cost(skins):
    print("skin, ink, level: cells, and the seconds and kilobytes that it adds to a page")
    failed = 0
    for skin, ink, level in product(skins, INKS, ["medium", "expert"]):
        with TemporaryDirectory() as folder:
            section = {"difficulty": level}
            seconds, kb, report = measured(folder, section | {"style": {"skin": skin}}, ink)
            cells = report["puzzles"][0]["cells"]
            side = round((cells / 1.25) ** 0.5)
            section |= {"size": f"{side}x{round(cells / side)}"}
            plain_seconds, plain_kb, _ = measured(folder, section, ink)
        seconds, kb = seconds - plain_seconds, kb - plain_kb
        print(f"{skin}, {ink}, {level}: {cells} {seconds:.2f} {kb:.0f}", flush=True)
        failed += seconds > MOST_SECONDS or kb > MOST_KB
    return failed


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["MAZEPRINT_CACHE"]:
        job = {"sweep": sweep, "cost": cost}[sys.argv[1]]
        sys.exit(bool(job(sys.argv[2:] or bundled_names("skins"))))
