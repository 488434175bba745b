"""Checks the user's text against the fonts, before any maze is made."""

from collections.abc import Iterator
from itertools import product

from mazeprint.book.groups import section_and_groups
from mazeprint.book.sign_pictures import pictures_offered
from mazeprint.book.stories import caption_of, stories_of
from mazeprint.config.book import Book
from mazeprint.config.design import OwnPage
from mazeprint.config.pupil import Pupil, has_name_blank
from mazeprint.drawing.look import Look
from mazeprint.kinds.table import kinds_in
from mazeprint.pages.plan import look_of
from mazeprint.support.errors import KeyPath, MazeprintError, Problem, about, quoted
from mazeprint.support.fonts import font
from mazeprint.support.typeface import ADDING_A_FONT


def check_text(book: Book) -> list[Problem]:
    """Raise for text that no font can print, and return warnings about names and captions."""
    look = look_of(book)
    for (keys, path), is_bold in product(book.font_files, (False, True)):
        with about(keys):
            _ = font(look.fonts[path], bold=is_bold).embeddable
    problems = [
        book.document.problem(keys, objection)
        for keys, text in _printed_texts(book)
        if (objection := _objection(text, keys, look))
    ]
    if problems:
        raise MazeprintError(*problems)
    blank_names = [_unprintable_name(pupil) for pupil in book.pupils if not look.name_of(pupil)]
    unfilled = _unfilled_name_blanks(book, look)
    return [*blank_names, *unfilled, *dict.fromkeys(_missing_captions(book))]


def _objection(text: str, keys: KeyPath, look: Look) -> str | None:
    """Return why the text cannot be printed both as a heading and as body text, or None."""
    if keys[0] == "sections":
        look = look.for_section(int(keys[1]))
    objections = (look.pen(name).face.objection(text) for name in ("body", "strong", "caption"))
    return next(filter(None, objections), None)


def _unfilled_name_blanks(book: Book, look: Look) -> list[Problem]:
    """Warn of a {name} in a book with no pupils, and raise if a pupil's cannot be printed there."""
    keys = next((keys for keys, text in _may_name_a_pupil(book) if has_name_blank(text)), None)
    if keys is None:
        return []
    if not book.pupils:
        message = 'there are no pupils, so {name} is printed as it is. Add "names".'
        return [book.document.problem(keys, message)]
    for pupil in (pupil for pupil in book.pupils if not look.name_of(pupil)):
        message = (
            f"no font has the letters of {quoted(pupil.name)}, who is named here. Add a font that "
            f"has them: {ADDING_A_FONT}."
        )
        raise MazeprintError(book.document.problem(keys, message))
    return []


def _missing_captions(book: Book) -> Iterator[Problem]:
    """Yield a warning for each section whose theme lacks captions in the book's language."""
    for index in book.maze_section_indices:
        stories = () if book.wrote("caption", index) else stories_of(book, index)
        captions = (caption_of(story.caption.items(), book.config.language) for story in stories)
        if None in captions:
            message = (
                "the theme lacks captions in this language, so some mazes have none. "
                'Copy its file ("mazeprint list themes") and add them, or write "caption".'
            )
            yield book.document.problem(("language",), message)


def _unprintable_name(pupil: Pupil) -> Problem:
    """Return the warning that a pupil's name is left blank, since no font has its letters."""
    message = (
        f"no font has the letters of {quoted(pupil.name)}, so the name is left blank for pupil "
        f"{pupil.place}. To print it, add a font that has them to a config: {ADDING_A_FONT}."
    )
    return Problem(message, pupil.file, pupil.line, ("names",))


def _may_name_a_pupil(book: Book) -> Iterator[tuple[KeyPath, str]]:
    """Yield each text in which {name} stands for a pupil's name, with its key in the config."""
    yield from ((("title",), book.titles.title), (("subtitle",), book.titles.subtitle))
    for index, title in enumerate(book.titles.of_sections):
        yield ("sections", index, "title"), title
        for shape in book.config.sections[index].shapes:
            yield ("sections", index, "shape"), shape.value if shape.form == "text" else ""
    places = "front", "sections", "back"
    yield from ((keys, text) for keys, text in _printed_texts(book) if keys[0] in places)


def _printed_texts(book: Book) -> Iterator[tuple[KeyPath, str]]:
    """Yield every text of the config that may be printed, with its key."""
    config = book.config
    for key in ("title", "subtitle", "author", "copyright", "isbn"):
        yield (key,), getattr(config, key)
    yield ("cover", "blurb"), config.cover.blurb
    for n, badge in enumerate(config.cover.badges):
        yield ("cover", "badges", n), badge
    for keys, choice in book.listed_pages:
        if isinstance(choice, OwnPage):
            yield (*keys, "title"), choice.title
            yield (*keys, "text"), choice.text
    for name, label in book.labels.items():
        yield ("labels", name), label
    for index, section in enumerate(config.sections):
        yield ("sections", index, "title"), section.title
        for n, entry in enumerate(section.mazes):
            yield ("sections", index, "mazes", n, "caption"), entry.caption or ""
        for story in stories_of(book, index):
            caption = caption_of(story.caption.items(), config.language)
            yield ("sections", index, "theme"), caption or ""
        for keys, own in section_and_groups(book, index):
            yield from (((*keys, "caption", n), text) for n, text in enumerate(own.caption))
            for kind in kinds_in(own):
                for sign in pictures_offered(book, index, kind):
                    caption = caption_of(sign.caption.items(), config.language)
                    yield ("sections", index, "theme"), caption or ""
                yield from (((*keys, kind.key, n), text) for n, text in enumerate(kind.texts(own)))
        for key in ("entrances", "exits"):
            for n, place in enumerate(getattr(section, key)):
                yield ("sections", index, key, n), place.label or ""
