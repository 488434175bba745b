"""The cache, as a user meets it: it saves work, and nothing else shows that it is there."""

import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from support import CONFIGS, HEART, contents
from support.clip_art import creature
from support.single_page import build_page

import mazeprint
from mazeprint.pipeline.cache import cache_path, cached_maze, caching, find_maze
from mazeprint.pipeline.prepare import prepare
from mazeprint.search.attempts import Search
from mazeprint.support.files import bundled
from mazeprint.support.workers import Workers

EVERY_SORT = """
title: Every Sort
front: [title, how-to]
cover: {}
sections:
  - count: 5
    shape: heart
    size: 12
    grid: [square, hex, triangle, contour, organic]
    difficulty: 15
  - {shape: circle, size: 21, grid: tiles, difficulty: 15}
  - {shape: circle, difficulty: beginner, exits: center}
  - {size: 12, entrances: 2, loops: 0.2, connect: all, difficulty: 15}
  - {count: 2, shape: [{art: owl}, {art: creature.png}], size: 18, difficulty: 15}
  - {shape: {text: HI}, size: 20, difficulty: 15}
  - {shape: heart.txt, difficulty: 5}
  - {file: finished.txt}
  - {size: 8, trail: CAT, style: {ways: paths}}
output: {formats: [pdf, json, svg]}
"""
SMALL = "sections: [{count: 4, size: 7, grid: hex}]\noutput: {formats: [pdf, json]}"


def entries(folder):
    """Each one's identity on the disk, which changes if it is written again."""
    return {path: path.stat().st_ino for path in folder.glob(f"{'?' * 64}.mazeprint")}


def launch(output, *flags, **options):
    """In a new process, which remembers nothing."""
    command = [sys.executable, "-m", "mazeprint", "build", "book.yaml", "-o", output, *flags]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, **options)


def outcome(process, output):
    errors = process.communicate()[1]
    assert process.returncode == 0, errors
    return contents(Path(output))


def built_afresh(output, *flags, **options):
    return outcome(launch(output, *flags, **options), output)


@pytest.fixture
def searches(monkeypatch):
    """The spec of each search that this process starts."""
    started, start = [], Search.__init__
    monkeypatch.setattr(Search, "__init__", lambda s, spec: started.append(spec) or start(s, spec))
    return started


@pytest.fixture
def small(cli, here):
    """Builds a small book, and gives all that a user sees of that."""
    (here / "book.yaml").write_text(SMALL)

    def run(*flags):
        code, _, errors = cli("build", "book.yaml", "-o", "out", "--jobs", 1, *flags)
        return code, errors, contents(here / "out")

    return run


@pytest.mark.long
def test_no_byte_depends_on_the_cache(here, cache_folder):
    (here / "book.yaml").write_text(EVERY_SORT)
    creature().save(here / "creature.png")
    shutil.copy(HEART, here)
    shutil.copy(CONFIGS.parent / "tests/lock/format-1/finished.txt", here)
    plain = built_afresh("plain", "--no-cache", "--jobs", "1")
    assert not cache_folder.exists()
    assert built_afresh("cold", "--jobs", "2") == plain
    stored = entries(cache_folder)
    assert built_afresh("warm", "--jobs", "1") == plain
    assert entries(cache_folder) == stored

    mazes = [path for path in stored if b'"passages"' in path.read_bytes()]
    assert len(mazes) > 14  # The decorations too.
    for path in mazes:
        path.unlink()
    assert built_afresh("from-grids", "--jobs", "2") == plain
    assert entries(cache_folder).keys() == stored.keys()


