"""Checks the user's text against the fonts, before any maze is made."""

from collections.abc import Iterator

from mazeprint.config.book import Book
from mazeprint.layout.theme import Theme
from mazeprint.support.errors import KeyPath, MazeprintError, Problem
from mazeprint.support.fonts import font


def check_text(book: Book) -> None:
    faces = [Theme(book).pen(bold=bold).face for bold in (False, True)]
    for file in book.config.style.fonts:
        font(file)
    problems = [
        book.document.problem(keys, objection)
        for keys, text in _printed(book)
        if (objection := faces[0].objection(text) or faces[1].objection(text))
    ]
    problems += [
        Problem(objection, pupil.file, pupil.line, ("names",))
        for pupil in book.pupils
        if (objection := faces[1].objection(pupil.name))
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
        for n, quiz in enumerate(section.quiz):
            yield (
                ("sections", index, "quiz", n),
                " ".join([quiz.question, quiz.answer, *quiz.wrong]),
            )
        for n, trail in enumerate(section.trail):
            yield ("sections", index, "trail", n), trail.text
        for key in ("entrances", "exits"):
            for n, place in enumerate(getattr(section, key)):
                yield ("sections", index, key, n), place.label or ""
