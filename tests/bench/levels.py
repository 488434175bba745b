"""Measures the levels of whole books: python tests/bench/levels.py [sweep|ramps|edits] [THEME ...]

sweep  every theme, in three templates and on three pages, as a ramp, as sections of single words
       and as sections of different corridors. It exits with 1 if any book has a fault.
ramps  a ramp of 40 from beginner to expert for each theme, with `kids` on Letter.
edits  how many mazes of other sections change when one section's count does.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product
from pathlib import Path
from tempfile import TemporaryDirectory

from scipy.stats import spearmanr

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.levels import built_book, faults_of_levels
from support.solvers import depth_first, nearest_fork

import mazeprint
from mazeprint.config.difficulty import LEVELS
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.support.files import bundled_names

RAMP = {"from": "beginner", "to": "expert"}
CORRIDORS = {"kids": (12, 9, 7), "large-print": (12, 10, 8), "book": (8, 5, 4)}  # In mm.
PAGES = "letter", "8.5x8.5in", "6x9in"
FORMS = "ramp", "words", "corridors"


def sections(form, template):
    if form == "ramp":
        return [{"count": 10, "difficulty": RAMP}]
    if form == "words":
        return [{"title": level, "count": 2, "difficulty": level} for level in LEVELS]
    levels = "beginner", {"from": "easy", "to": "medium"}, {"from": "hard", "to": "expert"}
    pairs = zip(CORRIDORS[template], levels, strict=True)
    return [{"count": 3, "corridor": f"{mm}mm", "difficulty": level} for mm, level in pairs]


def one_of_the_sweep(case):
    theme, template, page, form = case
    config = {"seed": " ".join(case), "theme": theme, "template": template, "page": page}
    with TemporaryDirectory() as folder:
        try:
            report, mazes = built_book(config | {"sections": sections(form, template)}, folder)
        except mazeprint.MazeprintError as error:
            return [f"refused: {error}"], 0, 0
    puzzles = report["puzzles"]
    off = sum(abs(puzzle["score"] - puzzle["target"]) > 2 for puzzle in puzzles)
    return [*faults_of_levels(report, mazes), *report["warnings"]], len(puzzles), off


def sweep(themes, pool):
    cases = list(product(themes, CORRIDORS, PAGES, FORMS))
    faulty = total = off_target = 0
    for case, (faults, mazes, off) in zip(cases, pool.map(one_of_the_sweep, cases), strict=True):
        faulty, total, off_target = faulty + bool(faults), total + mazes, off_target + off
        for fault in faults:
            print(*case, fault, flush=True)
    print(f"{faulty} of {len(cases)} books have a fault or a warning")
    print(f"{off_target} of {total} mazes are more than 2 points off their target")
    return faulty


def one_ramp(theme):
    config = {"theme": theme, "template": "kids", "page": "letter", "style": {"levels": True}}
    with TemporaryDirectory() as folder:
        report, mazes = built_book(config | {"sections": {"count": 40, "difficulty": RAMP}}, folder)
    puzzles = report["puzzles"]
    efforts = [puzzle["metrics"]["effort"] for puzzle in puzzles]
    ranks = [LEVELS.index(puzzle["level"]) for puzzle in puzzles]
    solved = [spearmanr(range(40), list(map(s, mazes)))[0] for s in (depth_first, nearest_fork)]
    is_good = len(set(ranks)) == 5 and efforts[-1] >= 5 * efforts[0] and min(solved) >= 0.9
    is_good &= not (report["warnings"] or faults_of_levels(report, mazes))
    print(
        f"{theme:11} {len(set(ranks))} words, {efforts[-1] / efforts[0]:.1f} times the effort, "
        f"Spearman {solved[0]:.3f} and {solved[1]:.3f}; "
        f"the level falls {sum(a > b for a, b in pairwise(ranks))} times; "
        f"{len({puzzle['caption'] for puzzle in puzzles})} captions",
        flush=True,
    )
    return not is_good


def ramps(themes, pool):
    return sum(pool.map(one_ramp, themes))


def edits(themes, _):
    def specs(theme, levels, counts):
        own = [{"count": n, "difficulty": d} for n, d in zip(counts, levels, strict=True)]
        book = mazeprint.load({"theme": theme, "template": "kids", "sections": own})
        return [(order.section, order.spec) for order in prepare_orders(book).order_list.orders]

    ramps = [{"from": first, "to": last} for first, last in pairwise(LEVELS[:4])]
    books = {"words": LEVELS[1:4], "mixed": ["easy", ramps[1], "hard"], "ramps": ramps}
    for name, levels in books.items():
        changed = []
        for theme in themes:
            before = specs(theme, levels, [10, 10, 10])
            for edited, by in product(range(3), (-1, 1, 2)):
                after = specs(theme, levels, [10 + by * (n == edited) for n in range(3)])
                changed += [each not in after for each in before if each[0] != edited]
        print(f"{name}: a new count changes {sum(changed) / len(changed):.1%} of the other mazes")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (sweep, ramps, edits)}
    chosen = [parts[word] for word in sys.argv[1:] if word in parts] or parts.values()
    named = [word for word in sys.argv[1:] if word not in parts]
    with ProcessPoolExecutor() as workers:
        failures = [part(named or bundled_names("themes"), workers) for part in chosen]
    sys.exit(any(failures))
