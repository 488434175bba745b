"""Checks a built folder: every page, every maze and the cover."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from itertools import groupby, islice
from operator import call
from pathlib import Path
from typing import Any

import pypdfium2

from mazeprint.check.claims import Finding, Report, read_report
from mazeprint.check.rules import Fault, booklet_faults, cover_faults, interior_faults, page_faults
from mazeprint.check.survey import Survey, is_blank, scanned, survey
from mazeprint.config.document import Document, read_document
from mazeprint.config.printer import Paper, Printer, inches
from mazeprint.config.validate import validate
from mazeprint.kinds.table import reported_kind
from mazeprint.output import names
from mazeprint.proof.claims import ClaimedPuzzle
from mazeprint.support.errors import FailedCheck, MazeprintError, Problem, plural
from mazeprint.support.files import bundled, bundled_names
from mazeprint.support.workers import Workers

_OF_THE_WHOLE_BOOK = "page size", "blank pages", "annotations"  # No one page's file is to blame.
_NOT_BLANK = Fault(1, "barcode", "its area is not blank.", "Clear it.")
_BAD_BARCODE = Fault(1, "barcode", "what is in its area does not scan.", "Build the book again.")
_FIXES_FOR_OWN_PAGES = {  # In place of those that suit the pages which mazeprint draws.
    "font": "Export it again with its fonts embedded.",
    "bleed": "Export it with a bleed, or keep it inside the margins.",
}
_PDF_X_CHECKED = (
    "Of PDF/X-1a, the label, output intent, page boxes, fonts, colour spaces and transparency "
    "were checked; that is not the whole standard."
)
_LARGEST_BLOCK_KEPT = 30_000_000  # Bytes. glibc stops at 32 MiB.


Surveys = dict[str, list[Survey]]  # By the name of each PDF.


def audit(folder: Path, workers: Workers) -> tuple[Report, list[Finding]]:
    """Check a built folder's PDFs against its report, and return the report and the findings."""
    report = read_report(folder)
    papers = filter(None, [report, report.also])
    findings = [finding for each in papers for finding in _findings(folder, each, workers)]
    return report, list(dict.fromkeys(findings))


def what_passed(report: Report, folder: Path) -> str:
    """Return the sentences that tell the user what was checked, for a book with no findings."""
    printer, _ = _printer_and_paper_in_report(report, folder)
    name, trim = report.printer.name, report.page_size
    where = "printed pages of both sizes" if report.also else "printed pages"
    sentences = [f"{plural(len(report.puzzles), 'maze')} proved from the {where}."]
    if name == "home":
        return sentences[0]
    if doubt := printer.trim_warning(trim):
        sentences.append(f"The files break none of the rules on file for {name}, but {doubt}")
    elif printer.trims or (printer.smallest and printer.largest):
        sentences.append(f"The files meet the published rules of {name}.")
    else:
        sentences.append(
            f"The files break none of the rules on file for {name}. Those have no page sizes, "
            f"so see for yourself that it offers {inches(trim)}."
        )
    if printer.pdf_x:
        sentences.append(_PDF_X_CHECKED)
    return " ".join(sentences)


def require_pass(folder: Path, workers: Workers) -> None:
    """Check a built folder, and raise FailedCheck if anything is found wrong."""
    if findings := audit(folder, workers)[1]:
        last = Problem("the book failed its check, so nothing was written.")
        raise FailedCheck(*(Problem(str(finding)) for finding in findings), last)


def _findings(folder: Path, report: Report, workers: Workers) -> list[Finding]:
    """Return what is wrong with the pages and the mazes of the book on one size of paper."""
    printer, paper = _printer_and_paper_in_report(report, folder)
    with_ink = printer.commercial or printer.margin > 0 or not paper.color
    surveys = _surveys(folder, report, workers, with_ink=with_ink)
    structures = [
        partial(_structure_faults, folder / name, printer, _is_in_color(name, report, paper))
        for name in surveys
        if printer.commercial
    ]
    # A page of several keys is slow to load, so its mazes are proved together.
    batches = [list(puzzles) for _, puzzles in groupby(report.puzzles, _key_page)]
    proofs = [partial(_prove_batch, folder, batch) for batch in batches]
    jobs: list[Callable[[], Any]] = [*structures, *proofs]  # The longest first.
    results = workers.map("Proving pages", call, jobs)
    of_structure = dict(zip(surveys, islice(results, len(structures)), strict=False))
    faults = _faults(folder, report, surveys, of_structure, printer, paper)
    findings = [_finding(name, fault, report) for name, fault in faults]
    return findings + [finding for found in results for finding in found]


def _surveys(folder: Path, report: Report, workers: Workers, *, with_ink: bool) -> Surveys:
    """Measure every page of each PDF that holds a maze, a key or the cover."""
    drawings = (drawn for each in report.puzzles for drawn in (each.puzzle, each.key) if drawn)
    files = [drawn.file for drawn in drawings] + ([report.cover.file] if report.cover else [])
    surveys: Surveys = {name: [] for name in files}
    jobs = []
    for name in reversed(surveys):  # The cover takes longest, so it comes first.
        with _opened(folder / name) as pdf:
            jobs += [(name, index) for index in range(len(pdf))]
    measured = workers.map("Measuring pages", partial(_survey_page, folder, with_ink), jobs)
    for (name, _), page in zip(jobs, measured, strict=True):
        surveys[name].append(page)
    return surveys


def _is_in_color(name: str, report: Report, paper: Paper) -> bool:
    """Whether the PDF of this name may have colour."""
    return paper.color or bool(report.cover and name == report.cover.file)


def _structure_faults(path: Path, printer: Printer, in_color: bool) -> list[Fault]:
    from mazeprint.check.structure import structure_faults  # Slow to import.

    return list(structure_faults(path, printer, in_color=in_color))


