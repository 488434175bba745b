"""Has the workers lay out a book's pages, each a run of them at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.layout.items import Volume
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.theme import Theme
from mazeprint.layout.volumes import lay_out, orders_drawn_on
from mazeprint.puzzles.decorations import Decorations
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
    theme: Theme,
    puzzles: Mapping[int, Puzzle],
    decorations: Decorations,
    workers: Workers,
) -> list[Volume]:
    inner = [page for page in plan.pages if page.volume != "cover"]
    length, runs = max(_SHORTEST_RUN, ceil(len(inner) / _MOST_RUNS)), []
    for start in range(0, len(inner), length):
        pages = inner[start : start + length]
        own = {o.number: puzzles[o.number] for page in pages for o in orders_drawn_on(page)}
        runs.append(_PageRun(pages, plan, theme.book, own, decorations))
    volumes: dict[str, Volume] = {}
    for part in (part for parts in workers.map(None, _draw_run, runs) for part in parts):
        volumes.setdefault(part.name, replace(part, pages=[])).pages.extend(part.pages)
    # The cover chooses among all the mazes, which are here already.
    cover = lay_out(plan.volumes.get("cover", []), plan, theme, puzzles, decorations)
    return [*volumes.values(), *cover]


def _draw_run(run: _PageRun) -> list[Volume]:
    return lay_out(run.pages, run.plan, Theme.of(run.book), run.puzzles, run.decorations)
