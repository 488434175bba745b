"""Whether a book must carry the notice of the library's pictures."""

from collections.abc import Iterable

from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import Theme
from mazeprint.config.top_level import Config
from mazeprint.kinds.table import kinds_in
from mazeprint.shapes.outline import is_from_library


def uses_library(config: Config, themes: Iterable[Theme]) -> bool:
    shapes, pictures = list[ShapeChoice](), list[object]()
    for section in config.sections:
        shapes += section.shapes
        shapes += [shape for kind in kinds_in(section) for shape in kind.shapes(section)]
        pictures += [picture for pair in section.pictures for picture in pair.start + pair.finish]
        pairs = [entry.pictures for entry in section.mazes if entry.pictures]
        pictures += [picture for pair in pairs for picture in (pair.start, pair.finish)]
    for theme in themes:
        shapes += [story.shape for story in theme.stories]
        pictures += [picture for story in theme.stories for picture in (story.start, story.finish)]
        pictures += [*theme.scenery.ground, *theme.cover.characters]
    return any(map(_is_ours, shapes)) or any(isinstance(name, str) for name in pictures)


def _is_ours(shape: ShapeChoice) -> bool:
    return shape.form == "art" or (shape.form == "name" and is_from_library(shape.value))
