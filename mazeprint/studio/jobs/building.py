"""The jobs that write files: the build, and the lock."""

from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.config.printer import inches
from mazeprint.output import names
from mazeprint.output.folder import usual_folder
from mazeprint.output.pictured_pages import pages_as_pictures
from mazeprint.pipeline.build import build
from mazeprint.pipeline.lock import set_lock_aside, write_lock
from mazeprint.studio.jobs.drafts import Draft, progress_to, workers_telling
from mazeprint.studio.jobs.table import Tell
from mazeprint.support.confinement import is_off_limits
from mazeprint.support.errors import MazeprintError, Problem, plural
from mazeprint.support.processes import cores


def build_book(tell: Tell, draft: Draft) -> None:
    book = draft.book()
    folder = usual_folder(book.stem)
    for path in folder, folder / names.MANIFEST, folder / names.REPORT:
        if is_off_limits(path):
            message = "is a link that leads out of the studio's folder. Remove the link."
            raise MazeprintError(Problem(message, str(path)))
    report = build(book, folder, jobs=cores(), progress=progress_to(tell), cache=True).report
    tell(
        built={
            "folder": str(folder.absolute()),
            "pdfs": [_pdf(folder / name, book.stem) for name in report["pdfs"]],
            "pictures": [f for f in ("cutout", "previews") if f in book.config.output.formats],
            "pages": report["pages"],
            "mazes": len(report["puzzles"]),
            "checked": _order_for(book) if book.printer.commercial else None,
            "warnings": [
                *report["warnings"],
                *report["unasked"],
                *pages_as_pictures(report),
                *report["reminders"],
            ],
        }
    )


def lock(tell: Tell, draft: Draft) -> None:
    with workers_telling(tell) as workers:
        path, edition, earlier, warnings = write_lock(draft.book(), workers)
    note = (
        f"Locked. In every later edition, {plural(len(edition.orders), 'maze')} will be just as "
        f"now, unless you ask for others. Keep the file {path} with this book."
    )
    also = ["The earlier lock is kept too."] if earlier else []
    also += dict.fromkeys(f"Note: {warning.message}" for warning in warnings)
    tell(note=" ".join([note, *also]))


def unlock(tell: Tell, draft: Draft) -> None:
    tell(note=f"Unlocked. The lock is kept as {set_lock_aside(draft.book())}.")


def _order_for(book: Book) -> dict[str, str]:
    """What the printer's own form will ask."""
    bleed = "with bleed" if book.bleed.outer else "no bleed"
    order = f"{inches(book.config.page.sides)}, {book.paper.name} paper, {bleed}"
    return {"printer": book.printer.name, "order": order}


def _pdf(path: Path, stem: str) -> dict[str, str | int]:
    return {"name": path.name, "ending": path.stem.removeprefix(stem), "bytes": path.stat().st_size}
