"""What the browser needs to know of a book, as plain data."""

from pathlib import Path
from typing import Any

from mazeprint.book.feedback import question_file_lines
from mazeprint.config.book import Book
from mazeprint.config.difficulty import SizeRamp
from mazeprint.config.fields import Model
from mazeprint.config.printer import Paper, paper_name
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import Size, keyword
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.print_files import orders_drawn_on
from mazeprint.studio.jobs.drafts import OpenBook
from mazeprint.studio.protocol import as_data


def facts_of(open_book: OpenBook) -> dict[str, Any]:
    """Return what is known once the config is read: settings, pupils, papers and files."""
    book = open_book.book
    papers, sides = book.printer.papers, book.config.page.sides
    return {
        "inForce": _in_force(book),
        "pupils": [{"name": pupil.name, "level": pupil.level} for pupil in book.pupils],
        "classLists": book.class_lists,
        "questionLists": [question_file_lines(book, [n]) for n in range(len(book.config.sections))],
        "printer": book.printer.name if book.printer.commercial else None,
        "papers": [_paper(paper, book.printer.page_limits(paper, sides)) for paper in papers],
        "hasLock": open_book.lock.exists(),
        "otherFiles": list(map(str, open_book.other_files)),
        "stamp": open_book.stamp,
    }


def outline_of(open_book: OpenBook) -> dict[str, Any]:
    """Return what is known before any maze is made: the pages, the counts and the warnings."""
    order_list, plan, _, warnings = open_book.prepared
    book = order_list.book
    limits = book.printer.page_limits(book.paper, book.config.page.sides)
    ids = {".".join(map(str, keys)): id_ for keys, id_ in book.ids.items()}
    return {
        "pages": list(map(_page, plan.pages)),
        "sheet": book.bleed.around(book.config.page.sides),
        "mazes": len(order_list.orders),
        "locked": len(order_list.kept) if open_book.lock.exists() else None,
        "ids": ids if open_book.lock.exists() else None,
        "pageLimits": [limits.start, limits[-1]] if book.printer.commercial and limits else None,
        "objections": as_data(open_book.objections),
        "warnings": as_data(warnings),
    }


def _paper(paper: Paper, limits: range) -> dict[str, str]:
    """Return a paper as a choice, whose label gives its ink and its fewest pages."""
    name = paper.name.replace("-", " ").replace("color", "colour").capitalize()
    ink = "" if paper.color else ", black ink"
    pages = f"{limits.start}+ pages" if limits else "not in this size"
    return {"value": keyword(paper.name), "label": f"{name}{ink} ({pages})"}


def _page(page: PagePlan) -> dict[str, Any]:
    """Return a planned page's number, role, section, pupil and mazes."""
    orders = () if page.print_file == "cover" else orders_drawn_on(page)
    return {
        "printFile": page.print_file,
        "number": page.number,
        "role": page.role,
        "section": page.section,
        "pupil": orders[0].pupil.unique_name
        if page.role == "puzzles" and orders[0].pupil
        else None,
        "mazes": [order.number for order in orders],
    }


def _in_force(book: Book) -> dict[str, Any]:
    """Return every setting, with what the template and the theme give to those left out."""
    settings: dict[str, Any] = _plain(book.config)
    settings["style"], settings["labels"] = _plain(book.style), dict(book.labels)
    settings["cover"]["wanted"] = _plain(book.wants_cover)
    settings["printer"]["paper"] = keyword(book.paper.name)
    page = book.config.page
    settings["page"] |= {"size": paper_name(page.size), "also": page.also and paper_name(page.also)}
    for index, section in enumerate(settings["sections"]):
        section["style"] = _plain(book.in_section(index).style)
        section["corridor"] = book.corridor(index)
    return settings


def _plain(value: Any) -> Any:
    """Return a setting as it is written, but with lengths in points and colours as RGB shares."""
    match value:
        case Model():
            fields = type(value).model_fields.items()
            return {f.alias or name: _plain(getattr(value, name, None)) for name, f in fields}
        case ShapeChoice(form="text"):
            return {"text": value.value}
        case ShapeChoice():
            return {"art": value.value} if value.is_art else value.value
        case SizeRamp(first, last):
            return {"from": str(first), "to": str(last)}
        case Size() | Path():
            return str(value)
        case range():
            return f"{value.start}-{value[-1]}"
        case tuple():
            return list(map(_plain, value))
        case bool():
            return str(value).lower()
    return value if isinstance(value, str | int | float) else None
