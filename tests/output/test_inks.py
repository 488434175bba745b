import pytest
from PIL import Image

from mazeprint.output.inks import Inks


@pytest.mark.parametrize(
    ("inks", "color", "parts"),
    [
        (Inks(), (1, 0, 0.5), (1, 0, 0.5)),
        (Inks(), (0.2, 0.2, 0.2), (0.2,)),
        (Inks(color=False), (0, 1, 0), (0.587,)),
        (Inks(color=False), (1, 0, 0), (0.299,)),
        (Inks(faintest=0.2), (0.9, 0.9, 0.9), (0.8,)),
        (Inks(faintest=0.2), (1, 1, 1), (1,)),
        (Inks(total_ink=2.4), (1, 0.5, 0), (0, 0.5, 1, 0)),
        (Inks(total_ink=2.4), (0, 0, 0.2), (0.7975, 0.7975, 0, 0.8)),
    ],
)
def test_a_colour_is_mixed_as_the_printer_takes_it(inks, color, parts):
    assert inks.mix(color) == pytest.approx(parts)


def test_a_clear_picture_takes_the_colour_of_its_paper():
    clear = Image.new("RGBA", (1, 1), (9, 9, 9, 0))
    assert Inks().flatten(clear, (1, 0, 0)).getpixel((0, 0)) == (255, 0, 0)
    assert Inks(total_ink=3).flatten(clear, (1, 0, 0)).getpixel((0, 0)) == (0, 255, 255, 0)
