"""What `reveal` and `photo` share: each shows a picture in a fine walled maze."""

from mazeprint.config.design import WALLS
from mazeprint.config.section import Section
from mazeprint.config.values import POINTS_PER, Size
from mazeprint.puzzles.kind import Kind
from mazeprint.shapes.shape import Shape

_CORRIDOR = 3 * POINTS_PER["mm"]


class PicturedKind(Kind[Shape]):
    ways = WALLS
    example_size = Size(32, 32)
    has_open_level = True
    is_on_the_scale = False
    takes_skins = False
    takes_stories = False

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Give the section a maze for each picture, and narrow corridors if it has no size."""
        section = cls.unless_set(section, count=len(cls.entries(section)))
        return section if section.size else cls.unless_set(section, corridor=_CORRIDOR)
