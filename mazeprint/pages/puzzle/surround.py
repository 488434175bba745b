"""The words around a maze: heading, caption, question, instruction, and blanks to write on."""

from functools import partial

from mazeprint.config.book import Book, Titles
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.pupil import has_name_blank
from mazeprint.config.values import Color
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.items import Disc, Item
from mazeprint.drawing.look import Look
from mazeprint.pages.puzzle.legend import Legend
from mazeprint.pages.puzzle.names import maze_name, sheet_number, titles_for
from mazeprint.pages.theme.lettering import band_words, draw_number_badge
from mazeprint.pages.theme.paints import paints_of
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.task import Blanks, Question
from mazeprint.support.direction import runs_right_to_left
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

_WIDE_SLOT = 1.6  # Width over height. There, a question stands beside the maze...
_MAZE_BESIDE = 0.66  # ...which gets this share of the width.
_GAP = 0.4  # Ems.
_NO_QUESTION = Question("", "")

# The headings.
_DOT_PITCH = 0.8  # Ems.
_DOT_RADIUS = 0.26  # Ems.
_DOT_LINE = 0.07  # Ems.
_LAST_DOT = 0.4  # Of the dots' pitch, from the edge.
_LEVEL_WIDTH = 0.55  # At most, of a slot.
_LEAST_FOR_LEVEL = 3  # Ems.
_LEAST_FOR_NAME = 2  # Ems.
_UNDER_HEADING = 5  # Points.
_BESIDE_THE_BADGE = 1.25  # Of the band's height.
_CARD_MARGIN = 0.04  # Of its height.
_NAME_LINE = 0.66  # Of a worksheet's width. The date has what the name leaves.
_LINE_LABEL = 0.2  # Of that width, at most.
_WRITING_HEIGHT = 2.2  # Ems.
_REFERENCE_WIDTH = 0.4  # At most, of a slot in the key.
_LONG_NAME = 24  # Characters. In the key, a longer one may take two lines.

# The blanks.
_LETTER_PITCH = 2.4  # Ems from blank to blank.
_NUMBER_PITCH = 3.2  # Ems.
_A_WRITTEN_LETTER = 1.35  # Ems. Every line is as long as the longest word needs.
_LONGEST_NON_WORD = 2  # Characters.
_BETWEEN_WORDS = 0.6  # Of the pitch.
_BETWEEN_NUMBERS = 0.15  # Of the pitch.
_ROW = 2.8  # Ems.
_SIGN_HEIGHT = 1.6  # Ems.
_UNDER_THE_ROWS = 0.4  # Ems.
_MOST_FOR_BLANKS = 0.25  # Of the area. If they would take more, they are set closer...
_CLOSER = 0.85, 0.72, 0.6  # ...by these shares.


def surround(
    maze: rc.Part,
    order: Order,
    book: Book,
    key_page: int | None,
    slot: Box,
    look: Look,
    head: Box | None,
    *,
    is_instructed: bool,
) -> rc.Part:
    """Return a maze's whole slot: the part for the maze and its markers, amid all its words.

    `head` is a theme's band, if that takes the heading. A page that `is_instructed` has given the
    instruction already.
    """
    task, name, is_sheet = order.task, maze_name(order, book, look), look.style.heading == "sheet"
    in_the_band, caption = _band_heading(order, name, head, look) if head else (None, order.caption)
    question, gap = task.question or _NO_QUESTION, _GAP * look.em
    instruction = "" if is_instructed else task.instruction
    pen = look.pen("strong" if order.has_a_rule else "body")
    if task.blanks:
        maze = rc.Deferred(partial(_above_blanks, maze, task.blanks, look))

    def words(*, is_narrow: bool) -> list[rc.Part]:
        """Return all that stands between the heading and the maze, with more lines if narrow."""
        return [
            rc.Text(look.pen("caption"), caption, 4 if is_narrow else 2, "caption"),
            rc.Text(look.pen("question"), question.text, 3 if is_narrow else 2, question.key),
            rc.Text(pen, instruction, 4 if is_narrow else 2 + order.has_a_rule, "labels"),
            *([Legend(order, look)] if task.legend else []),
        ]

    def words_and_maze(area: Box) -> rc.Part:
        """Put the words above the maze, or in a wide area a question to its left."""
        is_wide = area.width > _WIDE_SLOT * area.height and not order.drawer.fills_any_area
        if not (question.text and is_wide):
            above = 0 if head else 0.5 * look.em
            return rc.Padded(rc.Column(*words(is_narrow=False), maze, gap=gap), top=above)
        left = [rc.Row(text, rc.Share(_MAZE_BESIDE)) for text in words(is_narrow=True)]
        spare = area.height - sum(row.least_height(area.width) + gap for row in left)
        if spare <= 0:
            return rc.Column(*left, maze, gap=gap)
        right = rc.Row(rc.Rest(), rc.Share(_MAZE_BESIDE, rc.Padded(maze, top=gap)))
        return rc.Layers(
            rc.Padded(rc.Column(*left, gap=gap), top=spare / 2),
            rc.Pinned(slot, right)
            if is_sheet
            else right,  # It may rise beside so slight a heading.
        )

    below = rc.Deferred(words_and_maze)
    if in_the_band:
        return rc.Column(in_the_band, below)
    if is_sheet:
        return rc.Column(_sheet_heading(order, sheet_number(order, book, look), look), below)
    if look.style.heading == "card":
        return _card_heading(order, book.titles, slot, look, below)
    return rc.Column(_book_heading(order, name, key_page, slot, look), below)


