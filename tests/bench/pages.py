"""Measures how mazes fit their pages, for docs/difficulty.md: python tests/bench/pages.py"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.configs import plausible_config, with_each_fix

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.shapes.outline import silhouette_names
from mazeprint.support.workers import Workers

CONFIGS = 500


def report_of(config, check=False):
    with TemporaryDirectory() as folder:
        report = mazeprint.build({"output": {"formats": ["pdf"]}} | config, folder).report
        return report | {"findings": audit(Path(folder), Workers())[1] if check else []}


def outcome(seed):
    """What went wrong, if anything; whether each suggested fix built; and the seconds taken."""
    config, start = plausible_config(seed, silhouette_names()), time.process_time()
    try:
        return " ".join(map(str, report_of(config, check=True)["findings"])), [], since(start)
    except mazeprint.MazeprintError as error:
        seconds = since(start)
        return str(error), list(map(builds, with_each_fix(config, str(error)))), seconds


def since(start):
    return time.process_time() - start


def builds(config):
    try:
        return not report_of(config, check=True)["findings"]
    except mazeprint.MazeprintError:
        return False


def sweep():
    passed, fixes, times = 0, [], []
    with ProcessPoolExecutor() as pool:
        for seed, (fault, built, seconds) in enumerate(pool.map(outcome, range(CONFIGS))):
            passed += not fault
            fixes += built
            times.append(seconds)
            if fault or seconds > 15:
                config = plausible_config(seed, silhouette_names())
                print(f"  {seed} ({seconds:.0f} s) {config['template']} {config['page']}", end=" ")
                print(f"{config['sections']}\n    {fault} {built}", flush=True)
    print(f"sweep: {passed} of {CONFIGS} build and pass check")
    print(f"  {sum(fixes)} of {len(fixes)} suggested fixes build")
    print(f"  with the check, a median of {median(times):.1f} s, and {max(times):.0f} s at most")


def kids_levels(shape):
    sections = [{"shape": shape, "difficulty": word} for word in ("beginner", "easy", "expert")]
    return report_of({"template": "kids", "seed": "bench", "sections": sections})["puzzles"]


def kids():
    with ProcessPoolExecutor() as pool:
        shapes = list(pool.map(kids_levels, silhouette_names()))
    flat = [easy["shape"] for _, easy, _ in shapes if easy["score"] <= 0]
    narrowed = [easy["shape"] for _, easy, _ in shapes if easy["corridor_mm"] < 12]
    ratios = [top["metrics"]["effort"] / low["metrics"]["effort"] for low, _, top in shapes]
    print(f"kids: {len(shapes) - len(flat)} of {len(shapes)} shapes score above 0 at easy", flat)
    print(f"  a median of {median(easy['cells'] for _, easy, _ in shapes)} cells")
    print(f"  expert / beginner effort: a median of {median(ratios):.2f}")
    print(f"  {len(narrowed)} have corridors under 12 mm", narrowed)


def coverage():
    for page in "letter", "6x9in", {"size": "a4", "orientation": "landscape"}:
        report = report_of({"page": page, "sections": [{"difficulty": "hard", "count": 8}]})
        width, height = report["page_size"]
        boxes = [puzzle["puzzle"]["box"] for puzzle in report["puzzles"]]
        least = min((right - left) * (top - bottom) for left, bottom, right, top in boxes)
        print(f"coverage: a hard rectangle takes {least / width / height:.1%} of {page}")


if __name__ == "__main__":
    for name in sys.argv[1:] or ["coverage", "kids", "sweep"]:
        globals()[name]()
