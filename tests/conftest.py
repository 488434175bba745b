import gc
import json
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from uuid import uuid4

import pytest
from pypdf import PdfReader

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.cli import main
from mazeprint.support.workers import Workers


def pytest_configure():
    gc.set_threshold(100_000)  # As the command line does: a maze is many objects, with no cycles.


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="store new reference pages")


@pytest.fixture(scope="session", autouse=True)
def spare_the_users_cache(tmp_path_factory):
    """For the fixtures that outlive a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAZEPRINT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """Each test starts with no cache, so that none depends on those before it."""
    folder = tmp_path_factory.getbasetemp() / "caches" / uuid4().hex
    monkeypatch.setenv("MAZEPRINT_CACHE", str(folder))
    return folder


@dataclass
class Built:
    folder: Path
    pdf: Path
    report: dict

    @property
    def puzzles(self):
        return self.report["puzzles"]

    @property
    def findings(self):
        return audit(self.folder, Workers())[1]

    @property
    def mazes(self):
        return json.loads((self.folder / "mazes.json").read_bytes())["mazes"]

    def text(self, page, file=None):
        reader = PdfReader(self.folder / file if file else self.pdf)
        return " ".join(reader.pages[page - 1].extract_text().split())


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def build(here):
    """Builds YAML text, or sections given as mappings. No PNGs, unless the config asks."""
    folders = count()

    def run(*sections, **settings):
        if isinstance(sections[0], str):
            quick = "" if "output:" in sections[0] else "\noutput: {formats: [pdf, json]}"
            source = here / "book.yaml"
            source.write_bytes((sections[0] + quick).encode())
        else:
            source = {"output": {"formats": ["pdf", "json"]}, **settings, "sections": sections}
        result = mazeprint.build(source, here / f"out{next(folders)}")
        return Built(result.folder, result.pdf, result.report)

    return run


@pytest.fixture
def refusal(build):
    """The message with which a build is refused."""

    def run(*sections, **settings):
        with pytest.raises(mazeprint.MazeprintError) as caught:
            build(*sections, **settings)
        return str(caught.value)

    return run


@pytest.fixture
def cli(here, capsys):
    """Runs a command, and gives its exit code, stdout and stderr."""

    def run(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run
