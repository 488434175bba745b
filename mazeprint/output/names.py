"""The name of every file in an output folder. `stem` is the config's name without its ending."""

import re

from mazeprint.config.values import PAPERS

# How a PDF marks what a theme adds, so that a check can tell it from the content.
BACKGROUND, SCENERY = "Background", "Scenery"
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
    return f"{of_print_file(stem, print_file)}.pdf"


def all_pdfs(stem: str) -> list[str]:
    return [pdf(stem, print_file) for print_file in _PRINT_FILES]


def is_pdf_of(stem: str, name: str) -> bool:
    """On its own paper, or on a second one."""
    paper = "|".join([*PAPERS, r"[\d.]+x[\d.]+in"])
    second = re.match(rf"{re.escape(stem)}-({paper})", name)
    return name in all_pdfs(stem) or bool(second and name in all_pdfs(second[0]))


def of_print_file(stem: str, print_file: str) -> str:
    ending, _ = _PRINT_FILES[print_file]
    return stem + ending


def set_aside(stem: str, name: str) -> str:
    """Return a new name for a book's file, when another book in the folder needs its name."""
    return f"{stem or 'earlier'}-{name}"


def numbered(stem: str, number: int) -> str:
    return f"{stem}-{number:03}"


def page_png(print_file: str, page: int) -> str:
    _, start = _PRINT_FILES[print_file]
    return f"png/{numbered(start, page)}.png"


def one_maze(form: str, number: int, *, solved: bool = False) -> str:
    """A maze by itself, as "svg", "txt" or "cutout"."""
    ending, file_type = "-solution" if solved else "", "png" if form == "cutout" else form
    return f"{form}/{numbered('maze', number)}{ending}.{file_type}"


def preview(name: str) -> str:
    return f"previews/{name}.png"
