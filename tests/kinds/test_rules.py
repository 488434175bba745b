"""Hazards, things to collect, padlocks, one-way arrows and portals, from the config to the page."""

import json
import shutil
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
import shapely
from PIL import Image
from support import assert_sound
from support.configs import with_each_fix
from support.laid_rules import SECTIONS, assert_one_answer_that_needs_its_rule
from support.locks import resigned

import mazeprint
from mazeprint.book.ordering import orders_for
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.document import read_document
from mazeprint.drawing.items import Frame
from mazeprint.drawing.walks import WALK_LINE
from mazeprint.kinds.rules.draw import _in_boxes
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.puzzles.puzzle import puzzle_of
from mazeprint.search.carved import make_maze
from mazeprint.support.files import bundled, bundled_names

RAMP = {"from": "beginner", "to": "expert"}
MM = 72 / 25.4
LABELS = "hazards", "collect", "own_line", "padlocks", "one_way", "portals", "shortest", "at_forks"


def mazes_of(section, **settings):
    mazes = mazeprint.generate({"sections": [section], **settings})
    return [json.loads(json.dumps(vars(maze))) for maze in mazes]


def orders_of(section, **settings):
    return prepare_orders(mazeprint.load({"sections": [section], **settings})).order_list.orders


def puzzle_for(section, **settings):
    book = mazeprint.load({"sections": [section], **settings})
    (order,) = prepare_orders(book).order_list.orders
    return puzzle_of(order, make_maze(order.spec), book.labels)


@pytest.mark.parametrize("name", SECTIONS)
def test_each_has_one_answer_and_needs_its_rule(name):
    for maze in mazes_of(SECTIONS[name] | {"size": 9, "grid": ["square", "triangle"], "count": 2}):
        assert_one_answer_that_needs_its_rule(maze)


@pytest.mark.long
@pytest.mark.parametrize("name", SECTIONS)
def test_a_ramp_rises_through_all_five_levels_from_a_childs_maze(name):
    mazes = mazes_of(SECTIONS[name] | {"count": 15, "difficulty": RAMP})
    for maze in mazes:
        assert_one_answer_that_needs_its_rule(maze)
    ranks = [LEVELS.index(maze["level"]) for maze in mazes]
    assert ranks == sorted(ranks) and set(ranks) == set(range(5))
    assert len(mazes[0]["cells"]) <= 90 and len(mazes[0]["solution"]) <= 55
    assert mazes[-1]["metrics"]["effort"] > 5 * mazes[0]["metrics"]["effort"]


def test_a_rule_makes_a_small_maze_hard():
    plain, locked = (
        mazes_of({"size": 10, "difficulty": "hard"} | s)[0] for s in ({}, {"padlocks": 3})
    )
    assert locked["metrics"]["effort"] > 1.8 * plain["metrics"]["effort"]


def test_a_number_is_the_users_and_a_score_is_met():
    (maze,) = mazes_of({"padlocks": 3, "portals": 2, "difficulty": 45})
    assert [len(maze["rules"][key]) for key in ("padlocks", "portals")] == [3, 2]
    assert maze["score"] == pytest.approx(45, abs=1)


@pytest.mark.long
def test_they_go_over_shapes_grids_pictures_and_roads_in_black(build):
    paths = {"style": {"ways": "paths"}}
    built = build(
        {"hazards": "shark", "collect": "shell", "shape": "circle", "grid": "contour"},
        {"padlocks": 3, "shape": "castle"},
        {"one_way": True, "grid": "organic", "difficulty": "easy"} | paths,
        {"portals": 2, "shape": {"art": "whale"}},
        {"padlocks": 2, "portals": 2, "grid": "hex"} | paths,
        {"collect": True, "exits": "center", "shape": "circle", "grid": "triangle"},
        style={"ink": "black"},
    )
    assert_sound(built)
    kinds = ["collect", "padlocks", "one-way", "portals", "padlocks", "collect"]
    assert [puzzle["kind"] for puzzle in built.puzzles] == kinds
    assert sum(sum(puzzle["rejected"].values()) for puzzle in built.puzzles) > 0


