"""The jobs that go through the whole book: to survey it, build it, and lock or unlock it."""

from pathlib import Path

from mazeprint.book.feedback import warnings_of_kinds
from mazeprint.book.level_feedback import level_warnings
from mazeprint.config.book import Book
from mazeprint.config.printer import inches
from mazeprint.output import names
from mazeprint.output.folder import default_output_folder
from mazeprint.output.report import pages_as_pictures
from mazeprint.pages.corridors import check_corridors
from mazeprint.pages.print_files import lay_out
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.build import build
from mazeprint.pipeline.lock import move_lock_to_backup, write_lock
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.puzzles.puzzle import scale_of
from mazeprint.score.scale import USUAL_SCALE
from mazeprint.studio.jobs.drafts import Draft, opened, progress_reporter, workers_telling
from mazeprint.studio.protocol import Tell, as_data
from mazeprint.support.errors import MazeprintError, Problem, plural
from mazeprint.support.files import is_off_limits
from mazeprint.support.processes import core_count


def survey(tell: Tell, draft: Draft) -> None:
    """Make and lay out every maze as a build would, and send the scores and the warnings."""
    open_book = opened(draft)
    order_list, plan, look, _ = open_book.prepared
    book, orders = order_list.book, order_list.orders
    with advising(open_book.book), workers_telling(tell) as workers:
        puzzles = make_puzzles(book, orders, make_mazes(order_list, orders, workers))
        made = list(puzzles.values())
        scores = [round(puzzle.metrics.score, 1) for puzzle in made]
        tell(scores=scores, levelEdges=(scale_of(made) or USUAL_SCALE).edges)
        decorations = make_decorations(order_list, plan.pages, workers)
        drawn = []
        for page in plan.pages:
            drawn += lay_out([page], plan, look, puzzles, decorations)
            tell()  # To hear whether it is still wanted.
        warnings = check_corridors(drawn, puzzles, plan.book, look)
    tell(warnings=as_data(warnings + level_warnings(book, made) + warnings_of_kinds(book, made)))


def build_book(tell: Tell, draft: Draft) -> None:
    """Build the book into its usual folder, and send a summary of what was written."""
    book = draft.book()
    folder = default_output_folder(book.stem)
    for path in folder, folder / names.MANIFEST, folder / names.REPORT:
        if is_off_limits(path):
            message = "is a link that leads out of the studio's folder. Remove the link."
            raise MazeprintError(Problem(message, str(path)))
    progress = progress_reporter(tell)
    report = build(book, folder, jobs=core_count(), progress=progress, cache=True).report
    tell(
        built={
            "folder": str(folder.absolute()),
            "pdfs": [_pdf_facts(folder / name, book.stem) for name in report["pdfs"]],
            "pictures": [f for f in ("cutout", "previews") if f in book.config.output.formats],
            "pages": report["pages"],
            "mazes": len(report["puzzles"]),
            "checked": _print_order(book) if book.printer.commercial else None,
            "warnings": [
                *report["warnings"],
                *report["other_levels"],
                *report["unasked"],
                *pages_as_pictures(report),
                *report["reminders"],
            ],
        }
    )


def lock(tell: Tell, draft: Draft) -> None:
    """Write the book's lock, and send a note that says so."""
    with workers_telling(tell) as workers:
        path, order_list, earlier, warnings = write_lock(draft.book(), workers)
    note = (
        f"Locked. In every later edition, {plural(len(order_list.orders), 'maze')} will be just as "
        f"now, unless you ask for others. Keep the file {path} with this book."
    )
    also = ["The earlier lock is kept too."] if earlier else []
    also += dict.fromkeys(f"Note: {warning.message}" for warning in warnings)
    tell(note=" ".join([note, *also]))


def unlock(tell: Tell, draft: Draft) -> None:
    """Set the book's lock aside, and send a note that says where it is kept."""
    tell(note=f"Unlocked. The lock is kept as {move_lock_to_backup(draft.book().document.path)}.")


def _print_order(book: Book) -> dict[str, str]:
    """Return the printer's name, and the size, paper and bleed that its order form will ask."""
    bleed = "with bleed" if book.bleed.outer else "no bleed"
    order = f"{inches(book.config.page.sides)}, {book.paper.name} paper, {bleed}"
    return {"printer": book.printer.name, "order": order}


def _pdf_facts(path: Path, stem: str) -> dict[str, str | int]:
    """Return a PDF's name, what that adds to the book's name, and its size in bytes."""
    return {"name": path.name, "ending": path.stem.removeprefix(stem), "bytes": path.stat().st_size}
