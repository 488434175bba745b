"""Goes through the whole book as a build would, for its scores and for all that is wrong."""

from mazeprint.book.level_warnings import level_warnings
from mazeprint.pages.corridors import check_corridors
from mazeprint.pages.print_files import lay_out
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.studio.jobs.drafts import Draft, opened, workers_telling
from mazeprint.studio.jobs.table import Tell
from mazeprint.studio.problems import as_data


def survey(tell: Tell, draft: Draft) -> None:
    open_book = opened(draft)
    edition, plan, theme, _ = open_book.prepared
    book, orders = edition.book, edition.orders
    with advising(open_book.book), workers_telling(tell) as workers:
        puzzles = make_puzzles(book, orders, make_mazes(edition, orders, workers))
        tell(scores=[round(puzzle.metrics.score, 1) for puzzle in puzzles.values()])
        decorations = make_decorations(edition, plan.pages, workers)
        drawn = []
        for page in plan.pages:
            drawn += lay_out([page], plan, theme, puzzles, decorations)
            tell()  # To hear whether it is still wanted.
        warnings = check_corridors(drawn, puzzles, theme)
    tell(warnings=as_data(warnings + level_warnings(book, list(puzzles.values()))))
