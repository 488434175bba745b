"""The title page and the section openers."""

from collections.abc import Sequence

from mazeprint.config.difficulty import LEVELS
from mazeprint.layout import figure
from mazeprint.layout.items import Item
from mazeprint.layout.look import Look
from mazeprint.layout.type import stacked
from mazeprint.maze.finished import Maze
from mazeprint.puzzles.order import Puzzle
from mazeprint.support.geometry import Box


def title_page(body: Box, ornament: Maze | None, look: Look) -> list[Item]:
    config, look = look.book.config, look.for_display(body)
    text = body.inset(body.width * 0.05, body.height * 0.07, body.width * 0.05, body.height * 0.04)
    title = look.pen(4.4, bold=True).fit(look.title, text.width, 2, "title")
    subtitle = look.pen(1.6, color=look.quiet).fit(config.subtitle, text.width, 2, "subtitle")
    author = look.pen(1.45, bold=True).fit(config.author, text.width, 2, "author")
    items, rest = stacked([title, subtitle], text, 0.3 * look.em)
    items += author.place(rest.inset(top=rest.height - author.height))
    return items + _ornament(
        ornament, rest.inset(bottom=author.height).shrunk(rest.height * 0.09), look
    )


def opener(
    part: int, title: str, puzzles: Sequence[Puzzle], body: Box, ornament: Maze | None, look: Look
) -> list[Item]:
    look = look.for_display(body)
    text = body.inset(body.width * 0.08, body.height * 0.56, body.width * 0.08)
    facts = filter(None, [maze_range(puzzles, look), level_range(puzzles, look)])
    blocks = [
        look.pen(1.35, bold=True, color=look.style.accent).fit(
            look.say("part", number=part), text.width
        ),
        look.pen(3.2, bold=True).fit(title, text.width, 2, "title"),
        look.pen(1.25, color=look.quiet).fit("  ·  ".join(facts), text.width),
    ]
    above = body.inset(body.width * 0.22, body.height * 0.16, body.width * 0.22, body.height * 0.49)
    return _ornament(ornament, above, look) + stacked(blocks, text, 0.25 * look.em)[0]


def maze_range(puzzles: Sequence[Puzzle], look: Look) -> str:
    first, last = puzzles[0].order.shown, puzzles[-1].order.shown
    return (
        look.say("maze_range", first=first, last=last)
        if last > first
        else look.say("maze", number=first)
    )


def level_range(puzzles: Sequence[Puzzle], look: Look) -> str:
    if look.book.pupils or not look.style.levels:
        return ""
    levels = sorted({puzzle.level for puzzle in puzzles}, key=LEVELS.index)
    return " – ".join(map(look.say, dict.fromkeys([levels[0], levels[-1]])))


def _ornament(maze: Maze | None, area: Box, look: Look) -> list[Item]:
    if maze is None or min(area.width, area.height) < 40:
        return []
    frame = figure.frame_in(maze.box, area)
    weight = look.line(0.13 * frame.scale)
    line = figure.key(maze, frame, look, color=look.highlight)
    return line + figure.walls(maze, frame, look, weight)
