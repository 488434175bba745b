"""Which of a lock's sections a changed book's sections are: exact, or ask."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from support.locks import answered, ids_offered, resigned

import mazeprint
from mazeprint.lock.order_list import order_list_for
from mazeprint.shapes.outline import _outline_or_error

ASKS = "asks"


def write(here, sections):
    sections = [{"size": 5} | ({"title": s} if isinstance(s, str) else s) for s in sections]
    (here / "a.yaml").write_text(json.dumps({"front": [], "sections": sections}, indent=1))
    return here / "a.yaml"


def sources(here, order_list):
    """For each maze, its number in the lock or None."""
    stored = json.loads((here / "a.lock.json").read_bytes())["mazes"]
    numbers = {str(maze["passages"]): maze["number"] for maze in stored}
    kept = {n: numbers[str(scored.maze.passages.tolist())] for n, scored in order_list.kept.items()}
    return [kept.get(order.number) for order in order_list.orders]


def outcome(here):
    try:
        return sources(here, order_list_for(mazeprint.load("a.yaml")))
    except mazeprint.MazeprintError as error:
        assert all(map(ids_offered, error.problems))
        return ASKS


def titled(title, **settings):
    return {"title": title, **settings}


ONE, TWO = {"caption": "one"}, {"caption": "two"}
CHANGES = {
    "one put between": (["A", "B"], ["A", "X", "B"], [1, None, 2]),
    "one added": ([{}], [{}, {}], [1, None]),
    "moved": (["A", "B", "C"], ["C", "A", "B"], [3, 1, 2]),
    "all retitled": (["A", "B"], ["X", "Y"], [1, 2]),
    "retitled and lengthened": (["A", "B"], ["A", titled("X", count=2)], [1, 2, None]),
    "retitled like its neighbour": (["A", "B"], ["B", "B"], [1, 2]),
    "the first of two twins titled": ([{}, {}], ["X", {}], [1, 2]),
    "the first of two twins resized": ([{}, {}], [{"size": 6}, {}], [None, 2]),
    "identical ones go in order": ([{}, {}], [{}], [1]),
    "a count is no setting": ([{}, {"count": 2}], [{"count": 3}] * 2, [1, None, None, 2, 3, None]),
    "untitled, the first deleted": ([ONE, TWO], [TWO], [2]),
    "untitled, moved": ([{}, {"count": 2}], [{"count": 2}, {}], [2, 3, 1]),
    "told by their themes": ([{}, {"theme": "farm"}], [{"theme": "farm"}, {}], [2, 1]),
    "told by their trails": ([{"trail": "AB"}, {"trail": "CD"}], [{"trail": "CD"}], [2]),
    "an id outlasts all else": (
        [{"id": "a"}, {"id": "b"}],
        [titled("X", id="B"), "New", {"id": "a", "caption": "Hi"}],
        [2, None, 1],
    ),
    "ids are added": ([{}, {}], [{"id": "a"}, {"id": "b"}], [1, 2]),
    "a copy with an id": (["A"], [titled("A", id="copy"), "A"], [None, 1]),
    "other settings, with an id": ([{"id": "a"}], [{"id": "a", "size": 6}], [None]),
    "replaced, with an id": (["A"], [titled("X", id="x")], [None]),
    "A, B, C become A, C, New": (["A", "B", "C"], ["A", "C", "New"], ASKS),
    "shifted": (["Week 1", "Week 2"], ["Week 2", "Week 3"], ASKS),
    "moved and retitled": (["A", "B", "C"], ["C", "A", "X"], ASKS),
    "sizes swapped": (["A", titled("B", size=6)], [titled("A", size=6), "B"], ASKS),
    "swapped and retitled": (
        [ONE | titled("A"), TWO | titled("B")],
        [TWO | titled("X"), ONE | titled("Y")],
        ASKS,
    ),
    "one deleted and one reworded": ([ONE, TWO], [{"caption": "three"}], ASKS),
    "one titled, and its twin copied": (
        [ONE, TWO],
        [TWO, ONE | titled("X"), TWO | {"count": 2}],
        ASKS,
    ),
    "retitled and moved, with another in its place": (
        [titled("A", count=2), "B"],
        ["New", "B", titled("X", count=2)],
        ASKS,
    ),
    "two made one": (["A", "B"], [titled("A", count=2)], ASKS),
}


@pytest.mark.parametrize("name", CHANGES)
def test_sections_keep_their_own_mazes_or_the_build_asks(cli, here, name):
    before, after, expected = CHANGES[name]
    assert cli("lock", write(here, before))[0] == 0
    write(here, after)
    assert outcome(here) == expected


def test_a_retitled_section_with_a_new_one_before_it_is_asked_about(cli, here):
    after = [titled("Dogs"), titled("Cats and kittens", count=2)]
    cli("lock", write(here, [titled("Cats", count=2)]))
    write(here, after)
    code, _, err = cli("build", "a.yaml")
    assert (code, (here / "output").exists()) == (2, False)
    dogs, cats = err.splitlines()
    assert all(words in dogs for words in ("a.yaml:4:", '"Dogs"', '"Cats"'))
    assert '"Cats and kittens"' in cats
    assert sources(here, answered(write(here, after), -1)) == [None, 1, 2]
    assert sources(here, answered(write(here, after), 0)) == [1, None, None]


def test_a_section_that_only_grows_is_told_which_line_keeps_its_own_mazes(cli, here):
    cli("lock", write(here, ["A", "B"]))
    path = write(here, [titled("B", count=2)])
    assert 'To keep its own, of section 2 ("B")' in cli("build", path)[2]
    assert sources(here, answered(path, -1)) == [2, None]


def test_new_mazes_under_an_old_title_are_new(cli, here, build):
    cli("lock", write(here, ["A", "B"]))
    old = [maze.passages for maze in mazeprint.generate("a.yaml")]
    write(here, ["B", titled("A", id="other", size=6)])
    cli("lock", "a.yaml")
    new = [
        maze.passages for maze in mazeprint.generate(write(here, ["B", titled("A", id="other")]))
    ]
    assert new[0] == old[1] and new[1] not in old


def test_a_section_keeps_its_id_from_lock_to_lock(cli, here):
    def ids():
        return [own["id"] for own in json.loads((here / "a.lock.json").read_bytes())["sections"]]

    cli("lock", write(here, ["A", {}, {"id": " Week 1"}]))
    first = ids()
    assert (len(set(first)), first[2]) == (3, "week 1")
    cli("lock", write(here, [{}, {}, "A"]))
    assert ids() == [first[1], first[2], first[0]]


def test_two_sections_may_not_share_an_id(refusal):
    assert 'book.yaml:3: id: "a" is on line 2 too' in refusal("sections:\n- id: a\n- id: A")


def test_a_section_whose_id_the_lock_lacks_is_told_of_the_mazes_that_it_leaves(cli, here):
    cli("lock", write(here, ["A"]))
    (warning,) = order_list_for(mazeprint.load(write(here, [titled("B", id="mine")]))).warnings
    write(here, [titled("B", id=ids_offered(warning)[0])])
    assert outcome(here) == [1]


def test_a_lock_that_stores_no_captions_asks_which_was_deleted(cli, here):
    def as_format_1(lock):
        lock["format"] = 1
        for section in lock["sections"]:
            del section["printed"], section["id"]

    cli("lock", write(here, [ONE, TWO]))
    (here / "a.lock.json").write_text(resigned(as_format_1)((here / "a.lock.json").read_text()))
    write(here, [ONE, TWO | titled("X")])
    assert outcome(here) == [1, 2]
    assert sources(here, answered(write(here, [TWO]), 1)) == [2]


def test_lock_names_what_it_drops_and_keeps_each_file_that_it_replaces(cli, here):
    locks = []
    for sections in ["A", {"title": "B", "count": 2}], ["A"], ["A"], ["A", "C"]:
        write(here, sections)
        locks.append((cli("lock", "a.yaml")[1], (here / "a.lock.json").read_bytes()))
    assert 'Dropped 2 mazes of section 2 ("B"): no. 2, 3.' in locks[1][0]
    assert "kept as a.lock.old-1.json" in locks[1][0]
    assert [out.count("Dropped") for out, _ in locks] == [0, 1, 0, 0]
    kept = [path.read_bytes() for path in sorted(here.glob("*.old-*"))]
    assert kept == [locks[0][1], locks[1][1]]


def test_a_locked_maze_outlasts_a_picture_that_is_now_refused(build, cli, here, monkeypatch):
    image = Image.new("L", (99, 99), 255)
    image.paste(0, (10, 20, 90, 70))
    image.save("a.png")
    config = "sections: [{shape: a.png, count: 2, difficulty: {from: easy, to: medium}}]"
    before = build(config)
    cli("lock", "book.yaml")

    def refuse(path):
        raise mazeprint.MazeprintError(mazeprint.support.errors.Problem("has no clear shape."))

    monkeypatch.setattr("mazeprint.shapes.outline.outline_of_picture", refuse)
    _outline_or_error.cache_clear()
    assert build(config).mazes == before.mazes
    _outline_or_error.cache_clear()


@pytest.mark.parametrize("name", ["trails", "groups", "sum"])
def test_a_release_lock_outlasts_a_better_reading_of_its_config(build, here, name):
    shutil.copytree(Path(__file__).with_name("reread"), here, dirs_exist_ok=True)
    stored = json.loads(Path(shutil.copy(f"{name}.lock.json", "book.lock.json")).read_bytes())
    built = build(Path(f"{name}.yaml").read_text())
    for old, maze in zip(stored["mazes"], built.mazes, strict=False):
        assert maze["passages"] == old["passages"]
