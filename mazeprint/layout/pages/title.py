"""The title page and the section openers."""

from collections.abc import Sequence

from mazeprint.config.difficulty import LEVELS
from mazeprint.layout.items import Item
from mazeprint.layout.maze.key import draw_solution
from mazeprint.layout.maze.walls import draw_walls, frame_in
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import stacked
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.order import Puzzle
from mazeprint.support.geometry import Box


def title_page(body: Box, ornament: FinishedMaze | None, theme: Theme) -> list[Item]:
    config, theme = theme.book.config, theme.for_display(body)
    text = body.inset(body.width * 0.05, body.height * 0.07, body.width * 0.05, body.height * 0.04)
    title = theme.pen(4.4, bold=True).fit(theme.title, text.width, 2, "title")
    subtitle = theme.pen(1.6, color=theme.quiet).fit(config.subtitle, text.width, 2, "subtitle")
    author = theme.pen(1.45, bold=True).fit(config.author, text.width, 2, "author")
    items, rest = stacked([title, subtitle], text, 0.3 * theme.em)
    items += author.place(rest.inset(top=rest.height - author.height))
    return items + _ornament(
        ornament, rest.inset(bottom=author.height).shrunk(rest.height * 0.09), theme
    )


def opener(
    part: int,
    title: str,
    puzzles: Sequence[Puzzle],
    body: Box,
    ornament: FinishedMaze | None,
    theme: Theme,
) -> list[Item]:
    theme = theme.for_display(body)
    text = body.inset(body.width * 0.08, body.height * 0.56, body.width * 0.08)
    facts = filter(None, [maze_range(puzzles, theme), level_range(puzzles, theme)])
    blocks = [
        theme.pen(1.35, bold=True, color=theme.style.accent).fit(
            theme.say("part", number=part), text.width
        ),
        theme.pen(3.2, bold=True).fit(title, text.width, 2, "title"),
        theme.pen(1.25, color=theme.quiet).fit("  ·  ".join(facts), text.width),
    ]
    above = body.inset(body.width * 0.22, body.height * 0.16, body.width * 0.22, body.height * 0.49)
    return _ornament(ornament, above, theme) + stacked(blocks, text, 0.25 * theme.em)[0]


def maze_range(puzzles: Sequence[Puzzle], theme: Theme) -> str:
    first, last = puzzles[0].order.shown, puzzles[-1].order.shown
    return (
        theme.say("maze_range", first=first, last=last)
        if last > first
        else theme.say("maze", number=first)
    )


def level_range(puzzles: Sequence[Puzzle], theme: Theme) -> str:
    if theme.book.pupils or not theme.style.levels:
        return ""
    levels = sorted({puzzle.level for puzzle in puzzles}, key=LEVELS.index)
    return " – ".join(map(theme.say, dict.fromkeys([levels[0], levels[-1]])))


def _ornament(maze: FinishedMaze | None, area: Box, theme: Theme) -> list[Item]:
    if maze is None or min(area.width, area.height) < 40:
        return []
    frame = frame_in(maze.box, area)
    weight = theme.line(0.13 * frame.scale)
    line = draw_solution(maze, frame, theme, color=theme.highlight)
    return line + draw_walls(maze, frame, theme, weight)
