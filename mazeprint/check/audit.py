"""Checks a built folder: every page, every maze and the cover."""

from collections.abc import Iterator
from pathlib import Path

from mazeprint.check.booklet import booklet_faults
from mazeprint.check.claims import Finding, Report, read_report
from mazeprint.check.jobs import by_key_page, opened, prove_batch, survey_page
from mazeprint.check.rules import cover_faults, interior_faults, page_faults
from mazeprint.check.structure import structure_findings
from mazeprint.check.survey import Survey, is_blank
from mazeprint.config.document import Document, read_document
from mazeprint.config.printer import Paper, Printer
from mazeprint.config.validate import validate
from mazeprint.output import names
from mazeprint.support.errors import FailedCheck, MazeprintError, Problem
from mazeprint.support.files import bundled, bundled_names
from mazeprint.support.workers import Workers


def audit(folder: Path, workers: Workers) -> tuple[Report, list[Finding]]:
    report = read_report(folder)
    printer, paper = _rules(report, folder)
    drawings = [
        drawn for puzzle in report.puzzles for drawn in (puzzle.puzzle, puzzle.key) if drawn
    ]
    main, cover = drawings[0].file, report.cover.file if report.cover else None
    surveys = {}
    with_ink = printer.commercial or printer.margin > 0 or not paper.color
    for name in dict.fromkeys([*(drawn.file for drawn in drawings), *filter(None, [cover])]):
        with opened(folder / name) as pdf:
            jobs = [(folder / name, index, with_ink) for index in range(len(pdf))]
        surveys[name] = list(workers.map(f"Measuring {name}", survey_page, jobs))

    findings = [
        Finding(main, *fault) for fault in interior_faults(surveys[main], report, printer, paper)
    ]
    for name, pages in surveys.items():
        in_color = paper.color or name == cover
        for number, page in enumerate(pages, 1):
            findings += [
                Finding(name, *f) for f in page_faults(number, page, printer, in_color=in_color)
            ]
        if printer.commercial:
            findings += structure_findings(folder / name, printer, in_color=in_color)
    findings += _incomplete(folder, report, surveys)
    if report.cover:
        name = report.cover.file
        faults = cover_faults(surveys[name][0], len(surveys[main]), report, printer, paper)
        findings += [Finding(name, *fault) for fault in faults]
        with opened(folder / name) as pdf:
            if not (report.cover.own_back or is_blank(pdf[0], report.cover.barcode)):
                findings.append(Finding(name, 1, "barcode", "its area is not blank. Clear it."))
    batches = [(folder, puzzles) for puzzles in by_key_page(report.puzzles)]
    for found in workers.map("Proving pages", prove_batch, batches):
        findings += found
    return report, list(dict.fromkeys(findings))


def unchecked_trim(report: Report, folder: Path) -> bool:
    """Whether the printer's file is silent on the page sizes that it offers."""
    printer, _ = _rules(report, folder)
    return not (printer.smallest and printer.largest)


def require_pass(folder: Path, workers: Workers) -> None:
    if findings := audit(folder, workers)[1]:
        last = Problem("the book failed its check, so nothing was written.")
        raise FailedCheck(*(Problem(str(finding)) for finding in findings), last)


def _incomplete(
    folder: Path, report: Report, surveys: dict[str, list[Survey]]
) -> Iterator[Finding]:
    """Missing text, and a booklet that is not the book."""
    for name, claimed in report.pdfs.items():
        pages = zip(surveys.get(name, []), claimed.text_lines, strict=False)
        for number, (page, lines) in enumerate(pages, 1):
            if len(page.type_bounds) < lines:
                yield Finding(name, number, "missing text", "some is not printed. Build again.")
        if claimed.booklet_of:
            with opened(folder / name) as booklet, opened(folder / claimed.booklet_of) as book:
                yield from (Finding(name, *fault) for fault in booklet_faults(booklet, book))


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
