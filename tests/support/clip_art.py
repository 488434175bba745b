"""One small picture, in the forms in which clip art comes."""

import numpy as np
from PIL import Image, ImageDraw

FUR, BELLY, EYE = (230, 130, 40), (120, 190, 240), (30, 20, 20)
EYES = (150, 130), (250, 130)


def creature(background=(0, 0, 0, 0), outline=0, fur=FUR, belly=BELLY):
    """400 pixels square: a round body with a belly and two eyes."""
    image = Image.new("RGBA", (1200, 1200), background)
    pen, line = ImageDraw.Draw(image), {"outline": "black", "width": 3 * outline}
    pen.circle((600, 600), 570, fur, **line)
    pen.ellipse((300, 570, 900, 1020), belly, **line)
    for x, y in EYES:
        pen.circle((3 * x, 3 * y), 54, EYE)
    return image.reduce(3)


def shaded(image):
    """Darker toward the bottom, wherever it is opaque."""
    pixels = np.array(image, dtype=float)
    pixels[..., :3] *= np.linspace(1, 0.7, image.height)[:, None, None]
    return Image.fromarray(pixels.astype(np.uint8))


def photograph():
    rng = np.random.default_rng(0)
    coarse = Image.fromarray(rng.integers(0, 255, (60, 60, 3), dtype=np.uint8))
    return coarse.resize((300, 300), Image.Resampling.BICUBIC).convert("RGBA")