def _shows_level(order: Order, look: Look) -> bool:
    """Whether the maze's level is printed. A pupil is never told theirs."""
    return look.style.levels and not order.pupil


def _book_heading(order: Order, name: str, key_page: int | None, slot: Box, look: Look) -> rc.Part:
    """Return a row with the maze's name, and at the right its level and its solution's page."""
    level, for_dots, reference = "", 0.0, ""
    if _shows_level(order, look):
        level, for_dots = look.say(order.task.level), (len(LEVELS) + 0.5) * (_DOT_PITCH * look.em)
    if key_page and look.style.page_numbers:
        reference = look.say("solution_page", page=key_page)
    widest = slot.width * _LEVEL_WIDTH
    word = look.pen("strong").fit(level, max(widest - for_dots, _LEAST_FOR_LEVEL * look.em))
    aside = look.pen("maze_reference").fit(reference, widest)
    for_name = slot.width - max(word.width + for_dots, aside.width) - look.em
    title = look.pen("maze_name").fit(name, max(for_name, _LEAST_FOR_NAME * look.em))
    dots = _level_dots(order.task.level, look.ink, look) if for_dots else None
    row = rc.Layers(
        rc.Label(title, "left"),
        rc.Padded(rc.Rule(look, look.ink, 1.2 * look.zoom), bottom=-3),
        rc.Column(
            rc.Padded(rc.Label(word, "right"), right=for_dots),
            rc.Label(aside, "right"),
            align=rc.MIDDLE,
        ),
        rc.Column(rc.Fixed(word.height, dots), rc.Gap(aside.height), align=rc.MIDDLE),
    )
    return _atop_the_slot(row, slot, _UNDER_HEADING)


def _atop_the_slot(row: rc.Part, slot: Box, gap: float) -> rc.Part:
    """Fix a heading's height as it comes out at the top of the slot, with a gap under it."""
    # That differs from its own height only by rounding, which can still change a maze's size.
    height = slot.inset(bottom=slot.height - row.least_height(slot.width)).height
    return rc.Fixed(height + gap, rc.Column(rc.Fixed(height, row)))


