"""How well a maze shows its picture, from its stored cells and its printed page alone."""

import numpy as np
import pypdfium2
from PIL import Image

SAMPLES = 10  # Along a block of a fine picture.


def solution_of(maze):
    """For each cell of a rectangle, whether it is on the solution."""
    spots = np.array(maze["cells"]).astype(int)
    shaded = np.zeros(spots.max(axis=0)[::-1] + 1, dtype=bool)
    shaded[spots[maze["solution"], 1], spots[maze["solution"], 0]] = True
    return shaded


def overlap(maze, picture):
    """Intersection over union, with a mask that is scaled to the box of the maze's own picture."""
    blocks = np.array([[sign == "#" for sign in row] for row in maze["picture"]])
    box = [SAMPLES * side for side in Image.fromarray(blocks).getbbox()]
    figure = Image.fromarray(picture)
    placed = Image.new("1", (SAMPLES * blocks.shape[1], SAMPLES * blocks.shape[0]))
    placed.paste(figure.crop(figure.getbbox()).resize((box[2] - box[0], box[3] - box[1])), box[:2])
    shaded = solution_of(maze).repeat(SAMPLES // 2, axis=0).repeat(SAMPLES // 2, axis=1)
    return float((shaded & placed).sum() / (shaded | placed).sum())


def dead_end_share(maze):
    """Of the cells off the solution."""
    degrees = np.delete(np.bincount(np.ravel(maze["passages"])), maze["solution"])
    return float((degrees == 1).mean())


def correlation(pdf, puzzle, photo):
    """Of the printed maze and the part of the photo that it shows, both reduced to 24x24."""
    left, bottom, right, top = puzzle["puzzle"]["box"]
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[puzzle["puzzle"]["page"] - 1]
        crop = left, bottom, page.get_width() - right, page.get_height() - top
        printed = page.render(3, crop=crop).to_pil().convert("L")
    with Image.open(photo) as whole:
        shown = whole.convert("L").crop(tuple(np.multiply(puzzle["photo"]["cut"], whole.size * 2)))
    small = (np.ravel(image.resize((24, 24), Image.Resampling.BOX)) for image in (printed, shown))
    return float(np.corrcoef(*small)[0, 1])
