import json
import shutil

import pytest
from PIL import Image, ImageDraw
from support import PHOTO
from support.locks import answered, resigned

import mazeprint
from mazeprint.config.section import Section
from mazeprint.kinds.table import KINDS
from mazeprint.lock.order_list import order_list_for
from mazeprint.puzzles.spec import SPEC_KEYS

CONFIG = """\
title: First
style: {levels: false}
sections:
  - {title: One, count: 3, size: 8}
  - {title: Two, shape: heart, grid: hex, size: 10, exits: 2}
  - {grid: tiles, size: 13}
"""


def passages(built):
    return [maze["passages"] for maze in built.mazes]


@pytest.fixture
def locked(build, cli):
    before = build(CONFIG)
    assert cli("lock", "book.yaml")[0] == 0
    return before


def test_reroll_replaces_one_maze_and_nothing_else(build):
    first, second, third = (
        passages(build({"count": 3, "size": 8, "reroll": r})) for r in ([], [2], [2, 2])
    )
    assert first[::2] == second[::2] == third[::2]
    assert first[1] != second[1] != third[1] != first[1]


def test_a_locked_book_is_the_same_bytes_with_no_search(build, locked, here, monkeypatch):
    monkeypatch.setattr("mazeprint.pipeline.make.find_maze", None)
    monkeypatch.setattr("mazeprint.pipeline.make.make_decoration", None)
    again = build(CONFIG)
    for name in "book.pdf", "report.json", "mazes.json":
        assert (again.folder / name).read_bytes() == (locked.folder / name).read_bytes()
    assert (here / "book.lock.json").read_bytes() == (locked.folder / "mazes.json").read_bytes()


def test_a_lock_outlives_new_titles_and_pages(build, locked):
    built = build(CONFIG.replace("First", "Second").replace("One", "Uno") + "page: a5")
    assert (passages(built), built.report["warnings"]) == (passages(locked), [])


def test_only_what_changed_is_made_afresh(build, cli, locked):
    changed = CONFIG.replace("size: 10", "size: 11").replace("count: 3", "count: 4, reroll: 1")
    built = build(changed)
    assert [maze in passages(locked) for maze in passages(built)] == [
        False,
        True,
        True,
        False,
        False,
        True,
    ]
    assert [w.split(".yaml:")[1][:28] for w in built.report["warnings"]] == [
        "4: this section has 2 mazes ",
        "5: this section has 1 maze w",
    ]
    assert "3 of them new" in cli("lock", "book.yaml")[1]
    assert passages(build(changed)) == passages(built)


@pytest.mark.parametrize("line", ["seed: other", "volume: 2"])
def test_another_seed_or_volume_is_another_book(cli, here, locked, line):
    (here / "book.yaml").write_text(CONFIG + line)
    lock = (here / "book.lock.json").read_bytes()
    for command in "build", "lock":
        code, _, err = cli(command, "book.yaml")
        assert (code, err.count("\n")) == (2, 1)
        assert f"book.yaml:7: {line.split()[0]}" in err
    assert (here / "book.lock.json").read_bytes() == lock
    copy = mazeprint.generate(shutil.copy("book.yaml", "another.yaml"))
    assert not any(list(map(list, maze.passages)) in passages(locked) for maze in copy)


@pytest.mark.parametrize("line", ["seed: random", "seed: First", "volume: 1"])
def test_a_seed_or_volume_that_asks_for_no_other_mazes_is_the_same_book(build, locked, line):
    assert passages(build(CONFIG + line)) == passages(locked)


def test_a_refusal_in_a_retitled_book_still_has_its_tried_fix(refusal, locked):
    too_fine = "  - {size: 90, corridor: 9mm}\n"
    assert 'Use "size: ' in refusal(CONFIG.replace("First", "Second") + too_fine)


def test_a_metric_that_is_new_or_missing_leaves_a_lock_readable(build, locked, here):
    def change(lock):
        for maze in lock["mazes"]:
            maze["metrics"]["twistiness"] = 3
            del maze["metrics"]["turns"], maze["metrics"]["solution_length"]

    path = here / "book.lock.json"
    path.write_text(resigned(change)(path.read_text()))
    built = build(CONFIG)
    assert built.pdf.read_bytes() == locked.pdf.read_bytes()
    for puzzle, before in zip(built.puzzles, locked.puzzles, strict=True):
        assert puzzle["metrics"] == {n: v for n, v in before["metrics"].items() if n != "turns"}
    assert built.findings == []