@pytest.mark.parametrize(
    "more", [{}, {"grid": "triangle"}, {"style": {"ways": "paths"}}], ids=["walls", "grid", "paths"]
)
def test_a_picture_is_six_millimetres_at_least_and_leaves_room_for_a_pencil(more):
    puzzle = puzzle_for({"collect": "star", "size": 7} | more)
    corridor = puzzle.order.least_corridor
    way = corridor * (puzzle.maze.roads.width if puzzle.maze.roads else 0.88)
    for _, box in _in_boxes(puzzle, Frame(scale=corridor)):
        assert 6 * MM - 1e-6 <= box.width <= way - 2.5 * MM


def test_a_key_runs_side_by_side_where_its_way_doubles_back():
    maze = puzzle_for({"padlocks": 3, "size": 10}).maze
    line, heads = WALK_LINE.draw(maze, maze.routes, Frame(), (0, 0, 0), 0.14)
    (points,) = (own * line.frame.scale for own in line.lines)
    drawn = shapely.LineString(np.column_stack([points.real, points.imag]))
    passings = Counter(frozenset(pair) for pair in pairwise(maze.solution))
    assert max(passings.values()) > 1 and len(heads.lines) > 5
    for pair, count in passings.items():
        first, second = maze.cells[list(pair)]
        ends = ((first + second) / 2 + side * 0.45j * (second - first) for side in (-1, 1))
        lanes = shapely.get_parts(drawn & shapely.LineString([(p.real, p.imag) for p in ends]))
        assert len(lanes) == count
        assert all(a.distance(b) > 0.2 for a, b in pairwise(lanes))


def test_the_page_says_the_rule_and_the_key_that_it_is_the_shortest(build):
    sections = {"hazards": "shark", "collect": "shell", "size": 8}, {"padlocks": 2, "size": 8}
    built = build(*sections, front=[], language="de", solutions={"per_page": 1})
    count = len(built.mazes[0]["rules"]["collect"])
    assert f"Sammle alle {count} ein. Berühre nie" in built.text(1)
    assert ["kürzeste Weg" in built.text(page) for page in (3, 4)] == [False, True]
    keys = [built.mazes[1]["solution"].index(p["key"]) for p in built.mazes[1]["rules"]["padlocks"]]
    assert f"Schlüssel: {'A, B' if keys[0] < keys[1] else 'B, A'}" in built.text(4)


@pytest.mark.parametrize("language", bundled_names("languages"))
def test_every_language_has_its_own_words_and_every_theme_its_captions(language):
    own, english = (read_document(bundled("languages", f"{c}.yaml")).data for c in (language, "en"))
    assert all((own[name] == english[name]) == (language == "en") for name in LABELS)
    for name in bundled_names("themes"):
        theme = read_document(bundled("themes", f"{name}.yaml")).data
        assert all(sign["caption"][language] for sign in theme["hazards"])
        assert all("{count}" in sign["caption"][language] for sign in theme["collect"])


def test_a_theme_names_the_pictures_and_keeps_them_from_the_gates():
    orders = orders_of({"hazards": True, "collect": True, "count": 12}, theme="ocean")
    inside = {sign.picture for order in orders for sign in order.picks.signs}
    assert "shark" in inside and len(inside) == 8
    assert inside.isdisjoint(picture for order in orders for picture in order.pictures)
    assert orders[0].task.legend[0].rule == "Keep clear of the sharks!"
    assert len({order.spec.shape for order in orders}) > 3


def test_a_theme_deals_only_shapes_that_take_the_rule_within_a_small_page():
    section = {"hazards": True, "difficulty": "beginner", "count": 4}
    for order in orders_of(section, theme="halloween", page="6x9in"):
        assert order.spec.space.holds(make_maze(order.spec).maze.box)


