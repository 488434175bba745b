"""The figures in docs/worksheets.md: python tests/bench/lessons.py [forks] [follow] [week]"""

import sys
import tempfile
import time
from pathlib import Path

import pypdfium2
import yaml

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.support.processes import core_count
from mazeprint.support.workers import Workers

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.lessons import proved_way, routes_through

LEVELS = "beginner", "easy", "medium", "hard", "expert"
SHEETS = 300
# Each with how many different questions it has, or None for more than a sheet holds.
LESSONS = [
    ({"times": 7}, 10),
    ({"times": [2, 5, 10]}, 30),
    ({"times": "2-9", "divided_by": "2-9", "missing": True}, None),
    ({"plus": "within 10"}, 45),
    ({"plus": "within 20", "minus": "within 20"}, None),
    ({"plus": "within 100", "minus": "within 100", "missing": True}, None),
    ({"plus": "4 digits", "minus": "4 digits", "times": "3 digits"}, None),
]
RULES = [
    ({"multiples_of": 7}, lambda sign: int(sign) % 7 == 0),
    ("even", lambda sign: int(sign) % 2 == 0),
    ("odd", lambda sign: int(sign) % 2 == 1),
    ({"letter": "b"}, "b".__eq__),
    ({"word": "said"}, "said".__eq__),
    ({"right": ["cat", "hat"], "wrong": ["cot", "hit"]}, lambda sign: sign.endswith("at")),
]
SHAPES = "rectangle", "heart", "circle", "star", "cat"


def built(sections, seed):
    config = {"template": "worksheet", "page": "a4", "seed": seed, "sections": sections}
    with tempfile.TemporaryDirectory() as folder, Workers(core_count()) as workers:
        result = mazeprint.build(config, folder, jobs=core_count())
        assert audit(result.folder, workers)[1] == []
    return result.report["puzzles"]


def show_ways(name, puzzles):
    lengths = sorted({len(proved_way(puzzle["rooms"])) for puzzle in puzzles})
    print(f"{name}: {len(puzzles)} sheets, ways of {lengths}")


def forks():
    """Prove the way of every sheet. For what a guesser can do, see cheats.py."""
    for lesson, different in LESSONS:
        sections = [{"forks": lesson, "difficulty": n, "count": SHEETS // 5} for n in LEVELS]
        puzzles = built(sections, str(lesson))
        for rooms in (puzzle["rooms"] for puzzle in puzzles):
            asked = {room["question"] for room in rooms}
            assert len(asked) == min(len(rooms), different or len(rooms))
        show_ways(lesson, puzzles)


def follow():
    count = SHEETS // len(RULES) // len(LEVELS)
    for rule, fits in RULES:
        sections = [
            {"follow": rule, "difficulty": level, "count": count, "shape": SHAPES}
            for level in LEVELS
        ]
        puzzles = built(sections, str(rule))
        assert all(routes_through(puzzle, fits) == [puzzle["route"]] for puzzle in puzzles)
        lengths = [len(puzzle["route"]) for puzzle in puzzles]
        print(f"{rule}: {len(puzzles)} sheets, one route each, of {min(lengths)}-{max(lengths)}")


def week():
    """As it is shipped; and with a maze of each child's name, which is the slowest kind."""
    configs = Path(__file__).parents[2] / "configs"
    config = yaml.safe_load((configs / "week.yaml").read_text("utf-8"))
    config["names"] = str(configs / config["names"])
    for friday in config["sections"][-1], {"shape": {"text": "{NAME}"}}:
        with tempfile.TemporaryDirectory() as folder:
            start, sections = time.perf_counter(), [*config["sections"][:-1], friday]
            result = mazeprint.build(config | {"sections": sections}, folder, jobs=core_count())
            seconds = time.perf_counter() - start
            with pypdfium2.PdfDocument(result.pdf) as pdf:
                texts = (page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]) for page in pdf)
                least = min(text.get_font_size() for page in texts for text in page)
        report = result.report
        print(f"{report['pages']} sheets in {seconds:.1f} s, smallest type {least:g} pt")
        print(*report["warnings"], sep="\n")


if __name__ == "__main__":
    for measure in forks, follow, week:
        if measure.__name__ in (sys.argv[1:] or [measure.__name__]):
            measure()
