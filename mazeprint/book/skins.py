"""Chooses the skin in which each of a section's mazes is drawn."""

from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.config.design import NO_SKIN
from mazeprint.config.theme import Story
from mazeprint.grids.catalogue import GRID_TYPES
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.puzzle import ChosenSkin, ShapeAndGrid
from mazeprint.support.errors import MazeprintError, quoted


class SectionSkins:
    """The skins of one section: the config's or the template's, or else those of its stories."""

    def __init__(self, book: Book, index: int) -> None:
        self.book, self.index = book.in_section(index), index
        self.kinds = kinds_in(book.config.sections[index])
        self._own_keys = book.written.sections[index].style.model_fields_set
        self.named = self._chosen(self.book.style.skin)
        # The word that stands nearer the section wins. On one level, the two must agree.
        ways, skin = map(self._nearness, ("ways", "skin"))
        if self.named and ways and self.book.style.ways != self.named.skin.build.ways:
            if ways == skin:
                raise self.error(f'is drawn with {self.named.skin.build.ways}. Remove "ways".')
            self.named = None if ways > skin else self.named

    def _nearness(self, key: str) -> int:
        """Return 2 if the section's style has this key, 1 if the book's has it, or else 0."""
        return (key in self._own_keys) + self.book.user_set_style_key(key)

    def _chosen(self, name: str | Path | None) -> ChosenSkin | None:
        if name in (None, NO_SKIN) or name not in self.book.skins:
            return None
        return ChosenSkin(name.name if isinstance(name, Path) else name, self.book.skins[name])

    def error(self, message: str) -> MazeprintError:
        """Return an error about the config's skin, at the line that names it."""
        assert self.named
        keys = self.book.style_key_path("skin", self.index)
        text = f"skin: {quoted(self.named.name)} {message}"
        return MazeprintError(self.book.document.problem(keys, text))

    def objection(self, chosen: ChosenSkin, maze: ShapeAndGrid | None = None) -> str:
        """Return why a maze of this section cannot have this skin, or "" if it can."""
        for kind in self.kinds:
            if not kind.takes_skins or kind.ways not in (None, chosen.skin.build.ways):
                return f'does not work with "{kind.key}". Remove one of them.'
        if maze and maze.shape.is_art:
            return 'would hide the picture of "art". Use a plain shape, or remove it.'
        if maze and GRID_TYPES[maze.grid].is_blocked:
            return 'needs walls, and tiles have none. Use another "grid", or remove it.'
        return ""

    def of_maze(self, maze: ShapeAndGrid, of_its_story: str | Path | None) -> ChosenSkin | None:
        """Return a maze's skin. The whole book's is only for those mazes that can take it."""
        if not self.named:
            told = self._chosen(of_its_story)
            return told if told and self._leaves_open(told) and not self.objection(told) else None
        if (objection := self.objection(self.named, maze)) and "skin" in self._own_keys:
            raise self.error(objection)
        return None if objection else self.named

    def _leaves_open(self, told: ChosenSkin) -> bool:
        """Whether the config says nothing against a story's skin."""
        has_other_ways = self._nearness("ways") and self.book.style.ways != told.skin.build.ways
        return not (has_other_ways or self._nearness("skin"))

    def suit(self, story: Story) -> bool:
        """Whether a story in its own shape would be drawn as its caption says."""
        hides_its_picture = story.shape.is_art and self.named and not self.objection(self.named)
        return not hides_its_picture and self.draws(story.skin)

    def draws(self, of_a_story: str | Path | None) -> bool:
        """Whether a story that names this skin would be drawn in it. One that names none is."""
        told = self._chosen(of_a_story)
        if self.named and not self.objection(self.named):
            return told in (None, self.named)
        return told is None or (self._leaves_open(told) and not self.objection(told))
