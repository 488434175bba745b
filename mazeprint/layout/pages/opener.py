"""The page that opens a section: an ornament above its number, title and facts."""

from mazeprint.config.book import Book
from mazeprint.layout.items import DrawnPage
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.display import characters_of, lettered
from mazeprint.layout.pages.furniture import draw_ornament, level_range, maze_range
from mazeprint.layout.plan import PagePlan
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.decorations import Decoration, ornament

_LETTERED = 0.48  # The share of the room below that a title in outlined letters takes.
_ORNAMENT_CELLS = 0.5  # Of those of a maze in the section.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    return [ornament(page.orders, page.role, _ORNAMENT_CELLS)]


def draw(context: PageContext) -> DrawnPage:
    page, title, theme = (
        context.page,
        context.section_title,
        context.theme.for_display(context.content),
    )
    above = context.stage.inset_by_share(left=0.22, top=0.16, right=0.22, bottom=0.49)
    text = context.stage.inset_by_share(left=0.08, top=0.56, right=0.08)
    part = sum(other.role == page.role for other in context.plan.main[: page.number])
    facts = filter(None, [maze_range(page.orders, theme), level_range(page.orders, theme)])
    number = theme.pen("opener_part").fit(theme.say("part", number=part), text.width)
    words, rest = stacked([number], text, gap=0.25 * theme.em)
    if characters_of(theme):
        above = context.stage.inset_by_share(left=0.14, top=0.05, right=0.14, bottom=0.48)
        words += lettered(title, rest.inset_by_share(bottom=1 - _LETTERED), theme)
        rest = rest.inset(top=_LETTERED * rest.height + 0.6 * theme.em)
    else:
        name = theme.pen("opener_title").fit(title, text.width, 2, "title")
        lines, rest = stacked([name], rest, gap=0.25 * theme.em)
        words += lines
    words += theme.pen("opener_facts").fit("  ·  ".join(facts), text.width).place(rest)
    (wanted,) = decorations(page, context.book)
    items = draw_ornament(context.decorations[wanted], above, theme) + words
    return DrawnPage(items, bookmarks=[(0, title)])
