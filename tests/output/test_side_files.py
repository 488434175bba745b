"""`mazeprint maze` replaces the file that was named, and otherwise only its own."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas
from support import contents

from mazeprint.output.manifest import is_untouched_pdf

RELEASED = Path(__file__).parents[1] / "lock/format-2/built"
SIDE_FILES = [
    ("tax.pdf", "tax-solutions.pdf"),
    pytest.param("tax.png", "tax-002.png", marks=pytest.mark.long),
    ("tax.svg", "tax-solutions-001.svg"),
    ("tax.txt", "tax-001.txt"),
]


@pytest.fixture
def maze(cli):
    def run(target, seed=1, solutions="separate"):
        flags = "--size", 9, "--count", 2, "--page", "a6", "--solutions", solutions
        return cli("maze", "-o", target, "--seed", seed, *flags)

    return run


@pytest.mark.parametrize(("target", "side"), SIDE_FILES)
def test_a_side_file_is_replaced_only_while_it_is_ours(maze, here, target, side):
    def is_refused():
        before = contents(here)
        code, _, err = maze(f"b/{target}", seed=3)
        return (code, contents(here)) == (2, before) and f"{side}: would be replaced" in err

    (here / "b").mkdir()
    (here / "b" / side).write_text("mine")
    assert is_refused()
    (here / "b" / side).unlink()
    assert maze(f"a/{target}")[0] == 0
    first = (here / "a" / side).read_bytes()
    shutil.copytree(here / "a", here / "b", dirs_exist_ok=True)
    assert maze(f"b/{target}", seed=2)[0] == 0
    assert (here / "b" / side).read_bytes() != first
    with (here / "b" / side).open("ab") as stream:
        stream.write(b"my note")
    assert is_refused()


def test_two_commands_share_a_folder(maze):
    assert [maze(name, seed)[0] for seed in (1, 2) for name in ("a.txt", "b.txt")] == [0] * 4


def test_the_named_file_is_replaced_and_so_is_a_key_from_the_last_release(maze, here):
    (here / "tax.pdf").write_text("mine")
    shutil.copy(RELEASED / "sheets-solutions.pdf", "tax-solutions.pdf")
    before = contents(here)
    assert maze("tax.pdf")[0] == 0
    assert [data == before[name] for name, data in contents(here).items()] == [False, False]


def test_the_same_files_may_be_written_again_with_no_list(maze, here):
    maze("a.txt")
    (here / ".mazeprint-pages").unlink()
    assert (maze("a.txt", seed=2)[0], maze("a.txt")[0]) == (2, 0)


def test_the_user_is_not_told_to_delete_a_file_of_their_own(maze, here):
    (here / "tax-solutions.pdf").write_text("mine")
    code, _, err = maze("tax.pdf", solutions="none")
    assert (code, "tax-solutions" in err) == (0, False)


@pytest.mark.parametrize("incremental", [False, True])
def test_a_pdf_that_another_program_has_saved_is_the_users(here, incremental):
    key = RELEASED / "sheets-solutions.pdf"
    assert is_untouched_pdf(key)
    writer = PdfWriter(key, incremental=True) if incremental else PdfWriter(clone_from=key)
    writer.pages[0].rotate(90)
    writer.write("saved.pdf")
    assert not is_untouched_pdf(here / "saved.pdf")


def test_so_is_another_programs_from_the_same_library(here):
    Canvas("tax.pdf", invariant=1).save()
    assert not is_untouched_pdf(here / "tax.pdf")


def test_a_cover_with_no_metadata_is_ours(build):
    built = build({"size": 4}, cover=True)
    assert is_untouched_pdf(built.folder / "mazes-cover.pdf")
