"""The title page: title, subtitle, volume, an ornament, and the author at the foot."""

from mazeprint.config.book import Book
from mazeprint.layout.items import DrawnPage
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.display import characters_of, lettered
from mazeprint.layout.pages.furniture import draw_ornament
from mazeprint.layout.plan import PagePlan
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.decorations import Decoration, ornament

_ORNAMENT_CELLS = 0.8  # Of those of a maze in the book.
_LETTERED = 0.3  # The share of the height that a title in outlined letters takes.
_ORNAMENT_MARGIN = 0.09  # Of the height under the subtitle.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    return [ornament(page.orders, page.role, _ORNAMENT_CELLS)]


def draw(context: PageContext) -> DrawnPage:
    book, theme = context.book, context.theme.for_display(context.content)
    text = context.stage.inset_by_share(left=0.05, top=0.07, right=0.05, bottom=0.04)
    subtitle = theme.pen("book_subtitle").fit(book.config.subtitle, text.width, 2, "subtitle")
    volume = theme.pen("book_volume").fit(book.volume_name, text.width, 1, "labels")
    author = theme.pen("book_author").fit(book.config.author, text.width, 2, "author")
    if characters_of(theme):
        text = context.stage.inset_by_share(left=0.05, top=0.02, right=0.05, bottom=0.04)
        items = lettered(book.title, text.inset_by_share(bottom=1 - _LETTERED), theme)
        rest = text.inset(top=_LETTERED * text.height + 0.6 * theme.em)
    else:
        title = theme.pen("book_title").fit(book.title, text.width, 2, "title")
        items, rest = stacked([title], text, gap=0.3 * theme.em)
    below, rest = stacked([subtitle, volume], rest, gap=0.3 * theme.em)
    items += below + author.place(rest.inset(top=rest.height - author.height))
    between = rest.inset(bottom=author.height).shrunk(rest.height * _ORNAMENT_MARGIN)
    (wanted,) = decorations(context.page, book)
    return DrawnPage(items + draw_ornament(context.decorations[wanted], between, theme))