def test_a_class_set_is_the_same_and_leaves_no_name(cli, here, cache_folder, searches):
    (here / "class.csv").write_text("Name\nQuixby\nZoëlla\n", "utf-8")
    (here / "book.yaml").write_text(
        "template: worksheet\nnames: class.csv\n"
        "sections: [{size: 6}, {shape: {text: Quixby}, size: 50}]\noutput: {formats: [pdf, json]}"
    )
    for output, flags in ("plain", ["--no-cache"]), ("cold", []), ("warm", []):
        searches.clear()
        assert cli("build", "book.yaml", "-o", output, "--jobs", 1, *flags)[0] == 0
        assert bool(searches) == (output != "warm")
        assert contents(here / output) == contents(here / "plain")
    stored = b"".join(name.encode() + data for name, data in contents(cache_folder).items()).lower()
    assert b'"passages"' in stored
    for name in "quixby", "zoëlla", r"zo\u00eblla":
        assert not any(name.encode(code) in stored for code in ("utf-8", "utf-16-le", "utf-32-le"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, _: b"",
        lambda data, _: data[: len(data) // 2],
        lambda data, _: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
        lambda data, _: b"Dear diary",
        lambda _, other: other,
    ],
    ids=["empty", "cut short", "one bit", "foreign", "another entry"],
)
def test_a_damaged_entry_is_made_again(small, cache_folder, damage):
    good = small()
    sound = {path: path.read_bytes() for path in entries(cache_folder)}
    mazes = [path for path in sound if b'"passages"' in sound[path]]
    for path, other in zip(mazes, [*mazes[1:], mazes[0]], strict=True):
        path.write_bytes(damage(sound[path], sound[other]))
    assert small() == good
    assert {path: path.read_bytes() for path in sound} == sound


def test_a_cache_that_cannot_be_written_is_passed_over(small, here, monkeypatch):
    good = small("--no-cache")
    (here / "taken").write_text("mine")
    for folder in "taken", "taken/below":
        monkeypatch.setenv("MAZEPRINT_CACHE", folder)
        assert small() == good
    assert (here / "taken").read_text() == "mine"


@pytest.mark.long
def test_two_builds_at_once(small, cache_folder):
    good = small("--no-cache")[-1]
    for process, output in [(launch(output), output) for output in ("one", "two")]:
        assert outcome(process, output) == good
    assert len(list(cache_folder.iterdir())) == len(entries(cache_folder)) + 1  # And the tally.
    assert small()[-1] == good


def test_a_picture_counts_by_its_content(here, searches):
    def maze_in(name, draw):
        image = Image.new("L", (200, 200), "white")
        draw(ImageDraw.Draw(image), (20, 20, 180, 180), "black")
        image.save(name)
        searches.clear()
        return mazeprint.generate({"sections": [{"shape": name, "size": 9}]}, cache=True)

    round_one = maze_in("a.png", ImageDraw.ImageDraw.ellipse)
    assert maze_in("a.png", ImageDraw.ImageDraw.rectangle) != round_one
    assert maze_in("b.png", ImageDraw.ImageDraw.ellipse) == round_one and not searches


def test_other_code_or_data_or_libraries_have_other_keys(here):
    shutil.copytree(Path(mazeprint.__file__).parent, "mazeprint")
    shutil.copytree(bundled(), "mazeprint/templates", dirs_exist_ok=True)

    def key():
        script = "from mazeprint.support.cache import *; print(key_of(1), bundled())"
        key, data = subprocess.check_output([sys.executable, "-c", script]).split(maxsplit=1)
        assert Path(os.fsdecode(data.strip())).samefile("mazeprint/templates")
        return key

    keys = [key()]
    assert key() == keys[0]
    for file in "search/swaps.py", "templates/icons/icons.yaml":
        with (here / "mazeprint" / file).open("a") as stream:
            stream.write("\n")
        keys.append(key())
    (here / "shapely-99.0.dist-info").mkdir()
    assert len({*keys, key()}) == 4


@pytest.mark.parametrize(
    "command",
    [("maze", "-o", "a.pdf", "--size", 6, "--seed", 1), ("lock", "book.yaml")],
    ids=lambda command: command[0],
)
def test_the_other_commands_use_it_unless_told_not_to(cli, here, cache_folder, command):
    (here / "book.yaml").write_text(SMALL)
    assert cli(*command, "--no-cache")[0] == 0 and not cache_folder.exists()
    (here / "book.lock.json").unlink(missing_ok=True)
    assert cli(*command)[0] == 0 and entries(cache_folder)


def test_the_library_uses_it_only_when_asked(here, cache_folder, searches):
    config = {"sections": [{"size": 6}], "output": {"formats": ["pdf"]}}
    spec = prepare(mazeprint.load(config)).order_list.orders[0].spec
    mazeprint.build(config, "out")
    with caching():
        mazeprint.generate(config, cache=False)
        assert cached_maze(spec) is None and not cache_folder.exists()
        with caching():
            page = build_page(config, 3)
        made = find_maze(spec)
        searches.clear()
        assert cached_maze(spec).maze.fingerprint() == made.maze.fingerprint()
        assert build_page(config, 3) == page
    assert cached_maze(spec) is None
    mazeprint.generate(config, cache=True)
    assert not searches


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_workers_follow_their_parent(monkeypatch, cache_folder, method):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context(method).Process)
    monkeypatch.setattr(multiprocessing, "get_start_method", lambda: method)
    orders = prepare(mazeprint.load({"sections": [{"count": 8, "size": 6}]})).order_list.orders
    specs = [order.spec for order in orders]
    with Workers(2) as workers:
        with caching():
            list(workers.map(None, find_maze, specs[:4]))
        list(workers.map(None, find_maze, specs[4:]))
    with caching():
        assert [cached_maze(spec) is not None for spec in specs] == [True] * 4 + [False] * 4


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own place")
def test_its_usual_place(monkeypatch, here):
    monkeypatch.setenv("MAZEPRINT_CACHE", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(here))
    assert cache_path() == here / "mazeprint"
