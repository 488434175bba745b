from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps
from pypdf import PdfReader
from resvg_py import svg_to_bytes
from support import assert_sound

from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import Size
from mazeprint.shapes.outline import fitted
from mazeprint.shapes.shape import Shape

FLAG = [(20, 20), (280, 20), (200, 90), (280, 160), (90, 160), (90, 220), (20, 220)]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="30mm" viewBox="0 0 300 240">{}</svg>'


def flag(mode, paper, ink, **how):
    image = Image.new(mode, (300, 240), paper)
    ImageDraw.Draw(image).polygon(FLAG, **(how or {"fill": ink}))
    return image


def speckled():
    image = flag("L", 255, 0)
    for x, y, tone in (250, 210, 0), (150, 200, 0), (100, 60, 255):
        ImageDraw.Draw(image).ellipse((x, y, x + 4, y + 4), tone)
    return image


def save_turned(path):
    exif = Image.Exif()
    exif[0x0112] = 6
    flag("RGB", "white", "navy").rotate(90, expand=True).save(path, exif=exif)


SAVERS = {
    "plain.png": flag("L", 255, 0).save,
    "one-bit.png": flag("1", 1, 0).save,
    "deep.png": Image.fromarray(np.array(flag("L", 200, 40)).astype(np.uint16) * 256).save,
    "inverse.gif": ImageOps.invert(flag("L", 255, 0)).save,
    "white-on-clear.png": flag("RGBA", (255, 255, 255, 0), "white").save,
    "pale.JPG": flag("RGB", (240, 238, 228), (250, 190, 60)).save,
    "lines.png": flag("L", 255, 0, outline=0, width=4).save,
    "specks.png": speckled().save,
    "turned.jpg": save_turned,
    "flag.svg": lambda path: path.write_text(
        SVG.format(f'<polygon points="{" ".join(f"{x},{y}" for x, y in FLAG)}"/>')
    ),
}


@pytest.mark.parametrize("name", SAVERS)
def test_every_kind_of_file_gives_the_same_shape(here, name):
    SAVERS[name](here / name)
    found = fitted(Shape.read(ShapeChoice("picture", str(here / name))), Size(26, 20))
    true = shapely.Polygon((np.array(FLAG) - 20) / 10)
    assert found.boundary.hausdorff_distance(true.boundary) < 0.3


def test_a_picture_builds_and_keeps_its_hole(build, here):
    image = flag("L", 255, 0)
    ImageDraw.Draw(image).ellipse((80, 55, 150, 125), 255)
    image.save(here / "flag.png")
    built = build({"shape": "flag.png", "size": 22})
    assert_sound(built)
    assert len(built.mazes[0]["silhouette"]) == 2


@pytest.mark.parametrize(
    ("name", "write", "words"),
    [
        ("blank.png", Image.new("RGB", (50, 50), "white").save, "is blank"),
        ("clear.png", Image.new("RGBA", (50, 50)).save, "is blank"),
        ("text.png", lambda path: path.write_text("hello"), "cannot be read as a picture"),
        ("huge.png", lambda path: Image.new("1", (11_000, 10_000)).save(path), "megapixels"),
        ("broken.svg", lambda path: path.write_text("<svg"), "cannot be read as an SVG"),
        (
            "link.svg",
            lambda path: path.write_text(SVG.format('<image href="flag.png"/>')),
            "never read",
        ),
    ],
)
def test_a_bad_picture_is_named(refusal, here, name, write, words):
    write(here / name)
    for section in {"shape": name}, {"size": 6, "pictures": {"start": name}}:
        if "blank" not in words or "shape" in section:
            assert f"{name}: " in (message := refusal(section))
            assert words in message


def test_pictures_stand_at_the_gates_and_cover_nothing(build, here):
    flag("RGBA", (0, 0, 0, 0), "red").save(here / "mine.png")
    pictures = [{"start": "mine.png", "finish": "cheese"}, {"start": "bee", "finish": "flower"}]
    sections = [
        {"size": 10, "count": 2, "pictures": pictures, "entrances": ["left", "top"], "exits": exits}
        for exits in ("right", "center")
    ]
    built = build(*sections)
    assert_sound(built)
    assert [len(page.images) for page in PdfReader(built.pdf).pages[1:5]] == [1, 0, 1, 0]
    assert "Finish" in built.text(2)


def test_svg_is_the_maze_alone_and_text_stays_text(build):
    section = {
        "size": 9,
        "entrances": [{"at": "top", "label": "<b> & Ω"}],
        "pictures": {"finish": "egg"},
    }
    built = build(section, output={"formats": ["svg"]})
    drawn = []
    for name in "maze-001.svg", "maze-001-solution.svg":
        text = (built.folder / "svg" / name).read_text("utf-8")
        assert "<b> & Ω" in ElementTree.fromstring(text).itertext()
        png = svg_to_bytes(text, dpi=96, skip_system_fonts=True)
        drawn.append(np.array(Image.open(BytesIO(png)))[..., 3] > 0)
    plain, solved = drawn
    assert 0.02 < plain.mean() < solved.mean() < 0.4
    assert not (plain[[0, -1]].any() or plain[:, [0, -1]].any()), "it is cut off at the edge"
    assert solved[plain].all()


def test_list_names_at_least_sixty_silhouettes(cli):
    code, out, _ = cli("list", "shapes")
    assert code == 0
    assert len(out.split()) >= 69
    assert "contour" in cli("list")[1]


@pytest.mark.parametrize(
    ("name", "write", "words"),
    [
        ("noise.png", Image.effect_noise((400, 400), 99).save, "no clear shape"),
        ("deep.SVG", lambda path: path.write_text(SVG.format("<g>" * 101 + "</g>" * 101)), "nests"),
    ],
)
def test_a_picture_that_is_too_intricate_is_refused(refusal, here, name, write, words):
    write(here / name)
    assert words in refusal({"shape": name})


def test_an_svg_may_refer_to_its_own_parts(here):
    parts = '<defs><rect id="r" width="200" height="100"/></defs><a href="x"><use href="#r"/></a>'
    (here / "a.svg").write_text(SVG.format(parts))
    shape = Shape.read(ShapeChoice("picture", "a.svg"))
    assert fitted(shape, Size(20, 10)).area == pytest.approx(200, rel=0.02)
