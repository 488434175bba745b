"""The pipeline."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeprint.config.book import Book
from mazeprint.editions.lock import edition_of
from mazeprint.layout.corridors import check_corridors, check_corridors_can_fit
from mazeprint.layout.plan import plan_pages
from mazeprint.layout.preflight import preflight
from mazeprint.layout.text_check import check_text
from mazeprint.layout.volumes import lay_out
from mazeprint.output import names
from mazeprint.output.folder import staged
from mazeprint.output.formats import check_formats, write_outputs
from mazeprint.output.report import report
from mazeprint.pipeline.load import Source, load
from mazeprint.pipeline.make import make_puzzles
from mazeprint.puzzles.level_warnings import level_warnings
from mazeprint.support.files import write_json
from mazeprint.support.workers import Progress, Workers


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
    edition = edition_of(book if isinstance(book, Book) else load(book))
    book, orders = edition.book, edition.orders
    folder = Path("output", book.stem) if output is None else Path(output)
    plan = plan_pages(book, orders)
    check_text(book)
    check_formats(book, orders)
    warnings = edition.warnings + preflight(book, plan, orders)
    check_corridors_can_fit(book, plan)
    with staged(folder, book.stem) as stage, Workers(jobs, progress) as workers:
        puzzles = make_puzzles(edition, workers)
        volumes = lay_out(book, plan, puzzles)
        warnings += check_corridors(book, plan, puzzles, volumes) + level_warnings(book, puzzles)
        write_outputs(book, puzzles, volumes, stage, workers)
        facts = report(book, puzzles, volumes, warnings)
        write_json(facts, stage / names.REPORT)
        if book.printer.commercial:
            from mazeprint.check.audit import require_pass  # Slow to import, and seldom needed.

            require_pass(stage, workers)
    return BuildResult(folder, folder / names.pdf(book.stem), facts)
