"""Volumes, `avoid`, and `reroll` by a printed number."""

import json

import numpy as np
import pytest
import yaml
from support import CONFIGS

import mazeprint
from mazeprint.lock.series import Pattern
from mazeprint.pipeline.prepare import prepare


def forms(maze):
    """Its passages in each of the eight ways that a square can lie, moved to the corner."""
    middles = np.array([complex(*cell) for cell in maze.cells])[np.array(maze.passages)].sum(axis=1)
    for points in (turn * own for own in (middles, middles.conj()) for turn in (1, 1j, -1, -1j)):
        points = points - complex(points.real.min(), points.imag.min())
        yield frozenset(np.round(points).tolist())


def shared(first, second):
    known = {form for maze in first for form in forms(maze)}
    return sum(next(forms(maze)) in known for maze in second)


def write(path, **config):
    path.write_text(yaml.safe_dump({"title": "Tiny", **config}))
    return path


def series(here, cli, section, volumes, *, avoids):
    books = []
    for volume in range(1, volumes + 1):
        avoid = [f"v{n}.lock.json" for n in range(1, volume)] if avoids else []
        path = write(
            here / f"v{volume}.yaml",
            template="kids",
            volume=volume,
            avoid=avoid,
            sections=[section],
        )
        assert cli("lock", path)[0] == 0
        books.append(mazeprint.generate(path))
    return books


def test_a_volume_has_its_own_mazes_and_the_first_keeps_the_books():
    books = [mazeprint.generate({"volume": n, "sections": {"size": 8}}) for n in (None, 1, 2)]
    assert books[0] == books[1] != books[2]


def test_avoid_keeps_out_the_mazes_that_would_come_again(here, cli):
    section = {"size": 3, "count": 6}
    assert shared(*series(here, cli, section, 2, avoids=False)) > 0
    (here / "v2.lock.json").unlink()
    assert shared(*series(here, cli, section, 2, avoids=True)) == 0


@pytest.mark.long
@pytest.mark.parametrize("shape", [{"shape": ["moon", "bone", "ufo"]}, {"size": "4x4"}])
def test_three_volumes_of_fifty_small_mazes_share_none(here, cli, shape):
    first, second, third = series(here, cli, {"count": 50, **shape}, 3, avoids=True)
    assert (len(third), shared(first, second), shared(first + second, third)) == (50, 0, 0)


@pytest.mark.parametrize(("grid", "degrees"), [("square", 90), ("hex", 60), ("contour", 17)])
def test_a_maze_is_known_mirrored_and_turned(grid, degrees):
    section = {"count": 2, "size": 7, "grid": grid, "shape": "circle"}
    (cells, passages), other = (
        (np.array([complex(*cell) for cell in maze.cells]), np.array(maze.passages))
        for maze in mazeprint.generate({"sections": section})
    )
    own, moved = Pattern.of(cells, passages), cells * np.exp(1j * np.radians(degrees)) + 5
    assert own.is_like(Pattern.of(moved, passages)) and own.is_like(
        Pattern.of(moved.conj(), passages[::-1])
    )
    assert not own.is_like(Pattern.of(*other))


def test_a_locked_maze_stays_and_the_warning_says_how_to_replace_it(here, cli):
    config = {"sections": [{"size": 6}, {"size": 7}]}
    for name in "a", "b":
        cli("lock", write(here / f"{name}.yaml", **config))
    path = write(here / "b.yaml", avoid="a.lock.json", reroll=2, **config)
    said = str(prepare(mazeprint.load(path)).warnings)
    assert "maze 1 is in a.lock.json too" in said and "maze 2 is in" not in said
    old, new = mazeprint.generate("a.yaml"), mazeprint.generate(path)
    assert old[0] == new[0] and old[1] != new[1]


