"""Holds a cover's settings against its book, before any maze is made."""

from collections.abc import Iterator

from mazeprint.config.book import Book
from mazeprint.pages.cover.sheet import panels_of, pixels_for
from mazeprint.pages.cover.wording import check_badges
from mazeprint.pages.plan import BookPlan
from mazeprint.shapes.images import is_svg, open_image
from mazeprint.support.errors import MazeprintError, Problem, about, plural

_SVG_TRIAL_PIXELS = 400
_UNSEEN_CROP = 0.03  # Of the picture.


def check_cover(plan: BookPlan, book: Book) -> list[Problem]:
    """Returns the warnings."""
    if "cover" not in plan.print_files:
        return []
    (page,) = plan.print_files["cover"]
    count, wanted = len(page.orders), book.config.cover.maze
    if wanted and wanted > count:
        message = f"maze: the book has {plural(count, 'maze')}. Give a number up to {count}."
        raise MazeprintError(book.document.problem(("cover", "maze"), message))
    check_badges(book, count)
    return [*_check_own_art(book, page.size), *_unprinted_volume(book)]


def _unprinted_volume(book: Book) -> Iterator[Problem]:
    cover = book.config.cover
    if book.volume_name and (cover.front or cover.wrap) and not cover.text:
        message = 'volume: your own art gets no words. See that it has this, or add "text: true".'
        yield book.document.problem(("volume",), message)


def _check_own_art(book: Book, size: tuple[float, float]) -> Iterator[Problem]:
    for key, box in panels_of(book, size).own_art.items():
        if not (path := getattr(book.config.cover, key)):
            continue
        width, height = pixels_for(box, book)
        with about(("cover", key)):
            image = open_image(path, _SVG_TRIAL_PIXELS if is_svg(path) else 4 * max(width, height))
        needed = f"The {key} needs {width} x {height} pixels, with its bleed."
        least, most = sorted([image.width / width, image.height / height])
        # A design tool may round the other way.
        if (image.width < width - 1 or image.height < height - 1) and not is_svg(path):
            message = f"{path.name} has {image.width} x {image.height} pixels. {needed}"
            problem = book.document.problem(("cover", key), message)
            if book.printer.dpi:
                raise MazeprintError(problem)
            yield problem
        elif (lost := 1 - least / most) > _UNSEEN_CROP:
            message = f"{lost:.0%} of {path.name} is cut off, since its shape differs. {needed}"
            yield book.document.problem(("cover", key), message)
