"""A trail: signs in order along the solution, others in the wrong branches, and blanks to fill."""

from random import Random
from string import ascii_lowercase

from mazeprint.config.lessons import Trail
from mazeprint.layout.items import Frame, Item
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block, Pen
from mazeprint.puzzles.order import Puzzle
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_WIDEST, _TALLEST = 0.56, 0.56  # Of a corridor.


def letters(puzzle: Puzzle, frame: Frame, theme: Theme) -> list[Item]:
    if not puzzle.order.trail:
        return []
    placed = place_signs(puzzle, puzzle.order.trail)
    face = theme.pen(bold=True).face
    widest = max(face.width(sign, 1) for sign in placed.values())
    size = min(frame.scale * min(_TALLEST, _WIDEST / widest), theme.type_size(2))
    if size < theme.type_size(0):
        raise Refusal(
            "trail",
            f"the corridors only have room for type of {size:.1f}pt, not {theme.type_size(0):g}pt. "
            'Use a smaller size, an easier level, or a lower "per_page".',
        )
    pen = Pen(face, size, theme.pen().color, size)
    points = {cell: frame.point(complex(puzzle.maze.cells[cell])) for cell in placed}
    return [
        item for cell, sign in placed.items() for item in Block((sign,), pen).centred(points[cell])
    ]


def place_signs(puzzle: Puzzle, trail: Trail) -> dict[int, str]:
    """The distractors lie as thickly as the true signs, so that neither gives the way away."""
    maze, signs, rng = puzzle.maze, trail.signs, Random(f"trail {puzzle.order.seed}")
    cells = range(len(maze.cells))
    roomy = {cell for cell, clear in enumerate(maze.clearances(cells)) if clear > _WIDEST / 2}
    way = [cell for cell in maze.solution[1:-1] if cell in roomy]
    way = way if len(way) >= len(signs) else list(maze.solution[1:-1])
    if len(way) < len(signs):
        raise Refusal(
            "trail", f"has {len(signs)} signs, and the solution room for {len(way)}. Shorten it."
        )
    placed = {way[int((n + 0.5) * len(way) / len(signs))]: sign for n, sign in enumerate(signs)}
    barred = {*maze.solution, *(gate.cell for gate in maze.entrances + maze.exits)}
    elsewhere = sorted(roomy - barred)
    count = round(len(elsewhere) * len(signs) / len(way))
    pool = _distractors(trail)
    return placed | {cell: rng.choice(pool) for cell in sorted(rng.sample(elsewhere, count))}


def blanks(trail: Trail, area: Box, theme: Theme) -> tuple[list[Item], Box]:
    """A line for each sign, in rows at the foot of the area. Also returns what is left."""
    longest = max(map(len, trail.words))
    pitch = min((2.4 if trail.text else 3.2) * theme.em, area.width / longest)
    space = pitch * (0.6 if trail.text else 0.15)
    rows: list[list[tuple[float, str]]] = [[]]
    for word in trail.words:
        x = rows[-1][-1][0] + pitch + space if rows[-1] else 0
        if x + len(word) * pitch > area.width + 0.01:
            rows.append([])
            x = 0
        rows[-1] += [(x + n * pitch, sign) for n, sign in enumerate(word)]
    height, items = 2.8 * theme.em, list[Item]()
    for n, row in enumerate(rows):
        left = area.centre.real - (row[-1][0] + pitch) / 2
        base = area.bottom - (len(rows) - 1 - n) * height - 0.4 * theme.em
        for x, sign in row:
            box = Box(left + x + 0.1 * pitch, base - 1.6 * theme.em, left + x + 0.9 * pitch, base)
            if sign in trail.signs:
                items.append(theme.rule(box, base, weight=1))
            else:
                items += theme.pen(1.4, bold=True).fit(sign, pitch).beside(box, "centre")
    return items, area.inset(bottom=len(rows) * height + 0.4 * theme.em)


def _distractors(trail: Trail) -> list[str]:
    signs = trail.signs
    if not trail.text:
        numbers = list(map(int, signs))
        near = range(min(numbers) - (min(numbers) < 0), max(numbers) + 2)
        return [str(n) for n in near if n not in numbers] if abs(trail.step) > 1 else signs
    if not all(sign.isascii() for sign in signs):
        return signs
    others = ascii_lowercase.upper() if trail.text.isupper() else ascii_lowercase
    return signs * 2 + [letter for letter in others if letter.lower() not in "qwxm"]
