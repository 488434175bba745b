"""Every flag of `mazeprint maze` means what its key means; and how a command can end."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import PHOTO

import mazeprint
from mazeprint.cli.parser import make_parser
from mazeprint.pipeline.build import build

IN_THE_SECTION = {
    "shape": ("cat,star", ["cat", "star"]),
    "grid": ("hex,tiles", ["hex", "tiles"]),
    "entrances": ("left,top", ["left", "top"]),
    "reveal": ("cat, 🦉", ["cat", "owl"]),
    "exits": ("right,bottom", ["right", "bottom"]),
    **{
        key: (value, value)
        for key, value in {
            "algorithm": "prim",
            "size": "7x9",
            "corridor": "8,5mm",
            "difficulty": "hard",
            "connect": "all",
            "loops": "0,5",
            "weave": "0,5",
            "count": "3",
            "per_page": "2",
        }.items()
    },
}
AT_THE_TOP = {
    "template": "card",
    "theme": "farm",
    "page": "a5",
    "title": "A, b",
    "subtitle": "C",
    "names": "Ava",
    "language": "nl",
    "seed": "7",
}
OF_A_LIST = "column", "level_column", "levels", "sheet"
WITH_OWN_TESTS = (
    *("text", "art", "ink", "ways", "skin", "solutions", "verbose", "no_cache"),
    *("caption", "key"),  # In kinds/lessons/test_flags.py.
)
OF_KINDS = [  # A kind's own tests try these.
    flag
    for path in Path(mazeprint.__file__).parent.glob("kinds/*/flags.yaml")
    for flag in yaml.safe_load(path.read_bytes())["flags"]
]


@pytest.fixture
def book_of(cli, monkeypatch):
    """The book that these flags would build."""

    def run(*flags):
        books = []

        def note_and_stop(book, *_, **__):
            books.append(book)
            raise KeyboardInterrupt

        monkeypatch.setattr("mazeprint.cli.maze_command.build", note_and_stop)
        assert cli("maze", *flags)[0] == 130
        return books[0]

    return run


def test_these_tables_hold_every_flag():
    flags = set(vars(make_parser("maze").parse_args(["maze", "-o", "a.pdf"]))) - {"run", "output"}
    assert flags == {*IN_THE_SECTION, *AT_THE_TOP, *OF_A_LIST, *WITH_OWN_TESTS, *OF_KINDS}


def test_skin(book_of):
    assert book_of("-o", "a.pdf", "--skin", "Hedge").config.style.skin == "hedge"


def test_art_ink_and_ways(book_of):
    config = book_of("-o", "a.pdf", "--art", "owl, 🐳", "--ink", "black", "--ways", "paths").config
    assert [(s.form, s.value) for s in config.sections[0].shape] == [
        ("art", "owl"),
        ("art", "whale"),
    ]
    assert (config.style.ink, config.style.ways) == ("black", "paths")


def test_hidden_words_a_photo_and_a_road(book_of):
    def section(*flags):
        return book_of("-o", "a.pdf", *flags).config.sections[0]

    assert [(s.form, s.value) for s in section("--reveal-text", "A,B").reveal] == [("text", "A,B")]
    assert section("--photo", PHOTO).photo == (PHOTO,)
    assert section("--road").road and not section().road
    assert section("--weave").weave == 0.6
    ramp = section("--road", "--difficulty", "easy to hard").difficulty
    assert (ramp.start, ramp.end) == ("easy", "hard")


@pytest.mark.parametrize("key", IN_THE_SECTION)
def test_a_flag_of_the_section(book_of, key):
    typed, written = IN_THE_SECTION[key]
    config = book_of("-o", "a.pdf", f"--{key.replace('_', '-')}", typed).config
    assert config.sections == mazeprint.load({"sections": [{key: written}]}).config.sections


@pytest.mark.parametrize("key", AT_THE_TOP)
def test_a_flag_of_the_book(book_of, key):
    config = book_of("-o", "a.pdf", f"--{key}", AT_THE_TOP[key]).config
    expected = mazeprint.load({key: AT_THE_TOP[key], "sections": [{}]}).config
    assert getattr(config, key) == getattr(expected, key)
    assert (config.front, config.sections[0].title) == ((), "")


@pytest.mark.parametrize(
    ("flags", "place", "per_page"),
    [
        (["a.pdf"], "appendix", 1),
        (["a.pdf", "--count", 2], "appendix", None),
        (["a.pdf", "--names", "Ava", "--template", "worksheet"], "separate", None),
        (["a.pdf", "--solutions", "none"], "none", 1),
        (["a.pdf", "--road"], "none", 1),
        (["a.svg"], "none", 1),
        (["a.png", "--solutions", "Appendix"], "separate", 1),
    ],
)
def test_where_the_key_goes(book_of, flags, place, per_page):
    solutions = book_of("-o", *flags).config.solutions
    assert (solutions.place, solutions.per_page) == (place, per_page)


def test_with_no_seed_each_maze_is_new_and_text_keeps_its_comma(book_of):
    first, second = (book_of("-o", "a.pdf", "--text", "A,B") for _ in range(2))
    assert first.seed != second.seed
    assert [shape.value for shape in first.config.sections[0].shape] == ["A,B"]


def test_several_pngs_of_the_key_are_all_kept(cli, here):
    flags = "--count", 5, "--per-page", 6, "--size", 5, "--solutions", "separate", "--page", "a5"
    assert cli("maze", "-o", "a.png", *flags)[0] == 0
    names = sorted(path.name for path in here.glob("*.png"))
    assert names == ["a-solutions-001.png", "a-solutions-002.png", "a.png"]


def test_each_problem_is_a_line_that_starts_with_error(cli, here):
    (here / "a.yaml").write_text("sections:\n- count: 0\n- size: 1")
    code, out, err = cli("build", "a.yaml")
    assert (code, out, [line[:17] for line in err.splitlines()]) == (
        2,
        "",
        ["error: a.yaml:2: ", "error: a.yaml:3: "],
    )


def test_running_out_of_memory_is_one_message(cli, monkeypatch):
    def exhausted(*_, **__):
        raise MemoryError

    monkeypatch.setattr("mazeprint.pipeline.load.load", exhausted)
    code, _, err = cli("build", "a.yaml")
    assert (code, err.count("\n"), "out of memory" in err) == (2, 1, True)


def test_python_m_passes_on_the_exit_code(here):
    done = subprocess.run(
        [sys.executable, "-m", "mazeprint", "solve", "no.txt"], capture_output=True
    )
    assert (done.returncode, b"no.txt: cannot be read" in done.stderr) == (2, True)


def test_check_at_home_claims_no_printers_rules(cli, here):
    build({"sections": [{"size": 5}], "output": {"formats": "pdf"}}, "out")
    assert cli("check", "out")[:2] == (0, "1 maze proved from the printed pages.\n")
    report = json.loads((here / "out/report.json").read_bytes())
    (here / "out/report.json").write_text(json.dumps(report | {"format": 2}))
    assert cli("check", "out")[0] == 2


def test_list_says_where_the_data_files_are_only_for_those(cli):
    assert "copy its file" in cli("list", "templates")[2]
    assert cli("list", "grids")[1:] == ("square\nhex\ntriangle\ncontour\norganic\ntiles\n", "")
    headings = [line for line in cli("list")[1].splitlines() if line.endswith(":")]
    assert len(headings) == 16


def test_a_starter_is_of_its_template(cli, here):
    cli("new", "a.yaml", "--template", "Worksheet")
    cli("new", "b.yaml")
    assert [mazeprint.load(name).config.template for name in ("a.yaml", "b.yaml")] == [
        "worksheet",
        "book",
    ]
    assert "names" in (here / "a.yaml").read_text()


@pytest.mark.parametrize(
    ("flags", "is_wide"),
    [(["Emma"], True), (["Emma", "--page", "a4"], False), (["Hi Emma"], False), (["A"], False)],
)
def test_one_long_word_turns_the_page_unless_a_page_is_given(book_of, flags, is_wide):
    width, height = book_of("-o", "a.pdf", "--text", *flags).config.page.sides
    assert (width > height) == is_wide


def test_the_flags_of_a_class_list(book_of, cli, here):
    (here / "a.csv").write_text("Wer,Reading,Maths\nAva,easy,hard")
    flags = "--names", "a.csv", "--column", "wer", "--level-column", "C"
    assert [(p.name, p.level) for p in book_of("-o", "a.pdf", *flags).pupils] == [("Ava", "hard")]
    assert book_of("-o", "a.pdf", *flags, "--levels", "hard: 40").pupils[0].level == 40
    assert 'no sheet "3b"' in cli("maze", "-o", "a.pdf", *flags, "--sheet", "3b")[2]
    assert "Add --names" in cli("maze", "-o", "a.pdf", "--column", "B")[2]


def test_words_that_needed_quotes(cli, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli("maze", "--title", "Friday", "Fun", "Mazes", "-o", "a.pdf")
    assert 'in quotes: "Friday Fun Mazes"' in capsys.readouterr().err
    assert cli("new", "my book.yaml")[1].endswith('mazeprint build "my book.yaml"\n')
    assert cli("new", "book.yaml")[1].endswith("mazeprint build book.yaml\n")