def test_the_users_own_picture_and_words_go_before_the_themes():
    def rule(picture, **settings):
        book = mazeprint.load({"theme": "ocean", "sections": {"hazards": picture}, **settings})
        return orders_for(book)[0].task.legend[0].rule

    assert rule("shark") == "Keep clear of the sharks!"
    assert rule("tiger") == "Keep clear of these."
    assert rule("shark", labels={"hazards": "No!"}) == "No!"


def test_a_templates_gate_never_has_the_picture_to_collect():
    orders = orders_of({"collect": "cheese", "count": 9}, template="kids")
    assert all(all(order.pictures) and "cheese" not in order.pictures for order in orders)


def test_a_picture_file_is_printed_and_proved_and_must_be_sharp(build, refusal, here):
    face = Image.new("RGBA", (500, 500))
    face.paste((200, 40, 40, 255), (50, 0, 450, 500))
    face.paste((0, 0, 90, 255), (150, 100, 350, 250))
    face.save(here / "teacher.png")
    assert build({"hazards": "teacher.png", "collect": True, "size": 8}).findings == []
    face.resize((20, 20)).save(here / "teacher.png")
    message = refusal({"hazards": "teacher.png", "count": 24}, printer="kdp", page="6x9in")
    assert "teacher.png would print at" in message


def test_a_lock_keeps_the_maze_under_another_picture_and_the_themes_own(build, cli, here):
    config = "theme: ocean\nfront: none\nsections: {hazards: PICTURE, size: 8}"
    first = build(config.replace("PICTURE", "true"))
    assert cli("lock", "book.yaml")[0] == 0

    def as_an_older_theme_had_it(lock):
        lock["mazes"][0]["sign_pictures"]["hazards"] |= {"captions": {"en": "Mind the old ones!"}}

    lock = here / "book.lock.json"
    lock.write_text(resigned(as_an_older_theme_had_it)(lock.read_text()))
    assert "Mind the old ones!" in build(config.replace("PICTURE", "true")).text(1)
    other = build(config.replace("PICTURE", "tiger"))
    assert "Keep clear of these." in other.text(1)
    assert other.mazes[0]["rules"] == first.mazes[0]["rules"]
    assert cli("lock", "book.yaml")[0] == 0
    assert "Keep clear of the sharks!" in build(config.replace("PICTURE", "true")).text(1)


@pytest.mark.long
@pytest.mark.parametrize("settings", [{}, {"template": "large-print"}, {"page": "6x9in"}])
def test_the_how_to_takes_the_pages_for_an_example_of_each_kind(build, settings):
    sections = [own | {"difficulty": "beginner"} for own in SECTIONS.values()]
    logic = {"logic": ["jumps", "no-left-turn", "sequence"], "difficulty": "beginner"}
    built = build({}, *sections[:5], logic, front=["how-to"], **settings)
    printed = " ".join(map(built.text, range(1, built.puzzles[0]["puzzle"]["page"])))
    rules = "Keep clear", "Pick up", "Fetch", "against", "Hop", "Jump", "Drive", "Pass the signs"
    assert [printed.count(words) for words in rules] == [1] * 8


def test_the_flags(cli, here):
    assert cli("maze", "-o", "a.json", "--hazards", "--collect", "gem,star", "--size", "8")[0] == 0
    assert cli("maze", "-o", "b.json", "--padlocks", "2", "--portals", "--size", "9")[0] == 0
    assert cli("maze", "-o", "c.json", "--one-way", "--size", "7")[0] == 0
    rules = [json.loads((here / f"{n}.json").read_bytes())["mazes"][0]["rules"] for n in "abc"]
    assert list(map(set, rules)) == [{"hazards", "collect"}, {"padlocks", "portals"}, {"one_way"}]


