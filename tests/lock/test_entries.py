"""A locked entry under `mazes` keeps its maze, whatever becomes of the entries like it."""

import pytest
import yaml
from support.locks import answered

import mazeprint
from mazeprint.pipeline.prepare import prepare


def book(here, captions, reroll):
    entries = [{"caption": caption} for caption in captions.split()]
    section = {"size": 6, "difficulty": "beginner", "mazes": entries}
    (here / "a.yaml").write_text(
        yaml.safe_dump({"seed": "s", "reroll": reroll, "sections": section})
    )
    return here / "a.yaml"


def lock(cli, path):
    cli("lock", path)
    return [maze.passages for maze in mazeprint.generate(path)]


def places_among(locked, path):
    mazes = [maze.passages for maze in mazeprint.generate(path)]
    return [locked.index(maze) if maze in locked else None for maze in mazes]


@pytest.mark.parametrize(
    ("before", "reroll", "after", "kept"),
    [
        ("Cat Dog", [], "Dog", [1]),
        ("Cat", [], "Hen Cat", [None, 0]),
        ("Cat", [1], "Hen Cat", [None, 0]),
        ("Cat Dog", [2], "Cat! Dog!", [0, 1]),
        ("Cat Dog", [2], "Dog", [1]),
        ("Cat Dog Hen", [1], "Hen Cat Dog", [2, 0, 1]),
        ("Cat Cat", [], "Cat", [0]),
        ("Cat Cat Cat", [], "Dog Cat Cat", [0, 1, 2]),
        ("Cat Cat Cat", [2], "Dog Cat Cat", [0, 1, 2]),
        ("Cat Cat Dog", [], "Dog Cat Cat", [2, 0, 1]),
        ("Cat Cat", [], "Dog Cat Cat", [None, 0, 1]),
        ("Cat Dog Cat", [], "Hen Cat Dog Cat", [None, 0, 1, 2]),
    ],
)
def test_each_entry_keeps_its_own_maze(here, cli, before, reroll, after, kept):
    locked = lock(cli, path := book(here, before, reroll))
    assert places_among(locked, book(here, after, reroll)) == kept
    assert cli("lock", path)[0] == 0
    assert places_among(locked, path) == kept


@pytest.mark.parametrize(("answer", "kept"), [(0, [2, 0, 1]), (-1, [2, None, 1])])
def test_an_entry_that_is_moved_and_reworded_is_asked_about(here, cli, answer, kept):
    locked = lock(cli, book(here, "Cat Dog Hen", []))
    answered(path := book(here, "Hen Puss Dog", []), answer)
    assert places_among(locked, path) == kept
    assert cli("lock", path)[0] == 0
    assert places_among(locked, path) == kept


def test_the_reroll_of_a_deleted_entry_does_not_pass_to_its_like(here, cli):
    locked = lock(cli, path := book(here, "Cat Dog", [2]))
    assert places_among(locked, book(here, "Cat", [2])) == [0]
    (warning,) = prepare(mazeprint.load(path)).warnings
    assert "the maze that was number 2 is gone" in warning.message


def test_a_reworded_entry_keeps_the_shape_that_its_theme_gave_it(here, cli):
    def themed(captions):
        section = {"difficulty": "beginner", "mazes": [{"caption": c} for c in captions]}
        (here / "a.yaml").write_text(yaml.safe_dump({"theme": "ocean", "sections": section}))
        return here / "a.yaml"

    locked = lock(cli, themed("AB"))
    for captions in "CD", "DC":
        assert places_among(locked, themed(captions)) == [0, 1]


def test_a_twin_that_changes_its_size_leaves_the_others_their_mazes(here, cli):
    locked = lock(cli, path := book(here, "Cat Cat Cat", []))
    path.write_text(path.read_text().replace("- caption: Cat", "- {caption: Cat, size: 7}", 1))
    assert places_among(locked, path) == [None, 1, 2]


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        ("{}, {reroll: 1}", "{reroll: 1}", [1]),
        ("{}, {reroll: 1}", "{reroll: 1}, {}", [1, 0]),
        ("{id: a}, {id: b}", "{id: b, caption: Pup}", [1]),
        ("{}, {}, {}", "{reroll: 1}, {}, {}", [None, 1, 2]),
        ("{}, {}, {}", "{size: 7}, {}, {}, {}", [None, 0, 1, 2]),
    ],
)
def test_twins_are_told_apart_by_their_own_rerolls_and_their_places(here, cli, before, after, kept):
    path, config = here / "a.yaml", "sections: {size: 6, difficulty: beginner, mazes: [%s]}"
    path.write_text(config % before)
    locked = lock(cli, path)
    path.write_text(config % after)
    assert places_among(locked, path) == kept
