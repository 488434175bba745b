"""The pipeline."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeprint.config.book import Book
from mazeprint.folder import staged
from mazeprint.layout.corridors import check_corridors, check_corridors_can_fit
from mazeprint.layout.pages import lay_out
from mazeprint.layout.plan import plan_pages
from mazeprint.layout.prose import check_prose
from mazeprint.loading import Source, load
from mazeprint.making import make_puzzles
from mazeprint.render.outputs import check_formats, write_outputs
from mazeprint.render.report import report, write_json
from mazeprint.search.ordering import orders_for
from mazeprint.search.review import level_warnings
from mazeprint.workers import Progress, Workers


@dataclass(frozen=True)
class BuildResult:
    """What a build wrote. `report` is the content of report.json."""

    folder: Path
    pdf: Path
    report: dict[str, Any]


def build(
    book: Book | Source,
    output: str | os.PathLike[str] | None = None,
    *,
    jobs: int = 1,
    progress: Progress | None = None,
) -> BuildResult:
    """Builds a book into the folder `output`, by default output/<config's name>.

    `progress` is called with the name of a stage, the steps done and their total.
    """
    book = book if isinstance(book, Book) else load(book)
    folder = Path("output", book.stem) if output is None else Path(output)
    orders = orders_for(book)
    plan = plan_pages(book, orders)
    check_prose(book)
    check_formats(book, orders)
    check_corridors_can_fit(book, plan)
    with staged(folder, book.stem) as stage, Workers(jobs, progress) as workers:
        puzzles = make_puzzles(book, orders, workers)
        volumes = lay_out(book, plan, puzzles)
        warnings = check_corridors(book, plan, puzzles, volumes) + level_warnings(book, puzzles)
        write_outputs(book, puzzles, volumes, stage, workers)
        facts = report(book, puzzles, volumes, warnings)
        write_json(facts, stage / "report.json", indent=1)
    return BuildResult(folder, folder / volumes[0].file, facts)
