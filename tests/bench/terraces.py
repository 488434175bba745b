"""The figures in docs/terraces.md.

python tests/bench/terraces.py [COUNT]  # Terraces: 100, over all levels, looks and inks.
"""

import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.terraces import cut, on_the_answer, overprint

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.config.difficulty import LEVELS
from mazeprint.kinds.terraces.draw.looks import LOOKS
from mazeprint.support.workers import Workers

BOOKS = {
    "letter, colour": {},
    "6x9in, black": {"page": "6x9in", "style": {"ink": "black"}},
    "kids, colour": {"template": "kids", "theme": "fairy-tale"},
    "kids, black": {"template": "kids", "style": {"ink": "black"}},
    "worksheet, black": {"template": "worksheet", "style": {"ink": "black"}},
}
QUICK = {"front": [], "output": {"formats": ["pdf"]}, "solutions": {"place": "appendix"}}
PAGES_TO_TIME = 4


def built(folder, settings, sections):
    config = QUICK | settings | {"sections": sections}
    return mazeprint.build(config, folder / "book", jobs=1, cache=False)


def sweep(folder, count):
    """Builds a book for each look, checks it, and cuts a walkway or a stair of each answer."""
    rng, outcomes = Random(1), Counter()
    for name, settings in BOOKS.items():
        by_level = defaultdict(list)
        for turn in range(count // len(BOOKS) // len(LEVELS)):
            look = list(LOOKS)[turn % len(LOOKS)]
            sections = [{"terraces": look, "difficulty": level} for level in LEVELS]
            book = built(folder, settings | {"seed": f"{name} {turn}"}, sections)
            for finding in audit(book.folder, Workers())[1]:
                outcomes["findings"] += 1
                print(name, look, finding, flush=True)
            for index, (level, puzzle) in enumerate(
                zip(LEVELS, book.report["puzzles"], strict=True)
            ):
                spoiled = overprint(book, index)
                key = rng.choice(["walkways", "stairs"])
                cut(spoiled, rng.choice(on_the_answer(spoiled, key)[0]))
                outcomes["built"] += 1
                outcomes["at their level"] += puzzle["level"] == level
                outcomes["failed when cut"] += "unsolvable" in spoiled.findings(folder)
                by_level[level].append(puzzle)
        for level, puzzles in by_level.items():
            spans = (
                f"{key} {min(p[key] for p in puzzles):.3g} to {max(p[key] for p in puzzles):.3g}"
                for key in ("cells", "score", "corridor_mm")
            )
            print(f"{name}, {level}:", ", ".join(spans), flush=True)
    print(dict(outcomes))


def cost(folder):
    """Times expert pages with their keys, against plain mazes of about the same score."""

    def measured(settings, section):
        start = time.process_time()
        book = built(folder, settings, [section | {"count": PAGES_TO_TIME}])
        return time.process_time() - start, book.pdf.stat().st_size / 1000, book.report

    built(folder, {}, [{"terraces": True, "size": 12}])  # So that no import is timed.
    for name in "letter, colour", "worksheet, black":
        seconds, size, report = measured(
            BOOKS[name], {"terraces": list(LOOKS), "difficulty": "expert"}
        )
        score = round(report["puzzles"][0]["score"])
        plain_seconds, plain_size, _ = measured(BOOKS[name], {"difficulty": score})
        more = ((seconds - plain_seconds) / PAGES_TO_TIME, (size - plain_size) / PAGES_TO_TIME)
        print(f"{name}: an expert page adds {more[0]:.2f} s and {more[1]:.0f} KB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sweep(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100)
        cost(Path(scratch))
