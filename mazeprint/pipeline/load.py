"""Reads a config into a checked book, with its template, themes, printer and pupils."""

import os
import secrets
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from mazeprint.book.appearance import uses_library
from mazeprint.book.seeds import section_seeds
from mazeprint.book.with_kinds import (
    PROSE_KEYS,
    ConfigWithKinds,
    TemplateWithKinds,
    ThemeWithKinds,
    with_defaults_and_groups,
)
from mazeprint.config.book import RANDOM, Book, Titles
from mazeprint.config.design import NO_SKIN, NO_THEME, PageChoice
from mazeprint.config.document import Document, read_document
from mazeprint.config.fields import Context
from mazeprint.config.labels import Labels
from mazeprint.config.printer import Printer
from mazeprint.config.pupil import Name, Pupil, filler, identity_of, with_ellipsis_for_name
from mazeprint.config.section import MAX_MAZES, MazeEntry, Section
from mazeprint.config.skin import Skin
from mazeprint.config.theme import Theme
from mazeprint.config.top_level import Config, Template
from mazeprint.config.validate import M, overlay, validate
from mazeprint.grids.catalogue import GRID_NAMES
from mazeprint.kinds.table import KINDS
from mazeprint.maze.carvers import CARVERS
from mazeprint.pages.cover.design import LAYOUTS
from mazeprint.pages.theme.forms import SPECKS
from mazeprint.pages.theme.frames import BORDERS, EDGES
from mazeprint.shapes.art.library import art_names, picture_names
from mazeprint.shapes.outline import shape_names
from mazeprint.support.direction import bidi_isolated
from mazeprint.support.errors import KeyPath, MazeprintError, about, quoted
from mazeprint.support.files import bundled, bundled_names
from mazeprint.support.typeface import FAMILIES
from mazeprint.tables.class_list import (
    MAX_NAMES,
    ClassList,
    Entry,
    read_class_list,
    with_first_names,
)

Source = str | os.PathLike[str] | Mapping[str, Any]


def tables() -> dict[str, Collection[str]]:
    """Return the valid names that a config may use, by what they name, such as "shapes"."""
    return {
        "shapes": shape_names(),
        "grids": GRID_NAMES,
        "algorithms": tuple(CARVERS),
        "pictures": picture_names(),
        "art": art_names(),
        **{name: names for kind in KINDS for name, names in kind.name_tables().items()},
        "themes": bundled_names("themes"),
        "skins": bundled_names("skins"),
        "fonts": tuple(FAMILIES),
        "covers": tuple(LAYOUTS),
        "edges": tuple(EDGES),
        "borders": tuple(BORDERS),
        "specks": tuple(SPECKS),
        "templates": bundled_names(),
        "printers": bundled_names("printers"),
        "languages": bundled_names("languages"),
    }


def load(source: Source, *, seed: str | int | None = None) -> Book:
    """Read and check a config: a YAML file, or a mapping with the same keys.

    `seed` overrides the config's own. Raise MazeprintError with every mistake found.
    """
    if isinstance(source, Mapping):
        return book_of(Document(dict(source)), seed)
    return book_of(read_document(Path(source), PROSE_KEYS), seed)


