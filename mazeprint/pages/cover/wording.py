"""What a cover says about its book. Every figure is the book's own."""

import re

import numpy as np

from mazeprint.config.book import Book
from mazeprint.config.top_level import MAX_BADGES
from mazeprint.pages.cover.context import CoverContext
from mazeprint.support.errors import MazeprintError, quoted

_COUNT = re.compile(r"\{count\}", re.IGNORECASE)
_PARTS, _PLAINLY_HARDER = 3, 5  # The second in points of score.


def badges(context: CoverContext, *, counts_by_itself: bool = True) -> list[str]:
    """With the volume, if there is room for it."""
    return (_own_badges(context, counts_by_itself) + _volume(context.book))[:MAX_BADGES]


def subtitle(book: Book) -> str:
    """With the volume, if the badges have no room for it."""
    volume = _volume(book) if sum(map(bool, book.config.cover.badges)) == MAX_BADGES else []
    return " · ".join(filter(None, [book.config.subtitle, *volume]))


def _volume(book: Book) -> list[str]:
    """Unless a badge says it already."""
    said = [badge.casefold() for badge in book.config.cover.badges]
    return [book.volume_name] if book.volume_name.casefold() not in ("", *said) else []


def _own_badges(context: CoverContext, counts_by_itself: bool) -> list[str]:
    """The user's own, or if they name none, the count."""
    cover, count = context.book.config.cover, len(context.page_context.puzzles)
    if "badges" not in cover.model_fields_set and counts_by_itself:
        return _count(context)
    return [_COUNT.sub(str(count), badge) for badge in cover.badges if badge]


def tagline(context: CoverContext) -> str:
    """The subtitle, or else the count, unless a badge has it."""
    count = str(len(context.page_context.puzzles))
    is_said = any(count in badge.split() for badge in _own_badges(context, counts_by_itself=True))
    return subtitle(context.book) or ("" if is_said else "".join(_count(context)))


def blurb(context: CoverContext) -> str:
    """The user's own, or else a list of what the book holds."""
    config = context.book.config
    listed = [*facts(context), context.look.say("cover_pencil")]
    lines = [config.subtitle, *(f"- {fact}" for fact in listed if fact)]
    return config.cover.blurb or "\n".join(filter(None, lines))


def facts(context: CoverContext, *, with_key: bool = True) -> list[str]:
    """What is true of this book, and not of every one."""
    config, say = context.book.config, context.look.say
    facts = _count(context)
    if _gets_harder([puzzle.metrics.score for puzzle in context.page_context.puzzles]):
        facts.append(say("cover_levels"))
    if with_key and config.solutions.place == "appendix":
        facts.append(say("cover_solutions"))
    return facts


def _gets_harder(scores: list[float]) -> bool:
    """By the scores of the book's thirds, whatever the levels are called."""
    if len(scores) < _PARTS:
        return False
    first, middle, last = (part.mean() for part in np.array_split(scores, _PARTS))
    return bool(first < middle < last and last - first > _PLAINLY_HARDER)


def check_badges(book: Book, count: int) -> None:
    """Refuses one such as "100 mazes" on a book of 40."""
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


def _count(context: CoverContext) -> list[str]:
    count = len(context.page_context.puzzles)
    return [context.look.say("cover_count", count=count)] if count > 1 else []
