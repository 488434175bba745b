"""Mazes whose solution draws a picture."""

import math

import numpy as np
import pytest
from PIL import Image, ImageDraw
from support import PHOTO, assert_rules, pixels_of
from support.likeness import dead_end_share, overlap, solution_of
from support.overprint import Overprint

import mazeprint
from mazeprint.config.labels import ENGLISH
from mazeprint.config.values import Size
from mazeprint.kinds.reveal.make import RevealMaker
from mazeprint.pipeline.cache import find_maze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.art.library import all_pictures, bundled_csv_rows
from mazeprint.shapes.shape import Shape
from mazeprint.support.files import bundled_names


def face(path):
    """A disc with two eyes. Returns what should be shaded."""
    image = Image.new("RGB", (400, 400), "white")
    draw = ImageDraw.Draw(image)
    draw.ellipse((20, 20, 380, 380), "orange")
    for x in 140, 260:
        draw.circle((x, 160), 30, "black")
    image.save(path)
    return (np.asarray(image) == (255, 165, 0)).all(axis=2)


def test_the_solution_is_the_picture_with_its_details_and_has_forks(build, here):
    picture = face(here / "Sunny.png")
    built = build({"reveal": "Sunny.png", "size": "60x70", "count": 3}, front=[])
    for maze in built.mazes:
        assert_rules(maze)
        assert overlap(maze, picture) > 0.88
        assert dead_end_share(maze) < 0.09
        assert maze["metrics"]["decisions"] >= 25 and maze["metrics"]["effort_ratio"] >= 1.3
        assert math.dist(*(maze["cells"][maze["solution"][end]] for end in (0, -1))) >= 69
        eye_level = solution_of(maze)[29]
        assert np.count_nonzero(np.diff(eye_level)) == 6
    assert built.findings == []
    assert "Sunny" not in built.text(1) and "Answer: Sunny" in built.text(4)


def test_the_key_fills_the_route_and_names_it_in_the_books_language(build):
    built = build({"reveal": ["🐈", "hippo", {"text": "HI"}]}, language="de", front=[])
    assert all(f"Antwort: {name}" in built.text(4) for name in ("Katze", "🦛", "HI"))
    left, bottom, right, top = (round(3 * side) for side in built.puzzles[0]["solution"]["box"])
    is_filled = pixels_of(built.pdf, 4, 3)[-top:-bottom, left:right, 1] < 130
    assert is_filled.mean() > 0.8 * solution_of(built.mazes[0]).mean()
    assert built.findings == []


def test_no_theme_or_template_gives_it_a_caption_or_pictures(build):
    built = build({"reveal": "crab", "corridor": "4mm"}, template="kids", theme="ocean", front=[])
    puzzle = built.puzzles[0]
    assert (puzzle["caption"], puzzle["shape"], puzzle["ways"]) == ("", "rectangle", "walls")
    assert built.findings == []


def test_its_level_follows_its_score_unless_one_is_set_which_makes_it_coarser():
    sections = [{"reveal": "cat"}, {"reveal": "cat", "difficulty": "beginner"}]
    free, coarse = mazeprint.generate({"sections": sections})
    assert (free.level, coarse.level) == ("expert", "beginner") and free.score >= 80
    assert len(coarse.cells) < len(free.cells) / 1.5


def test_hairlines_and_slight_pictures_are_shown_and_proved(build):
    image = Image.new("RGBA", (800, 800))
    ImageDraw.Draw(image).line(
        [(50, 750), (50, 300), (400, 50), (750, 300), (750, 750)], "black", 3
    )
    image.save("roof.png")
    built = build({"reveal": ["roof.png", "bone"], "size": 36})
    assert built.findings == []
    assert all("#" in row for row in built.mazes[0]["picture"][2:-2])


@pytest.mark.parametrize(
    ("picture", "size", "at_sides"),
    [
        (Shape("text", "I LOVE YOU"), Size(58, 66), True),
        (Shape("art", "cat"), Size(110, 110), False),
    ],
)
def test_many_parts_or_many_cells_need_few_attempts(picture, size, at_sides):
    found = find_maze(MazeSpec(maker=RevealMaker(picture), size=size, gates_at_sides=at_sides))
    assert found.discarded <= 2


def test_a_beginners_sheet_warns_that_it_is_long(build):
    pupil = {"name": "Ava", "level": "beginner"}
    (warning,) = build({"reveal": "Katze"}, template="worksheet", names=[pupil]).report["warnings"]
    assert '"beginner" only makes the picture coarser' in warning


def test_the_check_catches_a_solution_that_draws_something_else(build, here):
    page = Overprint(build({"reveal": "anchor", "size": 44}, front=[]))
    assert page.findings(here) == set()
    assert page.findings(here, picture=page.puzzle["picture"][::-1]) == {"wrong picture"}


def test_each_listed_picture_is_in_the_library_and_named_in_every_language(cli):
    rows = bundled_csv_rows("reveal.csv")
    assert cli("list", "reveal")[1].split() == [row["name"] for row in rows]
    for language in bundled_names("languages"):
        labels = mazeprint.load({"language": language, "sections": [{}]}).labels
        assert all(row["name"] in all_pictures() and row[labels["picture_names"]] for row in rows)
        for key in "weave", "reveal", "photo", "road", "picture_names":
            assert (labels[key] == ENGLISH[key]) == (language == "en")


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"shape": "heart", "exits": 2}, 'Remove "shape", "exits"'),
        ({"mazes": [{"grid": "hex"}]}, 'Remove "grid"'),
        ({"trail": "AB"}, '"trail" and "reveal" do not work together'),
        ({"style": {"ways": "paths"}}, '"reveal" is always drawn with walls'),
        ({"difficulty": 50}, '"reveal" takes a level'),
        ({"size": 41}, 'even numbers of cells, and this has 41x41. Use "size: 42x42"'),
        ({"size": {"from": 32, "to": 50}, "count": 2}, "takes one size"),
        ({"size": 20}, "takes a maze of 32x32 or more"),
        ({"reveal": {"text": "SOPHIA"}}, "That holds 5 letters in a word"),
        ({"reveal": "Mia"}, "write {text: Mia}"),
        ({"reveal": str(PHOTO)}, "looks like a photograph"),
    ],
)
def test_what_cannot_hide_a_picture_is_refused_by_name(refusal, section, words):
    assert words in refusal({"reveal": "cat", **section})
