"""A file that changes while one process lives must not give what it gave before."""

import shutil

import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader

import mazeprint
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import Shape
from mazeprint.support.files import bundled


def draw(path, width):
    image = Image.new("L", (140, 140), 255)
    ImageDraw.Draw(image).rectangle((10, 10, 9 + width, 129), 0)
    image.save(path)


def write_outline(path, width):
    rows = ["BS" + "B" * width, *["B" + "W" * width + "B"] * 9, "B" * width + "EB"]
    path.write_text("\n".join(rows))


@pytest.mark.parametrize(
    ("name", "write", "widths", "section"),
    [("a.png", draw, (120, 60), {"size": 12}), ("a.txt", write_outline, (15, 7), {})],
)
def test_a_changed_shape_gives_the_maze_of_its_new_content(here, name, write, widths, section):
    def maze(file):
        return mazeprint.generate({"sections": [{"shape": file, **section}]})[0]

    write(here / name, widths[0])
    before = maze(name)
    write(here / name, widths[1])
    after = maze(name)
    assert len(after.cells) < 0.7 * len(before.cells)
    assert after == maze(shutil.copy(name, f"other-{name}"))


def test_a_changed_font_is_read_again(build, refusal, here):
    settings = {"title": "Go \U000f001d", "style": {"fonts": "mine.ttf"}}
    shutil.copy(bundled("fonts", "Nunito-Regular.ttf"), here / "mine.ttf")
    assert "no font has" in refusal({"size": 5}, **settings)
    shutil.copy(bundled("icons", "MaterialDesignIcons.ttf"), here / "mine.ttf")
    fonts = PdfReader(build({"size": 5}, **settings).pdf).pages[0]["/Resources"]["/Font"]
    assert any("Material" in font["/BaseFont"] for font in fonts.values())


def test_a_picture_that_changes_in_mid_build_is_not_cached_as_the_old_one(here):
    draw(here / "a.png", 33)
    shape = Shape.read(ShapeChoice("picture", "a.png"))
    draw(here / "a.png", 77)
    with pytest.raises(mazeprint.MazeprintError, match="changed during the build"):
        outline(shape)


def test_a_font_is_read_from_where_it_is_now(build, here):
    for folder, label in ("first", "☁"), ("second", "☂"):
        (here / folder).mkdir()
        style = {"fonts": shutil.copy(bundled("icons", "NotoEmoji.ttf"), here / folder)}
        built = build(
            {"size": 5, "exits": {"label": label}}, style=style, output={"formats": "svg"}
        )
        assert label in (built.folder / "svg/maze-001.svg").read_text("utf-8")
        shutil.rmtree(here / folder)


def test_pictures_that_a_lock_could_not_tell_apart_are_still_two_shapes(here):
    (here / "a.bmp").write_bytes(b"x\ry")
    (here / "b.bmp").write_bytes(b"xy\r")
    first, second = (Shape.read(ShapeChoice("picture", name)) for name in ("a.bmp", "b.bmp"))
    assert first != second
