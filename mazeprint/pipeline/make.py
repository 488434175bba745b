"""Has the workers make the mazes and decorations that the lock lacks, and lay out the pages."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from mazeprint.book.decorations import Decoration, Decorations
from mazeprint.config.book import Book
from mazeprint.drawing.items import PrintFile
from mazeprint.drawing.look import Look
from mazeprint.lock.order_list import OrderList
from mazeprint.lock.read_write import decoration_id
from mazeprint.lock.series import EarlierVolume, volume_with
from mazeprint.pages.plan import BookPlan, PagePlan, look_of
from mazeprint.pages.print_files import decorations_on, lay_out, orders_drawn_on
from mazeprint.pipeline.cache import MAZE_FORM, cached_maze, find_maze
from mazeprint.puzzles.puzzle import Order, Puzzle, puzzle_of
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze
from mazeprint.search.attempts import Search, grid_of
from mazeprint.search.candidate import ANY_SCORE, Target
from mazeprint.search.sizing import size_with_area
from mazeprint.support.cache import cached
from mazeprint.support.errors import Refusal, Remedy, about
from mazeprint.support.workers import Workers

_MOST_DRAWS = 40  # For one maze that is no repeat.
_MOST_DRAWS_FOR_ROOM = 18
_DRAWS_WITH_FAR_GATES = 2
_DRAWS_A_SIZE = 6  # After so many, the maze is given a cell less each way.
_NOT_TRIVIAL = Target(60, 45)
# Each run of pages is sent to a worker with the whole plan, so there must not be many.
_MOST_RUNS = 12
_SHORTEST_RUN = 6  # Pages.


def make_mazes(
    order_list: OrderList, orders: Sequence[Order], workers: Workers
) -> dict[int, ScoredMaze]:
    """Return the locked mazes and new ones for these orders, by number.

    No new maze repeats a locked one, an avoided one, or an earlier order's.
    """
    mazes = dict(order_list.kept)
    seen = {scored.maze.fingerprint() for scored in mazes.values()}
    fresh = [order for order in orders if order.number not in mazes]
    # To read one here is as quick as to be sent it, and no worker need start.
    known = {order.number: cached_maze(order.spec) for order in fresh}
    missing = [order.spec for order in fresh if known[order.number] is None]
    found = workers.map("Making mazes", find_maze, missing)
    for order in fresh:
        with (
            order_list.book.reporting_refusals(order.section, order.sheet),
            about(("sections", order.section, "shape")),
        ):
            scored = _with_room_for_markers(known[order.number] or next(found), order, order_list)
            mazes[order.number] = _without_repeating(scored, order.spec, seen, order_list.avoided)
    return mazes


def make_puzzles(
    book: Book, orders: Sequence[Order], mazes: Mapping[int, ScoredMaze]
) -> dict[int, Puzzle]:
    puzzles = {}
    for order in orders:
        with book.reporting_refusals(order.section, order.sheet):
            puzzles[order.number] = puzzle_of(order, mazes[order.number], book.labels)
    return puzzles


def with_roads_paved(puzzles: dict[int, Puzzle], workers: Workers) -> dict[int, Puzzle]:
    """Return the puzzles with their roads paved, or each process that draws one would do that."""
    with_roads = [puzzle for puzzle in puzzles.values() if puzzle.order.has_roads]
    return puzzles | {each.order.number: each for each in workers.map(None, _paved, with_roads)}


def _paved(puzzle: Puzzle) -> Puzzle:
    _ = puzzle.maze  # The puzzle keeps it.
    return puzzle


def make_decorations(
    order_list: OrderList, pages: Sequence[PagePlan], workers: Workers
) -> Decorations:
    """Return the maze of each decoration on these pages, from the lock or newly made."""
    wanted, by_id = decorations_on(pages, order_list.book), dict(order_list.kept_decorations)
    fresh = [decoration for decoration in wanted if decoration_id(decoration) not in by_id]
    found = workers.map(None, make_decoration, fresh)
    for decoration in fresh:
        with order_list.book.reporting_refusals(decoration.section):
            by_id[decoration_id(decoration)] = next(found)
    return {decoration: by_id[decoration_id(decoration)] for decoration in wanted}


def _with_room_for_markers(scored: ScoredMaze, order: Order, order_list: OrderList) -> ScoredMaze:
    """Return this maze, or if its markers would squeeze it, the first redraw with room."""
    if not order_list.is_squeezed(order, scored):
        return scored
    spec, space = order.spec, order.spec.space
    assert space
    for attempt in range(_MOST_DRAWS_FOR_ROOM):
        less, turn = divmod(attempt, _DRAWS_A_SIZE)
        # A small picture may have only one pair of places far apart.
        own = spec.with_any_gates() if turn >= _DRAWS_WITH_FAR_GATES and spec.shape.is_art else spec
        smaller = replace(space, columns=space.columns - less, rows=space.rows - less)
        with suppress(Refusal):
            other = find_maze(replace(own, seed=f"{spec.seed} gates {attempt}", space=smaller))
            if space.holds(other.maze.box) and not order_list.is_squeezed(order, other):
                return other
    return scored


def _without_repeating(
    scored: ScoredMaze, spec: MazeSpec, seen: set[bytes], avoided: Sequence[EarlierVolume]
) -> ScoredMaze:
    """Return this maze, or if it is a repeat, its first redraw that is not. Add it to `seen`."""
    for attempt in range(_MOST_DRAWS):
        earlier = volume_with(scored.maze, avoided)
        if earlier and spec.given_by:
            raise Refusal(spec.given_by, f"this maze is in {earlier} already. Use another.")
        if not earlier and (fingerprint := scored.maze.fingerprint()) not in seen:
            seen.add(fingerprint)
            return scored
        scored = find_maze(spec.redrawn(attempt))
    fixes = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE
    or_others = ', or those under "avoid"' if avoided else ""
    raise Refusal("count", f"mazes this small repeat themselves{or_others}.", *fixes)


def make_decoration(decoration: Decoration) -> ScoredMaze | None:
    if decoration.use == "example":
        return find_maze(decoration.spec)
    return (_ornament if decoration.use == "ornament" else _backdrop)(decoration)


@cached(form=MAZE_FORM)
def _ornament(decoration: Decoration) -> ScoredMaze | None:
    """Make an ornament's maze in one attempt, or return None, since a page can go without it."""
    spec, search = decoration.spec, Search(decoration.spec)
    best = search.run(grid_of(spec, size_with_area(spec, decoration.cells)), _NOT_TRIVIAL, 1)
    return search.result(best) if best and not best.has_swastika else None


