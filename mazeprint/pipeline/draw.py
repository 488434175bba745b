"""Has the workers lay out a book's pages, each a run of them at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.drawing.items import PrintFile
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.print_files import lay_out, orders_drawn_on
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.workers import Workers

# Each run is sent with the whole plan, so there must not be many.
_SHORTEST_RUN, _MOST_RUNS = 6, 12


class _PageRun(NamedTuple):
    pages: Sequence[PagePlan]
    plan: BookPlan
    book: Book
    puzzles: Mapping[int, Puzzle]  # Only those on these pages.
    decorations: Decorations


def draw_pages(
    plan: BookPlan,
    look: Look,
    puzzles: Mapping[int, Puzzle],
    decorations: Decorations,
    workers: Workers,
) -> list[PrintFile]:
    inner = [page for page in plan.pages if page.print_file != "cover"]
    length, runs = max(_SHORTEST_RUN, ceil(len(inner) / _MOST_RUNS)), []
    for start in range(0, len(inner), length):
        pages = inner[start : start + length]
        own = {o.number: puzzles[o.number] for page in pages for o in orders_drawn_on(page)}
        runs.append(_PageRun(pages, plan, look.book, own, decorations))
    print_files: dict[str, PrintFile] = {}
    for part in (part for parts in workers.map(None, _draw_run, runs) for part in parts):
        print_files.setdefault(part.name, replace(part, pages=[])).pages.extend(part.pages)
    # The cover chooses among all the mazes, which are here already.
    cover = lay_out(plan.print_files.get("cover", []), plan, look, puzzles, decorations)
    return [*print_files.values(), *cover]


def _draw_run(run: _PageRun) -> list[PrintFile]:
    return lay_out(run.pages, run.plan, Look.of(run.book), run.puzzles, run.decorations)
