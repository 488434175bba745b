"""The figures in docs/rules.md: python tests/bench/rules.py [answers|sweep] [COUNT]

answers  50 mazes of each rule at each level, solved by brute force, with the time to make them.
sweep    300 seeded books over shapes, grids, templates and themes, each built and checked.
"""

import json
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.laid_rules import SECTIONS, assert_one_answer_that_needs_its_rule

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.config.difficulty import LEVELS
from mazeprint.lock.stored_maze import stored_maze
from mazeprint.pipeline.load import tables
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.search.carved import make_maze
from mazeprint.shapes.art.library import all_pictures
from mazeprint.support.workers import Workers

GRIDS = "square", "hex", "triangle", "contour", "organic"
TEMPLATES = "book", "kids", "large-print", "worksheet", "card"
LEAST_SHARE = 0.97
SLOW = 10  # Seconds.


def one_level(case):
    name, level, count = case
    section = SECTIONS[name] | {"count": count, "difficulty": level}
    book, made = mazeprint.load({"seed": f"{name} {level}", "sections": [section]}), []
    for order in prepare_orders(book).order_list.orders:
        began = time.process_time()
        scored = make_maze(order.spec)
        seconds = time.process_time() - began
        assert_one_answer_that_needs_its_rule(
            json.loads(json.dumps(stored_maze(scored), default=list))
        )
        made.append((seconds, scored.metrics, order.level_for(scored.metrics)))
    return made


def answers(pool, count=50):
    cases = list(product(SECTIONS, LEVELS, [count]))
    print(
        "rule, level: cells, steps and score in the median; at its level; median and most seconds"
    )
    for (name, level, _), made in zip(cases, pool.map(one_level, cases), strict=True):
        seconds, metrics, levels = zip(*made, strict=True)
        figures = (
            median(getattr(m, key) for m in metrics)
            for key in ("cells", "solution_length", "score")
        )
        print(
            f"{name}, {level}:",
            *map(round, figures),
            f"; {levels.count(level)} of {count};",
            f"{median(seconds):.2f} {max(seconds):.2f}",
            flush=True,
        )


def random_book(seed):
    rng, names = Random(f"rules {seed}"), tables()
    section = rng.choice(list(SECTIONS.values())) | {"difficulty": rng.choice(LEVELS), "count": 2}
    for key in section.keys() & {"padlocks", "portals"}:
        section[key] = rng.choice([True, 1, 2, 3])
    config = {"seed": seed, "template": rng.choice(TEMPLATES), "sections": [section], "style": {}}
    sort = rng.choice(["rectangle", "shape", "shape", "art", "theme", "theme"])
    if sort == "shape":
        section["shape"] = rng.choice(sorted(names["shapes"]))
    if sort == "art":
        bold = [name for name, picture in all_pictures().items() if picture.use == "kids"]
        section["shape"] = {"art": rng.choice(bold)}
    if sort in ("rectangle", "shape"):
        section["grid"] = rng.choice(GRIDS)
    if sort == "theme" or rng.random() < 0.2:
        config["theme"] = rng.choice(sorted(names["themes"]))
    if sort == "theme":  # It must find stories that suit a small page too.
        config["page"] = rng.choice(["letter", "a4", "8.5x8.5in", "6x9in"])
    if sort != "theme" and rng.random() < 0.25:
        config["style"]["ways"] = "paths"
    if rng.random() < 0.4:
        config["style"]["ink"] = "black"
    if rng.random() < 0.2:
        config["solutions"] = {"form": "list"}
    front = ["how-to"] if rng.random() < 0.3 else []
    return config | {"front": front, "output": {"formats": ["pdf", "json"]}}


def one_book(seed):
    began = time.process_time()
    return *_outcome_of(seed), time.process_time() - began


def _outcome_of(seed):
    with TemporaryDirectory() as folder:
        try:
            built = mazeprint.build(random_book(seed), Path(folder, "book"))
        except mazeprint.MazeprintError as error:
            return "refused", str(error)
        for maze in json.loads((built.folder / "mazes.json").read_bytes())["mazes"]:
            assert_one_answer_that_needs_its_rule(maze)
        findings = audit(built.folder, Workers())[1]
    return ("failed the check", str(findings[0])) if findings else ("passed", "")


def sweep(pool, count=300, first=0):
    outcomes, seeds = Counter(), range(first, first + count)
    for seed, (outcome, why, seconds) in zip(seeds, pool.map(one_book, seeds), strict=True):
        outcomes[outcome] += 1
        if why or seconds > SLOW:
            config = random_book(seed)
            del config["output"]
            print(f"{outcome} in {seconds:.0f} s: {why}\n  {json.dumps(config)}", flush=True)
    print(dict(outcomes))
    return outcomes["passed"] < LEAST_SHARE * count


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        job = {"answers": answers, "sweep": sweep}[sys.argv[1]]
        sys.exit(job(workers, *map(int, sys.argv[2:])))
