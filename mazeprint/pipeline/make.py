"""Has the workers make the mazes and decorations that the lock does not hold."""

from collections.abc import Mapping, Sequence

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.lock.edition import Edition
from mazeprint.lock.series import EarlierBook, book_with
from mazeprint.lock.stored import decoration_id
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.print_files import decorations_on
from mazeprint.pipeline.cache import cached_maze, find_maze
from mazeprint.pipeline.decorations import make_decoration
from mazeprint.puzzles.puzzle import Order, Puzzle, puzzle_of
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze
from mazeprint.support.errors import Refusal, Remedy, about
from mazeprint.support.workers import Workers

_MOST_DRAWS = 40


def make_mazes(
    edition: Edition, orders: Sequence[Order], workers: Workers
) -> dict[int, ScoredMaze]:
    """By the orders' numbers. None repeats a locked maze, an avoided one, or an earlier order's."""
    mazes = dict(edition.kept)
    seen = {scored.maze.fingerprint() for scored in mazes.values()}
    fresh = [order for order in orders if order.number not in mazes]
    # To read one here is as quick as to be sent it, and no worker need start.
    known = {order.number: cached_maze(order.spec) for order in fresh}
    missing = [order.spec for order in fresh if known[order.number] is None]
    found = workers.map("Making mazes", find_maze, missing)
    for order in fresh:
        with (
            edition.book.reporting_refusals(order.section, order.sheet),
            about(("sections", order.section, "shape")),
        ):
            scored = known[order.number] or next(found)
            mazes[order.number] = _unseen(scored, order.spec, seen, edition.avoided)
    return mazes


def make_puzzles(
    book: Book, orders: Sequence[Order], mazes: Mapping[int, ScoredMaze]
) -> dict[int, Puzzle]:
    puzzles = {}
    for order in orders:
        with book.reporting_refusals(order.section, order.sheet):
            puzzles[order.number] = puzzle_of(order, mazes[order.number], book.labels)
    return puzzles


def make_decorations(edition: Edition, pages: Sequence[PagePlan], workers: Workers) -> Decorations:
    wanted, by_id = decorations_on(pages, edition.book), dict(edition.kept_decorations)
    fresh = [decoration for decoration in wanted if decoration_id(decoration) not in by_id]
    found = workers.map(None, make_decoration, fresh)
    for decoration in fresh:
        with edition.book.reporting_refusals(decoration.section):
            by_id[decoration_id(decoration)] = next(found)
    return {decoration: by_id[decoration_id(decoration)] for decoration in wanted}


def _unseen(
    scored: ScoredMaze, spec: MazeSpec, seen: set[bytes], avoided: Sequence[EarlierBook]
) -> ScoredMaze:
    """This maze, or if it has been seen, the first of its redraws that has not."""
    for attempt in range(_MOST_DRAWS):
        earlier = book_with(scored.maze, avoided)
        if earlier and spec.given_by:
            raise Refusal(spec.given_by, f"this maze is in {earlier} already. Use another.")
        if not earlier and (fingerprint := scored.maze.fingerprint()) not in seen:
            seen.add(fingerprint)
            return scored
        scored = find_maze(spec.redrawn(attempt))
    fixes = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE
    or_others = ', or those under "avoid"' if avoided else ""
    raise Refusal("count", f"mazes this small repeat themselves{or_others}.", *fixes)
