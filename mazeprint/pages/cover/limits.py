"""Holds a cover's settings against its book, before any maze is made."""

import re
from collections.abc import Iterator

from mazeprint.config.book import Book
from mazeprint.pages.cover.sheet import art_pixels, cover_panels
from mazeprint.pages.plan import BookPlan
from mazeprint.shapes.images import is_svg, open_image
from mazeprint.support.errors import MazeprintError, Problem, about, plural, quoted

_SVG_TRIAL_PIXELS = 400
_UNSEEN_CROP = 0.03  # Of the picture.


def check_cover(plan: BookPlan, book: Book) -> list[Problem]:
    """Refuse cover settings that do not suit the book, and return the warnings."""
    if "cover" not in plan.print_files:
        return []
    (page,) = plan.print_files["cover"]
    count, wanted = len(page.orders), book.config.cover.maze
    if wanted and wanted > count:
        message = f"maze: the book has {plural(count, 'maze')}. Give a number up to {count}."
        raise MazeprintError(book.document.problem(("cover", "maze"), message))
    _check_badges(book, count)
    return [*_check_own_art(book, page.size), *_warn_of_unprinted_volume_name(book)]


def _check_badges(book: Book, count: int) -> None:
    """Refuse a badge that is untrue, such as "100 mazes" on a book of 40."""
    words = "|".join(map(re.escape, ("mazes", "puzzles", book.labels["mazes"])))
    for n, badge in enumerate(book.config.cover.badges):
        claim = re.search(rf"(?<![\d-])(\d{{1,9}})\+?\s+(\w+\s+)?({words})\b", badge, re.IGNORECASE)
        # "5 bonus mazes" and "Over 30 mazes" may be fewer than the whole.
        is_exact = re.fullmatch(rf"\d+\s+({words})\W*", badge, re.IGNORECASE)
        if claim and (int(claim[1]) > count or (is_exact and int(claim[1]) < count)):
            message = (
                f"badges: {quoted(badge)} is untrue, since the book has {count}. "
                'Write "{count}" for the number, with the whole badge in quotes.'
            )
            raise MazeprintError(book.document.problem(("cover", "badges", n), message))


def _warn_of_unprinted_volume_name(book: Book) -> Iterator[Problem]:
    cover = book.config.cover
    if book.volume_name and (cover.front or cover.wrap) and not cover.text:
        message = 'volume: your own art gets no words. See that it has this, or add "text: true".'
        yield book.document.problem(("volume",), message)


def _check_own_art(book: Book, size: tuple[float, float]) -> Iterator[Problem]:
    """Warn if the user's cover art is cropped or coarse. Refuse it if too coarse to print."""
    for key, box in cover_panels(book, size).own_art.items():
        if not (path := getattr(book.config.cover, key)):
            continue
        width, height = art_pixels(box, book)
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