def test_a_lock_may_be_reformatted(build, locked, here):
    path = here / "book.lock.json"
    text = json.dumps(json.loads(path.read_bytes()), indent=1, sort_keys=True)
    path.write_bytes(("\ufeff" + text.replace(".0,", ",").replace("\n", "\r\n")).encode())
    assert passages(build(CONFIG)) == passages(locked)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:-200], "is damaged"),
        (lambda text: text.replace('"passages":[[', '"passages":[[1', 1), "is damaged"),
        (lambda text: "[]", "is damaged"),
        (lambda text: "[" * 100_000, "is damaged"),
        (lambda text: text.replace('"format":3', '"format":"3"'), "is damaged"),
        (resigned(lambda lock: lock.pop("sections")), "is damaged"),
        (resigned(lambda lock: lock["mazes"][0]["gates"].pop()), "is damaged"),
        (resigned(lambda lock: lock["mazes"][0]["cells"].pop()), "is damaged"),
        (resigned(lambda lock: lock["mazes"][0].update(rooms=[3])), "is damaged"),
        (resigned(lambda lock: lock["mazes"][0].update(seed="[]")), "is damaged"),
        (lambda text: text.replace('"format":3', '"format":4'), "newer mazeprint"),
    ],
)
def test_a_damaged_or_newer_lock_is_refused_and_kept(cli, locked, here, spoil, words):
    path = here / "book.lock.json"
    path.write_text(text := spoil(path.read_text()))
    for command in "build", "lock":
        code, _, err = cli(command, "book.yaml")
        assert (code, path.read_text()) == (2, text)
        assert words in err


def test_a_locked_maze_that_has_lost_what_its_kind_added_is_refused(cli, here):
    (here / "book.yaml").write_text("sections: {follow: even, size: 6}")
    assert cli("lock", "book.yaml")[0] == 0
    path = here / "book.lock.json"
    path.write_text(resigned(lambda lock: lock["mazes"][0].pop("signs"))(path.read_text()))
    code, _, err = cli("build", "book.yaml")
    assert code == 2 and "is damaged" in err


def test_a_lock_that_only_has_its_keys_in_another_order_gets_no_backup(cli, locked, here):
    path = here / "book.lock.json"
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True))
    assert cli("lock", "book.yaml")[0] == 0
    assert list(here.glob("*.json")) == [path]


@pytest.mark.parametrize("step", ["sections.section_settings", "lock_file.StoredMaze.restored"])
def test_a_bug_of_ours_is_not_blamed_on_the_lock(locked, monkeypatch, step):
    monkeypatch.setattr(f"mazeprint.lock.{step}", None)
    with pytest.raises(TypeError):
        mazeprint.generate("book.yaml")


def test_decorations_are_locked_and_a_new_one_is_made_beside_them(build, cli, here):
    def decorations(built):
        return json.loads((built.folder / "mazes.json").read_bytes())["decorations"]

    config = "front: [title, how-to]\ncover: true\nsections: [{title: One, size: 5}]\n"
    build(config)
    cli("lock", "book.yaml")
    stored = json.loads((here / "book.lock.json").read_bytes())["decorations"]
    assert sorted(name.split()[0] for name in stored) == ["backdrop", "example", *["ornament"] * 2]
    assert decorations(build(config + "title: New")) == stored
    wider = build(config + "page: 11x8in")
    assert [name.split()[0] for name in decorations(wider).keys() - stored] == ["backdrop"]
    assert wider.mazes == json.loads((here / "book.lock.json").read_bytes())["mazes"]


def test_sections_of_the_same_settings_keep_their_own_mazes_when_moved(build, cli):
    before = build("sections: [{title: A, size: 7}, {title: B, size: 7}]")
    cli("lock", "book.yaml")
    after = build("sections: [{title: B, size: 7}, {title: A, size: 7}]")
    assert passages(after) == passages(before)[::-1]