def book_of(document: Document, seed: str | int | None = None) -> Book:
    """Check a config that has been read, and return its book. `seed` overrides the config's."""
    try:
        labels, template = _labels_and_template(document)
    except MazeprintError:
        validate(ConfigWithKinds, document, tables())  # So that all its mistakes come at once.
        raise
    written = config = validate(ConfigWithKinds, document, tables(), labels)
    if isinstance(config.template, Path):  # The user's may have numbers in the book's language.
        template = _data_file(TemplateWithKinds, config.template, labels=labels)
    defaults = template.section
    if "corridor" in written.style.model_fields_set:  # It overrides the template's, wherever set.
        defaults = defaults.model_copy(update={"corridor": 0})
    sections, groups = zip(
        *(with_defaults_and_groups(each, defaults) for each in config.sections), strict=True
    )
    if all(section.insert for section in sections):
        message = 'sections: there are no mazes. Add a section such as "- count: 5".'
        raise MazeprintError(document.problem(("sections",), message))
    _refuse_repeated_ids(sections, ("sections",), document)
    for index, section in enumerate(sections):
        _refuse_repeated_ids(section.mazes, ("sections", index, "mazes"), document)
    config = overlay(config, template).model_copy(update={"sections": tuple(sections)})
    pupils, class_lists = _read_names(config.names, document, labels)
    if (count := sum(section.count for section in sections) * (len(pupils) or 1)) > MAX_MAZES:
        message = f"{count:,} mazes are over the limit of {MAX_MAZES:,}. Split the book."
        raise MazeprintError(document.problem(("sections",), message))
    printer = _data_file(Printer, config.printer.name, "printers")
    names = dict.fromkeys([config.theme, *(section.theme or NO_THEME for section in sections)])
    themes = {
        name: _data_file(ThemeWithKinds, name, "themes") for name in names if name != NO_THEME
    }
    skins = _skins(config, themes.values())
    if "front" not in written.model_fields_set:
        config = config.model_copy(update={"front": _front_pages(config, themes, skins, printer)})
    try:
        paper = printer.paper(config.printer.paper and config.printer.paper.lower())
    except ValueError as error:
        raise MazeprintError(document.problem(("printer", "paper"), f"paper: {error}")) from None
    typed = config.seed if seed is None else str(seed)
    is_random = typed.lower() == RANDOM
    titles = Titles(config.title, config.subtitle, tuple(each.title for each in sections))
    return Book(
        config=with_shared_titles(config, titles, pupils),
        written=written,
        document=document,
        seed=secrets.token_hex(4) if is_random else typed or config.title,
        seed_is_chosen=bool(typed) and not is_random,
        section_seeds=section_seeds(sections),
        labels=labels,
        pupils=pupils,
        class_lists=tuple(map(str, class_lists)),
        warnings=(*document.warnings, *(w for each in class_lists for w in each.warnings)),
        printer=printer,
        paper=paper,
        themes=themes,
        skins=skins,
        groups=groups,
        titles=titles,
    )


def _labels_and_template(document: Document) -> tuple[dict[str, str], Template]:
    """Read the book's printed words and template first, since its numbers follow its language."""
    data = document.data if isinstance(document.data, dict) else {}
    own = {key: data[key] for key in ("template", "language", "labels") if key in data}
    config = validate(ConfigWithKinds, replace(document, data=own | {"sections": {}}), tables())
    template = _data_file(TemplateWithKinds, config.template)
    config = overlay(config, template)
    return dict(overlay(config.labels, _data_file(Labels, config.language, "languages"))), template


def _refuse_repeated_ids(
    items: Sequence[Section | MazeEntry], keys: KeyPath, document: Document
) -> None:
    firsts: dict[str, int] = {}
    for index, item in enumerate(items):
        if item.id and (first := firsts.setdefault(item.id, index)) != index:
            line = document.problem((*keys, first, "id"), "").line
            message = (
                f"id: {quoted(item.id)} is {f'on line {line}' if line else 'above'} too. Whichever "
                "keeps it gets the locked mazes, so give the other one an id of its own."
            )
            raise MazeprintError(document.problem((*keys, index, "id"), message))


def with_shared_titles(config: Config, titles: Titles, pupils: Sequence[Pupil]) -> Config:
    """Fill the name into the titles for a single pupil. For a class, who share them, put "…"."""
    if not pupils:
        return config
    fill = filler(pupils[0], bidi_isolated) if len(pupils) == 1 else with_ellipsis_for_name
    sections = tuple(
        section.model_copy(update={"title": fill(title)})
        for section, title in zip(config.sections, titles.of_sections, strict=True)
    )
    filled = {"title": fill(titles.title), "subtitle": fill(titles.subtitle)}
    return config.model_copy(update={**filled, "sections": sections})