def _band_heading(order: Order, name: str, head: Box, look: Look) -> tuple[rc.Part, str]:
    """Return a maze's heading in a theme's band, and its caption if that must go elsewhere.

    The band has the level, and either the caption with a numbered badge or the maze's name.
    """
    paints, for_badge = paints_of(look), _BESIDE_THE_BADGE * head.height
    level, for_level = rc.Column(), 0.0
    if _shows_level(order, look):
        color, dots = paints.on(paints.band, is_large=True), len(LEVELS) * _DOT_PITCH * look.em
        word = look.pen("page_number", color=color).fit(look.say(order.task.level), head.width / 3)
        under = rc.Fixed(look.em, _level_dots(order.task.level, color, look))
        level = rc.Column(rc.Label(word, "right"), under, align=rc.MIDDLE)
        for_level = max(for_badge, max(word.width, dots) + look.em / 2)
    words = head.inset(left=for_badge, right=for_level)
    if order.caption and not order.pupil and (caption := band_words(order.caption, words, look)):
        is_centred = caption.width <= head.width - 2 * max(for_badge, for_level)
        middle = head.inset(left=for_level, right=for_level) if is_centred else words
        badge = rc.Area(lambda box: draw_number_badge(order.shown, box, look))
        return rc.Pinned(head, rc.Layers(level, rc.Pinned(middle, rc.Label(caption)), badge)), ""
    fitted = band_words(name, head.inset(left=for_level, right=for_level), look)
    if fitted is None:
        message = "the maze's name is too long for the theme's band."
        raise Refusal("page", message, Remedy.LARGER_PAGE)
    return rc.Pinned(head, rc.Layers(level, rc.Label(fitted))), order.caption


def _level_dots(level: str, color: Color, look: Look) -> rc.Part:
    """Return a row of dots at the right of its box: one for each level, filled up to this one."""
    pitch, weight = _DOT_PITCH * look.em, look.line(_DOT_LINE * look.em)

    def draw_dots(box: Box) -> list[Item]:
        end, dots = complex(box.right, box.centre.imag), list[Item]()
        for rank in range(len(LEVELS)):
            centre = end - (len(LEVELS) - 1 - rank + _LAST_DOT) * pitch
            fill = color if rank <= LEVELS.index(level) else None
            dots.append(Disc(centre, _DOT_RADIUS * look.em, fill, color, weight))
        return dots

    return rc.Area(draw_dots)


def _sheet_heading(order: Order, number: str, look: Look) -> rc.Part:
    """Return one small line to head a maze, since `worksheet_heading` heads the whole page."""
    level = look.say(order.task.level) if _shows_level(order, look) else ""
    return rc.Text(look.pen("strong"), " · ".join(filter(None, [number, level])), align="left")


def _card_heading(order: Order, titles: Titles, slot: Box, look: Look, below: rc.Part) -> rc.Part:
    """Put a part under a card's title and its pupil's name, and above its subtitle."""
    (title, subtitle, _), look = titles_for(order, titles), look.for_display(slot)
    name = "" if has_name_blank(titles.title) else look.name_of(order.pupil)
    return rc.Column(
        rc.Share(_CARD_MARGIN),
        rc.Text(look.pen("card_title"), title, 2, "title"),
        rc.Text(look.pen("card_pupil"), name),
        rc.Rest(below, layer=1),
        rc.Padded(rc.Text(look.pen("card_subtitle"), subtitle, 2, "subtitle"), top=look.em),
        rc.Share(_CARD_MARGIN),
    )


def worksheet_heading(
    order: Order, titles: Titles, body: Box, look: Look, mazes: rc.Part, *, instructs: bool
) -> rc.Part:
    """Put a worksheet's mazes under its name and date lines, its title and any instruction."""
    title, subtitle, section = titles_for(order, titles)
    usual = "in_a_skin" if order.skin else "on_roads" if order.has_roads else "instructions"
    instruction = (order.task.instruction or look.say(usual)) if instructs else ""
    below = rc.Column(
        rc.Text(look.pen("sheet_title"), title or section, 2, "title"),
        rc.Text(look.pen("sheet_section"), section if title else "", 1, "title"),
        rc.Text(look.pen("sheet_subtitle"), subtitle, 1, "subtitle"),
        rc.Text(look.pen("body"), instruction, 1, "labels"),
        rc.Padded(mazes, top=0.4 * look.em),
        gap=0.15 * look.em,
    )
    lines = _name_and_date(look.name_of(order.pupil), body.width, look)
    # Measured on the page, since even the last digit of the space can change a maze's size.
    height = (body.top + lines.least_height(body.width)) - body.top
    return rc.Column(rc.Fixed(height, lines), below, gap=look.em)


