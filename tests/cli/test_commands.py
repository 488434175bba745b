import json
import re
import subprocess
import sys

import jsonschema
import pytest
import yaml
from pypdf import PdfReader
from support import CONFIGS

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
    assert sorted(path.name for path in here.iterdir()) == files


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
