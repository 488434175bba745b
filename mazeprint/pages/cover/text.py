"""A cover's words: what they say of the book, and how title, blurb, badges and spine are set."""

import re
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from shapely.geometry.base import BaseGeometry

from mazeprint.config.book import Book
from mazeprint.config.top_level import MAX_BADGES
from mazeprint.config.values import BULLET, Color
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.colors import READABLE_IF_LARGE, readable_on
from mazeprint.drawing.items import WHITE, Disc, Drawing, Item, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.theme.forms import disc, placed, rosette, union_of
from mazeprint.pages.theme.lettering import outlined, poster_lines
from mazeprint.support.direction import bidi_isolated, has_right_to_left
from mazeprint.support.errors import Refusal, quoted
from mazeprint.support.geometry import Box, Lines

# What it says. Every figure is the book's own.
_COUNT = re.compile(r"\{count\}", re.IGNORECASE)
_PARTS = 3  # In which a book's scores are compared.
_PLAINLY_HARDER = 5  # Points of score.

# The blurb.
_SHRINK_STEPS = 16
_SHRINK_STEP = 0.92
_MOST_LINES = 60
_INDENT = 1.1  # Ems.
_BULLET_RADIUS = 0.2  # Ems.
_BETWEEN_PARAGRAPHS = 0.35  # Ems.

# A badge. Lengths are shares of its width.
_FIGURE_TYPE = 0.4
_FIGURE_WIDTH = 0.66
_WORDS_TYPE = 0.19
_WORDS_TYPE_WITH_NO_FIGURE = 0.23
_WORDS_WIDTH = 0.58
_TEXT_HEIGHT = 0.66
_FACE_RADIUS = 0.42
_RIM = 0.02
_BADGE_LEADING = 0.98  # Ems. The lines stand tight.
_AROUND_A_FIGURE = re.compile(r"(.*?)\s*(\S*\d\S*)\s*(.*)", re.DOTALL)

# The spine.
_SPINE_ENDS = 36  # Points.
_LARGEST_SPINE_TYPE = 18  # Points.
_LEAST_SPINE_LINE = 1.11  # Ems that a line is given, even if none of its letters is tall or deep.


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


def outlined_title(context: CoverContext) -> rc.Part:
    """Return the title in outlined letters: its largest line bright, and the rest white."""

    def draw_title(box: Box) -> list[Item]:
        lines, paints = poster_lines(context.book.title, box, context.look), context.paints
        largest = max(reversed(lines), key=lambda line: round(line.size))
        may_be_bright = largest.size > context.book.printer.black_type
        items = []
        for line in lines:
            fills = paints.bright if line is largest and may_be_bright else (WHITE,)
            items += outlined([line], fills, paints.dark)
        return items

    return rc.Area(draw_title)


def plain_title(context: CoverContext, color: Color, **options: float) -> rc.Part:
    """Return the title in one colour, as large as fits. The options are those of `poster_lines`."""

    def draw_title(box: Box) -> list[Item]:
        lines = poster_lines(context.book.title, box, context.look, **options)
        return [replace(line, color=color) for line in lines]

    return rc.Area(draw_title)


def blurb_in(
    text: str, width: float, height: float, look: Look, color: Color, bullet: Color, largest: float
) -> rc.Part:
    """Return a blurb in the largest type that fits, up to `largest` times the usual size."""
    for step in range(_SHRINK_STEPS):
        pen = look.pen("blurb", scale=largest * _SHRINK_STEP**step, color=color)
        if (blurb := _paragraphs(text, width, pen, bullet)).least_height(width) <= height:
            return blurb
    raise Refusal("cover", "the blurb is too long for the back. Shorten it.")


