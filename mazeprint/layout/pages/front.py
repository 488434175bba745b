"""Front matter after the title page: copyright, the owner's name, how to play, and contents."""

from collections.abc import Sequence

from mazeprint.layout.items import Drawing, Item, Link
from mazeprint.layout.maze.slot import worked_example
from mazeprint.layout.pages.title import level_range, maze_range
from mazeprint.layout.plan import CONTENTS_ROW, BookPlan, PagePlan
from mazeprint.layout.slots import slots
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.order import Puzzle
from mazeprint.search.examples import examples
from mazeprint.support.geometry import Box, Lines


def page_heading(label: str, body: Box, theme: Theme) -> tuple[list[Item], Box]:
    block = theme.pen(2.2, bold=True, color=theme.style.accent).fit(theme.say(label), body.width)
    return block.place(body, "left"), body.inset(top=block.height + 0.5 * theme.em)


def copyright_page(body: Box, theme: Theme) -> list[Item]:
    config, pen = theme.book.config, theme.pen(0.85)
    notice = config.copyright or theme.say("copyright", holder=config.author or theme.title)
    blocks = [
        theme.pen(0.85, bold=True).fit(theme.title, body.width, 3, "title"),
        pen.fit(notice, body.width, 12, "copyright"),
        pen.fit(f"ISBN {config.isbn}" if config.isbn else "", body.width),
    ]
    height = sum(block.height + 0.7 * theme.em for block in blocks)
    return stacked(blocks, body.inset(top=body.height - height), 0.7 * theme.em, "left")[0]


def belongs_to(body: Box, theme: Theme) -> list[Item]:
    theme = theme.for_display(body)
    plate = Box.around(body.centre - 0.08j * body.height, body.width * 0.84, 17 * theme.em)
    words = theme.pen(2.4, bold=True).fit(theme.say("belongs_to"), plate.width * 0.85, 1, "labels")
    frames = [
        Drawing(
            Lines.of_area(plate.shrunk(inset).polygon()),
            stroke=theme.style.accent,
            weight=theme.line(weight),
            rounding=22 - inset,
        )
        for inset, weight in ((0, 3), (7, 1))
    ]
    line = theme.rule(plate.shrunk(plate.width * 0.12), plate.bottom - 4.5 * theme.em, weight=1)
    return [*frames, *words.place(plate.inset(top=3.2 * theme.em)), line]


def how_to(planned: PagePlan, body: Box, theme: Theme) -> list[Item]:
    items, body = page_heading("how_to", body, theme)
    rules = theme.pen(1.1).fit(theme.say("rules"), body.width, 5, "labels")
    items += rules.place(body, "left")
    body = body.inset(top=rules.height + 1.5 * theme.em)
    shown = examples(planned.orders, theme.book.labels)[: 4 if body.height > 28 * theme.em else 1]
    if len(shown) == 1:
        body = body.inset(
            body.width * 0.1, body.height * 0.04, body.width * 0.1, body.height * 0.16
        )
    boxes, theme = slots(body, {1: 1, 2: 2}.get(len(shown), 4), theme)
    if len(shown) == 3:
        boxes[2] = Box(body.left, boxes[2].top, body.right, boxes[2].bottom)
    for puzzle, slot in zip(shown, boxes, strict=False):
        items += worked_example(puzzle, slot, theme)
    return items


def contents(
    planned: PagePlan, plan: BookPlan, puzzles: Sequence[Puzzle], body: Box, theme: Theme
) -> list[Item]:
    items, body = page_heading("contents", body, theme)
    rows = []
    for page, orders in plan.parts:
        own, first = [puzzles[order.number - 1] for order in orders], orders[0]
        title = first.pupil.name if first.pupil else theme.book.config.sections[first.section].title
        facts = [maze_range(own, theme), level_range(own, theme)]
        rows.append((title or facts.pop(0), " · ".join(filter(None, facts)), page))
    if key_pages := plan.pages("keys"):
        rows.append((theme.say("solutions"), "", key_pages[1]))
    height = CONTENTS_ROW * theme.em
    for n, (title, facts_line, page) in enumerate(
        rows[planned.first : planned.first + planned.per_page]
    ):
        row = Box(body.left, body.top + n * height, body.right, body.top + (n + 1) * height)
        folio = theme.pen(1.1, bold=True).fit(str(page), row.width)
        words, quiet = row.inset(right=3.2 * theme.em), theme.pen(0.9, color=theme.quiet)
        bold = theme.pen(1.1, bold=True)
        has_room = bold.width(title) + quiet.width(facts_line) + theme.em < words.width
        items += bold.clipped(title, words.width).beside(words, "left")
        items += quiet.fit(facts_line if has_room else "", words.width).beside(words, "right")
        items += [
            *folio.beside(row, "right"),
            theme.rule(row, row.bottom, (0.7, 0.7, 0.7), 0.5),
            Link(row, page),
        ]
    return items
