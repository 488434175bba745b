import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from pypdf import PdfReader
from support import CONFIGS, contents

import mazeprint


@pytest.mark.parametrize(
    ("target", "flags", "files"),
    [
        ("a.pdf", [], ["a.pdf"]),
        ("a.PNG", ["--page", "a6"], ["a.PNG"]),
        ("a.svg", ["--count", 2], ["a-001.svg", "a-002.svg"]),
        ("a.txt", ["--solutions", "separate"], ["a-solutions.txt", "a.txt"]),
        ("a.pdf", ["--template", "worksheet", "--title", "T"], ["a-solutions.pdf", "a.pdf"]),
    ],
)
def test_the_extension_picks_the_format(cli, here, target, flags, files):
    code, out, _ = cli("maze", "-o", target, "--size", 9, "--seed", 1, *flags)
    assert (code, out.split()[-len(files) :]) == (0, files)
    has_list = len(files) > 1 and not target.endswith(".pdf")
    assert sorted(path.name for path in here.iterdir()) == [".mazeprint-pages"] * has_list + files


def test_flags_give_the_same_maze_as_a_config(cli, here):
    flags = "--shape", "heart", "--size", 12, "--entrances", "left,top", "--difficulty", "Hard"
    assert cli("maze", "-o", "a.json", "--seed", 5, *flags)[0] == 0
    section = {"shape": "heart", "size": 12, "entrances": ["left", "top"], "difficulty": "hard"}
    (maze,) = mazeprint.generate({"seed": 5, "sections": [section]})
    assert json.loads((here / "a.json").read_bytes())["mazes"][0]["solution"] == maze.solution


@pytest.mark.parametrize("flags", [["-o", "a.doc"], ["-o", "a.pdf", "--shape", "hart"]])
def test_bad_flags_write_nothing(cli, here, flags):
    code, out, err = cli("maze", *flags)
    assert (code, out, err.count("\n"), list(here.iterdir())) == (2, "", 1, [])


@pytest.mark.parametrize("template", ["book", "worksheet", "kids", "large-print", "card"])
def test_a_starter_builds_has_its_own_seed_and_overwrites_nothing(cli, here, build, template):
    assert [cli("new", name, "--template", template)[0] for name in ("a.yaml", "b.yaml")] == [0, 0]
    text = (here / "a.yaml").read_text()
    assert mazeprint.load("a.yaml").seed != mazeprint.load("b.yaml").seed
    assert (cli("new", "a.yaml")[0], (here / "a.yaml").read_text()) == (2, text)
    built = build(re.sub(r"(?m)^seed:.*", "seed: 1", text))
    assert PdfReader(built.pdf).pages and not built.report["warnings"]


def test_the_schema_describes_every_key_and_accepts_the_examples(cli):
    schema = json.loads(cli("schema")[1])
    for model in schema, *schema["$defs"].values():
        keys = model.get("anyOf", [model])[-1]["properties"]
        assert all(key["description"] for key in keys.values())
    for path in CONFIGS.glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"sections": [{"grid": "round"}]}, schema)


def test_help_shows_examples_and_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "mazeprint", "maze", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "mazeprint maze -o maze.pdf" in done.stdout
    assert "numpy" not in done.stderr and "pydantic" not in done.stderr


@pytest.mark.parametrize(
    ("target", "flags", "files"),
    [
        (
            "a.png",
            ["--page", "a6", "--count", 2, "--solutions", "appendix"],
            ["a-solutions.png", "a-001.png", "a-002.png"],
        ),
        ("a.txt", ["--count", 2, "--grid", "square,tiles", "--size", 8], ["a.txt"]),
        ("b/a.json", ["--text", "O", "--size", 12], ["b/a.json"]),
    ],
)
def test_maze_names_every_file_that_it_writes(cli, here, target, flags, files):
    code, out, _ = cli("maze", "-o", target, "--size", 5, "--seed", 1, *flags)
    assert (code, out.split()[-len(files) :]) == (0, files)
    assert contents(here).keys() - {".mazeprint-pages"} == set(files)


def test_maze_gives_the_puzzle_and_its_key_the_right_names(cli, here):
    cli("maze", "-o", "a.txt", "--size", 9, "--solutions", "separate")
    assert "s" not in (here / "a.txt").read_text()
    assert (here / "a-solutions.txt").read_text() == cli("solve", "a.txt")[1]
    cli("maze", "-o", "a.pdf", "--size", 5, "--title", "Mine")
    puzzle, key = (page.extract_text() for page in PdfReader("a.pdf").pages)
    assert "Maze 1" in puzzle and "Mine" in puzzle and "Solutions" in key


def test_a_build_ends_with_its_warnings_and_a_summary(cli, here):
    sections = "[{difficulty: 10}, {difficulty: 20, loops: 0.1}, {size: 90x3, difficulty: easy}]"
    (here / "a.yaml").write_text(
        f"seed: s\ncover: true\noutput: {{formats: pdf}}\nsections: {sections}"
    )
    code, out, err = cli("build", "a.yaml", "--jobs", 1, "--verbose")
    report = json.loads((here / "output/a/report.json").read_bytes())
    scores = [puzzle["score"] for puzzle in report["puzzles"]]
    first, levels, rejected, *reasons, shortest, art, cover, book = out.splitlines()
    span = f"{min(scores):.0f} to {max(scores):.0f}"
    assert (code, first) == (0, f"3 mazes on {report['pages']} pages, scoring {span}. Seed: s")
    assert rejected.startswith(f"Passed over or improved {report['candidates_rejected']} too-easy")
    counts = [int(line.split()[0]) for line in reasons]
    assert counts == sorted(counts, reverse=True)
    assert sum(counts) == sum(sum(puzzle["rejected"].values()) for puzzle in report["puzzles"])
    assert shortest == "With several ways through, 1 maze scored on the shortest."
    assert art.startswith("Cover art of your own needs, in pixels: 2550 x 3300 as a front")
    assert [Path(cover), Path(book)] == [Path("output/a/a-cover.pdf"), Path("output/a/a.pdf")]
    quiet = [first, levels, rejected, shortest, art, cover, book]
    assert cli("build", "a.yaml")[1].splitlines() == quiet
    assert err.splitlines() == ["Making mazes (3)", *(f"warning: {w}" for w in report["warnings"])]
    assert "a.yaml:4: maze 3 has corridors of" in err


def test_lock_takes_a_seed_and_says_what_it_stored(cli, here):
    (here / "a.yaml").write_text("sections: [{count: 2, size: 5}]")
    assert cli("lock", "a.yaml", "--seed", 7)[1].startswith("Locked 2 mazes, 2 of them new")
    assert json.loads((here / "a.lock.json").read_bytes())["seed"] == "7"


def test_list_prints_one_name_a_line(cli):
    assert cli("list", "Printers")[1] == "home\ningramspark\nkdp\nlulu\n"


def test_new_refuses_an_unknown_template(cli, here):
    code, _, err = cli("new", "a.yaml", "--template", "kid")
    assert (code, list(here.iterdir()), 'Did you mean "kids"?' in err) == (2, [], True)


@pytest.mark.parametrize(
    ("arguments", "code"), [([], 0), (["build", "a.yaml", "--jobs", 0], 2), (["bild"], 2)]
)
def test_no_command_shows_help_and_a_wrong_one_is_bad_input(cli, arguments, code):
    with pytest.raises(SystemExit) as caught:
        cli(*arguments)
    assert caught.value.code == code