def test_a_book_that_avoids_its_own_lock_keeps_its_mazes_with_a_warning(here, cli):
    cli("lock", path := write(here / "a.yaml", volume=2, sections={"size": 6}))
    before = mazeprint.generate(path)
    write(path, volume=2, avoid="a.lock.json", sections={"size": 6})
    said = str(prepare(mazeprint.load(path)).warnings)
    assert "this book's own lock" in said
    assert mazeprint.generate(path) == before


def test_what_cannot_be_avoided_or_rerolled_is_refused(here, cli, refusal):
    section = {"file": str(CONFIGS.parent / "tests/pages/reference/finished.txt")}
    cli("lock", write(here / "a.yaml", sections=section))
    assert "this maze is in a.lock.json already" in refusal(section, avoid="a.lock.json")
    assert 'a.yaml: is no lock, or is damaged. Run "mazeprint lock"' in refusal({}, avoid="a.yaml")
    assert "there is no maze 4" in refusal({"count": 3}, reroll=[1, 4])


@pytest.mark.parametrize("badges", [[], ["One", "Two", "Three"]])
def test_the_volume_is_on_the_title_page_the_front_and_the_spine(build, badges):
    cover = {"spine": "0.5in", "badges": badges}
    built = build({"size": 5}, title="Tiny", volume=12, language="de", cover=cover)
    front, spine = built.text(1, "mazes-cover.pdf").split("Tiny · Band 12")
    assert "Band 12" in built.text(1) and "Band 12" in front + spine


def test_a_locked_reroll_keeps_to_its_maze_when_sections_move(here, cli):
    first, second = ({"title": title, "size": 6, "count": 2} for title in "AB")
    cli("lock", path := write(here / "a.yaml", reroll=3, sections=[first, second]))
    before = [maze.passages for maze in mazeprint.generate(path)]
    cli("lock", write(path, reroll=3, sections=[second, first]))
    assert [maze.passages for maze in mazeprint.generate(path)] == before[2:] + before[:2]
    after = mazeprint.generate(write(path, reroll=[3, 3], sections=[second, first]))
    assert [maze.passages in before for maze in after] == [True, True, False, True]


def test_each_volume_of_a_theme_has_other_stories():
    books = ({"theme": "ocean", "volume": n, "sections": {"count": 18}} for n in (1, 2))
    volumes = [prepare(mazeprint.load(book)).order_list.orders for book in books]
    assert len({order.caption for orders in volumes for order in orders}) >= 35


@pytest.mark.parametrize("theme", ["ocean", "space"])
def test_five_volumes_have_five_pictures_for_their_covers(theme):
    covers = []
    for volume in range(1, 6):
        book = {"template": "kids", "theme": theme, "volume": volume, "sections": {"count": 20}}
        orders = prepare(mazeprint.load(book)).order_list.orders
        covers += [order.spec.shape for order in orders if order.is_for_cover]
    assert len(set(covers)) == len(covers) == 5 and all(shape.is_art for shape in covers)


def test_the_cover_shows_the_picture_that_was_dealt_for_it(build):
    ramp = {"count": 4, "difficulty": {"from": "expert", "to": "beginner"}}
    built = build(ramp, template="kids", theme="ocean", front=[])
    seed = json.loads((built.folder / "mazes.json").read_bytes())["cover"]["seeds"][0]
    assert [m["story"]["shape"] for m in built.mazes if m["seed"] == seed] == ["whale"]


def test_a_locked_reroll_outlasts_new_wording_and_says_when_its_maze_is_gone(here, cli):
    def book(*captions):
        entries = [{"caption": caption} for caption in captions]
        return write(
            here / "a.yaml",
            reroll=2,
            sections={"size": 6, "difficulty": "beginner", "mazes": entries},
        )

    cli("lock", book("One", "Two", "Three"))
    before = mazeprint.generate("a.yaml")
    assert mazeprint.generate(book("One", "Deux", "Three")) == before
    (warning,) = prepare(mazeprint.load(book("One", "Three"))).warnings
    assert "the maze that was number 2 is gone" in warning.message
    assert mazeprint.generate("a.yaml")[1].passages == before[2].passages
