"""The words above a maze. Each heading returns its items and the part of the box that is left."""

from mazeprint.config.design import BLACK
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.gates import CENTER
from mazeprint.layout.items import Disc, Item
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.order import Order
from mazeprint.support.geometry import Box


def instruction(order: Order, counts: tuple[int, int], theme: Theme) -> str:
    """What the reader must be told, if anything."""
    kind = order.kind
    if order.question:
        return theme.say("quiz")
    if order.trail:
        return theme.say("trail_letters" if order.trail.text else "trail_numbers")
    if counts == (1, 1):
        middle = "to_center" if CENTER in kind.exits else "from_center"
        return theme.say(middle) if kind.has_room and not order.caption else ""
    if kind.connect_all:
        return theme.say("all_connect")
    which = "pair" if min(counts) > 1 else "entrance" if counts[0] > 1 else "exit"
    return theme.say(f"which_{which}")


def maze_name(order: Order, theme: Theme, *, in_key: bool = False) -> str:
    """By pupil if there is one, and by number unless the pupil has only this maze."""
    number = theme.say("maze", number=order.shown)
    if not order.pupil:
        return number
    name = order.pupil.distinct_name if in_key else order.pupil.name
    return f"{name} · {number}" if theme.book.mazes_each > 1 else name


def book_heading(
    name: str, level: str, note: str, slot: Box, theme: Theme
) -> tuple[list[Item], Box]:
    """The name on the left; on the right, the level above a note. Also returns what is left."""
    pitch = 0.8 * theme.em
    dots = (len(LEVELS) + 0.5) * pitch * bool(level)
    word = theme.pen(bold=True).fit(
        theme.say(level) if dots else "", max(slot.width * 0.55 - dots, 3 * theme.em)
    )
    aside = theme.pen(0.75, color=theme.quiet).fit(note, slot.width * 0.55)
    taken = max(word.width + dots, aside.width)
    title = theme.pen(1.9, bold=True).fit(name, max(slot.width - taken - theme.em, 2 * theme.em))
    row = slot.inset(bottom=slot.height - max(title.height, word.height + aside.height))
    items = [*title.beside(row, "left"), theme.rule(row, row.bottom + 3, weight=1.2 * theme.zoom)]
    right = Box.around(row.centre, row.width, word.height + aside.height)
    items += word.place(right.inset(right=dots), "right")
    items += aside.place(right.inset(top=word.height), "right")
    for step in range(len(LEVELS) if dots else 0):
        centre = complex(
            row.right - (len(LEVELS) - step - 0.6) * pitch, right.top + word.height / 2
        )
        fill = BLACK if step <= LEVELS.index(level) else None
        items.append(Disc(centre, 0.26 * theme.em, fill, BLACK, theme.line(0.07 * theme.em)))
    return items, slot.inset(top=row.height + 5)


def key_heading(
    name: str, back: str, answer: str, slot: Box, theme: Theme
) -> tuple[list[Item], Box]:
    aside = theme.pen(0.9, color=theme.quiet).fit(back, slot.width * 0.4)
    title = theme.pen(1.25, bold=True).fit(
        name, slot.width - aside.width - theme.em, 2 if len(name) > 24 else 1
    )
    row = slot.inset(bottom=slot.height - max(title.height, aside.height))
    items = [
        *title.beside(row, "left"),
        *aside.beside(row, "right"),
        theme.rule(row, row.bottom + 1, theme.quiet),
    ]
    area = slot.inset(top=row.height + 0.35 * theme.em)
    block = theme.pen().fit(answer, area.width, 2)
    return items + block.place(area, "left"), area.inset(top=block.height)


def sheet_heading(order: Order, asked: str, body: Box, theme: Theme) -> tuple[list[Item], Box]:
    """Name and date lines, the title, and one line of instructions."""
    config, pen = theme.book.config, theme.pen()
    items: list[Item] = []
    split = body.left + body.width * 0.66
    name, date = (pen.fit(theme.say(label), body.width * 0.2) for label in ("name", "date"))
    written = body.inset(left=name.width + theme.em, right=body.right - split + 1.5 * theme.em)
    pupil = theme.pen(1.5, bold=True).fit(order.pupil.name if order.pupil else "", written.width)
    base = body.top + max(pupil.height, name.height, date.height, 2.2 * theme.em)
    for label, box in (
        (name, body.inset(right=body.right - split + theme.em)),
        (date, body.inset(left=split - body.left)),
    ):
        items += label.place(box.inset(top=base - body.top - label.height), "left")
        items.append(theme.rule(box.inset(left=label.width + 0.4 * theme.em), base))
        if label is name:
            items += pupil.place(written.inset(top=base - body.top - pupil.height), "left")
    section = config.sections[order.section].title
    blocks = [
        theme.pen(2, bold=True).fit(config.title or section, body.width, 2, "title"),
        theme.pen(1.2, bold=True).fit(section if config.title else "", body.width, 1, "title"),
        theme.pen(1.2).fit(config.subtitle, body.width, 1, "subtitle"),
        pen.fit(asked, body.width, 1, "labels"),
    ]
    words, rest = stacked(blocks, body.inset(top=base - body.top + theme.em), 0.15 * theme.em)
    return items + words, rest.inset(top=0.4 * theme.em)


def card_heading(order: Order, slot: Box, theme: Theme) -> tuple[list[Item], Box]:
    """The title above the maze, and the subtitle under it."""
    config, theme = theme.book.config, theme.for_display(slot)
    title = theme.pen(4, bold=True, color=theme.style.accent).fit(
        config.title, slot.width, 2, "title"
    )
    pupil = theme.pen(2.2, bold=True).fit(order.pupil.name if order.pupil else "", slot.width)
    subtitle = theme.pen(2).fit(config.subtitle, slot.width, 2, "subtitle")
    items, rest = stacked(
        [title, pupil], slot.inset(top=slot.height * 0.04, bottom=slot.height * 0.04), 0
    )
    items += subtitle.place(rest.inset(top=rest.height - subtitle.height))
    return items, rest.inset(bottom=subtitle.height + theme.em)
