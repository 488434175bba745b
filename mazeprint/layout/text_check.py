"""Checks the user's text against the fonts, before any maze is made."""

from collections.abc import Iterator

from mazeprint.config.book import Book
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.kinds.table import kinds_in
from mazeprint.support.errors import KeyPath, MazeprintError, Problem, about
from mazeprint.support.fonts import font


def check_text(theme: Theme) -> None:
    book, regular, bold = theme.book, theme.pen("body").face, theme.pen("strong").face
    with about(("style", "fonts")):
        for file in theme.fonts:
            font(file)
    problems = [
        book.document.problem(keys, objection)
        for keys, text in _printed(book)
        if (objection := regular.objection(text) or bold.objection(text))
    ]
    problems += [
        Problem(objection, pupil.file, pupil.line, ("names",))
        for pupil in book.pupils
        if (objection := bold.objection(pupil.name))
    ]
    if problems:
        raise MazeprintError(*problems)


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
