"""Checks the user's text against the fonts, before any maze is made."""

from collections.abc import Iterator
from itertools import product

from mazeprint.config.book import Book, Pupil
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.kinds.table import kinds_in
from mazeprint.support.errors import KeyPath, MazeprintError, Problem, about, quoted
from mazeprint.support.fonts import font
from mazeprint.support.typeface import ADDING_A_FONT


def check_text(theme: Theme) -> list[Problem]:
    """Raises for text that cannot be printed. One pupil's name is only worth a warning."""
    book, regular, bold = theme.book, theme.pen("body").face, theme.pen("strong").face
    with about(("style", "fonts")):
        for file, is_bold in product(theme.fonts, (False, True)):
            _ = font(file, bold=is_bold).embeddable
    problems = [
        book.document.problem(keys, objection)
        for keys, text in _printed(book)
        if (objection := regular.objection(text) or bold.objection(text))
    ]
    if problems:
        raise MazeprintError(*problems)
    return [_blank_name(pupil) for pupil in book.pupils if not theme.name_of(pupil)]


def _blank_name(pupil: Pupil) -> Problem:
    message = (
        f"no font has the letters of {quoted(pupil.name)}, so the name is left blank for pupil "
        f"{pupil.place}. To print it, add a font that has them to a config: {ADDING_A_FONT}."
    )
    return Problem(message, pupil.file, pupil.line, ("names",))


def _printed(book: Book) -> Iterator[tuple[KeyPath, str]]:
    config = book.config
    for key in ("title", "subtitle", "author", "copyright", "isbn"):
        yield (key,), getattr(config, key)
    yield ("cover", "blurb"), config.cover.blurb
    for name, label in book.labels.items():
        yield ("labels", name), label
    for index, section in enumerate(config.sections):
        yield ("sections", index, "title"), section.title
        for n, caption in enumerate(section.caption):
            yield ("sections", index, "caption", n), caption
        for kind in kinds_in(section):
            for n, text in enumerate(kind.texts(section)):
                yield ("sections", index, kind.key, n), text
        for key in ("entrances", "exits"):
            for n, place in enumerate(getattr(section, key)):
                yield ("sections", index, key, n), place.label or ""