def _faults(
    folder: Path,
    report: Report,
    surveys: Surveys,
    of_structure: dict[str, list[Fault]],
    printer: Printer,
    paper: Paper,
) -> Iterator[tuple[str, Fault]]:
    """Yield the faults of all but the mazes, each with the name of its PDF."""
    main, cover = report.main_file, report.cover
    yield from ((main, fault) for fault in interior_faults(surveys[main], report, printer, paper))
    for name, pages in surveys.items():
        in_color = _is_in_color(name, report, paper)
        for number, page in enumerate(pages, 1):
            yield from ((name, f) for f in page_faults(number, page, printer, in_color=in_color))
        yield from ((name, fault) for fault in of_structure.get(name, []))
    yield from _incomplete(folder, report, surveys)
    if cover:
        faults = cover_faults(surveys[cover.file][0], len(surveys[main]), report, printer, paper)
        yield from ((cover.file, fault) for fault in faults)
        with _opened(folder / cover.file) as pdf:
            has_own = printer.cover.own_barcode and scanned(pdf[0], cover.barcode)
            if not (cover.own_back or has_own or is_blank(pdf[0], cover.barcode)):
                yield cover.file, _BAD_BARCODE if printer.cover.own_barcode else _NOT_BLANK


def _incomplete(folder: Path, report: Report, surveys: Surveys) -> Iterator[tuple[str, Fault]]:
    """Yield a fault for each page that lacks text, and for a booklet that is not the book."""
    for name, claimed in report.pdfs.items():
        pages = zip(surveys.get(name, []), claimed.text_lines, strict=False)
        for number, (page, lines) in enumerate(pages, 1):
            if len(page.type_bounds) < lines:
                yield name, Fault(number, "missing text", "some is not printed.", "Build again.")
        if claimed.booklet_of:
            with _opened(folder / name) as booklet, _opened(folder / claimed.booklet_of) as book:
                yield from ((name, fault) for fault in booklet_faults(booklet, book))


def _finding(name: str, fault: Fault, report: Report) -> Finding:
    """Turn a fault into a finding. One on a page of the user's own is told of their file."""
    own = next((own for own in report.own_pages if own.page == fault.page), None)
    if own and name == report.main_file and fault.name not in _OF_THE_WHOLE_BOOK:
        fix = _FIXES_FOR_OWN_PAGES.get(fault.name, fault.fix)
        message = f"{fault.cause} {fix} It is page {own.page} of the book."
        return Finding(own.file, own.file_page, fault.name, message)
    return Finding(name, fault.page, fault.name, f"{fault.cause} {fault.fix}".strip())


def _printer_and_paper_in_report(report: Report, folder: Path) -> tuple[Printer, Paper]:
    press, path = report.printer, folder / names.REPORT
    if press.rules is None and press.name in bundled_names("printers"):
        document = read_document(bundled("printers", f"{press.name}.yaml"))
    else:
        document = Document(press.rules, path)
    printer = validate(Printer, document, {})
    try:
        return printer, printer.paper(press.paper)
    except ValueError as error:
        raise MazeprintError(Problem(f"paper: {error}", str(path))) from None


def _survey_page(folder: Path, with_ink: bool, job: tuple[str, int]) -> Survey:
    """Measure one page in a worker. The job is a PDF's name and a page's index."""
    _keep_freed_memory()
    name, index = job
    with _opened(folder / name) as pdf:
        return survey(pdf[index], with_ink=with_ink)


def _key_page(puzzle: ClaimedPuzzle) -> tuple[str, int]:
    """Return the file and the page of the puzzle's key, or of the puzzle if it has no key."""
    drawn = puzzle.key or puzzle.puzzle
    return drawn.file, drawn.page


def _prove_batch(folder: Path, puzzles: list[ClaimedPuzzle]) -> list[Finding]:
    """Prove these puzzles of a built folder in a worker, and return the findings."""
    _keep_freed_memory()
    findings = []
    with ExitStack() as files:
        pdf_of = cache(lambda name: files.enter_context(_opened(folder / name)))
        page_of = cache(lambda name, number: pdf_of(name)[number - 1])
        for puzzle in puzzles:
            places = puzzle.puzzle, puzzle.key or puzzle.puzzle
            if lost := next((at for at in places if at.page > len(pdf_of(at.file))), None):
                message = "this page is missing. Build again."
                findings.append(Finding(lost.file, lost.page, "page count", message))
            else:
                findings += prove_puzzle(puzzle, *(page_of(at.file, at.page) for at in places))
    return findings


def prove_puzzle(puzzle: ClaimedPuzzle, page: Any, key_page: Any) -> list[Finding]:
    proof = reported_kind(puzzle.kind).proof(puzzle, page)
    faults = [(puzzle.puzzle, *fault) for fault in proof.faults()]
    if puzzle.solution:
        faults += [(puzzle.solution, *fault) for fault in proof.key_faults(key_page)]
    elif puzzle.listed:
        faults += [(puzzle.listed, *fault) for fault in proof.listed_faults(key_page)]
    maze = puzzle.called or f"maze {puzzle.number}"
    return [Finding(at.file, at.page, name, f"{maze}: {text}") for at, name, text in faults]


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    """Open a PDF with PDFium, and turn any failure to read it into an error for the user."""
    try:
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            yield pdf
    except (OSError, pypdfium2.PdfiumError):
        message = "is missing or is no readable PDF. Build again."
        raise MazeprintError(Problem(message, str(path))) from None


@cache
def _keep_freed_memory() -> None:
    """Make glibc keep freed memory for the next page, which saves a seventh of the time."""
    # It gives large blocks back at once, unless a still larger one has been freed before.
    bytes(_LARGEST_BLOCK_KEPT)
