"""The page that opens a section: an ornament above its number, title and facts."""

from mazeprint.book.decorations import Decoration, ornament
from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage
from mazeprint.drawing.typesetting import stacked
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.display import characters_of, lettered
from mazeprint.pages.roles.furniture import draw_ornament, level_range, maze_range

_LETTERED = 0.48  # The share of the room below that a title in outlined letters takes.
_ORNAMENT_CELLS = 0.5  # Of those of a maze in the section.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    return [ornament(page.orders, page.role, _ORNAMENT_CELLS)]


def draw(context: PageContext) -> DrawnPage:
    page, title, look = (
        context.page,
        context.section_title,
        context.look.for_display(context.content),
    )
    above = context.stage.inset_by_share(left=0.22, top=0.16, right=0.22, bottom=0.49)
    text = context.stage.inset_by_share(left=0.08, top=0.56, right=0.08)
    part = sum(other.role == page.role for other in context.plan.main[: page.number])
    facts = filter(None, [maze_range(page.orders, look), level_range(page.orders, look)])
    number = look.pen("opener_part").fit(look.say("part", number=part), text.width)
    words, rest = stacked([number], text, gap=0.25 * look.em)
    if characters_of(look):
        above = context.stage.inset_by_share(left=0.14, top=0.05, right=0.14, bottom=0.48)
        words += lettered(title, rest.inset_by_share(bottom=1 - _LETTERED), look)
        rest = rest.inset(top=_LETTERED * rest.height + 0.6 * look.em)
    else:
        name = look.pen("opener_title").fit(title, text.width, 2, "title")
        lines, rest = stacked([name], rest, gap=0.25 * look.em)
        words += lines
    words += look.pen("opener_facts").fit("  ·  ".join(facts), text.width).place(rest)
    (wanted,) = decorations(page, context.book)
    items = draw_ornament(context.decorations[wanted], above, look) + words
    return DrawnPage(items, bookmarks=[(0, title)])
