"""What holds for every kind of puzzle. A new one is tested here by its `sample`."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader, PdfWriter
from support import PHOTO, assert_page_is_true, contents, pixels_of
from support.locks import resigned

import mazeprint
from mazeprint.book.decorations import example_orders
from mazeprint.book.ordering import orders_for
from mazeprint.check.audit import audit
from mazeprint.kinds.table import KINDS, extra_classes
from mazeprint.lock.stored_maze import StoredMaze
from mazeprint.support.files import bundled
from mazeprint.support.workers import Workers

PACKAGE = Path(mazeprint.__file__).parent
FINISHED = "BBBBBBBBB\nS...W...B\nBW.WW.WWB\nB.......B\nB.WWWWW.B\nB...W...E\nBBBBBBBBB\n"
SETTINGS = {
    "theme": "ocean",
    "front": "how-to",
    "solutions": {"per_page": 1},
    "output": {"formats": ["pdf", "json", "svg"]},
}


class Sample:
    """A themed book of one puzzle, with its how-to page and its key."""

    def __init__(self, kind, home):
        self.kind, self.home, self.config = kind, home, home / "book.yaml"
        shutil.copy(PHOTO, home)
        (home / "finished.txt").write_text(FINISHED)
        self.folder = self.build("first", cache=True)
        self.pdf = self.folder / "book.pdf"
        (self.puzzle,) = json.loads((self.folder / "report.json").read_bytes())["puzzles"]

    def build(self, name, *, cache=False, **settings):
        self.config.write_text(json.dumps(SETTINGS | settings | {"sections": [self.kind.sample]}))
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("MAZEPRINT_CACHE", str(self.home / "cache"))
            return mazeprint.build(self.config, self.home / name, cache=cache).folder


def findings_in(folder):
    return audit(folder, Workers())[1]


def with_a_blank_page(sample, drawing):
    """Return a copy of the built folder, without the page that has this drawing."""
    folder = shutil.copytree(sample.folder, sample.home / f"no-{drawing}")
    writer = PdfWriter(clone_from=sample.pdf)
    del writer.pages[sample.puzzle[drawing]["page"] - 1]["/Contents"]
    writer.write(folder / "book.pdf")
    return folder


def has_color(pdf):
    pages = range(1, len(PdfReader(pdf).pages) + 1)
    return any(np.ptp(pixels_of(pdf, page, 0.6), axis=2).max() > 2 for page in pages)


def assert_it_builds(sample):
    kind, mazes = sample.kind, json.loads((sample.folder / "mazes.json").read_bytes())["mazes"]
    assert sample.puzzle["kind"] in (
        (kind.is_reported and kind.key) or "maze",
        *kind.reported_names,
    )
    assert {"maze-001.svg", "maze-001-solution.svg"} == set(contents(sample.folder / "svg"))
    assert not kind.maker or kind.maker.key == kind.key
    assert all(key in sample.puzzle for other in KINDS for key in other.usual_facts)
    is_plain = not (kind.has_a_rule or (kind.drawer and not kind.drawer.has_walls))
    if is_plain:  # Any other is solved by its own tests.
        plain = sample.build("plain", cache=True, theme="none")
        (puzzle,) = json.loads((plain / "report.json").read_bytes())["puzzles"]
        (maze,) = json.loads((plain / "mazes.json").read_bytes())["mazes"]
        assert_page_is_true(plain, puzzle, maze)
    assert len(mazes) == 1


def assert_it_is_proved_from_the_page(sample):
    assert findings_in(sample.folder) == []
    pages = {f.page for f in findings_in(with_a_blank_page(sample, "puzzle")) if "maze 1" in str(f)}
    assert sample.puzzle["puzzle"]["page"] in pages


def assert_it_has_a_key(sample):
    assert sample.puzzle["solution"]["page"] > sample.puzzle["puzzle"]["page"]
    assert "broken key" in str(list(map(str, findings_in(with_a_blank_page(sample, "solution")))))


def assert_it_is_on_the_how_to_page(sample):
    book = mazeprint.load(sample.config)
    (example,) = example_orders(orders_for(book), book.labels)
    # A maze that the user gives has no rules of its own, and is shown as a plain one.
    assert sample.kind.decides_alone or sample.kind in map(type, example.kinds)
    printed = "".join(PdfReader(sample.pdf).pages[0].extract_text().split())
    for words in (
        example.task.instruction,
        *(row.rule.split("20")[0] for row in example.task.legend),
    ):
        assert "".join(words.split()) in printed
    decorations = json.loads((sample.folder / "mazes.json").read_bytes())["decorations"]
    assert any(name.startswith("example") and maze for name, maze in decorations.items())


def assert_it_prints_in_black(sample):
    black = sample.build("black", cache=True, style={"ink": "black"})
    assert has_color(sample.pdf) and not has_color(black / "book.pdf")
    assert findings_in(black) == []


def assert_the_cache_and_the_lock_keep_it(sample, cli, monkeypatch):
    def files_in(folder):
        """A warning's advice changes once its maze is locked."""
        files = {name: data for name, data in contents(folder).items() if name[0] != "."}
        return files | {"report.json": json.loads(files["report.json"]) | {"warnings": None}}

    def assert_built_again(name, *, cache):
        with monkeypatch.context() as patch:  # With no means to make a maze.
            if sample.kind.maker:
                patch.setattr(sample.kind.maker, "make", None)
            patch.setattr("mazeprint.search.attempts.Search.run", None)
            assert files_in(sample.build(name, cache=cache)) == files_in(sample.folder)

    assert_built_again("cached", cache=True)
    assert cli("lock", sample.config)[0] == 0
    assert_built_again("locked", cache=False)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_kind_builds_checks_locks_and_prints(kind, tmp_path, cli, monkeypatch):
    """These share one built book, which is most of their time."""
    sample = Sample(kind, tmp_path)
    assert_it_builds(sample)
    assert_it_is_proved_from_the_page(sample)
    assert_it_has_a_key(sample)
    assert_it_is_on_the_how_to_page(sample)
    assert_it_prints_in_black(sample)
    assert_the_cache_and_the_lock_keep_it(sample, cli, monkeypatch)


