"""The manual against the product."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader
from support import PHOTO
from support.own_files import write_pdf, write_picture

import mazeprint

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    found = re.findall(rf"^( *)```{language}\n(.*?)^ *```", page(name), re.DOTALL | re.MULTILINE)
    return [re.sub(f"(?m)^{indent}", "", text) for indent, text in found]


def test_the_config_reference_has_exactly_the_schemas_keys(cli):
    schema = json.loads(cli("schema")[1])
    keys = [
        (name, key["description"])
        for model in (schema, *schema["$defs"].values())
        for name, key in model.get("anyOf", [model])[-1]["properties"].items()
    ]
    reference = page("config").split("## Top level")[1]
    rows = re.findall(r"^\| `(\w+)` \| (.*?)(?: \(`.*?`\))? \|", reference, re.MULTILINE)
    assert sorted(rows) == sorted(keys)


def test_the_worksheet_recipe_works_to_the_letter(cli, here):
    (here / "class.csv").write_text("Name,Level\nAva,\nZoë,beginner\n", "utf-8-sig")
    (here / "lesson.yaml").write_text(blocks("worksheets", "yaml")[-1], "utf-8")
    for command in "".join(blocks("worksheets", "sh")).splitlines():
        code, _, err = cli(
            *shlex.split(command)[1:], "--jobs" if "build" in command else "--seed", 1
        )
        assert code == 0 and "warning" not in err
    assert len(PdfReader("sheets.pdf").pages) == 2
    assert len(PdfReader("output/lesson/lesson.pdf").pages) == 6
    assert (here / "sheets-solutions.pdf").exists()


@pytest.mark.long
def test_the_publishing_example_builds(build):
    built = build(blocks("publishing", "yaml")[0])
    assert (built.report["warnings"], built.report["cover"]["file"]) == ([], "book-cover.pdf")


def test_the_api_page_runs_and_names_the_whole_api(here, capsys):
    exec(blocks("api", "python")[0], {})
    assert "mazes.pdf" in capsys.readouterr().out
    assert sorted(re.findall(r"^\| `(\w+)", page("api"), re.MULTILINE)) == sorted(mazeprint.__all__)
    assert all(callable(getattr(mazeprint, name)) for name in mazeprint.__all__)


def test_the_formats_page_names_every_key(build):
    built = build({"size": 5})
    stored = json.loads((built.folder / "mazes.json").read_bytes())
    keys = {
        *built.report,
        *built.puzzles[0],
        *built.puzzles[0]["exits"][0],
        *stored,
        *built.mazes[0],
    }
    assert keys <= set(re.findall(r"`(\w+)`", page("formats")))


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("heading", ["sections", "trail", "page", "style", "solutions", "output"])
def test_writing_a_default_from_the_manual_changes_nothing(here, heading):
    def loaded(written):
        section = {"sections": written, "trail": {"trail": written}}.get(heading)
        settings = {heading: written} if section is None else {}
        book = mazeprint.load({"template": "bare.yaml", "sections": [section or {}], **settings})
        return re.sub(r"\d+(\.\d+)?", lambda n: f"{float(n[0]):.3f}", repr(book.config))

    (here / "bare.yaml").write_text("")
    table = page("config").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    defaults = re.findall(r"^\| `(\w+)` \|.*\| `?([^|`]+?)`? \|$", table, re.MULTILINE)
    assert len(defaults) >= 2
    for key, default in defaults:
        assert loaded({key: default.split(", ") if ", " in default else default}) == loaded({}), key


@pytest.mark.long
def test_the_example_of_the_kinds_builds(build, here):
    shutil.copy(PHOTO, here / "dog.jpg")
    built = build(blocks("kinds", "yaml")[0])
    assert (built.report["warnings"], built.findings) == ([], [])


@pytest.mark.long
@pytest.mark.parametrize(
    "config", blocks("recipes", "yaml") + blocks("pages", "yaml"), ids=lambda c: c[7:18]
)
def test_each_recipe_builds_with_no_warning(build, cli, here, config):
    write_pdf(here / "story.pdf")
    write_picture(here / "also-by.png")
    (here / "volume-1.yaml").write_text("sections: {size: 5}")
    cli("lock", "volume-1.yaml")
    built = build(config)
    assert (built.report["warnings"], built.findings) == ([], [])
