"""No pupil's name is in a file that a teacher may share, other than on the sheets themselves."""

import json
import re

import pytest
from pypdf import PdfReader

NAME = "Zyxwen"
CLASS = f"Name,Level\n{NAME} Quorvath,easy\n"
CONFIG = """\
template: worksheet
title: For {name}
subtitle: "{first_name}'s week"
front: [title]
names: class.csv
output: {formats: [pdf, json]}
sections:
  - {title: "{name}, Monday", size: 7, caption: "Hi {first_name}", trail: "{first_name}"}
  - forks: [{question: "{first_name} has 2 + 2", answer: four, wrong: five}]
  - follow: {word: "{first_name}", wrong: [Zyxwen, Bo, Cy]}
"""


def is_named(content):
    return bool(re.search(rb"zyxw|quorv", content.replace(b"\0", b""), re.IGNORECASE))


def test_a_planted_name_is_in_no_lock_cache_or_metadata(cli, here, cache_folder):
    (here / "class.csv").write_text(CLASS)
    (here / "book.yaml").write_text(CONFIG)
    assert cli("lock", "book.yaml")[0] == cli("build", "book.yaml")[0] == 0
    folder = here / "output/book"
    cached = [path for path in cache_folder.rglob("*") if path.is_file()]
    assert cached
    for path in here / "book.lock.json", folder / "mazes.json", *cached:
        assert not is_named(path.read_bytes() + path.name.encode()), path
    for name in "book.pdf", "book-solutions.pdf":
        assert not is_named(repr(dict(PdfReader(folder / name).metadata)).encode())
    pages = PdfReader(folder / "book.pdf").pages
    sheets = " ".join(word for page in pages for word in page.extract_text().split())
    assert f"{NAME} has 2 + 2" in sheets and "{" not in sheets
    assert "{first_name} has 2 + 2" in (here / "book.lock.json").read_text("utf-8")


@pytest.mark.long
def test_the_previews_are_the_same_whoever_is_in_the_class(build, here):
    def previews(pupils, first_name):
        (here / "class.csv").write_text(pupils)
        shaped = '  - {shape: {text: "{first_name}"}, difficulty: easy}\n'
        folder = (
            build(CONFIG.replace("json", "previews").replace(NAME, first_name) + shaped).folder
            / "previews"
        )
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    planted = previews(CLASS, NAME)
    assert len(planted) == 5
    assert planted == previews("Name,Level\nAva,easy\nDi,hard\n", "Ava")


@pytest.mark.long
def test_a_locked_class_set_prints_the_same_bytes(build, cli, here):
    (here / "class.csv").write_text(CLASS + "Bo,\n")
    config = CONFIG + '  - follow: {word: "{first_name}", wrong: [Al]}\n'
    before = build(config)
    assert cli("lock", "book.yaml")[0] == 0
    assert build(config).pdf.read_bytes() == before.pdf.read_bytes()


def test_a_locked_maze_in_the_shape_of_a_name_follows_a_corrected_name(build, cli):
    config = 'sections: [{shape: {text: "{first_name}"}, difficulty: easy}, {size: 5}]\nnames: '
    before = build(config + "Kate Oak").mazes
    cli("lock", "book.yaml")
    assert build(config + "Kate Oak").mazes == before
    shaped, plain = build(config + "{name: Kate Oak, first_name: Jo}").mazes
    assert shaped["silhouette"] != before[0]["silhouette"] and plain == before[1]


def test_one_pupil_has_another_digest_in_each_book(build):
    config = "names: [Ava]\nsections: [{size: 5}]\nseed: "
    first, second = (json.loads(build(config + seed).mazes[0]["seed"])[2] for seed in "ab")
    assert first != second


@pytest.mark.parametrize("key", ["shape", "reveal"])
def test_a_maze_in_the_shape_of_a_name_is_said_to_be(build, cli, key):
    config = f'names: [JO]\nfront: none\nsections: [{{{key}: {{text: "%s"}}, difficulty: easy}}]'
    for words, warnings in ("{name}", 1), ("HI", 0):
        built = build(config % words)
        assert sum("mazes.json" in warning for warning in built.report["warnings"]) == warnings
        assert cli("lock", "book.yaml")[2].count("book.lock.json") == warnings


@pytest.mark.long
@pytest.mark.parametrize(
    ("wrong", "has_previews"), [("Alex", True), ("Alex Sam Jo Robin Eva Charlie", False)]
)
def test_sheets_that_suit_no_stand_in_still_build(build, wrong, has_previews):
    rules = [{"right": ["{name}"], "wrong": [name]} for name in wrong.split()]
    built = build({"follow": rules, "size": 5}, names=["Ava"], output={"formats": ["previews"]})
    assert (built.folder / "previews").exists() == has_previews
    assert any("no previews" in each for each in built.report["warnings"]) != has_previews
