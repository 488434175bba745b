"""The pages that name a book, a section or an owner: title page, opener and bookplate."""

from functools import partial

from mazeprint.book.decorations import Decoration, ornament
from mazeprint.config.book import Book
from mazeprint.config.design import PATHS
from mazeprint.drawing.fills import draw_eye_highlights, draw_fills
from mazeprint.drawing.items import DrawnPage, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import (
    MIDDLE,
    Area,
    Column,
    Fixed,
    Gap,
    Layers,
    Padded,
    Part,
    Rest,
    Row,
    Rule,
    Share,
    Text,
    narrowed,
)
from mazeprint.drawing.solution import draw_solution
from mazeprint.drawing.walls import draw_walls, frame_in
from mazeprint.maze.roads.paving import paved
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.parts import (
    character_picture,
    characters_of,
    double_frame,
    lettering,
    level_range,
    maze_range,
)
from mazeprint.puzzles.drawer import draw_backing
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.geometry import Box

# An ornament is a small solved maze that only decorates a page.
_TITLE_ORNAMENT_CELLS = 0.8  # Of those of a maze in the book.
_OPENER_ORNAMENT_CELLS = 0.5  # Of those of a maze in the section.
_ORNAMENT_MARGIN = 0.09  # Of the height under the subtitle.
_SMALLEST_ORNAMENT = 40  # Points each way.
_ORNAMENT_WALL = 0.13  # Of a corridor.
_ABOVE_AN_OPENERS_WORDS = 0.56  # Of the height.
_PLATE_OFFSET = 0.08  # Of the height: how far a bookplate is from the middle.
_CHARACTER_ROW = 12  # Ems.
_MOST_CHARACTERS = 3


def title_decorations(page: PagePlan, book: Book) -> list[Decoration]:
    """Ask for the maze that decorates the title page."""
    return [ornament(page.orders, page.role, _TITLE_ORNAMENT_CELLS)]


def draw_title_page(context: PageContext) -> DrawnPage:
    """Draw the title, the subtitle, the volume, an ornament, and the author at the foot."""
    book, look = context.book, context.look.for_display(context.content)
    title: Part = Text(look.pen("book_title"), book.title, 2, "title")
    top, under_the_title = 0.07, 0.3 * look.em
    if characters_of(look):
        title, top, under_the_title = Share(0.3, lettering(book.title, look)), 0.02, 0.6 * look.em
    box = context.full_body.inset_by_share(left=0.05, top=top, right=0.05, bottom=0.04)
    author = Text(look.pen("book_author"), book.config.author, 2, "author")
    (wanted,) = title_decorations(context.page, book)

    def draw_ornament(area: Box) -> list[Item]:
        """Draw the title page's decorative maze in this area, less a margin."""
        margin = _ORNAMENT_MARGIN * (area.height + author.height(area.width))
        return _draw_ornament(context.decorations[wanted], look, area.shrunk(margin))

    below = Column(
        Text(look.pen("book_subtitle"), book.config.subtitle, 2, "subtitle"),
        Text(look.pen("book_volume"), book.volume_name, 1, "labels"),
        Column(Area(draw_ornament, layer=1), author),
        gap=0.3 * look.em,
    )
    return DrawnPage(Column(title, below, gap=under_the_title).draw(box))


def opener_decorations(page: PagePlan, book: Book) -> list[Decoration]:
    """Ask for the maze that decorates a section's opening page."""
    return [ornament(page.orders, page.role, _OPENER_ORNAMENT_CELLS)]


def draw_opener(context: PageContext) -> DrawnPage:
    """Draw the page that opens a section: an ornament above its number, title and facts."""
    page, title = context.page, context.section_title
    look = context.look.for_display(context.content)
    number = sum(other.role == page.role for other in context.plan.main[: page.number])
    phrases = filter(None, [maze_range(page.orders, look), level_range(page.orders, look)])
    facts = Text(look.pen("opener_facts"), "  ·  ".join(phrases))
    if characters_of(look):
        top, width, height = 0.05, 0.72, 0.47  # The ornament's, as shares of the page.
        named = Column(Share(0.48, lettering(title, look)), facts, gap=0.6 * look.em)
    else:
        top, width, height = 0.16, 0.56, 0.35
        named = Column(Text(look.pen("opener_title"), title, 2, "title"), facts, gap=0.25 * look.em)
    part = Text(look.pen("opener_part"), look.say("part", number=number))
    (wanted,) = opener_decorations(page, context.book)
    maze = Area(partial(_draw_ornament, context.decorations[wanted], look))
    opener = Column(
        Share(top),
        Share(height, narrowed(width, maze)),
        Share(_ABOVE_AN_OPENERS_WORDS - top - height),
        Rest(narrowed(0.84, Column(part, named, gap=0.25 * look.em))),
    )
    return DrawnPage(opener.draw(context.full_body), bookmarks=[(0, title)])


def _draw_ornament(scored: ScoredMaze | None, look: Look, area: Box) -> list[Item]:
    """Draw a solved maze as a decoration, unless the area is too small for it."""
    if scored is None or min(area.width, area.height) < _SMALLEST_ORNAMENT:
        return []
    has_roads = look.style.ways == PATHS and not scored.maze.is_blocked
    maze = paved(scored.maze) if has_roads or len(scored.maze.under) else scored.maze
    frame = frame_in(maze.box, area)
    # A line would hide the picture, which is ornament enough.
    under = draw_fills(maze, frame, look, look.style.color)
    under = under or draw_solution(maze, frame, look, color=look.highlight)
    walls = draw_walls(maze, frame, look, look.line(_ORNAMENT_WALL * frame.scale))
    return draw_backing(maze, frame, look) + under + walls + draw_eye_highlights(maze, frame, look)


def draw_bookplate(context: PageContext) -> DrawnPage:
    """Draw a framed line for the owner's name, under the theme's characters."""
    box, look = context.full_body, context.look.for_display(context.content)
    characters = [character_picture(name, look) for name in characters_of(look)[:_MOST_CHARACTERS]]
    words = Column(
        Gap(3.2 * look.em),
        narrowed(0.85, Text(look.pen("bookplate"), look.say("belongs_to"), key="labels")),
        Rest(),
        narrowed(0.76, Rule(look, weight=1)),
        Gap(4.5 * look.em),
    )
    plate = Column(
        Fixed(_CHARACTER_ROW * look.em, Padded(Row(*characters), bottom=look.em), layer=1),
        Fixed(17 * look.em, Layers(double_frame(look), words)),
        Gap(_CHARACTER_ROW * look.em),  # So that the frame alone is centred.
        align=MIDDLE,
    )
    down = _PLATE_OFFSET * (1 if characters else -1)
    return DrawnPage(narrowed(0.84, plate).draw(box.inset_by_share(top=down, bottom=-down)))
