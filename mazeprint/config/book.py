"""The book that a config describes, once its template is applied."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from mazeprint.config.design import PageChoice, Style
from mazeprint.config.document import Document
from mazeprint.config.fields import Model
from mazeprint.config.labels import fill_in
from mazeprint.config.printer import Bleed, Paper, Printer, paper_name
from mazeprint.config.pupil import Pupil, Sheet, with_ellipsis_for_name
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.skin import Skin
from mazeprint.config.theme import Theme
from mazeprint.config.top_level import Config
from mazeprint.config.validate import overlay
from mazeprint.support.errors import KeyPath, MazeprintError, Problem, Refusal

RANDOM = "random"  # As a seed, it asks for a new one at each build.


class Rerolled(NamedTuple):
    """The maze that a number under `reroll` meant when the book was locked."""

    number: int
    section_seed: str
    name: int | str  # What stands for the maze in its seed.


class CoverMazes(NamedTuple):
    """The mazes that the cover had when the book was locked."""

    maze: int | None = None  # The number that the config gave for the front.
    seeds: tuple[str, ...] = ()  # The seed of the front's maze comes first.


class Titles(NamedTuple):
    title: str
    subtitle: str
    of_sections: tuple[str, ...]


@dataclass(frozen=True)
class Book:
    """A checked config. Pass it to `build` or `generate`."""

    config: Config
    written: Config  # The config before the template was applied.
    document: Document
    seed: str
    labels: Mapping[str, str]
    pupils: tuple[Pupil, ...]
    class_lists: tuple[str, ...]  # For each class list, a line that says what was read.
    warnings: tuple[Problem, ...]  # From reading the config and its files.
    printer: Printer
    paper: Paper
    seed_is_chosen: bool  # As opposed to random, or taken from the title.
    section_seeds: tuple[str, ...]  # What each section adds to the seed.
    themes: Mapping[str | Path, Theme]  # The file of each theme that it names.
    skins: Mapping[str | Path, Skin]  # Likewise.
    # For each section, by level: the section as that group gets it, as written and in force.
    groups: tuple[Mapping[str, tuple[Section, Section]], ...]
    titles: Titles  # With {name} still unfilled. In `config` it is filled for a shared page.
    rerolled: tuple[Rerolled, ...] = ()  # From the lock, since printed numbers can shift.
    locked_cover: CoverMazes = field(default_factory=CoverMazes)
    ids: Mapping[KeyPath, str] = field(default_factory=dict)  # The id of each section and entry.
    second_paper: str = ""  # The paper's name, if this is the copy for `page.also`.

    @property
    def theme(self) -> Theme | None:
        return self.themes.get(self.config.theme)

    @cached_property
    def style(self) -> Style:
        """The style in force: the config's own keys, over its theme's, over its template's."""
        if self.theme is None:
            return self.config.style
        themed = overlay(self.theme.style(in_color=self.art_in_color), self.config.style)
        return overlay(self.written.style, themed)

    def in_section(self, index: int | None) -> "Book":
        """Return the book as if this section's theme and style were those of the whole."""
        return self if index is None else self._books_by_section[index]

    @cached_property
    def _books_by_section(self) -> list["Book"]:
        return list(map(self._with_theme_and_style_of, self.config.sections, self.written.sections))

    def _with_theme_and_style_of(self, section: Section, as_written: Section) -> "Book":
        if section.theme is None and not section.style.model_fields_set:
            return self
        written = overlay(as_written.style, self.written.style)
        style = overlay(written, overlay(section.style, self.config.style))
        name = section.theme or self.config.theme
        return replace(
            self,
            config=self.config.model_copy(update={"style": style, "theme": name}),
            written=self.written.model_copy(update={"style": written}),
        )

    def for_group(self, index: int, level: str | None) -> "Book":
        """Return the book with this section set as it is for the pupils of this level."""
        if level is None:
            return self

        def with_section(config: Config, section: Section) -> Config:
            sections = (*config.sections[:index], section, *config.sections[index + 1 :])
            return config.model_copy(update={"sections": sections})

        written, in_force = self.groups[index][level]
        return replace(
            self,
            config=with_section(self.config, in_force),
            written=with_section(self.written, written),
        )

    def style_key_path(self, key: str, section: int | None) -> KeyPath:
        if section is not None and key in self.written.sections[section].style.model_fields_set:
            return "sections", section, "style", key
        return "style", key

    @property
    def bleed(self) -> Bleed:
        return self.printer.page_bleed(has_bleed=self.config.page.bleed)

    @property
    def title(self) -> str:
        """The config's title, or else the word "Mazes" in the book's language."""
        return self.config.title or self.labels["mazes"]

    @property
    def volume(self) -> int:
        """The book's number in its series, or 1 if it is in none."""
        return self.config.volume or 1

    @property
    def volume_seed(self) -> str:
        """The seed with the volume's number added. Volume 1 adds none, so it keeps its mazes."""
        return self.seed if self.volume == 1 else f"{self.seed} volume {self.volume}"

    @property
    def volume_name(self) -> str:
        """The volume as it is printed, such as "Volume 2". Empty for a book in no series."""
        number = self.config.volume
        return fill_in(self.labels["volume"], number=number) if number else ""

    @property
    def full_title(self) -> str:
        return " · ".join(filter(None, [self.title, self.volume_name]))

    def without_pupil_names(self) -> "Book":
        """Return the book with no pupil's name in its title and subtitle, for PDF metadata."""
        title, subtitle = map(with_ellipsis_for_name if self.pupils else str, self.titles[:2])
        config = self.config.model_copy(update={"title": title, "subtitle": subtitle})
        return replace(self, config=config)

    @property
    def has_random_seed(self) -> bool:
        return self.config.seed.lower() == RANDOM

    @property
    def wants_cover(self) -> bool:
        """Whether a cover is made: the printer or the config calls for one, and it is on."""
        asked = self.printer.commercial or "cover" in self.config.model_fields_set
        return asked and self.config.cover.wanted

    @property
    def in_color(self) -> bool:
        """Whether the inside pages are printed in colour. A cover always is."""
        return self.paper.color and self.config.style.ink != "black"

    @property
    def art_in_color(self) -> bool:
        """Whether pictures are in colour. Worksheets get line art by default, to copy well."""
        style = self.config.style
        return self.in_color and not (style.heading == "sheet" and style.ink is None)

    @property
    def stem(self) -> str:
        """The start of the output files' names: the config's name, and any second paper's."""
        stem = self.document.path.stem if self.document.path else "mazes"
        return f"{stem}-{self.second_paper}" if self.second_paper else stem

    def on_second_paper(self) -> "Book | None":
        """Return the book on the paper under `page.also`, in the same orientation, or None."""
        page = self.config.page
        if page.also is None:
            return None
        orientation = "landscape" if page.sides[0] > page.sides[1] else "portrait"
        update = {"size": page.also, "also": None, "orientation": orientation}
        config = self.config.model_copy(update={"page": page.model_copy(update=update)})
        return replace(self, config=config, second_paper=paper_name(page.also))

    @property
    def input_files(self) -> set[Path]:
        lists = [Path(pupil.file) for pupil in self.pupils if pupil.file]
        settings = self.config, *self.themes.values()
        return {*filter(None, [self.document.path]), *lists, *_files_in(settings)}

    @property
    def font_files(self) -> Iterator[tuple[KeyPath, Path]]:
        styles: list[tuple[KeyPath, Style]] = [(("style",), self.config.style)]
        styles += [(("sections", n, "style"), s.style) for n, s in enumerate(self.config.sections)]
        for keys, style in styles:
            yield from (((*keys, "fonts"), path) for path in style.fonts)
            for key in "heading_font", "body_font":
                if isinstance(chosen := getattr(style, key), Path):
                    yield (*keys, key), chosen
        for theme in self.themes.values():
            yield from ((("theme",), font) for _, font in theme.fonts if isinstance(font, Path))

    @property
    def mazes_per_pupil(self) -> int:
        """The number of mazes that each pupil gets; with no pupils, the number in the book."""
        return sum(section.count for section in self.config.sections)

    @cached_property
    def new_rerolls(self) -> Counter[int]:
        """The numbers under `reroll` that the lock has not tied to a maze."""
        return Counter(self.config.reroll) - Counter(each.number for each in self.rerolled)

    @property
    def maze_section_indices(self) -> list[int]:
        return [n for n, section in enumerate(self.config.sections) if not section.insert]

    @property
    def listed_pages(self) -> Iterator[tuple[KeyPath, PageChoice]]:
        """Each entry of `front`, of every `insert` and of `back`, with the path of its key."""
        yield from ((("front", n), choice) for n, choice in enumerate(self.config.front))
        for index, section in enumerate(self.config.sections):
            for n, choice in enumerate(section.insert):
                yield ("sections", index, "insert", n), choice
        yield from ((("back", n), choice) for n, choice in enumerate(self.config.back))

    @contextmanager
    def reporting_refusals(self, section: int | None, sheet: Sheet | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise self.error_for(refusal, section, sheet) from None

    def wrote(self, key: str, section: int | None = None) -> bool:
        """Whether the config itself has this key, in the section or else at the top level."""
        settings = self.written if section is None else self.written.sections[section]
        return key in settings.model_fields_set

    def user_set_style_key(self, key: str) -> bool:
        return key in self.written.style.model_fields_set

    def corridor(self, section: int) -> float:
        """Return the narrowest corridor that this section's mazes are sized for, in points."""
        return self.config.sections[section].corridor or self.config.style.corridor

    def written_corridor(self, section: int) -> float:
        """Return the corridor width that the config itself sets for this section, or 0."""
        is_in_style = self.user_set_style_key("corridor")
        return self.corridor(section) if is_in_style or self.wrote("corridor", section) else 0

    def insists_on_corridor(self, section: int) -> bool:
        """Whether the section itself sets a corridor width, which then may not be narrowed."""
        # A template's corridor gives way where it must.
        return self.wrote("corridor", section) and self.config.sections[section].corridor > 0

    def problem(self, section: int, key: str, message: str) -> Problem:
        """Return a problem at the line of a section's key, or at the section if it has none."""
        keys: KeyPath = ("sections", section, key)
        return self.document.problem(keys if self.wrote(key, section) else keys[:2], message)

    def error_for(
        self, refusal: Refusal, section: int | None = None, sheet: Sheet | None = None
    ) -> MazeprintError:
        """Return the refusal as an error at its key's line, naming the key if it is written."""
        key, message = refusal.key, f"{refusal.key}: {refusal.message}"
        keys: KeyPath = (key,)
        if section is not None and sheet and self._group_wrote(key, section, sheet.group):
            keys = ("sections", section, "groups", str(sheet.group), key)
        elif section is not None and self.wrote(key, section):
            keys = ("sections", section, key)
        elif not self.wrote(key):
            keys = () if section is None else ("sections", section)
            message = refusal.message
        if sheet and sheet.pupil:
            message = f"{sheet}: {message}"
        problem = self.document.problem(keys, message)
        return MazeprintError(replace(problem, fixes=refusal.fixes, section=section))

    def _group_wrote(self, key: str, section: int, level: str | None) -> bool:
        """Whether the section's settings for the group of this level have this key."""
        group = getattr(getattr(self.written.sections[section], "groups", None), level or "", None)
        return group is not None and key in group.model_fields_set


def _files_in(setting: object) -> Iterator[Path]:
    if isinstance(setting, Path):
        yield setting
    elif isinstance(setting, ShapeChoice) and setting.is_file:
        yield Path(setting.value)
    elif isinstance(setting, Model | tuple):
        for part in setting:
            yield from _files_in(part)
