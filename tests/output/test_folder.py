"""Writing loses nothing: not an input, not another book's files, and nothing outside."""

import errno
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from support import HEART, contents

from mazeprint import MazeprintError
from mazeprint.output.folder import staged
from mazeprint.output.safe_writing import scratch_in

RELEASED = Path(__file__).parents[1] / "lock/format-2/built"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, modes or signals")


@pytest.fixture
def write(here):
    """Builds a book of these files into out/, and gives each file there with its book."""

    def run(stem, *files):
        with staged(here / "out", stem) as stage:
            for file in f"{stem}.pdf", *files:
                (stage / file).parent.mkdir(exist_ok=True)
                (stage / file).write_text(stem)
        return {
            n: data.decode("latin-1") for n, data in contents(here / "out").items() if n[0] != "."
        }

    return run


def test_two_books_share_a_folder_and_each_replaces_only_its_own_files(write):
    write("a", "a-cover.pdf", "report.json", "mazes.json", "svg/1.svg", "png/1.png", "png/2.png")
    of_b = dict.fromkeys(["b.pdf", "report.json", "png/1.png"], "b")
    of_a = "a.pdf a-cover.pdf a-report.json mazes.json svg/1.svg a-png/1.png a-png/2.png"
    for _ in range(2):
        assert write("b", "report.json", "png/1.png") == of_b | dict.fromkeys(of_a.split(), "a")
    assert write("a") == of_b | {"a.pdf": "a"}


@pytest.fixture
def released(here):
    """Fill out/ as an earlier release did, with this list of its files."""

    def fill(listed):
        shutil.copytree(RELEASED, here / "out")
        shutil.copy(RELEASED / "sheets.pdf", here / "out/other.pdf")
        (here / "out/svg").mkdir()
        (here / "out/svg/1.svg").write_text("old")
        (here / "out/.mazeprint-files").write_text(listed.replace(",", "\n"))

    return fill


FIRST_RELEASE = "other.pdf,report.json,sheets-solutions.pdf,sheets.pdf,svg/1.svg"
LAST_RELEASE = (
    "# book: other,other.pdf,# book: sheets,report.json,sheets-solutions.pdf,sheets.pdf,svg/1.svg"
)


@pytest.mark.parametrize(
    ("listed", "aside"), [(FIRST_RELEASE, "earlier"), (LAST_RELEASE, "sheets")]
)
def test_a_folder_of_an_earlier_release_can_be_shared_and_rebuilt(write, released, listed, aside):
    released(listed)
    of_new = {"new.pdf", "report.json"}
    kept = {"other.pdf", "sheets.pdf", "sheets-solutions.pdf", "svg/1.svg", f"{aside}-report.json"}
    assert set(write("new", "report.json")) == of_new | kept
    assert set(write("sheets")) == of_new | {"other.pdf", "sheets.pdf"}
    assert write("other")["other.pdf"] == "other"


@pytest.mark.parametrize("listed", [FIRST_RELEASE, LAST_RELEASE])
def test_a_pdf_that_was_saved_again_in_such_a_folder_is_kept(write, released, listed):
    released(listed)
    PdfWriter(clone_from="out/sheets.pdf").write("out/sheets.pdf")
    with pytest.raises(MazeprintError, match=r"sheets\.pdf: was not written by mazeprint"):
        write("sheets")


@pytest.mark.parametrize("listed", [FIRST_RELEASE, LAST_RELEASE])
def test_once_its_list_is_upgraded_an_old_file_that_is_changed_is_kept(write, released, listed):
    released(listed)
    write("new")
    Path("out/svg/1.svg").write_text("mine")
    assert write("sheets")["svg/1.svg"] == "mine"


@pytest.mark.parametrize("name", ["a.pdf", "png/1.png"])
def test_a_file_that_the_user_has_replaced_is_no_longer_ours(write, here, name):
    write("a", "png/1.png")
    (here / "out" / name).write_text("mine")
    before = contents(here)
    with pytest.raises(MazeprintError, match="has been changed since") as caught:
        write("a", "png/1.png")
    assert (Path(caught.value.problems[0].file), contents(here)) == (here / "out" / name, before)
    (here / "out" / name).rename(here / "mine")
    assert write("a", "png/1.png") == {"a.pdf": "a", "png/1.png": "a"}


def test_nor_is_it_deleted_or_set_aside_when_it_is_in_nobodys_way(write, here):
    write("a", "png/1.png", "png/2.png")
    (here / "out/png/2.png").write_text("mine")
    assert write("b", "png/1.png")["png/2.png"] == write("a")["png/2.png"] == "mine"


def test_other_line_endings_or_a_damaged_line_of_the_list_stop_no_rebuild(write, here):
    with staged(here / "out", "a") as stage:
        (stage / "a.svg").write_bytes(b"<svg>\n</svg>\n")
    for file in (here / "out").iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    with (here / "out/.mazeprint-files").open("a") as manifest:
        manifest.write('7\n{"name": "a"}\n{"na')
    assert write("a") == {"a.pdf": "a"}


@pytest.mark.parametrize(
    "command", ["build a.yaml -o out", "maze -o out/a.pdf --solutions separate"]
)
@pytest.mark.parametrize("name", ["a.pdf", "a-solutions.pdf"])
def test_a_pdf_that_is_open_on_windows_is_named(cli, here, monkeypatch, command, name):
    (here / "a.yaml").write_text("sections: {size: 4}\nsolutions: separate\noutput: {formats: pdf}")
    arguments = [*command.split(), *["--size", 4] * command.startswith("maze")]
    assert cli(*arguments, "--seed", 1)[0] == 0
    before, move, held = contents(here), Path.replace, Path("out", name)

    def as_on_windows(source, destination):
        if held in (source, destination):
            error = PermissionError(errno.EACCES, "The process cannot access the file")
            error.winerror = 32
            raise error
        return move(source, destination)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    code, _, err = cli(*arguments, "--seed", 2)
    assert (code, contents(here)) == (2, before)
    assert f"error: {held}: is open in another program. Close it" in err


@posix_only
def test_nothing_outside_the_folder_is_touched(write, here):
    write("a")
    (here / "mine").mkdir()
    (here / "mine/keep.txt").write_text("mine")
    (here / "out/link").symlink_to(here / "mine")
    (here / "out/a.pdf").unlink()
    listed = f"# book: a\nlink/keep.txt\n../mine/keep.txt\n{here / 'mine/keep.txt'}"
    (here / "out/.mazeprint-files").write_text(listed)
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
        "import os, pathlib; from mazeprint.output.safe_writing import scratch_in\n"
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
