"""The words above a maze. Each heading returns its items and the part of the box that is left."""

from mazeprint.config.design import BLACK
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.gates import CENTER
from mazeprint.layout.items import Disc, Item
from mazeprint.layout.look import Look
from mazeprint.layout.type import stacked
from mazeprint.puzzles.order import Order
from mazeprint.support.geometry import Box


def instruction(order: Order, counts: tuple[int, int], look: Look) -> str:
    """What the reader must be told, if anything."""
    kind = order.kind
    if order.question:
        return look.say("quiz")
    if order.trail:
        return look.say("trail_letters" if order.trail.text else "trail_numbers")
    if counts == (1, 1):
        middle = "to_center" if CENTER in kind.exits else "from_center"
        return look.say(middle) if kind.has_room and not order.caption else ""
    if kind.connect_all:
        return look.say("all_connect")
    which = "pair" if min(counts) > 1 else "entrance" if counts[0] > 1 else "exit"
    return look.say(f"which_{which}")


def maze_name(order: Order, look: Look, *, in_key: bool = False) -> str:
    """By pupil if there is one, and by number unless the pupil has only this maze."""
    number = look.say("maze", number=order.shown)
    if not order.pupil:
        return number
    name = order.pupil.distinct_name if in_key else order.pupil.name
    return f"{name} · {number}" if look.book.mazes_each > 1 else name


def book_heading(name: str, level: str, note: str, slot: Box, look: Look) -> tuple[list[Item], Box]:
    """The name on the left; on the right, the level above a note. Also returns what is left."""
    pitch = 0.8 * look.em
    dots = (len(LEVELS) + 0.5) * pitch * bool(level)
    word = look.pen(bold=True).fit(
        look.say(level) if dots else "", max(slot.width * 0.55 - dots, 3 * look.em)
    )
    aside = look.pen(0.75, color=look.quiet).fit(note, slot.width * 0.55)
    taken = max(word.width + dots, aside.width)
    title = look.pen(1.9, bold=True).fit(name, max(slot.width - taken - look.em, 2 * look.em))
    row = slot.inset(bottom=slot.height - max(title.height, word.height + aside.height))
    items = [*title.beside(row, "left"), look.rule(row, row.bottom + 3, weight=1.2 * look.zoom)]
    right = Box.around(row.centre, row.width, word.height + aside.height)
    items += word.place(right.inset(right=dots), "right")
    items += aside.place(right.inset(top=word.height), "right")
    for step in range(len(LEVELS) if dots else 0):
        centre = complex(
            row.right - (len(LEVELS) - step - 0.6) * pitch, right.top + word.height / 2
        )
        fill = BLACK if step <= LEVELS.index(level) else None
        items.append(Disc(centre, 0.26 * look.em, fill, BLACK, look.line(0.07 * look.em)))
    return items, slot.inset(top=row.height + 5)


def key_heading(name: str, back: str, answer: str, slot: Box, look: Look) -> tuple[list[Item], Box]:
    aside = look.pen(0.9, color=look.quiet).fit(back, slot.width * 0.4)
    title = look.pen(1.25, bold=True).fit(
        name, slot.width - aside.width - look.em, 2 if len(name) > 24 else 1
    )
    row = slot.inset(bottom=slot.height - max(title.height, aside.height))
    items = [
        *title.beside(row, "left"),
        *aside.beside(row, "right"),
        look.rule(row, row.bottom + 1, look.quiet),
    ]
    area = slot.inset(top=row.height + 0.35 * look.em)
    block = look.pen().fit(answer, area.width, 2)
    return items + block.place(area, "left"), area.inset(top=block.height)


def sheet_heading(order: Order, asked: str, body: Box, look: Look) -> tuple[list[Item], Box]:
    """Name and date lines, the title, and one line of instructions."""
    config, pen = look.book.config, look.pen()
    items: list[Item] = []
    split = body.left + body.width * 0.66
    name, date = (pen.fit(look.say(label), body.width * 0.2) for label in ("name", "date"))
    written = body.inset(left=name.width + look.em, right=body.right - split + 1.5 * look.em)
    pupil = look.pen(1.5, bold=True).fit(order.pupil.name if order.pupil else "", written.width)
    base = body.top + max(pupil.height, name.height, date.height, 2.2 * look.em)
    for label, box in (
        (name, body.inset(right=body.right - split + look.em)),
        (date, body.inset(left=split - body.left)),
    ):
        items += label.place(box.inset(top=base - body.top - label.height), "left")
        items.append(look.rule(box.inset(left=label.width + 0.4 * look.em), base))
        if label is name:
            items += pupil.place(written.inset(top=base - body.top - pupil.height), "left")
    section = config.sections[order.section].title
    blocks = [
        look.pen(2, bold=True).fit(config.title or section, body.width, 2, "title"),
        look.pen(1.2, bold=True).fit(section if config.title else "", body.width, 1, "title"),
        look.pen(1.2).fit(config.subtitle, body.width, 1, "subtitle"),
        pen.fit(asked, body.width, 1, "labels"),
    ]
    words, rest = stacked(blocks, body.inset(top=base - body.top + look.em), 0.15 * look.em)
    return items + words, rest.inset(top=0.4 * look.em)


def card_heading(order: Order, slot: Box, look: Look) -> tuple[list[Item], Box]:
    """The title above the maze, and the subtitle under it."""
    config, look = look.book.config, look.for_display(slot)
    title = look.pen(4, bold=True, color=look.style.accent).fit(
        config.title, slot.width, 2, "title"
    )
    pupil = look.pen(2.2, bold=True).fit(order.pupil.name if order.pupil else "", slot.width)
    subtitle = look.pen(2).fit(config.subtitle, slot.width, 2, "subtitle")
    items, rest = stacked(
        [title, pupil], slot.inset(top=slot.height * 0.04, bottom=slot.height * 0.04), 0
    )
    items += subtitle.place(rest.inset(top=rest.height - subtitle.height))
    return items, rest.inset(bottom=subtitle.height + look.em)