def _skins(config: Config, themes: Collection[Theme]) -> dict[str | Path, Skin]:
    """Read each skin that the config or its themes name."""
    names = [style.skin for style in (config.style, *(own.style for own in config.sections))]
    names += [story.skin for theme in themes for story in theme.stories]
    if themes:  # A locked story may have one that its theme has given up.
        names += bundled_names("skins")
    named = (name for name in dict.fromkeys(names) if name and name != NO_SKIN)
    return {name: _data_file(Skin, name, "skins") for name in named}


def _front_pages(
    config: Config,
    themes: Mapping[str | Path, Theme],
    skins: Mapping[str | Path, Skin],
    printer: Printer,
) -> tuple[PageChoice, ...]:
    """Return the template's front matter, with what the theme and the licences add to it."""
    front, theme = config.front, themes.get(config.theme)
    if theme and theme.front and front == ("title",):
        front = theme.front
    if "copyright" in config.back:
        return tuple(choice for choice in front if choice != "copyright")
    # In a bound book the notice takes the blank back of the title page, and adds no page.
    has_pictures = uses_library(config, themes.values(), skins.values())
    if printer.commercial and config.front == ("title",) and has_pictures:
        return front if "copyright" in front else (front[0], "copyright", *front[1:])
    return (*front, "copyright") if config.isbn else front


def _data_file(
    model: type[M], name: str | Path, *folder: str, labels: Mapping[str, str] | None = None
) -> M:
    """Read and check a template, theme, printer or language: a bundled one or the user's file."""
    if isinstance(name, Path):
        return validate(model, read_document(name, PROSE_KEYS), tables(), labels)
    return validate(model, _bundled_document(*folder, f"{name}.yaml"), tables())


@cache
def _bundled_document(*parts: str) -> Document:
    """Parse a bundled YAML file once. The studio loads a book at every keystroke."""
    return read_document(bundled(*parts), PROSE_KEYS)


def _read_names(
    names: Sequence[Name], document: Document, labels: Mapping[str, str]
) -> tuple[tuple[Pupil, ...], list[ClassList]]:
    """Return the pupils under `names`, with the list in each file and one of the typed names."""
    entries, lists, typed = list[Entry](), list[ClassList](), ClassList('"names"')
    for index, item in enumerate(names):
        where = document.problem(("names", index), "")
        try:
            if item.is_file:
                with about(where.keys):
                    path = Context({}, document.folder).file(item.name)
                    lists.append(read_class_list(path, item, labels))
                listed = lists[-1].entries
                entries += [e._replace(level=item.level) if e.level is None else e for e in listed]
            else:
                name = " ".join(item.name.split())
                entries.append(Entry(name, item.level, where.file, where.line, item.first_name))
                typed.entries.append(entries[-1])
            if len(entries) > MAX_NAMES or not entries[-1].name:
                raise ValueError(f"give 1 to {MAX_NAMES:,} names, none of them blank.")
        except ValueError as error:
            raise MazeprintError(document.problem(where.keys, f"names: {error}")) from None
    filled = [each for each in (*lists, typed) if each.entries]
    return _pupils_from(with_first_names(entries)), filled


def _pupils_from(entries: list[Entry]) -> tuple[Pupil, ...]:
    """Return a pupil for each entry of the class lists, with namesakes numbered."""
    pupils, alike, namesakes = [], Counter[object](), Counter[str]()
    for place, (name, level, file, line, first_name, row, is_implied) in enumerate(entries, 1):
        alike[name, level] += 1
        namesakes[name] += 1
        identity = identity_of(name, level, alike[name, level])
        namesake = namesakes[name]
        pupils.append(
            Pupil(name, first_name, level, identity, place, namesake, file, line, row, is_implied)
        )
    return tuple(pupils)
