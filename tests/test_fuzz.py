"""Every input works, or gets our own error. FUZZ_ROUNDS=30 makes a longer run."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import yaml

import mazeprint
from mazeprint import MazeprintError
from mazeprint.config import values
from mazeprint.editions.lock import edition_of
from mazeprint.maze.blocks import marked, tile_maze
from mazeprint.shapes.tiles import parse_tiles

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", "1"))))

JUNK = [
    "",
    0,
    -1,
    2,
    1e99,
    "nan",
    "x",
    "٣",
    "²",
    "\0",
    "a/b.png",
    "{x}",
    "😀",
    [],
    [[]],
    {},
    {"a": 1},
    None,
]
SECTION = {
    "title": ["T", "Long " * 30],
    "caption": [["a", "b\nc"]],
    "count": [2, 3],
    "shape": ["star", "ring", "paw", {"text": "i"}, {"text": "."}, "tiles.txt", ["cat", "oval"]],
    "grid": ["hex", "triangle", "contour", "organic", "tiles"],
    "algorithm": ["prim", "wilson", "kruskal"],
    "size": [2, 3, "2x12", 9, 13],
    "corridor": ["5mm", "3in"],
    "difficulty": ["beginner", 0, 12, {"from": "easy", "to": 5}],
    "require": [{"turns": 4}, {"decoy_share": 0.9}],
    "entrances": [2, "center", ["left", "left"], [{"label": "A long label for a gate"}]],
    "exits": [3, "center", ["top", {"at": "top", "label": "Ω"}]],
    "connect": ["all"],
    "loops": [0.5, 1],
    "per_page": [2, 6],
    "reroll": [[1, 1]],
    "pictures": [{"start": "bee", "finish": "egg"}],
    "quiz": [{"minus": 1, "range": "0-2"}, {"question": "Q", "answer": "a", "wrong": "b"}],
    "trail": ["Hi!", {"from": -2, "step": -1, "to": -4}],
}
BOOK = {
    "title": ["T", "W" * 80],
    "template": ["worksheet", "kids", "large-print", "card"],
    "page": ["a6", "2x2in", "20x3in", {"margin": "4in"}, {"margin": 0, "orientation": "landscape"}],
    "front": [["contents", "how-to", "belongs-to", "copyright", "title"]],
    "cover": [True, {"blurb": "Word " * 300, "spine": "1in", "color": "white"}],
    "names": [["A", {"name": "B", "level": "beginner"}]],
    "language": ["fr"],
    "labels": [{"start": ""}, {"maze": "{page}"}],
    "blank_backs": [True],
    "style": [{"wall": "30pt", "corners": "sharp"}, {"text_size": "48pt"}, {"wall": "0.1pt"}],
    "solutions": ["none", "separate", {"per_page": 9, "show": ["dead-ends", "splits"]}],
    "output": [{"formats": ["svg", "json"], "booklet": True}, {"formats": "txt"}],
}
TILES = "BBBBBBBBB\nS...W...B\nBW.WW.WWB\nB.......E\nBBBBBBBBB\n"


def mutated(text, alphabet, rng):
    letters = list(text)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(letters) + 1)
        letters[at : at + rng.choice([0, 1, 1, 1])] = rng.choice(
            [[], *[[rng.choice(alphabet)]] * 5]
        )
    return "".join(letters)


def test_lengths_and_sizes(seed):
    rng, parsed = Random(seed), 0
    parsers = {
        "8.5mm": lambda text: values.length(text, 0, 720),
        "20x26": values.size,
        "6x9in": values.paper,
    }
    for _ in range(3000):
        sample = rng.choice(list(parsers))
        try:
            result = parsers[sample](mutated(sample, "0123456789.,-e x×min٣²\n", rng))
        except ValueError as error:
            assert str(error).endswith("."), "this is Python's message, and not ours"
        else:
            parsed += 1
            assert min(result if isinstance(result, tuple) else [result]) >= 0
    assert 100 < parsed < 2900


def test_tile_text(seed):
    rng, solved = Random(seed), 0
    for _ in range(600):
        with suppress(MazeprintError):
            maze = tile_maze(parse_tiles(mutated(TILES, "BWSE....stD \n", rng), "fuzz"))
            assert parse_tiles(marked(maze).text(), "again").rows == maze.tiles
            solved += 1
    assert solved > 20


def test_the_lock(seed, here):
    stored, rng = Path(__file__).parent / "editions/format-1.lock.json", Random(seed)
    book = mazeprint.load(shutil.copy(stored.with_name("format-1.yaml"), "a.yaml"))
    Path("a.lock.json").write_text(text := stored.read_text())
    kept = [puzzle.maze.fingerprint() for puzzle in edition_of(book).kept.values()]
    for _ in range(150):
        Path("a.lock.json").write_text(mutated(text, '019.-e,[]{}":n', rng))
        with suppress(MazeprintError):
            assert [p.maze.fingerprint() for p in edition_of(book).kept.values()] == kept


def test_config_text(seed, here):
    rng = Random(seed)
    for _ in range(150):
        text = yaml.safe_dump(random_config(rng), default_flow_style=rng.choice([None, False]))
        Path("a.yaml").write_bytes(mutated(text, ":-[]{},&*!|>'\"#%? \n\t\0\\", rng).encode())
        try:
            mazeprint.load("a.yaml")
        except MazeprintError as error:
            assert all(line.startswith("a.yaml:") for line in str(error).split("\n"))


def test_whole_configs(seed, here):
    rng, built = Random(seed), 0
    Path("tiles.txt").write_text(TILES.replace(".", "W"))
    for n in range(30):
        config = random_config(rng)
        print(config)
        with suppress(MazeprintError):
            book = mazeprint.load(config)
            report = mazeprint.build(book, f"out{n}").report
            assert len(report["puzzles"]) == book.mazes_each * (len(book.pupils) or 1)
            built += 1
    assert built > 3


def random_config(rng):
    def some(options):
        keys = rng.sample(list(options), rng.randint(0, 4))
        return {key: rng.choice(JUNK if rng.random() < 0.06 else options[key]) for key in keys}

    section = {"size": 8, **some(SECTION)}
    if section.get("shape") == "tiles.txt":
        del section["size"]
    return {"output": {"formats": "pdf"}, **some(BOOK), "sections": [section]}
