"""Builds a 40-maze book for KDP in each theme, and measures its pages from their ink.

    python tests/bench/themes.py [THEME ...]

A build for KDP checks itself. Each line also gives the median share of the page that a maze's box
covers, and the pages on which anything overlaps or any text is hard to read.
"""

import sys
from contextlib import closing
from functools import cache
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pypdfium2

import mazeprint
from mazeprint.pipeline import make
from mazeprint.support.files import bundled_names

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.overlap import overlaps, touches_the_maze, unreadable_text

LEAST_SHARE = 0.4
EDITIONS = list(
    product(("letter", "8.5x8.5in", "6x9in"), ("white", "premium-color"), (False, True))
)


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
        for puzzle in result.report["puzzles"]:
            if touches_the_maze(pdf[puzzle["puzzle"]["page"] - 1], puzzle):
                crossed.append(puzzle["puzzle"]["page"])
        # The title's letters are drawn over its text.
        unreadable = [n for n, page in enumerate(pdf, 1) if n > 1 and unreadable_text(page)]
    return share / width / height, crossed, unreadable


def main(themes):
    make.find_maze = cache(make.find_maze)  # Paper and bleed leave the mazes as they are.
    failures = 0
    for theme in themes:
        for edition in EDITIONS:
            with TemporaryDirectory() as folder:
                try:
                    result = mazeprint.build(config(theme, *edition), Path(folder, "book"))
                except mazeprint.MazeprintError as error:
                    print(theme, *edition, "FAILED", error, flush=True)
                    failures += 1
                    continue
                share, crossed, unreadable = measure(result)
            failures += bool(share < LEAST_SHARE or crossed or unreadable)
            found = f"box {share:.1%}, overlaps {crossed}, unreadable {unreadable}"
            print(theme, *edition, found, flush=True)
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(sys.argv[1:] or bundled_names("themes"))))
