"""Prints over a built maze, to see what the check then finds."""

from contextlib import closing

import pypdfium2
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject

from mazeprint.check.audit import prove_puzzle
from mazeprint.kinds.table import reported_kind

BLACK, WHITE = "0 0 0", "1 1 1"


def findings(path, puzzle):
    claims = reported_kind(puzzle["kind"]).proof.claims(**puzzle)
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        pages = (pdf[puzzle[drawing]["page"] - 1] for drawing in ("puzzle", "solution"))
        return {finding.name for finding in prove_puzzle(claims, *pages)}


class Overprint:
    """Over a book's first maze. Positions and widths are in cells."""

    def __init__(self, good):
        self.writer, self.puzzle = PdfWriter(clone_from=good.pdf), good.report["puzzles"][0]
        left, _, right, _ = self.puzzle["puzzle"]["box"]
        self.cell = self.puzzle["corridor_mm"] * 72 / 25.4
        self.columns = (right - left) / self.cell

    def in_cells(self, point):
        left, _, _, top = self.puzzle["puzzle"]["box"]
        return complex(point[0] - left, top - point[1]) / self.cell

    def stroke(self, a, b, color, width, on="puzzle"):
        left, _, right, top = self.puzzle[on]["box"]
        scale = (right - left) / self.columns
        start, end = (f"{left + p.real * scale} {top - p.imag * scale}" for p in (a, b))
        code = f"{color} RG 0 J {width * scale} w {start} m {end} l S"
        page, stream = self.writer.pages[self.puzzle[on]["page"] - 1], DecodedStreamObject()
        stream.set_data(page.get_contents().get_data() + f"\n{code}\n".encode())
        page[NameObject("/Contents")] = self.writer._add_object(stream)

    def findings(self, folder, **claims):
        self.writer.write(folder / "spoiled.pdf")
        return findings(folder / "spoiled.pdf", self.puzzle | claims)
