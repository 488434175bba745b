import pytest
from support import HEART, assert_page_is_true

MAZE = """\
B B B B B B B B B
S . . . W . . . B
B W . W W . W W B
B . . . . . . . B
B . W W W W W . B
B . . . W . . . E
B W W W W W W W B
S . . . . W W W B
B B B B B B B B B
"""
SOLVED = """\
B B B B B B B B B
S s t D W D D D B
B W s W W D W W B
B D t s s t s s B
B D W W W W W s B
B D D D W D D t E
B W W W W W W W B
S D D D D W W W B
B B B B B B B B B
"""


@pytest.fixture
def solve(cli, here):
    def run(text):
        (here / "maze.txt").write_bytes(text.encode())
        return cli("solve", "maze.txt")

    return run


@pytest.mark.parametrize(
    "text",
    [
        MAZE,
        SOLVED,
        MAZE.replace(" ", ""),
        MAZE.lower(),
        MAZE.replace(" ", ";"),
        MAZE.replace("\n", " \n\n"),
        "\ufeff" + MAZE.replace("\n", "\r\n"),
        "My first maze\n" + MAZE,
    ],
)
def test_solve_marks_the_way_however_the_file_was_saved(solve, text):
    assert solve(text) == (0, SOLVED, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no tiles"),
        (MAZE.replace("B W . W W", "B W . X W"), 'maze.txt:3: tile 4: "X" is no tile'),
        (MAZE.replace("B W . W W", "B W . W"), "maze.txt:3: this row has 8 tiles"),
        (MAZE.replace("B W . W W", "B W W W W"), "has no solution"),
        (MAZE.replace("E", "B"), "has no exit"),
        (MAZE.replace("B . . . . .", ". . . . . ."), "maze.txt:4: tile 1: a way runs off"),
        (SOLVED.upper(), "letter case"),
        (HEART.read_text(), "is an outline"),
    ],
)
def test_a_bad_tile_file_gets_one_message(solve, text, message):
    code, out, err = solve(text)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_finished_maze_is_printed_and_written_as_it_is(build, here):
    (here / "maze.txt").write_text(MAZE)
    built = build({"file": "maze.txt"}, output={"formats": ["txt", "json"]})
    assert (built.folder / "txt/maze-001.txt").read_text() == MAZE
    assert (built.folder / "txt/maze-001-solution.txt").read_text() == SOLVED
    assert [gate["solves"] for gate in built.puzzles[0]["entrances"]] == [True, False]
    assert_page_is_true(built.folder, built.puzzles[0], built.mazes[0])


def test_blocks_that_meet_at_a_corner_do_not_leak(build, here):
    rows = ["BBBBBBB", "S..W..B", "BW.W..B", "B.W...S", "B.WWWWB", "B.....B", "BBBBBBB"]
    rows[0], rows[5] = "BBEBBBB", "B.....S"
    (here / "maze.txt").write_text("\n".join(rows))
    built = build({"file": "maze.txt"})
    assert_page_is_true(built.folder, built.puzzles[0], built.mazes[0])


@pytest.mark.parametrize("depth", [0, 3])
def test_a_gate_in_a_dent_has_its_arrow_outside_the_dent(build, here, cli, depth):
    rows = ["BBBBBBB", "B.....E", "B.W.W.B", "B.BSB.B", *["B.BBB.B"] * depth, "BBBBBBB"]
    (here / "maze.txt").write_text("\n".join(rows))
    built = build({"file": "maze.txt"})
    assert [y for _, y in built.mazes[0]["gates"][0]["opening"]] == [4.7 + depth] * 2
    assert cli("check", built.folder)[0] == 0


def test_gates_that_face_each_other_in_a_slot_are_refused(refusal, here):
    rim = ["B" * 13, "B" + "." * 11 + "B", "B." + "B" * 9 + ".B"]
    (here / "maze.txt").write_text("\n".join([*rim, "B..SBBBBBE..B", *reversed(rim)]))
    assert "do not fit" in refusal({"file": "maze.txt"})


def test_a_written_maze_reads_back_with_the_same_score(build):
    first = build({"shape": "heart", "grid": "tiles", "size": 27}, output={"formats": ["txt"]})
    again = build({"file": first.folder / "txt/maze-001.txt"})
    assert again.puzzles[0]["score"] == first.puzzles[0]["score"]


def test_gates_of_an_outline_that_touch_are_refused(refusal, here):
    (here / "outline.txt").write_text("BBSSBBB\n" + "BWWWWWB\n" * 5 + "BBBEBBB")
    assert "outline.txt:1: tile 4: this gate's way would touch" in refusal({"shape": "outline.txt"})


def test_the_limit_on_gates(solve):
    def with_entrances(count):
        return f"B{'SB' * count}\nB{'..' * count}"[:-1] + "E\n" + "B" * (2 * count + 1)

    assert solve(with_entrances(26))[0] == 0
    assert "has 27 entrances" in solve(with_entrances(27))[2]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("BSBBB BW.WB BWWWB BBBEB", "outline.txt:2: tile 3: an outline has no ways"),
        ("SBBBBB BBWWWB BBWWWB BBBBEB", "outline.txt:1: tile 1: this gate is not beside"),
    ],
)
def test_a_bad_outline_names_its_tile(refusal, here, rows, words):
    (here / "outline.txt").write_text(rows.replace(" ", "\n"))
    assert words in refusal({"shape": "outline.txt"})
