"""How kinds of puzzle are laid over one another, and what they refuse."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from support import PHOTO

import mazeprint
from mazeprint.book.decorations import example_orders
from mazeprint.book.ordering import order_of, orders_for
from mazeprint.config.labels import ENGLISH
from mazeprint.puzzles.kind import Kind, Needs
from mazeprint.support.errors import Refusal

ROOT = Path(__file__).parents[2]
FINISHED = "BBBBBBBBB\nS...W...B\nBW.WW.WWB\nB.......B\nB.WWWWW.B\nB...W...E\nBBBBBBBBB\n"
SEVERAL_ROUTES = "BBBBBBB\nS.....E\nBW.WWWB\nS..WWWB\nBBBBBBB\n"
WRITTEN = {"question": "Q", "answer": "a", "wrong": "b"}
SAMPLES = {
    "": {"size": 8},
    "file": {"file": "maze.txt"},
    "trail": {"size": 8, "trail": "CAT"},
    "quiz": {"size": 9, "quiz": {"plus": 2}},
    "reveal": {"reveal": "heart", "size": 36},
    "photo": {"photo": str(PHOTO), "size": 30},
    "road": {"road": True},
    "weave": {"weave": 1, "size": 9},
    "forks": {"forks": {"plus": 2}, "difficulty": "beginner"},
    "follow": {"follow": "odd", "size": 7},
}


@pytest.fixture(autouse=True)
def finished_maze(here):
    (here / "maze.txt").write_text(FINISHED)


def orders(*sections, **settings):
    return orders_for(mazeprint.load({"sections": sections, **settings}))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"exit_labels": ("a",)}, "a gate for each label"),
        ({"exit_labels": ("a", "a")}, "the same label"),
        ({"blanks": None}, "the blanks of"),
    ],
)
def test_a_kind_cannot_mislabel_the_gates_or_undo_another(change, words):
    class Careless(Kind):
        key = "careless"

        def task(self, task, spec, labels):
            return replace(task, **change)

    (order,) = orders({"trail": "AB", "exits": 2})
    with pytest.raises(Refusal, match=words):
        order_of(order.spec, [*order.kinds, Careless(1)], ENGLISH)


def test_two_kinds_that_each_make_the_maze_cannot_share_one():
    (woven,), (road,) = orders({"weave": 1}), orders({"road": True})
    with pytest.raises(Refusal, match="would replace the maze"):
        order_of(replace(woven.spec, maker=None), [*woven.kinds, road.kinds[-1]], ENGLISH)


def test_a_kind_gets_the_gates_that_it_needs_in_its_example_and_from_a_lock():
    class Race(Kind):
        key = "race"

        def needs(self):
            return Needs(entrances=self.value)

        def example(self, labels):
            return self

    (plain,) = orders({})
    order = order_of(plain.spec, [*plain.kinds, Race(3)], ENGLISH)
    (example,) = example_orders([order], ENGLISH)
    assert order.task.entrance_labels == example.task.entrance_labels == ("A", "B", "C")
    assert order.spec.is_met_by((3, 1), {}) and not order.spec.is_met_by((2, 1), {})


def test_a_templates_exits_that_do_not_suit_a_quiz_are_refused(refusal, here):
    (here / "mine.yaml").write_text("section: {exits: [left, right, top]}")
    assert "quiz: needs a gate for each label" in refusal({"quiz": WRITTEN}, template="mine.yaml")


def test_a_templates_count_cannot_make_a_sum_come_twice(refusal, here):
    (here / "mine.yaml").write_text("section: {count: 5}")
    section = {"quiz": {"times": 3, "range": "1-3"}}
    assert "count is 5, but the quiz has 3" in refusal(section, template="mine.yaml")


def test_a_templates_gates_say_nothing_about_a_finished_file(here):
    (here / "mine.yaml").write_text("section: {exits: 2, connect: all}")
    (plain,), (other,) = (orders(SAMPLES["file"], template=name) for name in ("book", "mine.yaml"))
    assert (plain.spec, plain.task) == (other.spec, other.task)


@pytest.mark.parametrize(
    ("own", "other"), [("photo", "weave"), ("road", "trail"), ("quiz", "reveal")]
)
def test_a_sections_kind_displaces_a_templates_that_it_cannot_mix_with(here, own, other):
    (here / "mine.yaml").write_text(json.dumps({"section": {other: SAMPLES[other][other]}}))
    (order,) = orders(SAMPLES[own] | {"count": 1}, template="mine.yaml")
    assert [kind.key for kind in order.kinds] == ["", own]


def test_a_spec_holds_nothing_that_is_only_printed():
    printed = {"caption": "Hi", "pictures": {"start": "bee"}, "exits": [{"label": "Home"}]}
    (plain,), (dressed,), (other,) = orders({}), orders(printed, page="a5"), orders({"loops": 0.1})
    assert len({plain.spec, dressed.spec, other.spec}) == 2
    assert plain.spec == dressed.spec


@pytest.mark.parametrize(
    ("section", "instruction", "entrances", "exits"),
    [
        ({}, "", "Start", "Finish"),
        ({"entrances": 2}, "Which entrance", "A B", "Finish"),
        ({"exits": ["top", "center", {"label": "1"}]}, "Which exit", "Start", "2 Center 1"),
        ({"entrances": [{}, {"label": "A"}], "exits": 2}, "Only one entrance", "B A", "1 2"),
        ({"exits": 2, "connect": "all"}, "Every entrance", "Start", "1 2"),
        ({"exits": "center"}, "Find your way to the middle", "Start", "Finish"),
        ({"entrances": "center"}, "Start in the middle", "Start", "Finish"),
        ({"exits": "center", "caption": "Hi"}, "", "Start", "Finish"),
        ({"trail": "AB"}, "Find the way through, and write down the letters", "Start", "Finish"),
        ({"trail": {"to": 3}}, "Find the way through, and write down the numb", "Start", "Finish"),
        ({"file": "maze.txt"}, "", "Start", "Finish"),
    ],
)
def test_what_the_reader_is_asked(section, instruction, entrances, exits):
    (order,) = orders(section)
    task = order.task
    assert task.instruction.startswith(instruction) and bool(task.instruction) == bool(instruction)
    assert (" ".join(task.entrance_labels), " ".join(task.exit_labels)) == (entrances, exits)


@pytest.mark.parametrize("template", ["book", "worksheet"])
def test_a_file_in_which_several_pairs_connect_asks_for_no_one_pair(build, here, template):
    (here / "maze.txt").write_text(SEVERAL_ROUTES)
    built = build({"file": "maze.txt"}, template=template, front="none")
    assert "Which entrance" not in built.text(1)
    assert built.puzzles[0]["connects"] == [[0, 0], [1, 0]]
    with_trail = build({"file": "maze.txt", "trail": "AB"}, template=template, front="none")
    assert "write down the letters" in with_trail.text(1)


def test_a_file_is_printed_at_the_level_that_it_scores(build):
    (puzzle,) = build({"file": "maze.txt"}).puzzles
    facts = [puzzle[key] for key in ("level", "target", "shape", "grid")]
    assert facts == ["beginner", None, "maze.txt", "tiles"]


def test_a_quiz_and_a_trail_share_a_maze_and_its_key(build):
    section = {"size": 12, "entrances": 2, "trail": "CAT", "quiz": {"times": 3, "range": "4-4"}}
    built = build(section, front="none", solutions={"per_page": 1})
    (true,) = (gate["label"] for gate in built.puzzles[0]["entrances"] if gate["solves"])
    assert "Work out the answer" in built.text(1)
    assert f"Entrance {true} · 3 × 4 = 12 · CAT" in built.text(2)
    assert built.puzzles[0]["trail"] == list("CAT")


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"quiz": {"times": 2}, "connect": "all"}, 'Remove "connect"'),
        ({"quiz": {"times": 2, "range": "1-3"}, "count": 4}, "the quiz has 3 questions"),
        ({"quiz": [WRITTEN, WRITTEN], "count": 1}, "the quiz has 2 questions"),
        ({"quiz": [WRITTEN, {"times": 2}]}, "need a section each"),
        ({"quiz": WRITTEN, "exits": 3}, "an exit in the outline for each answer"),
        ({"quiz": {"times": 2}, "exits": ["top", "center"]}, "an exit in the outline"),
        ({"quiz": {"times": 2}, "shape": "maze.txt"}, "so does a tile file"),
        ({"quiz": {"times": 2, "answer": "4"}}, "any of times, plus"),
        ({"quiz": WRITTEN | {"wrong": "a"}}, "two of the answers are the same"),
        ({"quiz": WRITTEN | {"wrong": list(range(26))}}, "at most 25 wrong"),
        ({"quiz": WRITTEN | {"wrong": "迷"}}, "no font has"),
        ({"quiz": WRITTEN, "file": "maze.txt"}, '"file" and "quiz" do not work together'),
        ({"trail": "AB", "loops": 0.5}, 'Remove "loops"'),
        ({"trail": "AB", "connect": "all"}, 'Remove "connect"'),
        ({"trail": "A!"}, "needs 2 to 60"),
        ({"trail": {"to": 122}}, "needs 2 to 121"),
        ({"trail": {"text": "AB", "step": 2}}, "either a phrase"),
        ({"trail": "迷路"}, "no font has"),
        ({"trail": "AAAA", "size": 2}, "trail: needs a solution of 8 cells"),
        ({"trail": "A" * 20, "file": "maze.txt"}, "trail: has 20 signs"),
        ({"trail": "AB", "size": 20, "per_page": 6}, "trail: the corridors only have room"),
        ({"file": "maze.txt", "size": 9, "count": 2}, 'Remove "count", "size"'),
        ({"shape": "maze.txt", "grid": "hex", "size": 9}, 'Remove "grid", "size"'),
        ({"grid": "tiles", "algorithm": "prim"}, "tile mazes take no"),
        ({"count": 2, "reroll": 3}, "Use a place from 1 to 2"),
        ({"entrances": "center", "exits": "center"}, "only one gate can be at the center"),
        ({"exits": [{"label": "X"}, {"label": "X"}]}, "the same label"),
    ],
)
def test_what_cannot_work_is_refused_by_name(refusal, section, words):
    assert words in refusal(section)


def test_the_same_file_twice_is_refused(refusal):
    assert "file: this maze is in the book already" in refusal(*[{"file": "maze.txt"}] * 2)


def test_a_number_sign_in_a_kinds_text_is_not_lost(refusal):
    assert 'trail: a "#" starts a comment' in refusal("sections:\n  - trail: MAZE #1\n")