CHANGES = {
    "shape": "oval",
    "grid": "hex",
    "algorithm": "prim",
    "size": 9,
    "difficulty": "hard",
    "require": {"turns": 1},
    "entrances": "top",
    "exits": 2,
    "connect": "all",
    "loops": 0.2,
}


@pytest.fixture
def relock(cli, here):
    """Locks one section, and gives a function that says whether a changed one is made afresh."""

    def lock(section):
        (here / "book.yaml").write_text(json.dumps({"sections": [section]}))
        assert cli("lock", "book.yaml")[0] == 0

        def is_afresh(**changes):
            (here / "book.yaml").write_text(json.dumps({"sections": [section | changes]}))
            order_list = order_list_for(mazeprint.load("book.yaml"))
            is_new = len(order_list.kept) < len(order_list.orders)
            assert is_new == bool(order_list.warnings)
            return is_new

        return is_afresh

    return lock


@pytest.mark.parametrize("key", CHANGES)
def test_each_setting_that_decides_a_maze_unlocks_it(relock, key):
    assert relock({"size": 8})(**{key: CHANGES[key]})


def test_every_key_of_a_section_is_locked_or_known_not_to_need_it():
    only_printed = {
        "id",
        "title",
        "caption",
        "pictures",
        "corridor",
        "per_page",
        "theme",
        "style",
        "insert",
    }
    in_the_seed = {"count", "seed", "reroll", "nudge", "mazes"}
    assert set(Section.model_fields) == set(CHANGES) | only_printed | in_the_seed
    assert set(SPEC_KEYS) == set(CHANGES)
    rules = "hazards", "collect", "padlocks", "one_way", "portals", "logic"
    with_makers = {kind.key for kind in KINDS if kind.maker}
    others = "file", "weave", "reveal", "road", "forks", "follow", "terraces"
    assert with_makers == {*others, *rules}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"weave": 0.5}, {"weave": 1}),
        ({"padlocks": 1}, {"padlocks": 2}),
        ({"hazards": True}, {"hazards": True, "collect": True}),
        ({"reveal": "cat"}, {"reveal": "owl"}),
        ({}, {"road": True}),
        ({"follow": "even"}, {"follow": "odd"}),
        ({"size": 30}, {"photo": str(PHOTO)}),
        ({"size": 30, "photo": str(PHOTO)}, {"difficulty": "medium"}),
    ],
)
def test_a_change_of_kind_unlocks_it(relock, before, after):
    assert relock(before)(**after)


def test_a_locked_photo_maze_takes_another_photo(relock):
    other = str(PHOTO.with_stem("coffee"))
    assert not relock({"photo": str(PHOTO), "size": 30})(photo=other)


def test_a_sections_seed_stands_for_its_title_unless_it_is_locked(relock, here):
    def mazes(**section):
        return mazeprint.generate({"sections": [{"size": 8, **section}]})

    assert mazes(title="Old") == mazes(title="New", seed="Old") != mazes(title="New")
    assert mazes() == mazes(title="New", seed="")
    assert not relock({"size": 8, "seed": "a"})(title="New")
    (here / "book.yaml").write_text("sections: [{size: 8, seed: b}]")
    assert not answered(here / "book.yaml", -1).kept


def test_what_is_only_printed_unlocks_nothing(relock):
    printed = {"caption": "Hi", "pictures": {"start": "bee"}, "per_page": 2, "corridor": "3mm"}
    assert not relock({"size": 8})(**printed, exits=[{"label": "Home"}], algorithm="runs")


def test_a_picture_goes_by_its_content_and_not_its_name(relock, here):
    def draw(name, corners):
        image = Image.new("L", (100, 100), 255)
        ImageDraw.Draw(image).polygon(corners, 0)
        image.save(here / name)

    for name in "a.png", "b.png":
        draw(name, [(10, 10), (90, 10), (90, 90), (10, 90)])
    is_afresh = relock({"size": 8, "shape": "a.png"})
    assert not is_afresh(shape="b.png")
    draw("a.png", [(10, 10), (90, 40), (90, 90), (10, 90)])
    assert is_afresh()