def _paragraphs(text: str, width: float, pen: Pen, bullet: Color) -> rc.Part:
    """Return a blurb in one size of type: centred paragraphs, and lists with bullets."""

    def fit(words: str, indent: float = 0) -> Block:
        """Fit one paragraph to the blurb's width, less an indent."""
        return pen.fit(words, width - indent, _MOST_LINES, "cover")

    lines, indent = text.splitlines(), _INDENT * pen.size
    if sum(bool(BULLET.match(line)) for line in lines) < 2:  # One dash may only name a speaker.
        return rc.Label(fit(text))
    listed = {line: fit(line[at.end() :], indent) for line in lines if (at := BULLET.match(line))}
    widest = max(block.width for block in listed.values())
    is_mirrored = any(has_right_to_left(line) for block in listed.values() for line in block.lines)
    radius = _BULLET_RADIUS * pen.size
    dot = rc.Fixed(2 * radius, rc.Area(lambda box: [Disc(box.centre, radius, bullet)]))

    def paragraph(line: str) -> rc.Part:
        """Return one line as typed: a centred paragraph, or a point of the list."""
        if (block := listed.get(line)) is None:
            return rc.Label(fit(line) if line else Block(("",), pen))
        first_line = block.height / max(1, len(block.lines))
        margin = rc.Column(rc.Fixed(first_line, rc.Row(dot).mirrored(is_mirrored)))
        words = rc.Label(block, "right" if is_mirrored else "left")
        point = rc.Row(rc.Fixed(indent, margin), rc.Fixed(widest, words), align=rc.MIDDLE)
        return point.mirrored(is_mirrored)

    first, *later = map(paragraph, lines)
    spaced = (rc.Padded(part, top=_BETWEEN_PARAGRAPHS * pen.size) for part in later)
    return rc.Column(first, *spaced)


def draw_badges(
    texts: list[str], places: list[Box], colors: Iterable[Color], context: CoverContext
) -> tuple[list[Item], BaseGeometry]:
    """Draw each text on a round seal, in its square and its colour. Also return what they cover."""
    look, dark, items, covered = context.look, context.paints.dark, list[Item](), []
    for text, box, color in zip(texts, places, colors, strict=False):
        side = min(box.width, box.height)
        ink = readable_on(color, WHITE, dark, least=READABLE_IF_LARGE + 1)
        words = _badge_words(text, side, look.pen("cover_badge", color=ink), look.smallest_type)
        seal = Lines.of_area(placed(rosette(), box.centre, side / 2))
        items.append(Drawing(seal, stroke=dark, weight=look.line(_RIM * side), fill=WHITE))
        items += [Disc(box.centre, _FACE_RADIUS * side - _RIM * side, color), *words.draw(box)]
        covered.append(disc(box.centre, side / 2))
    return items, union_of(covered)


def _badge_words(text: str, side: float, pen: Pen, smallest: float) -> rc.Part:
    """Return a badge's lines, shrunk to fit it, with any figure set large on a line of its own."""
    pieces = [(text, _WORDS_TYPE_WITH_NO_FIGURE, _WORDS_WIDTH, 3)]
    if (found := _AROUND_A_FIGURE.fullmatch(text)) and not has_right_to_left(text):
        before, figure, after = found.groups()
        words = _WORDS_TYPE, _WORDS_WIDTH, 1
        pieces = [(before, *words), (figure, _FIGURE_TYPE, _FIGURE_WIDTH, 1), (after, *words)]
    for shrink in 1, 0.85, 0.7, 0.55:
        rows = []
        for piece, size, width, lines in pieces:
            own = replace(pen, size=max(smallest, shrink * size * side), smallest=smallest)
            block = own.fit(piece, width * side, lines + len(piece) // 14, "cover")
            height = _BADGE_LEADING * block.pen.size
            rows += [rc.Fixed(height, rc.Label(Block((line,), block.pen))) for line in block.lines]
        if (column := rc.Column(*rows, align=rc.MIDDLE)).least_height(side) <= _TEXT_HEIGHT * side:
            return column
    raise Refusal("cover", f"the badge {quoted(text)} is too long. Keep it to a few words.")


def draw_spine(context: CoverContext, panel: Box, color: Color) -> list[Item]:
    """Draw the title and the author down the spine, or as much as the smallest type allows."""
    book, face = context.book, context.look.pen("spine").face
    length = panel.height - 2 * context.safe - _SPINE_ENDS
    across = panel.width - 2 * book.printer.cover.spine_clear
    title, author = " ".join(book.full_title.split()), book.config.author.replace("\n", " ")
    for words in f"{bidi_isolated(title)}  ·  {bidi_isolated(author)}" if author else title, title:
        above, below = face.shaped(words).extent
        height = max(_LEAST_SPINE_LINE, above + below)
        size = min(_LARGEST_SPINE_TYPE, across / height, length / face.width(words, 1))
        if size >= context.look.smallest_type:
            half = complex(size * (above - below), face.width(words, size)) / 2
            return [TextLine(panel.centre - half, words, face, size, color, turned=True)]
    return []
