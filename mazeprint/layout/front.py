"""Front matter after the title page: copyright, the owner's name, how to play, and contents."""

from collections.abc import Sequence

from mazeprint.layout.display import level_range, maze_range
from mazeprint.layout.items import Drawing, Item, Link
from mazeprint.layout.look import Look
from mazeprint.layout.plan import CONTENTS_ROW, Leaf, Plan
from mazeprint.layout.puzzle import worked_example
from mazeprint.layout.slots import slots
from mazeprint.layout.type import stacked
from mazeprint.puzzles.order import Puzzle
from mazeprint.search.examples import examples
from mazeprint.support.geometry import Box, Lines


def page_heading(label: str, body: Box, look: Look) -> tuple[list[Item], Box]:
    block = look.pen(2.2, bold=True, color=look.style.accent).fit(look.say(label), body.width)
    return block.place(body, "left"), body.inset(top=block.height + 0.5 * look.em)


def copyright_page(body: Box, look: Look) -> list[Item]:
    config, pen = look.book.config, look.pen(0.85)
    notice = config.copyright or look.say("copyright", holder=config.author or look.title)
    blocks = [
        look.pen(0.85, bold=True).fit(look.title, body.width, 3, "title"),
        pen.fit(notice, body.width, 12, "copyright"),
        pen.fit(f"ISBN {config.isbn}" if config.isbn else "", body.width),
    ]
    height = sum(block.height + 0.7 * look.em for block in blocks)
    return stacked(blocks, body.inset(top=body.height - height), 0.7 * look.em, "left")[0]


def belongs_to(body: Box, look: Look) -> list[Item]:
    look = look.for_display(body)
    plate = Box.around(body.centre - 0.08j * body.height, body.width * 0.84, 17 * look.em)
    words = look.pen(2.4, bold=True).fit(look.say("belongs_to"), plate.width * 0.85, 1, "labels")
    frames = [
        Drawing(
            Lines.of_area(plate.shrunk(inset).polygon()),
            stroke=look.style.accent,
            weight=look.line(weight),
            rounding=22 - inset,
        )
        for inset, weight in ((0, 3), (7, 1))
    ]
    line = look.rule(plate.shrunk(plate.width * 0.12), plate.bottom - 4.5 * look.em, weight=1)
    return [*frames, *words.place(plate.inset(top=3.2 * look.em)), line]


def how_to(leaf: Leaf, body: Box, look: Look) -> list[Item]:
    items, body = page_heading("how_to", body, look)
    rules = look.pen(1.1).fit(look.say("rules"), body.width, 5, "labels")
    items += rules.place(body, "left")
    body = body.inset(top=rules.height + 1.5 * look.em)
    shown = examples(leaf.orders, look.book.labels)[: 4 if body.height > 28 * look.em else 1]
    if len(shown) == 1:
        body = body.inset(
            body.width * 0.1, body.height * 0.04, body.width * 0.1, body.height * 0.16
        )
    boxes, look = slots(body, {1: 1, 2: 2}.get(len(shown), 4), look)
    if len(shown) == 3:
        boxes[2] = Box(body.left, boxes[2].top, body.right, boxes[2].bottom)
    for puzzle, slot in zip(shown, boxes, strict=False):
        items += worked_example(puzzle, slot, look)
    return items


def contents(
    leaf: Leaf, plan: Plan, puzzles: Sequence[Puzzle], body: Box, look: Look
) -> list[Item]:
    items, body = page_heading("contents", body, look)
    rows = []
    for page, orders in plan.parts:
        own, first = [puzzles[order.number - 1] for order in orders], orders[0]
        title = first.pupil.name if first.pupil else look.book.config.sections[first.section].title
        facts = [maze_range(own, look), level_range(own, look)]
        rows.append((title or facts.pop(0), " · ".join(filter(None, facts)), page))
    if key_pages := plan.pages("keys"):
        rows.append((look.say("solutions"), "", key_pages[1]))
    height = CONTENTS_ROW * look.em
    for n, (title, facts_line, page) in enumerate(rows[leaf.first : leaf.first + leaf.per_page]):
        row = Box(body.left, body.top + n * height, body.right, body.top + (n + 1) * height)
        folio = look.pen(1.1, bold=True).fit(str(page), row.width)
        words, quiet = row.inset(right=3.2 * look.em), look.pen(0.9, color=look.quiet)
        bold = look.pen(1.1, bold=True)
        has_room = bold.width(title) + quiet.width(facts_line) + look.em < words.width
        items += bold.clipped(title, words.width).beside(words, "left")
        items += quiet.fit(facts_line if has_room else "", words.width).beside(words, "right")
        items += [
            *folio.beside(row, "right"),
            look.rule(row, row.bottom, (0.7, 0.7, 0.7), 0.5),
            Link(row, page),
        ]
    return items
