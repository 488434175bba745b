"""The figures in docs/logic.md.

python tests/bench/logic.py levels [COUNT]  # Of each rule at each level: 50.
python tests/bench/logic.py sweep [COUNT]  # Books: 120.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.logic import MOVES, RULES, assert_is_a_good_puzzle

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.config.difficulty import LEVELS
from mazeprint.kinds.logic.make import LogicMaker
from mazeprint.support.files import bundled_names
from mazeprint.support.workers import Workers

TEMPLATES = "book", "kids", "large-print", "worksheet", "card", "poster"
# With the counts to a page that are tried on each.
PAGES = {"letter": (1, 2, 4, 6), "a4": (1, 2, 4, 6), "6x9in": (1, 1, 2), "8x10in": (1, 2, 4)}
LANGUAGES = "en", "de", "es", "fr", "it", "nl", "pt"


def levels(folder, count=50):
    seconds, make = [], LogicMaker.make

    def timed(maker, spec):
        start = time.process_time()
        scored = make(maker, spec)
        seconds.append(time.process_time() - start)
        return scored

    LogicMaker.make = timed
    for rule in RULES:
        for level, (fewest, most) in zip(LEVELS, MOVES[rule], strict=True):
            seconds.clear()
            section = {"logic": rule, "difficulty": level, "count": int(count)}
            config = {"seed": "bench", "front": [], "output": {"formats": ["pdf", "json"]}}
            built = mazeprint.build(config | {"sections": [section]}, folder, jobs=1, cache=False)
            mazes = json.loads((built.folder / "mazes.json").read_bytes())["mazes"]
            moves, choices = zip(*map(assert_is_a_good_puzzle, mazes), strict=True)
            assert fewest <= min(moves) <= max(moves) <= most
            print(
                f"{rule}, {level}: {built.report['puzzles'][0]['logic']['size']},",
                f"moves {min(moves)} to {max(moves)}, choices {min(choices)} to {max(choices)},",
                f"median {median(seconds):.2f} s, at most {max(seconds):.2f} s",
                flush=True,
            )


def _book(rng):
    template, page = rng.choice(TEMPLATES), rng.choice(list(PAGES))
    per_page = 1 if template in ("card", "poster") else rng.choice(PAGES[page])
    rules = rng.sample(RULES, rng.choice((1, 1, 3)))
    return {
        "template": template,
        "title": "Logic",
        "seed": str(rng.random()),
        "language": rng.choice(LANGUAGES),
        "theme": rng.choice(["none", rng.choice(bundled_names("themes"))]),
        "front": rng.choice([[], ["how-to"]]),
        "style": {"ink": rng.choice(["color", "black"])},
        "solutions": {"place": "appendix", "form": rng.choice(["drawn", "drawn", "list"])},
        "output": {"formats": ["pdf"]},
        "sections": [{"logic": rules, "per_page": per_page, "difficulty": rng.choice(LEVELS)}],
    } | ({} if template == "poster" else {"page": page})


def sweep(folder, count=120):
    rng, outcomes = Random(1), Counter()
    for config in (_book(rng) for _ in range(int(count))):
        try:
            built = mazeprint.build(config, folder, jobs=1, cache=False)
        except mazeprint.MazeprintError as error:
            outcomes["refused"] += 1
            print(config, error, sep="\n  ", flush=True)
            continue
        if findings := audit(built.folder, Workers())[1]:
            print(config, *findings, sep="\n  ", flush=True)
        asked = config["sections"][0]["difficulty"]
        outcomes["failed its check" if findings else "passed"] += 1
        outcomes["with another level"] += any(p["level"] != asked for p in built.report["puzzles"])
    print(dict(outcomes))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"levels": levels, "sweep": sweep}[sys.argv[1]](scratch, *sys.argv[2:])
