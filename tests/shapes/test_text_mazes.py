"""Mazes and masks as other tools write them."""

import numpy as np
import pytest
from support import assert_sound

from mazeprint import MazeprintError
from mazeprint.shapes.tile_files import parse_tiles

TILES = ("BBBBBBB", "S...W.B", "BWW.W.B", "B.....E", "BBBBBBB")
HASHES = "#######\n    # #\n### # #\n#      \n#######"
POSTS = "+--+--+--+\n      |  |\n+--+  +  +\n|         \n+--+--+--+"
ONES = HASHES.replace("#", "1").replace(" ", "0")


def each_character(text, between):
    return "\n".join(between.join(row) for row in text.split("\n"))


FORMS = {
    "hashes": HASHES,
    "trimmed": "\n".join(row.rstrip() for row in HASHES.split("\n")),
    "dots": HASHES.replace(" ", "."),
    "marked": "#######\nS   # #\n### # #\n#     E\n#######",
    "a to b": "#######\nA   # #\n### # #\n#     B\n#######",
    "only a goal": "#######\n    # #\n### # #\n#     G\n#######",
    "solved": "#######\nS***# #\n###*# #\n#  ***E\n#######",
    "marks outside": "  #######\nS     # #\n  ### # #\n  #       E\n  #######",
    "spaced": each_character(HASHES.replace(" ", "."), " "),
    "doubled": HASHES.replace("#", "██").replace(" ", "  "),
    "emoji": HASHES.replace("#", "⬛\ufe0f").replace(" ", "⬜"),
    "x": HASHES.replace("#", "X").replace(" ", "."),
    "two kinds of wall": "#######\n    X #\n#XX X #\n#      \n#######",
    "titled": f"My first maze\n\n```\n{HASHES}\n```\n",
    "sized": f"5 7\n{HASHES}",
    "from a spreadsheet": each_character(HASHES, ";").replace(" ", ""),
    "posts": POSTS,
    "wide posts": "o---o---o---o\n        |   |\no---o   o   o\n|\no---o---o---o",
    "narrow posts": "+-+-+-+\n    | |\n+-+ + +\n|\n+-+-+-+",
    "indented": "\n".join(f"    {row}" for row in POSTS.split("\n")),
    "box drawing": "╶───────┬───┐\n        │   │\n┌───╴   ╵   ╵\n│\n└───────────╴",
    "floors": " _ _ _\n _  | |\n|_ _ _ ",
    "ones": each_character(ONES, ","),
    "zeros": each_character(ONES.translate(str.maketrans("01", "10")), " "),
    "decimals": "sep=,\n"
    + "\n".join(",".join(f"{int(c):.2e}" for c in row) for row in ONES.split()),
    "a printed array": str(np.array([list(map(float, row)) for row in ONES.split()])),
    "bare ones": ONES,
    "a program's list": "[\n" + ",\n".join(f"  {list(map(int, r))}" for r in ONES.split()) + "\n]",
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_tiles(name):
    assert parse_tiles(FORMS[name], "a.txt").rows == TILES


def test_marks_say_which_way_round():
    tiles = parse_tiles("#######\nE   # #\n### # #\n#     S\n#######", "a.txt")
    assert (tiles.find("S"), tiles.find("E")) == ([(6, 3)], [(0, 1)])


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("#######\n#S..#.#\n#.#.#.#\n#.#..E#\n#######", 5),
        ("o---o---o\n| S     |\no---o   o\n| G     |\no---o---o", 5),
        ("+-+-+-+\n|S    |\n+-+-+ +\n|G G  |\n+-+-+-+", 9),
        (POSTS, 7),
        ("S.####\n#....#\n####.#\n####.E", 7),
        ("###B#\n##  #\n   ##\nA####", 5),
        ("+--+--+--+\n|S |     |\n+  +  +  +\n|     | E|\n+--+--+--+", 9),
        ("B B B\nS . E\nB B B", 1),
    ],
    ids=[
        "hashes",
        "posts",
        "a wide goal",
        "gaps",
        "no border",
        "in a corner",
        "bare posts",
        "tiny",
    ],
)
def test_such_a_maze_is_solved_printed_and_proved(cli, build, here, text, steps):
    (here / "a.txt").write_text(text)
    code, out, _ = cli("solve", "a.txt")
    assert (code, out.count("s") + out.count("t")) == (0, steps)
    assert build({"file": "a.txt"}).findings == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HASHES.replace("    #", "#   #"), "a.txt:4: the border has 1 gap with no mark"),
        (HASHES.replace("#######", "### ###"), "the border has 4 gaps"),
        (HASHES.replace("### # #", "###?# #"), 'a.txt:3: "?" is no wall'),
        ("XX....XX\n........\nXX....XX", "is a shape, with X for no cell"),
        ("+--+---+\n|  |   |\n+--+---+", "not evenly spaced"),
        ("####", "has no maze"),
        ("S.......\n.######.\n.#....#.\n.######.\n.......E", "a wall all round"),
        (f"{HASHES}\n\n{HASHES}", "a.txt:7: a second maze"),
        (("#" * 700 + "\n") + ("# #" + " " * 696 + "#\n") * 700 + "#" * 700, "over the limit"),
    ],
    ids=range(9),
)
def test_what_is_unclear_is_named(text, words):
    with pytest.raises(MazeprintError) as caught:
        parse_tiles(text, "a.txt")
    assert words in str(caught.value)


@pytest.mark.parametrize("between", ["", " ", ","])
def test_a_mask_is_a_shape_with_x_for_no_cell(build, here, between):
    rows = ["XX....XX", "X......X", "........", "........", "X......X", "xx....xx"]
    (here / "a.txt").write_text(each_character("\n".join(rows), between))
    built = build({"shape": "a.txt", "size": "8x6"})
    assert_sound(built)
    cells = {(int(x), int(y)) for x, y in built.mazes[0]["cells"]}
    assert cells == {(x, y) for y, x in np.argwhere(np.array(list(map(list, rows))) == ".")}


def test_a_file_that_is_no_text_is_called_what_it_is(refusal, here):
    (here / "page.pdf").write_bytes(b"%PDF\xff")
    assert "page.pdf: is a PDF" in refusal({"file": "page.pdf"})
