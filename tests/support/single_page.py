"""One page of a book as a PDF, made as the studio makes it. It is quicker than a whole build."""

from typing import NamedTuple

import mazeprint
from mazeprint.output.pdf import pdf_bytes
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.page import draw_page
from mazeprint.pipeline.prepare import prepare
from mazeprint.support.errors import Problem
from mazeprint.support.workers import Workers


class SinglePage(NamedTuple):
    pdf: bytes
    warnings: list[Problem]  # Those known before any maze is made, and this page's own.


def build_page(config, number, print_file="main"):
    """Build page `number`, from 1, of the main, solutions or cover PDF of a config or a Book."""
    book = config if isinstance(config, mazeprint.Book) else mazeprint.load(config)
    with advising(book), Workers() as workers:
        prepared = prepare(book)
        page = prepared.plan.print_files[print_file][number - 1]
        drawn, _, warnings = draw_page(prepared, page, workers)
        pdf = pdf_bytes(drawn, prepared.order_list.book.printer)
    return SinglePage(pdf, prepared.warnings + warnings)