def _name_and_date(pupil: str, width: float, look: Look) -> rc.Part:
    """Return two labelled lines to write on, with the pupil's name already on the first."""

    def labelled_blank(label: str, written: rc.Part) -> rc.Part:
        words = rc.Label(look.pen("body").fit(look.say(label), width * _LINE_LABEL), "left")
        rule = rc.Padded(rc.Rule(look), left=0.4 * look.em)
        return rc.Row(
            rc.Column(words, align=rc.END), rc.Layers(rule, rc.Column(written, align=rc.END))
        )

    name = rc.Padded(
        rc.Text(look.pen("sheet_pupil"), pupil, align="left"), left=look.em, right=look.em / 2
    )
    return rc.Row(
        rc.Share(_NAME_LINE, rc.Padded(labelled_blank("name", name), right=look.em)),
        labelled_blank("date", rc.Gap(_WRITING_HEIGHT * look.em)),
    )


def key_heading(
    name: str, reference: str, answer: str, slot: Box, look: Look, maze: rc.Part
) -> rc.Part:
    """Head a solved maze with its name, the page of its puzzle, and its answer in words."""
    aside = look.pen("key_reference").fit(reference, slot.width * _REFERENCE_WIDTH)
    lines = 2 if len(name) > _LONG_NAME else 1
    title = look.pen("key_name").fit(name, slot.width - aside.width - look.em, lines)
    rule = rc.Padded(rc.Rule(look, look.quiet), bottom=-1)
    row = rc.Layers(rc.Label(title, "left"), rc.Label(aside, "right"), rule)
    return rc.Column(
        _atop_the_slot(row, slot, 0.35 * look.em),
        rc.Text(look.pen("body"), answer, 2, align="left"),
        maze,
    )


def _above_blanks(maze: rc.Part, blanks: Blanks, look: Look, area: Box) -> rc.Part:
    """Put a maze above centred rows of blanks, into which the reader copies its signs."""
    ems = _NUMBER_PITCH if blanks.for_numbers else _LETTER_PITCH
    if any(len(sign) > _LONGEST_NON_WORD and sign[:2].isalpha() for sign in blanks.answers):
        ems = _A_WRITTEN_LETTER * (1 + max(map(len, blanks.answers)))
    pitch, height = min(ems * look.em, area.width / max(map(len, blanks.groups))), _ROW * look.em
    rows = _in_rows(blanks, pitch, area.width)
    for closer in _CLOSER:
        if len(rows) * height > _MOST_FOR_BLANKS * area.height:
            pitch, height = min(pitch, closer * ems * look.em), closer * _ROW * look.em
            rows = _in_rows(blanks, pitch, area.width)
    is_mirrored = runs_right_to_left("".join(sign for group in blanks.groups for sign in group))

    def cell(sign: str | float) -> rc.Part:
        """Return a line to write a sign on, or a sign such as "!" printed, or a gap."""
        if not isinstance(sign, str):
            return rc.Gap(sign)
        if sign in blanks.answers:
            return rc.Fixed(
                pitch, rc.Padded(rc.Rule(look, weight=1), left=0.1 * pitch, right=0.1 * pitch)
            )
        return rc.Fixed(pitch, rc.Label(look.pen("among_blanks").fit(sign, pitch)))

    lines = (rc.Row(*map(cell, row), align=rc.MIDDLE).mirrored(is_mirrored) for row in rows)
    spaced = (
        rc.Fixed(height, rc.Column(rc.Fixed(_SIGN_HEIGHT * look.em, x), align=rc.END))
        for x in lines
    )
    return rc.Column(
        maze, rc.Fixed(len(rows) * height + _UNDER_THE_ROWS * look.em, rc.Column(*spaced))
    )


def _in_rows(blanks: Blanks, pitch: float, width: float) -> list[list[str | float]]:
    """Wrap the blanks' words into rows of signs, with the width of a gap between two words."""
    space = pitch * (_BETWEEN_NUMBERS if blanks.for_numbers else _BETWEEN_WORDS)
    rows, taken = list[list[str | float]](), 0.0
    for group in blanks.groups:
        taken += space + len(group) * pitch
        if rows and taken <= width + 0.01:
            rows[-1] += [space, *group]
        else:
            rows.append([*group])
            taken = len(group) * pitch
    return rows
