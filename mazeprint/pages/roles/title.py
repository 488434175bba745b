"""The title page: title, subtitle, volume, an ornament, and the author at the foot."""

from mazeprint.book.decorations import Decoration, ornament
from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage
from mazeprint.drawing.typesetting import stacked
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.display import characters_of, lettered
from mazeprint.pages.roles.furniture import draw_ornament

_ORNAMENT_CELLS = 0.8  # Of those of a maze in the book.
_LETTERED = 0.3  # The share of the height that a title in outlined letters takes.
_ORNAMENT_MARGIN = 0.09  # Of the height under the subtitle.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    return [ornament(page.orders, page.role, _ORNAMENT_CELLS)]


def draw(context: PageContext) -> DrawnPage:
    book, look = context.book, context.look.for_display(context.content)
    text = context.stage.inset_by_share(left=0.05, top=0.07, right=0.05, bottom=0.04)
    subtitle = look.pen("book_subtitle").fit(book.config.subtitle, text.width, 2, "subtitle")
    volume = look.pen("book_volume").fit(book.volume_name, text.width, 1, "labels")
    author = look.pen("book_author").fit(book.config.author, text.width, 2, "author")
    if characters_of(look):
        text = context.stage.inset_by_share(left=0.05, top=0.02, right=0.05, bottom=0.04)
        items = lettered(book.title, text.inset_by_share(bottom=1 - _LETTERED), look)
        rest = text.inset(top=_LETTERED * text.height + 0.6 * look.em)
    else:
        title = look.pen("book_title").fit(book.title, text.width, 2, "title")
        items, rest = stacked([title], text, gap=0.3 * look.em)
    below, rest = stacked([subtitle, volume], rest, gap=0.3 * look.em)
    items += below + author.place(rest.inset(top=rest.height - author.height))
    between = rest.inset(bottom=author.height).shrunk(rest.height * _ORNAMENT_MARGIN)
    (wanted,) = decorations(context.page, book)
    return DrawnPage(items + draw_ornament(context.decorations[wanted], between, look))