def test_what_a_kind_stores_takes_no_other_key_of_a_maze():
    keys = [extra.key for extra in extra_classes()]
    taken = {*StoredMaze.model_fields, "score", "seed", "number", "level", "place"}
    assert len(set(keys) - taken) == len(keys)


def test_no_code_outside_the_kinds_names_one():
    """The import check sees imports. This finds a kind's key in a name or a bare string."""
    # "file" has other meanings, and "road" is also a way to draw and one of a theme's edges.
    keys = {kind.key for kind in KINDS} - {"", "file", "road"}
    # Output folders already hold manifests with this key, for the path to a book's config.
    manifest_key = "output/manifest.py", "trail"
    found = []
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE).as_posix()
        if name.startswith(("kinds/", "templates/")) or name.endswith("upgrade.py"):
            continue
        if path.suffix == ".py":
            fields = ("value", "attr", "id", "arg")
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            words = {str(getattr(n, f, "")) for n in nodes for f in fields}
            found += [(name, key) for key in keys & words]
        elif path.suffix == ".js":
            words = re.findall(r'"(\w+)"', path.read_text("utf-8"))
            found += [(name, key) for key in keys.intersection(words)]
    assert found == [manifest_key]


def test_the_manuals_new_kind_takes_a_package_a_line_and_its_words(here):
    package = shutil.copytree(PACKAGE, here / "mazeprint")
    shutil.copytree(bundled(), package / "templates", dirs_exist_ok=True)
    manual = (PACKAGE.parent / "docs/architecture.md").read_text("utf-8")
    (package / "kinds/dots").mkdir()
    for name, code in re.findall(r"(?ms)^`(\w+\.py)`[^\n]*\n\n```python\n(.*?)```", manual):
        (package / "kinds/dots" / name).write_text(code)
    table = package / "kinds/table.py"
    table.write_text(table.read_text().replace('",\n)', '",\n"dots:DotsKind",\n)'))
    with (package / "templates/languages/en.yaml").open("a") as words:
        words.write("dots: Pass every dot.\n")

    def run(*arguments):
        command = [sys.executable, "-m", "mazeprint", *arguments]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.stdout + done.stderr

    Path("a.yaml").write_text("sections: {dots: 3, size: 8}\nfront: how-to\noutput: {formats: pdf}")
    assert "Locked 1 maze" in run("lock", "a.yaml")
    lock = Path("a.lock.json")
    assert len(json.loads(lock.read_bytes())["mazes"][0]["dots"]["cells"]) == 3
    lock.write_text(resigned(lambda own: own["mazes"][0]["dots"]["cells"].pop())(lock.read_text()))
    assert "error" not in run("build", "a.yaml")
    how_to, puzzle, _ = (page.extract_text() for page in PdfReader("output/a/a.pdf").pages)
    assert "Pass every dot." in how_to and "Pass every dot." in puzzle
    assert "1 maze proved" in run("check", "output/a")
    report = json.loads(Path("output/a/report.json").read_bytes())
    first, _ = report["puzzles"][0]["dots"]  # The lock's two, and not three new ones.
    first[0] += 30
    Path("output/a/report.json").write_text(json.dumps(report))
    assert "missing dot" in run("check", "output/a")
