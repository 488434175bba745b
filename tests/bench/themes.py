"""Builds a 40-maze book for KDP in each theme, and measures its pages from their ink.

    python tests/bench/themes.py [THEME ...]

A build for KDP checks itself. Each line also gives the median share of the page that a maze's box
covers, and the pages on which anything overlaps or any text is hard to read.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import cycle, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pypdfium2

import mazeprint
from mazeprint.support.files import bundled_names

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.overlap import overlaps, touches_the_maze, unreadable_text

LEAST_SHARE = 0.4
TRIMS = "letter", "8.5x8.5in", "6x9in"
PAPERS = list(product(("white", "premium-color"), (False, True)))  # With and without bleed.


def config(theme, size, paper, bleed):
    return {
        "title": f"{theme.replace('-', ' ').title()} Mazes",
        "template": "kids",
        "theme": theme,
        "printer": {"name": "kdp", "paper": paper},
        "page": {"size": size, "bleed": bleed},
        "cover": {"badges": ["Ages 4-8"]},
        "sections": [{"count": 40, "difficulty": {"from": "beginner", "to": "expert"}}],
        "output": {"formats": ["pdf"]},
    }


def measure(result):
    width, height = result.report["page_size"]
    boxes = [puzzle["puzzle"]["box"] for puzzle in result.report["puzzles"]]
    share = median((right - left) * (top - foot) for left, foot, right, top in boxes)
    with closing(pypdfium2.PdfDocument(result.pdf)) as pdf:
        crossed = [n for n, page in enumerate(pdf, 1) if overlaps(page)]
        # The flag on terraces flies beyond their outline, and would be taken for a marker.
        for puzzle in (own for own in result.report["puzzles"] if own["kind"] != "terraces"):
            if touches_the_maze(pdf[puzzle["puzzle"]["page"] - 1], puzzle):
                crossed.append(puzzle["puzzle"]["page"])
        # The title's letters are drawn over its text.
        unreadable = [n for n, page in enumerate(pdf, 1) if n > 1 and unreadable_text(page)]
    return share / width / height, crossed, unreadable


def one_book(edition):
    """Whether it fails, and what was found."""
    with TemporaryDirectory() as folder:
        try:
            result = mazeprint.build(config(*edition), Path(folder, "book"))
        except mazeprint.MazeprintError as error:
            return True, f"FAILED {error}"
        share, crossed, unreadable = measure(result)
    found = f"box {share:.1%}, overlaps {crossed}, unreadable {unreadable}"
    is_faulty = bool(share < LEAST_SHARE or crossed or unreadable)
    return is_faulty, " ".join([found, *result.report["warnings"]])


def main(themes):
    editions = [(*book, *paper) for book, paper in zip(product(themes, TRIMS), cycle(PAPERS))]
    failures = 0
    with ProcessPoolExecutor() as pool:
        for edition, (is_faulty, found) in zip(editions, pool.map(one_book, editions), strict=True):
            print(*edition, found, flush=True)
            failures += is_faulty
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(sys.argv[1:] or bundled_names("themes"))))
