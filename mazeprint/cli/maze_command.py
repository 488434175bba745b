"""`mazeprint maze`: flags become a config, and the usual build becomes a single file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mazeprint.config.book import Config
from mazeprint.config.section import Section
from mazeprint.output.folder import scratch_in, writing
from mazeprint.pipeline.build import BuildResult, build
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.workers import Progress

_FORMATS = ("pdf", "png", "svg", "txt", "json")


def build_file(
    target: Path, flags: Mapping[str, Any], jobs: int, progress: Progress
) -> tuple[dict[str, Any], list[Path]]:
    """Returns the report and the files written. Several pictures are numbered: maze-001.png."""
    kind = target.suffix.lower().removeprefix(".")
    if kind not in _FORMATS:
        endings = ", ".join(f".{name}" for name in _FORMATS)
        raise MazeprintError(Problem(f"the name must end in one of {endings}.", str(target)))
    with writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch_in(target.parent) as scratch:
            result = build(_config(flags, kind), scratch, jobs=jobs, progress=progress)
            files = []
            for ending, sources in _outputs(result, kind).items():
                for number, source in enumerate(sources, 1):
                    numbered = f"-{number:03}" if len(sources) > 1 else ""
                    files.append(
                        source.replace(target.with_stem(f"{target.stem}{ending}{numbered}"))
                    )
    return result.report, files


def _config(flags: Mapping[str, Any], kind: str) -> dict[str, Any]:
    section = {
        key: value for key, value in flags.items() if key in Section.model_fields and key != "title"
    }
    for key in section.keys() & {"shape", "grid", "entrances", "exits"}:
        if "," in section[key]:
            section[key] = section[key].split(",")
    if "text" in flags:
        section["shape"] = {"text": flags["text"]}
    if kind == "txt":
        section.setdefault("grid", "tiles")
    config = {key: value for key, value in flags.items() if key in Config.model_fields}
    place = flags.get("solutions", None if kind == "pdf" else "none")
    if kind != "pdf" and str(place).lower() == "appendix":
        place = "separate"
    alone = flags.get("count", "1") == "1" and "names" not in flags
    solutions = {"place": place, "per_page": 1 if alone else None}
    fixed = {
        "front": [],
        "sections": [section],
        "solutions": solutions,
        "output": {"formats": [kind]},
    }
    return {"seed": "random"} | config | fixed


def _outputs(result: BuildResult, kind: str) -> dict[str, list[Path]]:
    """The built files, by what their names should end in. The key is listed first."""
    folder = result.folder
    if kind == "json":
        return {"": [folder / "mazes.json"]}
    if kind == "pdf":
        return {"-solutions": list(folder.glob("*-solutions.pdf")), "": [result.pdf]}
    files = sorted((folder / kind).iterdir(), key=lambda path: (len(path.name), path.name))
    keys = [path for path in files if "solution" in path.name]
    wanted = result.report["puzzles"][0]["solution"] is not None
    return {"-solutions": keys if wanted else [], "": [path for path in files if path not in keys]}
