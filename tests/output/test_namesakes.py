"""Two configs of one name do not replace each other's books, and a project may be moved."""

import json
import os
import shutil
from pathlib import Path

import pytest
from support import contents

from mazeprint import MazeprintError
from mazeprint.output.folder import staged
from mazeprint.support import files


def write(config, folder="output/book"):
    """Build a book that holds its config's path, and make that config if there is none."""
    config = Path(config)
    config.parent.mkdir(parents=True, exist_ok=True)
    config.touch()
    with staged(Path(folder), "book", config=config) as stage:
        (stage / "book.pdf").write_text(config.as_posix())
    return Path(folder, "book.pdf").read_text()


def assert_refused(*arguments):
    with pytest.raises(MazeprintError, match="another config of the same name"):
        write(*arguments)


def test_the_second_config_is_refused_and_both_fixes_work(cli, here):
    for name in "ab":
        (here / name).mkdir()
        text = f"seed: {name}\nsections: {{size: 4}}\noutput: {{formats: pdf}}"
        (here / name / "book.yaml").write_text(text)
    assert cli("build", "a/book.yaml")[0] == cli("build", here / "b/../a/book.yaml")[0] == 0
    before = contents(here)
    code, _, err = cli("build", "b/book.yaml")
    assert (code, err.count("\n"), contents(here)) == (2, 1, before)
    assert cli("build", "b/book.yaml", "-o", "other")[0] == 0
    Path(err.split(": ")[1]).unlink()
    assert cli("build", "b/book.yaml")[0] == 0
    assert Path("output/book/book.pdf").read_bytes() == Path("other/book.pdf").read_bytes()


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_whole_project_may_be_moved_or_copied(here, carry):
    write("old/a/book.yaml", "old/output/book")
    carry("old", "deeper/new")
    assert_refused("deeper/new/b/book.yaml", "deeper/new/output/book")
    assert write("deeper/new/a/book.yaml", "deeper/new/output/book") == "deeper/new/a/book.yaml"


def test_a_config_may_move_away_from_its_output(here):
    write("a/book.yaml")
    (here / "a").rename("c")
    assert write("c/book.yaml") == "c/book.yaml"
    assert_refused("a/book.yaml")
    assert_refused("c/book.yml")


def test_a_namesake_that_was_built_meanwhile_is_kept(here):
    refused = pytest.raises(MazeprintError, match="another config")
    with refused, staged(Path("output/book"), "book", config=Path("b/book.yaml")) as stage:
        (stage / "book.pdf").write_text("b")
        write("a/book.yaml")
    assert Path("output/book/book.pdf").read_text() == "a/book.yaml"


@pytest.mark.parametrize("drives", [1, 2])
def test_the_list_names_none_of_the_users_folders(here, monkeypatch, drives):
    def no_relative_path(*_):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    with monkeypatch.context() as patch:
        if drives == 2:
            patch.setattr(os.path, "relpath", no_relative_path)
        for _ in range(2):
            write(here / "quixby/book.yaml")
        assert_refused(here / "b/book.yaml")
    listed = Path("output/book/.mazeprint-files").read_text()
    assert "quixby" not in listed and here.name not in listed


def test_the_list_keeps_its_keys_on_disk(here):
    write("a/book.yaml")
    entry = json.loads(Path("output/book/.mazeprint-files").read_text().splitlines()[0])
    assert list(entry) == ["name", "digest", "book", "trail"]
    assert entry["trail"].startswith("../../")


def test_the_studio_keeps_a_book_whose_config_it_may_not_look_for(here, monkeypatch):
    write("elsewhere/book.yaml", "studio/output/book")
    shutil.rmtree("elsewhere")
    monkeypatch.setattr(files, "_folder", here / "studio")
    assert_refused("studio/book.yaml", "studio/output/book")
