"""Whether a book must carry the notice of the library's pictures."""

from mazeprint.config.book import Config
from mazeprint.config.section import ShapeChoice
from mazeprint.shapes.outline import is_from_library


def uses_library(config: Config) -> bool:
    def is_ours(shape: ShapeChoice) -> bool:
        return shape.form == "art" or (shape.form == "name" and is_from_library(shape.value))

    for section in config.sections:
        pictures = (picture for pair in section.pictures for picture in pair.start + pair.finish)
        if any(map(is_ours, section.shape)) or any(isinstance(name, str) for name in pictures):
            return True
    return False