@cached(form=MAZE_FORM)
def _backdrop(decoration: Decoration) -> ScoredMaze:
    """Make the maze for a cover's backdrop, which may have any score."""
    spec = replace(decoration.spec, allows_short_cuts=True)  # Nobody solves it.
    search = Search(spec)
    while True:
        best = search.run(grid_of(spec, spec.size), ANY_SCORE, 1)
        if best and not best.has_swastika:
            return search.result(best)


class _PageRun(NamedTuple):
    """Some consecutive pages, with all that a worker needs to lay them out."""

    pages: Sequence[PagePlan]
    plan: BookPlan
    puzzles: Mapping[int, Puzzle]  # Only those on these pages.
    decorations: Decorations


def draw_pages(
    plan: BookPlan,
    look: Look,
    puzzles: Mapping[int, Puzzle],
    decorations: Decorations,
    workers: Workers,
) -> list[PrintFile]:
    """Lay out all of a book's pages, a run of them to each worker, and return its PDFs' content."""
    plan = plan.with_levels_of(puzzles)
    inner = [page for page in plan.pages if page.print_file != "cover"]
    length, runs = max(_SHORTEST_RUN, ceil(len(inner) / _MOST_RUNS)), []
    for start in range(0, len(inner), length):
        pages = inner[start : start + length]
        own = {o.number: puzzles[o.number] for page in pages for o in orders_drawn_on(page)}
        runs.append(_PageRun(pages, plan, own, decorations))
    # The cover chooses among all the mazes, which are here already.
    covers = plan.print_files.get("cover", [])
    draw_cover = partial(lay_out, covers, plan, look, puzzles, decorations)
    drawn, cover = workers.map_beside(draw_cover, _draw_run, runs)
    print_files: dict[str, PrintFile] = {}
    for part in (part for parts in drawn for part in parts):
        print_files.setdefault(part.name, replace(part, pages=[])).pages.extend(part.pages)
    return [*print_files.values(), *cover]


def _draw_run(run: _PageRun) -> list[PrintFile]:
    """Lay out one run of pages, in a worker."""
    return lay_out(run.pages, run.plan, look_of(run.plan.book), run.puzzles, run.decorations)
