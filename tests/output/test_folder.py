"""Writing loses nothing: not an input, not another book's files, and nothing outside."""

import json
import os
import stat
import subprocess
import sys

import pytest
from PIL import Image
from support import HEART, contents

from mazeprint import MazeprintError
from mazeprint.output.folder import staged
from mazeprint.output.scratch import scratch_in

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, modes or signals")


@pytest.fixture
def write(here):
    """Builds a book of these files into out/, and gives each file there with its book."""

    def run(stem, *files):
        with staged(here / "out", stem) as stage:
            for file in f"{stem}.pdf", *files:
                (stage / file).parent.mkdir(exist_ok=True)
                (stage / file).write_text(stem)
        return {n: data.decode() for n, data in contents(here / "out").items() if n[0] != "."}

    return run


def test_two_books_share_a_folder_and_each_replaces_only_its_own_files(write):
    write("a", "a-cover.pdf", "report.json", "mazes.json", "svg/1.svg", "png/1.png", "png/2.png")
    of_b = dict.fromkeys(["b.pdf", "report.json", "png/1.png"], "b")
    of_a = "a.pdf a-cover.pdf a-report.json mazes.json svg/1.svg a-png/1.png a-png/2.png"
    for _ in range(2):
        assert write("b", "report.json", "png/1.png") == of_b | dict.fromkeys(of_a.split(), "a")
    assert write("a") == of_b | {"a.pdf": "a"}


@pytest.mark.parametrize(("stem", "kept"), [("a", []), ("b", ["a.pdf", "svg/1.svg"])])
def test_a_folder_of_the_first_release_is_understood(write, here, stem, kept):
    write("a", "report.json", "svg/1.svg")
    (here / "out/.mazeprint-files").write_text("a.pdf\nreport.json\nsvg/1.svg")
    (here / "out/report.json").write_text(json.dumps({"puzzles": [{"puzzle": {"file": "a.pdf"}}]}))
    assert set(write(stem)) - {"report.json"} == {f"{stem}.pdf", *kept}


@posix_only
def test_nothing_outside_the_folder_is_touched(write, here):
    write("a")
    (here / "mine").mkdir()
    (here / "mine/keep.txt").write_text("mine")
    (here / "out/link").symlink_to(here / "mine")
    with (here / "out/.mazeprint-files").open("a") as manifest:
        manifest.write(f"\nlink/keep.txt\n../mine/keep.txt\n{here / 'mine/keep.txt'}")
    write("a")
    with pytest.raises(MazeprintError, match="leads out of the folder"):
        write("a", "link/new.txt")
    assert contents(here / "mine") == {"keep.txt": b"mine"}


@posix_only
def test_a_book_may_be_renamed_on_a_disk_that_ignores_case(write, here):
    """A second name for one file stands in for such a disk."""
    write("Book", "report.json")
    (here / "out/book.pdf").hardlink_to(here / "out/Book.pdf")
    assert write("book", "report.json") == {"book.pdf": "book", "report.json": "book"}


@posix_only
def test_the_scratch_folder_is_as_open_as_any_other(here):
    (here / "plain").mkdir()
    with scratch_in(here) as scratch:
        modes = {stat.S_IMODE(f.stat().st_mode) for f in (scratch, scratch.parent, here / "plain")}
    assert len(modes) == 1


def test_a_build_removes_what_a_killed_one_left_but_not_a_running_ones(write, here):
    (here / "out/.mazeprint-my_notes").mkdir(parents=True)
    dies = (
        "import os, pathlib; from mazeprint.output.scratch import scratch_in\n"
        "with scratch_in(pathlib.Path('out')): os._exit(1)"
    )
    with scratch_in(here / "out") as running:
        subprocess.run([sys.executable, "-c", dies], check=False)
        assert len(list(here.glob("out/.mazeprint-*/"))) == 3
        write("a")
        assert set(here.glob("out/.mazeprint-*/")) == {
            running.parent,
            here / "out/.mazeprint-my_notes",
        }


@pytest.mark.parametrize(
    ("output", "flag", "file"),
    [
        ("fish.png", "--shape", "fish.png"),
        ("./x/../heart.txt", "--shape", "heart.txt"),
        ("class.txt", "--names", "class.txt"),
        ("two.txt", "--names", "two-001.txt"),
    ],
)
def test_an_input_is_never_overwritten(cli, here, output, flag, file):
    (here / "x").mkdir()
    Image.radial_gradient("L").point(lambda tone: 255 * (tone > 120)).save("fish.png")
    (here / "heart.txt").write_bytes(HEART.read_bytes())
    for name in "class.txt", "two-001.txt":
        (here / name).write_text("Ava\nJo")
    before = contents(here)
    code, _, err = cli("maze", "-o", output, flag, file, "--difficulty", "beginner")
    assert (code, contents(here)) == (2, before)
    assert f"{file}: is an input" in err


def test_a_build_keeps_an_earlier_output_that_it_now_reads(cli, here):
    (here / "a.yaml").write_text("sections: [{grid: tiles, size: 9}]\noutput: {formats: txt}")
    cli("build", "a.yaml")
    (here / "a.yaml").write_text("sections: [{file: output/a/txt/maze-001.txt}]")
    before = contents(here)
    assert "is an input" in cli("build", "a.yaml")[2]
    assert contents(here) == before


def test_a_key_from_an_earlier_run_is_warned_of(cli):
    sheet = "maze", "-o", "s.pdf", "--template", "worksheet", "--size", 5
    assert "earlier run" not in cli(*sheet)[2] + cli(*sheet)[2]
    assert (
        "warning: s-solutions.pdf: is left from an earlier" in cli(*sheet, "--solutions", "none")[2]
    )