def test_a_locked_quiz_is_remade_only_if_it_gains_an_answer(relock):
    quiz = {"question": "Which?", "answer": "a", "wrong": ["b"]}
    is_afresh = relock({"size": 10, "quiz": quiz})
    assert not is_afresh(quiz=quiz | {"question": "What?", "wrong": ["c"]})
    assert is_afresh(quiz=quiz | {"wrong": ["b", "c"]})


def test_a_locked_trail_is_remade_only_if_it_outgrows_the_solution(relock, here):
    is_afresh = relock({"size": 10, "trail": "AB", "difficulty": "beginner"})
    (maze,) = json.loads((here / "book.lock.json").read_bytes())["mazes"]
    assert not is_afresh(trail="XYZ")
    assert is_afresh(trail="A" * (len(maze["solution"]) * 2 // 3 + 1))


def test_a_tile_file_goes_by_its_tiles_however_it_is_saved(relock, here):
    rows = ["BBBBB", "S...B", "BWW.B", "E...B", "BBBBB"]
    (here / "a.txt").write_text("\n".join(rows))
    is_afresh = relock({"file": "a.txt"})
    (here / "a.txt").write_bytes("\r\n".join(map(" ".join, rows)).encode())
    assert not is_afresh()
    (here / "a.txt").write_text("\n".join(rows).replace("BWW.B", "BW.WB"))
    assert is_afresh()


def test_a_new_pupil_gets_the_only_new_maze(build, cli):
    build("names: [Ava]\nseed: random\nsections: [{size: 7}]")
    assert "1 maze, 1 of them new" in cli("lock", "book.yaml")[1]
    before = build("names: [Ava]\nseed: random\nsections: [{size: 7}]")
    after = build("names: [Jo, Ava]\nseed: random\nsections: [{size: 7}]")
    assert passages(after)[1] == passages(before)[0]
    (warning,) = after.report["warnings"]
    assert "has 1 maze not in book.lock.json" in warning
    assert "2 mazes, 1 of them new" in cli("lock", "book.yaml")[1]


def test_a_new_maze_never_repeats_a_locked_one(build, cli):
    config = "solutions: none\nsections: [{size: 3x4, per_page: 6, count: 15%s}]"
    build(config % "")
    cli("lock", "book.yaml")
    mazes = passages(build(config % f", reroll: {list(range(1, 9))}"))
    assert len({frozenset(map(tuple, maze)) for maze in mazes}) == 15


@pytest.mark.parametrize("change", ["page: a5", "template: kids", "template: large-print"])
def test_a_maze_that_its_page_sized_outlives_another_page_or_template(build, cli, change):
    config = "sections: [{count: 2, shape: [rectangle, cat]}]\n"
    before = build(config)
    assert cli("lock", "book.yaml")[0] == 0
    after = build(config + change)
    assert passages(after) == passages(before)
    assert after.findings == []


def test_a_full_page_outlives_its_template_but_not_a_corridor_that_was_written(build, cli):
    config = "template: kids\nsections: [{size: fill}]\n"
    before = build(config)
    assert cli("lock", "book.yaml")[0] == 0
    assert passages(build(config.replace("kids", "large-print"))) == passages(before)
    assert passages(build(config + "style: {corridor: 20mm}")) != passages(before)


@pytest.mark.long
@pytest.mark.parametrize(
    "ramp", ["size: 9, difficulty: {from: 5, to: 25}", "size: {from: 5, to: 9}"]
)
def test_a_ramp_keeps_its_mazes_at_another_count_and_never_dips(build, cli, ramp):
    config = f"sections: [{{{ramp}, count: %d}}]"
    before = build(config % 3)
    cli("lock", "book.yaml")
    assert passages(build(config % 2)) == passages(before)[:2]
    for count in 5, 6:
        longer = build(config % count)
        assert passages(longer)[:3] == passages(before)
        assert len({(puzzle["cells"], puzzle["target"]) for puzzle in longer.puzzles[2:]}) == 1
        assert any("ramp" in warning for warning in longer.report["warnings"])
        cli("lock", "book.yaml")
