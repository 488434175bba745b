"""Pictures to regions, and the library's names."""

from io import BytesIO

import pytest
import shapely
from PIL import Image, ImageDraw
from support.clip_art import BELLY, FUR, creature, photograph, shaded

import mazeprint
from mazeprint.shapes.art.artwork import NoArt, artwork_of, calmed
from mazeprint.shapes.art.fields import dissect
from mazeprint.shapes.art.library import (
    all_pictures,
    art_names,
    bundled_csv_rows,
    drawn,
    picture_names,
)
from mazeprint.shapes.outline import outline, shape_names
from mazeprint.shapes.shape import Shape

SIDE = 256
RELEASED_PICTURES = """apple ball banana bear bee bird bone bus butterfly cake car carrot castle cat
cheese chick christmas-tree crown dinosaur dog dragon egg fish flag flower frog gem ghost gift goal
hen honey house island key leaf monkey moon mouse nut penguin planet pumpkin rabbit rocket sailboat
school snail snowman squirrel star sun t-rex trophy unicorn"""


def as_jpeg(image):
    image.convert("RGB").save(stream := BytesIO(), "JPEG", quality=75)
    return Image.open(stream).convert("RGBA")


FORMS = {
    "transparent": creature,
    "on white": lambda: creature("white"),
    "on a colour": lambda: creature("#306030"),
    "outlined": lambda: creature(outline=10),
    "finely outlined": lambda: creature("white", outline=2),
    "a colouring page": lambda: creature("white", 6, "white", "white"),
    "lines alone": lambda: creature(outline=6, fur=(0, 0, 0, 0), belly=(0, 0, 0, 0)),
    "shaded": lambda: shaded(creature()),
    "a JPEG": lambda: as_jpeg(creature("white")),
    "small": lambda: creature().resize((90, 90)),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_clip_art_gives_two_fields_and_two_eyes(form):
    picture = dissect(artwork_of(FORMS[form](), SIDE), 20 / SIDE)
    shares = sorted(piece.area.area / picture.silhouette.area for piece in picture.pieces)
    assert shares == pytest.approx([0.009, 0.009, 0.208, 0.774], abs=0.02)
    assert [piece.is_field for piece in picture.pieces].count(True) == 2


def test_regions_keep_their_colours_and_share_their_borders_exactly():
    artwork = artwork_of(creature(), SIDE)
    body, belly, *_ = sorted(artwork.regions, key=lambda region: -region.area.area)
    for region, color in (body, FUR), (belly, BELLY):
        assert [255 * part for part in region.color] == pytest.approx(color, abs=3)
    assert shapely.coverage_is_valid([region.area for region in artwork.regions])
    circle = artwork.silhouette.centroid.buffer(SIDE / 2, quad_segs=64)
    assert circle.hausdorff_distance(artwork.silhouette) < 1


def test_a_transparent_hole_stays_a_hole_and_a_thin_handle_stays():
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).circle((150, 110), 90, outline="black", width=10)
    ImageDraw.Draw(image).rectangle((20, 110, 280, 290), "red")
    (whole,) = shapely.get_parts(artwork_of(image, SIDE).silhouette)
    assert len(whole.interiors) == 1


def test_an_outline_leaves_no_dark_tip_at_a_sharp_corner():
    image = Image.new("RGBA", (900, 900))
    corners = [(450, 80), (600, 850), (300, 850)]
    area = shapely.Polygon(corners)
    for grown, color in (16, "black"), (-16, "gold"):
        ImageDraw.Draw(image).polygon(area.buffer(grown).exterior.coords, color)
    (region,) = artwork_of(image, SIDE).regions
    assert region.color[0] > 0.9


def test_short_lines_are_thinned_like_the_outline_but_an_eye_and_a_leg_stay():
    image = Image.new("RGBA", (900, 900))
    pen = ImageDraw.Draw(image)
    pen.rectangle((50, 50, 850, 750), "gold", "black", 32)
    pen.rectangle((200, 200, 380, 380), "skyblue", "black", 32)
    pen.ellipse((580, 200, 624, 290), "black")
    pen.line((450, 750, 450, 815), "black", 32)
    regions = artwork_of(image, SIDE).regions
    leg, eye = sorted((r.area for r in regions if max(r.color) < 0.2), key=lambda a: -a.centroid.y)
    assert eye.area == pytest.approx(3110 * (SIDE / 800) ** 2, rel=0.15)
    assert leg.centroid.y > 0.85 * SIDE


def striped(count, color, width=12):
    image = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(image).rectangle((10, 10, 390, 390), FUR)
    for n in range(count):
        x = 30 + n * 340 // count
        ImageDraw.Draw(image).rectangle((x, 40, x + width, 360), color)
    return artwork_of(image, SIDE)


@pytest.mark.parametrize(
    "count, color, shades",
    [(2, (190, 100, 30), 0), (7, (190, 100, 30), 7), (7, (200, 180, 40), 0), (7, "black", 0)],
)
def test_only_a_busy_pictures_shadows_lose_their_lines(count, color, shades):
    calm = calmed(striped(count, color))
    assert (len(calm.regions), len(calm.shades)) == (1 + count - shades, shades)