def test_false_switches_a_rule_off(here):
    shutil.copy(bundled("book.yaml"), "own.yaml")
    with open("own.yaml", "a") as template:
        template.write("section: {hazards: shark}\n")
    section = {"hazards": False, "collect": "no", "padlocks": False, "portals": 0, "logic": "off"}
    assert mazes_of(section, template="own.yaml")[0]["rules"] == {}


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"hazards": True, "padlocks": 1}, '"hazards" and "padlocks" do not work together'),
        ({"one_way": True, "weave": 0.5}, '"weave" and "one_way" do not work together'),
        ({"portals": 1, "trail": "HI"}, '"trail" and "portals" do not work together'),
        ({"collect": True, "loops": 0.2}, 'Remove "loops"'),
        ({"collect": True, "exits": 2}, '"collect" needs 1 exit'),
        ({"padlocks": 1, "grid": "tiles"}, "needs walls"),
        ({"padlocks": 10}, "9"),
        ({"hazards": "shrak"}, 'Did you mean "shark"?'),
        ({"hazards": "star", "collect": "star"}, "have the same picture"),
        ({"collect": 5}, "size sets how many"),
        ({"collect": "star, gem"}, "[star, gem]"),
        ({"hazards": ["shark", False]}, 'Remove "false"'),
    ],
)
def test_what_a_rule_cannot_have_is_refused_by_name(refusal, section, words):
    assert words in refusal(section)


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"padlocks": 9, "size": "5x5"}, "needs a maze of 100 cells or more, and 5x5 has 25"),
        ({"hazards": True, "size": 22}, "corridors of 10mm, which this kind needs"),
    ],
)
def test_what_cannot_be_met_is_refused_with_fixes_that_work(build, refusal, section, words):
    message = refusal(section)
    fixed = list(with_each_fix({"sections": [section]}, message))
    assert words in message and fixed
    for config in fixed:
        assert build(*config.pop("sections"), **config).findings == []


def test_signs_on_a_coloured_picture_are_proved(build):
    whale = {"shape": {"art": "whale"}, "size": 15}
    sections = {"hazards": "fox", "collect": "egg"} | whale, {"padlocks": 1, "portals": 1} | whale
    assert build(*sections, front=[], theme="farm").findings == []


def test_the_picture_inside_is_never_at_a_gate(build, refusal, cli):
    gates = {"pictures": {"start": "fish", "finish": "shark"}}
    assert "is at a gate too" in refusal({"hazards": "shark"} | gates)
    (order,) = orders_of({"hazards": True, "mazes": [gates]}, theme="ocean")
    assert order.picks.signs[0].picture != "shark"
    config = "template: kids\nfront: none\nsections: {collect: PICTURE, size: 7}"
    build(config.replace("PICTURE", "star"))
    assert cli("lock", "book.yaml")[0] == 0
    assert build(config.replace("PICTURE", "cheese")).report["warnings"] == []
    (order,) = prepare_orders(mazeprint.load("book.yaml")).order_list.orders
    assert order.is_locked and all(order.pictures) and "cheese" not in order.pictures


@pytest.mark.parametrize(
    ("section", "rules"),
    [
        ("{hazards: true, size: 6}", [{"hazards": [-1]}, {"hazards": [99]}, {"collect": [3]}]),
        ("{logic: jumps, difficulty: beginner}", [{"jumps": [1]}, {"jumps": [0] * 16}, {"a": 1}]),
        ("{logic: sequence, difficulty: beginner}", [{"sequence": {"order": [], "signs": []}}]),
    ],
)
def test_a_locked_rule_that_does_not_fit_its_maze_is_refused(refusal, cli, here, section, rules):
    config, lock = f"sections: {section}", here / "book.lock.json"
    (here / "book.yaml").write_text(config)
    assert cli("lock", "book.yaml")[0] == 0
    for wrong in rules:
        damage = resigned(lambda own, wrong=wrong: own["mazes"][0].update(rules=wrong))
        lock.write_text(damage(lock.read_text()))
        assert "damaged" in refusal(config)
