"""The PNGs of pages: how they are encoded, and which of them the cache keeps."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from support import contents
from support.clip_art import creature, photograph

import mazeprint
from mazeprint.output import page_pngs
from mazeprint.output.png import png_bytes

BOOK = {
    "title": "First",
    "seed": "one",
    "theme": "ocean",
    "front": ["title"],
    "sections": [{"count": 2, "size": 6, "shape": "rectangle"}],
    "output": {"formats": ["pdf", "png"], "dpi": 72},
}


@pytest.fixture
def rendered(here, monkeypatch):
    """Builds the book with some settings changed, and gives the PNGs that it had to render."""
    names, render = [], page_pngs._rendered
    monkeypatch.setattr(page_pngs, "_rendered", lambda j: names.append(j.png.stem) or render(j))

    def run(output="out", cache=True, /, **changes):
        names.clear()
        mazeprint.build(BOOK | changes, output, cache=cache)
        return sorted(names)

    return run


def pngs_in(cache_folder):
    return [data for data in contents(cache_folder).values() if b"\x89PNG" in data]


@pytest.mark.parametrize("shape", [(1, 1), (900, 701), (1, 5, 3), (600, 701, 3)])
def test_a_png_has_every_pixel_and_its_resolution(shape):
    pixels = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
    content = png_bytes(pixels, 300)
    Image.open(BytesIO(content)).verify()
    image = Image.open(BytesIO(content))
    assert np.array_equal(image, pixels)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_only_a_changed_page_is_rendered_again_and_no_byte_differs(rendered, here):
    assert len(rendered()) > 3
    assert rendered() == []
    assert rendered("warm", title="Quite Another") == ["page-001"]
    rendered("plain", False, title="Quite Another")
    assert contents(here / "warm") == contents(here / "plain")


@pytest.mark.parametrize(
    "change",
    [
        {"output": {"formats": ["pdf", "png"], "dpi": 73}},
        {"style": {"ink": "black"}},
        {"page": {"size": "A5"}},
        {"theme": "space"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_what_changes_the_pixels_gives_new_pngs(rendered, change):
    every_page = rendered()
    assert rendered(**change) == every_page


def test_another_maze_gives_new_pngs(rendered):
    rendered()
    assert {"page-003", "page-004"} <= set(rendered(seed="another"))


def test_no_page_of_a_class_set_is_kept(rendered, cache_folder):
    assert rendered(names=["Quixby", "Zoëlla"])
    assert contents(cache_folder) and not pngs_in(cache_folder)


@pytest.mark.parametrize("section", [{"photo": "a.png"}, {"shape": {"art": "a.png"}}])
def test_no_page_of_a_book_with_a_maze_of_an_own_picture_is_kept(rendered, cache_folder, section):
    creature("white").save("a.png")
    assert rendered(sections=[section | {"size": 30}])
    assert contents(cache_folder) and not pngs_in(cache_folder)


@pytest.mark.parametrize("file", ["own.png", "own.pdf"])
def test_a_page_of_the_users_own_is_not_kept(rendered, cache_folder, file):
    photograph().convert("RGB").save(file)
    every_page = rendered(front=[file])
    assert len(pngs_in(cache_folder)) == len(every_page) - 1
    assert rendered(front=[file]) == ["page-001"]


def test_a_long_book_keeps_only_its_first_pages(rendered, monkeypatch):
    monkeypatch.setattr(page_pngs, "_MOST_PIXELS_KEPT", 2.5 * 612 * 792)
    every_page = rendered()
    assert rendered() == every_page[2:]