@pytest.mark.parametrize(
    "box, color, regions",
    [
        ((100, 221, 300, 227), (190, 100, 30), 2),  # A shadow under the nose.
        ((100, 100, 300, 106), (250, 160, 80), 2),  # A gleam.
        ((100, 280, 300, 286), (190, 100, 30), 3),  # A mouth.
    ],
)
def test_a_sliver_of_shading_loses_its_line_but_a_mouth_keeps_it(box, color, regions):
    image = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(image).rectangle((10, 10, 390, 390), FUR)
    ImageDraw.Draw(image).rectangle((100, 160, 300, 220), BELLY)
    ImageDraw.Draw(image).rectangle(box, color)
    traced = artwork_of(image, SIDE)
    assert (len(traced.regions), len(calmed(traced).regions)) == (3, regions)


def test_a_picture_that_stays_too_busy_is_refused():
    with pytest.raises(NoArt, match="too busy"):
        calmed(striped(12, "black"))


def cut_out_photograph():
    image = photograph()
    image.putalpha(creature().resize(image.size).getchannel("A"))
    return image


def confetti():
    image = Image.new("RGBA", (512, 512))
    for n in range(625):
        x, y = 20 * (n % 25) + 6, 20 * (n // 25) + 6
        ImageDraw.Draw(image).rectangle((x, y, x + 19, y + 19), (n * 97 % 256, n * 57 % 256, 90))
    return image


@pytest.mark.parametrize(
    "image, cause",
    [
        (photograph, "no plain background"),
        (cut_out_photograph, "looks like a photograph"),
        (confetti, "more than 400 patches"),
        (lambda: Image.new("RGBA", (99, 99), "white"), "is blank"),
        (lambda: Image.new("RGBA", (99, 99)), "is blank"),
        (lambda: Image.new("RGBA", (1, 1), "red"), "is blank"),
    ],
)
def test_what_is_no_clip_art_is_told_what_to_use(image, cause):
    with pytest.raises(NoArt, match=f"{cause}.*Use flat clip art"):
        artwork_of(image(), 512)


def test_the_library_is_large_and_keeps_every_released_name():
    assert len(picture_names()) >= 500 and len(art_names()) >= 250
    assert set(RELEASED_PICTURES.split()) <= set(picture_names())
    assert set(art_names()) <= set(shape_names())
    assert {entry.use for entry in all_pictures().values()} == {"gate", "art", "kids"}


def test_every_alias_and_emoji_leads_to_its_own_picture():
    for entry in all_pictures().values():
        for word in (*entry.aliases.split(), *entry.other_names[-1:]):
            assert picture_names().find(word) == entry.name
    assert all(drawn(name, 16).getbbox() for name in list(all_pictures())[::20])


def test_every_tag_names_pictures_and_groups_that_exist():
    groups = {entry.group for entry in all_pictures().values()}
    for tag in bundled_csv_rows("tags.csv"):
        assert set(tag["pictures"].split()) <= set(all_pictures())
        assert set(tag["groups"].split()) <= groups


def shape_of(shape):
    return mazeprint.load({"sections": [{"shape": shape}]}).config.sections[0].shape[0].value


@pytest.mark.parametrize(
    "typed, name",
    [
        ("🦉", "owl"),
        ("Ladybird", "ladybug"),
        ("Santa Claus", "santa"),
        ("🎅🏽", "santa"),
        ("❤️", "heart"),
        ("T Rex", "t-rex"),
        ("🐳", "whale"),
    ],
)
def test_art_is_found_by_what_people_type(typed, name):
    assert shape_of({"art": typed}) == name


@pytest.mark.parametrize(
    "shape, message",
    [
        ({"art": "elefant"}, 'Did you mean "elephant"?'),
        ({"art": "baby-whale"}, '"whale"'),
        ({"art": "qqq"}, 'See "mazeprint list art"'),
        ({"art": "bicycle"}, 'makes no good maze, and serves only under "pictures"'),
        ({"art": ["owl", "fox"]}, "[{art: owl}, {art: fox}]"),
        ({"art": "owl", "text": "HI"}, "write {art: owl}"),
        ({"picture": "owl"}, "write a picture as {art: owl}"),
        ({"art": "owl.png"}, 'there is no file "owl.png"'),
    ],
)
def test_a_wrong_name_gets_a_useful_hint(shape, message):
    with pytest.raises(mazeprint.MazeprintError) as caught:
        shape_of(shape)
    assert message in str(caught.value)


def test_a_pictures_outline_is_a_plain_shape_without_loose_bits():
    assert shape_of("hedgehog") == "hedgehog" and shape_of("bunny") == "bunny"
    assert len(shapely.get_parts(outline(Shape("name", "snowy-snowman")))) == 1
    assert len(shapely.get_rings(shapely.get_parts(outline(Shape("name", "donut"))))) == 2
