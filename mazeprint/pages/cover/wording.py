"""What a cover says about its book. Every figure is the book's own."""

import re

import numpy as np

from mazeprint.config.book import Book
from mazeprint.config.top_level import MAX_BADGES
from mazeprint.pages.cover.context import CoverContext

_COUNT = re.compile(r"\{count\}", re.IGNORECASE)
_PARTS = 3  # In which a book's scores are compared.
_PLAINLY_HARDER = 5  # Points of score.


def badges(context: CoverContext, *, counts_by_itself: bool = True) -> list[str]:
    """Return the texts of the cover's badges, with the volume if there is a badge to spare."""
    return (_own_badges(context, counts_by_itself) + _volume(context.book))[:MAX_BADGES]


def subtitle(book: Book) -> str:
    """Return the cover's subtitle, with the volume if no badge is left for it."""
    volume = _volume(book) if sum(map(bool, book.config.cover.badges)) == MAX_BADGES else []
    return " · ".join(filter(None, [book.config.subtitle, *volume]))


def _volume(book: Book) -> list[str]:
    """Return the volume's name in a list, or nothing if it has none or a badge says it."""
    said = [badge.casefold() for badge in book.config.cover.badges]
    return [book.volume_name] if book.volume_name.casefold() not in ("", *said) else []


def _own_badges(context: CoverContext, counts_by_itself: bool) -> list[str]:
    """Return the user's badges. If they name none and `counts_by_itself`, return the count."""
    cover, count = context.book.config.cover, len(context.page_context.puzzles)
    if "badges" not in cover.model_fields_set and counts_by_itself:
        return _count(context)
    return [_COUNT.sub(str(count), badge) for badge in cover.badges if badge]


def tagline(context: CoverContext) -> str:
    """Return the subtitle, or else the count of mazes unless a badge has it."""
    count = str(len(context.page_context.puzzles))
    is_said = any(count in badge.split() for badge in _own_badges(context, counts_by_itself=True))
    return subtitle(context.book) or ("" if is_said else "".join(_count(context)))


def blurb(context: CoverContext) -> str:
    """Return the text for the back: the user's own, or else a list of what the book holds."""
    config = context.book.config
    listed = [*facts(context), context.look.say("cover_pencil")]
    lines = [config.subtitle, *(f"- {fact}" for fact in listed if fact)]
    return config.cover.blurb or "\n".join(filter(None, lines))


def facts(context: CoverContext, *, with_key: bool = True) -> list[str]:
    """List selling points that are true of this book: its count, rising levels and key."""
    config, say = context.book.config, context.look.say
    facts = _count(context)
    if _gets_harder([puzzle.metrics.score for puzzle in context.page_context.puzzles]):
        facts.append(say("cover_levels"))
    if with_key and config.solutions.place == "appendix":
        facts.append(say("cover_solutions"))
    return facts


def _gets_harder(scores: list[float]) -> bool:
    """Whether the scores plainly rise from each third of the book to the next."""
    if len(scores) < _PARTS:
        return False
    first, middle, last = (part.mean() for part in np.array_split(scores, _PARTS))
    return bool(first < middle < last and last - first > _PLAINLY_HARDER)


def _count(context: CoverContext) -> list[str]:
    """Return a phrase such as "40 mazes" in a list, or nothing for a single maze."""
    count = len(context.page_context.puzzles)
    return [context.look.say("cover_count", count=count)] if count > 1 else []
