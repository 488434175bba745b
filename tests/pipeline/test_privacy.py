"""No pupil's name is in a file that a teacher may share, other than on the sheets themselves."""

import json
import re
from io import BytesIO

import pytest
from pypdf import PdfReader

import mazeprint
from mazeprint.output import previews

NAME = "Zyxwen"
CLASS = f"Name,Level\n{NAME} Quorvath,easy\n"
CONFIG = """\
template: worksheet
title: For {name}
subtitle: "{first_name}'s week"
front: [title]
names: class.csv
output: {formats: [pdf, json, previews], dpi: 72}
sections:
  - {title: "{name}, Monday", size: 7, caption: "Hi {first_name}", trail: "{first_name}"}
  - forks: [{question: "{first_name} has 2 + 2", answer: four, wrong: five}]
  - follow: {word: "{first_name}", wrong: [Zyxwen, Bo, Cy]}
"""


def is_named(content):
    return bool(re.search(rb"zyxw|quorv", content.replace(b"\0", b""), re.IGNORECASE))


@pytest.mark.parametrize("classmates", ["", "Bo,\n"])
def test_a_planted_name_is_in_no_lock_preview_cache_or_metadata(
    cli, here, cache_folder, monkeypatch, classmates
):
    def kept(*arguments):
        drawn.append(pdf := pdf_bytes(*arguments))
        return pdf

    drawn, pdf_bytes = [], previews.pdf_bytes
    monkeypatch.setattr(previews, "pdf_bytes", kept)
    (here / "class.csv").write_text(CLASS + classmates)
    (here / "book.yaml").write_text(CONFIG)
    assert cli("lock", "book.yaml")[0] == cli("build", "book.yaml")[0] == 0
    folder = here / "output/book"
    cached = [path for path in cache_folder.rglob("*") if path.is_file()]
    for path in here / "book.lock.json", folder / "mazes.json", *cached:
        assert not is_named(path.read_bytes() + path.name.encode()), path
    assert cached and not is_named(b"".join(p.read_bytes() for p in folder.glob("previews/*")))
    for path in folder.glob("*.pdf"):
        assert not is_named(repr(dict(PdfReader(path).metadata)).encode())
    shown = "".join(PdfReader(BytesIO(pdf)).pages[0].extract_text() for pdf in drawn)
    assert "Hi Alex" in shown.replace("\u2068", "") and "Alex has" in shown
    assert not is_named(shown.encode())
    sheets = "".join(page.extract_text() for page in PdfReader(folder / "book.pdf").pages)
    assert f"{NAME} has 2 + 2" in sheets and "{" not in sheets
    assert "{first_name} has 2 + 2" in (here / "book.lock.json").read_text("utf-8")


def test_a_locked_class_set_prints_the_same_bytes(build, cli, here):
    (here / "class.csv").write_text(CLASS + "Bo,\n")
    config = CONFIG.replace(", previews", "") + '  - follow: {word: "{first_name}", wrong: [Al]}\n'
    before = build(config)
    assert cli("lock", "book.yaml")[2] == ""
    assert build(config).pdf.read_bytes() == before.pdf.read_bytes()


def test_one_pupil_has_another_digest_in_each_book(build):
    config = "names: [Ava]\nsections: [{size: 5}]\nseed: "
    first, second = (json.loads(build(config + seed).mazes[0]["seed"])[2] for seed in "ab")
    assert first != second


@pytest.mark.parametrize("key", ["shape", "reveal"])
def test_a_maze_in_the_shape_of_a_name_is_said_to_be_and_is_in_no_preview(cli, here, key):
    def pictures(name):
        (here / "book.yaml").write_text(
            f"names: [{name}]\nfront: none\noutput: {{formats: [json, previews]}}\n"
            f'sections: [{{{key}: {{text: "{{name}}"}}, difficulty: easy}}]'
        )
        drawn.clear()
        warnings = mazeprint.build("book.yaml").report["warnings"]
        assert sum("mazes.json" in warning for warning in warnings) == 1
        return set(drawn)

    def noted(context, volumes):
        drawn.extend((p.order.spec.reveal or p.order.spec.shape).value for p in context.puzzles)
        return []

    drawn = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("mazeprint.pipeline.previews.previews", noted)
        assert pictures("JO") == {"Alex"}
    code, _, err = cli("lock", "book.yaml")
    assert (code, err.count("book.lock.json")) == (0, 1)
    assert "JO" not in (here / "book.lock.json").read_text()
