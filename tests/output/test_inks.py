from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageCms

from mazeprint.output.inks import PRESS_PROFILE, Inks


@pytest.mark.parametrize(
    ("inks", "color", "parts"),
    [
        (Inks(), (1, 0, 0.5), (1, 0, 0.5)),
        (Inks(), (0.2, 0.2, 0.2), (0.2,)),
        (Inks(color=False), (0, 1, 0), (0.587,)),
        (Inks(color=False), (1, 0, 0), (0.299,)),
        (Inks(faintest=0.2), (0.9, 0.9, 0.9), (0.8,)),
        (Inks(faintest=0.2), (1, 1, 1), (1,)),
        (Inks(total_ink=2.4), (0, 0, 0), (0,)),
    ],
)
def test_a_colour_is_mixed_as_the_printer_takes_it(inks, color, parts):
    assert inks.mix(color) == pytest.approx(parts)


def test_a_clear_picture_takes_the_colour_of_its_paper():
    clear = Image.new("RGBA", (1, 1), (9, 9, 9, 0))
    assert Inks().flatten(clear, (1, 0, 0)).getpixel((0, 0)) == (255, 0, 0)
    assert Inks(total_ink=3).flatten(clear, (1, 1, 1)).getpixel((0, 0)) == (0, 0, 0, 0)


def as_printed(cmyk):
    """In CIELAB."""
    lab = ImageCms.profileToProfile(
        cmyk, str(PRESS_PROFILE), ImageCms.createProfile("LAB"), 1, outputMode="LAB"
    )
    light, *axes = np.moveaxis(np.asarray(lab), -1, 0)
    return np.dstack([light / 2.55, *(axis.view(np.int8) for axis in axes)])[0]


def test_teal_stays_teal_on_the_press():
    inks = [round(255 * part) for part in Inks(total_ink=2.4).mix((0, 0.5, 0.5))]
    (printed,) = as_printed(Image.new("CMYK", (1, 1), tuple(inks)))
    assert np.linalg.norm(printed - [48, -30, -9]) < 5


def test_the_ink_limit_holds_and_changes_colours_little():
    cube = Image.fromarray(np.array([list(product(range(0, 256, 17), repeat=3))], dtype=np.uint8))
    free, limited = (Inks(total_ink=most).convert(cube) for most in (4, 2.4))
    assert np.asarray(limited).sum(axis=-1).max() <= 2.4 * 255 < np.asarray(free).sum(-1).max()
    assert np.linalg.norm(as_printed(free) - as_printed(limited), axis=-1).max() < 5
