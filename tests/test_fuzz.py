"""Every input works, or gets our own error. FUZZ_ROUNDS=30 makes a longer run."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random
from zipfile import ZipFile

import openpyxl
import pytest
import yaml
from PIL import Image, ImageDraw
from support import assert_sound
from support.locks import resigned

import mazeprint
from mazeprint import MazeprintError
from mazeprint.config import values
from mazeprint.config.labels import ENGLISH
from mazeprint.config.pupil import Name
from mazeprint.config.shape_choice import is_mask
from mazeprint.lock.order_list import order_list_for
from mazeprint.maze.tiles import marked, tile_maze
from mazeprint.pipeline.lock import write_lock
from mazeprint.shapes.outline import outline_of_picture
from mazeprint.shapes.tile_files import parse_tiles
from mazeprint.support.typeface import typeface
from mazeprint.support.workers import Workers
from mazeprint.tables.cell_formats import NumberMarks
from mazeprint.tables.class_list import read_class_list
from mazeprint.tables.question_columns import Columns
from mazeprint.tables.question_list import read_questions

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
    "back": [["certificate", "progress", {"title": "Hi", "text": "- a\n- b"}], {"text": "Bye"}],
    "volume": [2],
    "cover": [True, {"blurb": "Word " * 300, "spine": "1in", "color": "white"}],
    "names": [["A", {"name": "B", "level": "beginner"}]],
    "language": ["fr"],
    "labels": [{"start": ""}, {"maze": "{page}"}],
    "blank_backs": [True],
    "style": [{"wall": "30pt", "corners": "sharp"}, {"text_size": "48pt"}, {"wall": "0.1pt"}],
    "solutions": ["none", "separate", {"per_page": 9, "show": ["dead-ends", "splits"]}],
    "output": [{"formats": ["svg", "json"], "booklet": True}, {"formats": "txt"}],
}
# Any mix of these must build.
PLAUSIBLE_SECTION = {
    "title": ["T"],
    "caption": [["a", "b c"]],
    "count": [2, 3],
    "shape": ["circle", ["heart", "oval"]],
    "grid": ["hex", "triangle", "contour", "organic"],
    "algorithm": ["prim", "wilson", "kruskal", "backtracker"],
    "difficulty": ["beginner", "expert", {"from": "easy", "to": "hard"}],
    "require": [{"turns": 4}],
    "per_page": [2],
    "reroll": [[1, 1]],
}
PLAUSIBLE_EXTRAS = [
    {"entrances": 2, "pictures": {"start": "bee", "finish": "egg"}},
    {"exits": "center"},
    {"exits": 2, "connect": "all"},
    {"loops": 0.3},
    {"quiz": {"minus": 1}},
    {"trail": "Hi!"},
]
PLAUSIBLE_BOOK = {
    "title": ["T"],
    "template": ["worksheet"],
    "page": ["a4", "legal"],
    "front": [["contents", "how-to", "belongs-to", "copyright", "title"]],
    "cover": [True],
    "names": [["A", {"name": "B", "level": "beginner"}]],
    "language": ["fr"],
    "blank_backs": [True],
    "style": [{"corners": "sharp"}],
    "solutions": ["none", "separate", {"per_page": 2}],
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


def test_other_tools_mazes(seed):
    samples = [
        "#######\n    # #\n### # #\n#      \n#######",
        "o--o--o\n|S    |\no--o  o\n|G    |\no--o--o",
        " _ _ _\n _  | |\n|_ _ _ ",
        "1,1,1,1\n0,0,1,1\n1,0,0,0\n1,1,1,1",
    ]
    rng, solved = Random(seed), 0
    for _ in range(1500):
        text = mutated(rng.choice(samples), "#+-|_oSEG01X.,█ \n\t[é", rng)
        with suppress(MazeprintError):
            maze = tile_maze(parse_tiles(text, "fuzz"))
            assert parse_tiles(marked(maze).text(), "again").rows == maze.tiles
            solved += 1
    assert solved > 100


def test_class_lists(seed, here):
    sample = '3b\nName,Role,Level\n"Pine, Ada",student,easy\nLi, Jo,student,\nOak,teacher,'
    rng, read = Random(seed), 0
    for _ in range(200):
        Path("a.csv").write_bytes(mutated(sample, ',;\t"\n\r #1Aש\0', rng).encode())
        names = {"name": "a.csv"} | some(
            {"column": ["B", "ZZ", "Name"], "level_column": ["D", "?"]}, rng, most=1
        )
        with suppress(MazeprintError):
            assert all(
                pupil.name for pupil in mazeprint.load({"names": names, "sections": [{}]}).pupils
            )
            read += 1
    assert read > 50


@pytest.mark.parametrize(
    "sample",
    [
        'Week 3\nQuestion,A,B,Correct\n"1,5 + 1",2,"2,5",B\n<b>6²</b>,36,12,A\n',
        "#separator:tab\n#tags column:3\nHund\tdog\ta\nKuh\tcow\tb\n{{c1::x}} y\t\n",
        "1. Up?\na) up\nb) down\nAnswer: a\n\n2. 4 - 1\n*a) 3\nb) 2",
        "Blue group: Ava, Bo and Cy\n\n1. Di - easy\n2. OAK Eve (hard)\nMrs Pine",
    ],
    ids=range(4),
)
def test_any_text_is_read_or_refused_as_questions_and_as_names(seed, here, sample):
    rng, read = Random(seed), 0
    for _ in range(150):
        Path("a.txt").write_text(mutated(sample, ',;:\t"\n -=#1A(/', rng), "utf-8")
        with suppress(MazeprintError):
            questions = read_questions(Path("a.txt"), Path(), Columns(), "", NumberMarks()).written
            assert all(each.answer and not each.mistake() for each in questions)
            read += 1
        with suppress(MazeprintError):
            entries = read_class_list(Path("a.txt"), Name(name="a.txt"), ENGLISH).entries
            assert all(each.name and each.first_name for each in entries)
            read += 1
    assert read > 30


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 6)):
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def test_spreadsheets(seed, here):
    rng, book, read = Random(seed), openpyxl.Workbook(), 0
    book.active.append(["Ava", 1])
    book.save("good.xlsx")
    old = (Path(__file__).parent / "tables/saved/class.xls").read_bytes()
    for _ in range(8):
        with ZipFile("good.xlsx") as good, ZipFile("a.xlsx", "w") as bad:
            for name in good.namelist():
                text = good.read(name).decode()
                bad.writestr(name, mutated(text, '<>"9AZ/', rng) if "sheet1" in name else text)
        Path("a.xls").write_bytes(damaged(old, rng))
        for name in "a.xlsx", "a.xls":
            with suppress(MazeprintError):
                read += bool(mazeprint.load({"names": name, "sections": [{}]}).pupils)
    assert read > 2


def test_pictures_and_masks(seed, here):
    rng, traced = Random(seed), 0
    heic = (Path(__file__).parent / "shapes/saved/flag.heic").read_bytes()
    for _ in range(40):
        size = rng.choice([1, 2, 9, 60]), rng.choice([1, 7, 80])
        colors = "white", "black", "red", "grey", (0, 0, 0, 0)
        image = Image.new("RGBA", size, rng.choice(colors))
        for _ in range(rng.randint(0, 3)):
            corners = [(rng.uniform(-9, 69), rng.uniform(-9, 89)) for _ in range(5)]
            ImageDraw.Draw(image).polygon(corners, *rng.choices([None, *colors], k=2))
        image.save("a.png")
        Path("a.heic").write_bytes(damaged(heic, rng))
        Path("a.txt").write_text(mutated("X......X\n........\nXX....XX", "X. \n", rng))
        for path in map(Path, ["a.png", "a.heic", *["a.txt"] * is_mask(Path("a.txt"))]):
            with suppress(MazeprintError):
                assert outline_of_picture(path).is_valid
                traced += 1
    assert traced > 20


def test_text_in_any_script(seed):
    rng, face = Random(seed), typeface(bold=False)
    for _ in range(400):
        text = "".join(
            rng.choices("aA1 (]\u0301אָبّ٣कि्ก้😀🇩\u200d\u202e\u2068\u2069迷", k=rng.randint(0, 9))
        )
        shown = "".join(glyph.text for glyph in face.shaped(text).glyphs)
        assert sorted(filter(str.isalpha, shown)) == sorted(filter(str.isalpha, text)), ascii(text)


def test_a_lock_with_a_right_checksum_and_a_wrong_value(seed, here):
    stored, rng = Path(__file__).parent / "lock/format-1/worksheet.lock.json", Random(seed)
    book, path = (
        mazeprint.load(shutil.copy(stored.with_name("worksheet.yaml"), "a.yaml")),
        "a.lock.json",
    )
    shutil.copy(stored, path)
    with Workers() as workers:
        texts = stored.read_text("utf-8"), write_lock(book, workers).path.read_text("utf-8")

    def spoil(part):
        key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if isinstance(part[key], dict | list) and part[key] and rng.random() < 0.7:
            spoil(part[key])
        elif rng.random() < 0.3:
            del part[key]
        else:
            part[key] = rng.choice(JUNK)

    outcomes = set()
    for text in texts * 40:
        Path(path).write_text(resigned(spoil)(text))
        try:
            outcomes.add(len(order_list_for(book).kept))
        except MazeprintError:
            outcomes.add("refused")
    assert outcomes >= {9, "refused"}


def test_config_text(seed, here):
    rng = Random(seed)
    for _ in range(150):
        text = yaml.safe_dump(random_config(rng), default_flow_style=rng.choice([None, False]))
        Path("a.yaml").write_bytes(mutated(text, ":-[]{},&*!|>'\"#%? \n\t\0\\", rng).encode())
        try:
            mazeprint.load("a.yaml")
        except MazeprintError as error:
            assert all(line.startswith("a.yaml:") for line in str(error).split("\n"))


def test_plausible_configs_all_build_and_are_true(seed, build):
    rng = Random(seed)
    for _ in range(14):
        section = {"size": 12, **some(PLAUSIBLE_SECTION, rng), **rng.choice(PLAUSIBLE_EXTRAS)}
        settings = some(PLAUSIBLE_BOOK, rng)
        print(section, settings)
        built = build(section, seed=rng.random(), **settings)
        assert len(built.puzzles) == section.get("count", 1) * len(settings.get("names", "-"))
        assert_sound(built, section.get("connect", "one"), "loops" in section)


def test_wild_configs_build_or_are_refused_cleanly(seed, here):
    rng, built = Random(seed), 0
    Path("tiles.txt").write_text(TILES.replace(".", "W"))
    for n in range(30):
        config = random_config(rng)
        print(config)
        try:
            book = mazeprint.load(config)
            report = mazeprint.build(book, f"out{n}").report
        except MazeprintError as error:
            assert all(line.endswith((".", "?")) for line in str(error).split("\n"))
            assert not Path(f"out{n}").exists()
        else:
            assert len(report["puzzles"]) == book.mazes_per_pupil * (len(book.pupils) or 1)
            built += 1
    assert built >= 10


def some(options, rng, junk=0, most=4):
    keys = rng.sample(list(options), rng.randint(0, most))
    return {key: rng.choice(JUNK if rng.random() < junk else options[key]) for key in keys}


def random_config(rng):
    section = {"size": 8, **some(SECTION, rng, junk=0.06)}
    if section.get("shape") == "tiles.txt":
        del section["size"]
    return {"output": {"formats": "pdf"}, **some(BOOK, rng, junk=0.06), "sections": [section]}
