"""Checks a built folder: every page, every maze and the cover."""

from collections.abc import Iterator
from pathlib import Path

from mazeprint.check.barcode import scanned
from mazeprint.check.booklet import booklet_faults
from mazeprint.check.claims import Finding, Report, read_report
from mazeprint.check.jobs import by_key_page, opened, prove_batch, survey_page
from mazeprint.check.own_pages import own_finding
from mazeprint.check.pdf_x import PDF_X_CHECKED
from mazeprint.check.rules import Fault, cover_faults, interior_faults, page_faults
from mazeprint.check.structure import structure_faults
from mazeprint.check.survey import Survey, is_blank
from mazeprint.config.document import Document, read_document
from mazeprint.config.printer import Paper, Printer, inches
from mazeprint.config.validate import validate
from mazeprint.output import names
from mazeprint.support.errors import FailedCheck, MazeprintError, Problem, plural
from mazeprint.support.files import bundled, bundled_names
from mazeprint.support.workers import Workers

Surveys = dict[str, list[Survey]]  # By the name of each PDF.
_OF_THE_WHOLE_BOOK = "page size", "blank pages", "annotations"
_NOT_BLANK = Fault(1, "barcode", "its area is not blank.", "Clear it.")
_BAD_BARCODE = Fault(1, "barcode", "what is in its area does not scan.", "Build the book again.")


def audit(folder: Path, workers: Workers) -> tuple[Report, list[Finding]]:
    report = read_report(folder)
    papers = filter(None, [report, report.also])
    findings = [finding for each in papers for finding in _findings(folder, each, workers)]
    return report, list(dict.fromkeys(findings))


def _findings(folder: Path, report: Report, workers: Workers) -> list[Finding]:
    printer, paper = _rules(report, folder)
    with_ink = printer.commercial or printer.margin > 0 or not paper.color
    surveys = _surveys(folder, report, workers, with_ink=with_ink)
    faults = _faults(folder, report, surveys, printer, paper)
    findings = [_finding(name, fault, report) for name, fault in faults]
    batches = [(folder, puzzles) for puzzles in by_key_page(report.puzzles)]
    for found in workers.map("Proving pages", prove_batch, batches):
        findings += found
    return findings


def what_passed(report: Report, folder: Path) -> str:
    """What can be said of a book with no findings, and no more."""
    printer, _ = _rules(report, folder)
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
        sentences.append(PDF_X_CHECKED)
    return " ".join(sentences)


def require_pass(folder: Path, workers: Workers) -> None:
    if findings := audit(folder, workers)[1]:
        last = Problem("the book failed its check, so nothing was written.")
        raise FailedCheck(*(Problem(str(finding)) for finding in findings), last)


def _surveys(folder: Path, report: Report, workers: Workers, *, with_ink: bool) -> Surveys:
    drawings = (drawn for each in report.puzzles for drawn in (each.puzzle, each.key) if drawn)
    files = [drawn.file for drawn in drawings] + ([report.cover.file] if report.cover else [])
    surveys = {}
    for name in dict.fromkeys(files):
        with opened(folder / name) as pdf:
            jobs = [(folder / name, index, with_ink) for index in range(len(pdf))]
        surveys[name] = list(workers.map(f"Measuring {name}", survey_page, jobs))
    return surveys


def _faults(
    folder: Path, report: Report, surveys: Surveys, printer: Printer, paper: Paper
) -> Iterator[tuple[str, Fault]]:
    """Of all but the mazes, each with the name of its PDF."""
    main, cover = report.main_file, report.cover
    yield from ((main, fault) for fault in interior_faults(surveys[main], report, printer, paper))
    for name, pages in surveys.items():
        in_color = paper.color or bool(cover and name == cover.file)
        for number, page in enumerate(pages, 1):
            yield from ((name, f) for f in page_faults(number, page, printer, in_color=in_color))
        if printer.commercial:
            yield from (
                (name, f) for f in structure_faults(folder / name, printer, in_color=in_color)
            )
    yield from _incomplete(folder, report, surveys)
    if cover:
        faults = cover_faults(surveys[cover.file][0], len(surveys[main]), report, printer, paper)
        yield from ((cover.file, fault) for fault in faults)
        with opened(folder / cover.file) as pdf:
            has_own = printer.cover.own_barcode and scanned(pdf[0], cover.barcode)
            if not (cover.own_back or has_own or is_blank(pdf[0], cover.barcode)):
                yield cover.file, _BAD_BARCODE if printer.cover.own_barcode else _NOT_BLANK


def _incomplete(folder: Path, report: Report, surveys: Surveys) -> Iterator[tuple[str, Fault]]:
    """Missing text, and a booklet that is not the book."""
    for name, claimed in report.pdfs.items():
        pages = zip(surveys.get(name, []), claimed.text_lines, strict=False)
        for number, (page, lines) in enumerate(pages, 1):
            if len(page.type_bounds) < lines:
                yield name, Fault(number, "missing text", "some is not printed.", "Build again.")
        if claimed.booklet_of:
            with opened(folder / name) as booklet, opened(folder / claimed.booklet_of) as book:
                yield from ((name, fault) for fault in booklet_faults(booklet, book))


def _finding(name: str, fault: Fault, report: Report) -> Finding:
    own = next((own for own in report.own_pages if own.page == fault.page), None)
    if own and name == report.main_file and fault.kind not in _OF_THE_WHOLE_BOOK:
        return own_finding(fault, own)
    return Finding(name, fault.page, fault.kind, f"{fault.cause} {fault.fix}".strip())


def _rules(report: Report, folder: Path) -> tuple[Printer, Paper]:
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
