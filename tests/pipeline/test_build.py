import json
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image
from pypdf import PdfReader
from support import CONFIGS, assert_sound, contents

import mazeprint
from mazeprint.book.ordering import orders_for


def test_the_shortest_config_builds_a_book(cli, here):
    (here / "five.yaml").write_text("sections: [{count: 5}]")
    code, out, _ = cli("build", "five.yaml", "--jobs", 1)
    folder = here / "output/five"
    assert code == 0
    assert "too-easy mazes" in out
    assert here / out.splitlines()[-1] == folder / "five.pdf"
    report = json.loads((folder / "report.json").read_bytes())
    assert [puzzle["level"] for puzzle in report["puzzles"]] == ["medium"] * 5
    pages = PdfReader(folder / "five.pdf").pages
    assert len(list(folder.glob("png/page-*.png"))) == len(pages) == report["pages"]
    with Image.open(folder / "png/page-002.png") as image:
        assert image.size == (2550, 3300)
    for page in pages:
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


def test_the_bytes_do_not_depend_on_jobs(cli, here):
    config = "sections: [{count: 6, size: 9, shape: [heart, rectangle], exits: 2}]\n"
    (here / "a.yaml").write_text(config + "output: {dpi: 30, formats: [pdf, png, json]}")
    assert cli("build", "a.yaml", "-o", "one", "--jobs", 1)[0] == 0
    assert cli("build", "a.yaml", "-o", "two", "--jobs", 2)[0] == 0
    assert cli("build", "a.yaml", "-o", "other", "--jobs", 1, "--seed", 7)[0] == 0
    assert contents(here / "one") == contents(here / "two") != contents(here / "other")


def test_a_new_section_changes_no_maze_in_another(build):
    kept = {"title": "Kept", "count": 2, "size": 8}
    before, after = build(kept), build({"title": "New", "size": 9}, kept)
    assert [m["passages"] for m in before.mazes] == [m["passages"] for m in after.mazes[1:]]


def test_a_random_seed_is_reported_and_repeats_the_book(build):
    first, second = (build({"size": 8}, seed="Random") for _ in range(2))
    assert first.mazes != second.mazes
    assert build({"size": 8}, seed=first.report["seed"]).mazes == first.mazes


def test_no_maze_appears_twice(build):
    mazes = build({"size": "3x4", "count": 30, "per_page": 6}).mazes
    assert len({frozenset(map(tuple, maze["passages"])) for maze in mazes}) == 30


def test_a_rebuild_removes_only_its_own_files_and_a_failed_one_nothing(here):
    def rebuild(**section):
        mazeprint.build({"sections": [{"size": 2, **section}], "output": {"dpi": 30}}, here)

    rebuild(count=3)
    (here / "png/mine.png").write_text("mine")
    good = contents(here)
    with pytest.raises(mazeprint.MazeprintError):
        rebuild(count=9)
    assert contents(here) == good
    rebuild(count=1)
    assert set(good) - set(contents(here)) == {"png/page-004.png", "png/page-005.png"}


LONG = ("book", "illustrated", "kdp", "ocean", "rules", "showcase", "variety", "week")
EXAMPLES = [
    pytest.param(path, marks=[pytest.mark.long] if path.stem in LONG else [])
    for path in sorted(CONFIGS.glob("*.yaml"))
]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_builds_and_its_pages_are_true(build, here, path):
    shutil.copytree(CONFIGS, here, dirs_exist_ok=True)
    text = re.sub(r"^output:.*", "", path.read_text("utf-8"), flags=re.MULTILINE)
    built = build(text)
    assert built.report["warnings"] == []
    if not built.report["cover"]:  # A book for a printer has been through the check already.
        assert_sound(built)


def test_generate_gives_the_mazes_of_the_build(build):
    config = {"sections": [{"count": 4, "size": "7x5", "exits": 2, "difficulty": "easy"}]}
    stored = build(*config["sections"]).mazes
    for maze, built in zip(mazeprint.generate(config, jobs=2), stored, strict=True):
        assert json.loads(json.dumps(vars(maze))) == {k: built.get(k, {}) for k in vars(maze)}


def test_untitled_sections_and_namesakes_have_seeds_of_their_own():
    config = {"names": ["Ava", "Ava", "Jo", "Ava"], "sections": [{}, {}]}
    found = orders_for(mazeprint.load(config))
    assert len({order.spec.seed for order in found}) == 8
    assert [o.pupil.namesake for o in found[::2]] == [1, 2, 1, 3]


def test_the_limit_on_mazes_counts_every_pupils():
    mazeprint.load({"names": ["A", "B"], "sections": [{"count": 2500}]})
    with pytest.raises(mazeprint.MazeprintError, match="5,002 mazes are over"):
        mazeprint.load({"names": ["A", "B"], "sections": [{"count": 2500}, {}]})


def test_files_are_found_beside_the_config_and_labels_override_a_language_file(here):
    (here / "folder").mkdir()
    (here / "folder/words.yaml").write_text("start: Go\nfinish: End")
    (here / "folder/class.TXT").write_text("Ava")
    (here / "folder/a.yaml").write_text(
        "language: words.yaml\nlabels: {finish: Home}\nnames: class.TXT\nsections: [{}]"
    )
    book = mazeprint.load("folder/a.yaml")
    assert [book.labels[name] for name in ("start", "finish", "easy")] == ["Go", "Home", "Easy"]
    assert (book.pupils[0].name, book.title) == ("Ava", "Mazes")


def test_a_book_builds_in_a_thread_that_outlives_the_main_one(here):
    script = """if True:
        import threading, mazeprint
        def job():
            threading.main_thread().join()
            mazeprint.build({"sections": {"size": 6}, "output": {"formats": "pdf"}}, "out")
        threading.Thread(target=job).start()
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)
    assert (here / "out/mazes.pdf").exists()
