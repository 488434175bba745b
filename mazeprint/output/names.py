"""The name of every file in an output folder. `stem` is the config's name without its ending."""

import re

from mazeprint.config.values import PAPERS

# How a PDF marks what a theme adds, so that a check can tell it from the content.
BACKGROUND = "Background"
SCENERY = "Scenery"
REPORT = "report.json"
MAZES = "mazes.json"
CHART = "difficulty.png"
MANIFEST = ".mazeprint-files"  # What builds wrote in the folder.
SIDE_FILES = ".mazeprint-pages"  # What `mazeprint maze` wrote beside the files that were named.

# For each PDF that a book can have: what its name ends in, and what its PNGs' names start with.
_PRINT_FILES = {
    "main": ("", "page"),
    "solutions": ("-solutions", "solutions"),
    "cover": ("-cover", "cover"),
    "booklet": ("-booklet", "booklet"),
}


def pdf(stem: str, print_file: str = "main") -> str:
    """Return the file name of one of a book's PDFs, such as "book-cover.pdf"."""
    return f"{of_print_file(stem, print_file)}.pdf"


def is_pdf_of(stem: str, name: str) -> bool:
    """Whether a file name is that of one of the book's PDFs, on its own paper or a second one."""
    paper = "|".join([*PAPERS, r"[\d.]+x[\d.]+in"])
    second = re.match(rf"{re.escape(stem)}-({paper})", name)
    stems = [stem, second[0]] if second else [stem]
    return any(name == pdf(each, print_file) for each in stems for print_file in _PRINT_FILES)


def of_print_file(stem: str, print_file: str) -> str:
    """Return the name of one of a book's PDFs without its ending, such as "book-cover"."""
    ending, _ = _PRINT_FILES[print_file]
    return stem + ending


def set_aside(stem: str, name: str) -> str:
    """Return a new name for a book's file, when another book in the folder needs its name."""
    return f"{stem or 'earlier'}-{name}"


def numbered(stem: str, number: int) -> str:
    """Return the name with a number of three digits after it, such as "maze-007"."""
    return f"{stem}-{number:03}"


def page_png(print_file: str, page: int) -> str:
    """Return the path of a page's PNG in the output folder, such as "png/page-007.png"."""
    _, start = _PRINT_FILES[print_file]
    return f"png/{numbered(start, page)}.png"


def one_maze(form: str, number: int, *, solved: bool = False) -> str:
    """Return the path of a single maze's file, in the form "svg", "txt" or "cutout"."""
    ending, file_type = "-solution" if solved else "", "png" if form == "cutout" else form
    return f"{form}/{numbered('maze', number)}{ending}.{file_type}"


def preview(name: str) -> str:
    """Return the path of a shop's preview picture in the output folder."""
    return f"previews/{name}.png"
