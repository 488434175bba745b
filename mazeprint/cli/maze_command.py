"""`mazeprint maze`: flags become a config, and the usual build becomes a single file."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from mazeprint.book.with_kinds import ConfigWithKinds, SectionWithKinds
from mazeprint.grids.catalogue import GRID_TYPES
from mazeprint.kinds.table import KINDS
from mazeprint.output import names
from mazeprint.output.folder import ours_among, put_in_place, refuse_to_overwrite_inputs
from mazeprint.output.safe_writing import scratch_in, writing
from mazeprint.pipeline.build import build
from mazeprint.pipeline.load import load
from mazeprint.puzzles.kind import MazeCommand
from mazeprint.support.errors import MazeprintError, Problem, plural
from mazeprint.support.workers import Progress

_FORMATS = ("pdf", "png", "svg", "txt", "json")
_OF_A_CLASS_LIST = "column", "level_column", "levels", "sheet"
_OF_THE_STYLE = "ink", "ways", "skin"
_LETTERS_IN_A_LONG_WORD = 3


def build_file(
    target: Path, flags: Mapping[str, Any], jobs: int, progress: Progress, *, cache: bool
) -> tuple[dict[str, Any], list[Path]]:
    """Build what the flags ask for into one file, and return the report and the files written.

    Several pictures are numbered, as in maze-001.png.
    """
    file_type = target.suffix.lower().removeprefix(".")
    if file_type not in _FORMATS:
        endings = ", ".join(f".{name}" for name in _FORMATS)
        raise MazeprintError(Problem(f"the name must end in one of {endings}.", str(target)))
    book = load(_config(flags, file_type))
    refuse_to_overwrite_inputs([target], book.input_files)
    with writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch_in(target.parent) as scratch:
            report = build(book, scratch, jobs=jobs, progress=progress, cache=cache).report
            sources = {}
            for print_file, built in _built_files(report, book.stem, file_type).items():
                stem = names.of_print_file(target.stem, print_file)
                for number, source in enumerate(built, 1):
                    name = names.numbered(stem, number) if len(built) > 1 else stem
                    sources[target.with_stem(name)] = scratch / source
            put_in_place(target, sources, scratch, book.input_files)
        report["warnings"] += map(str, _left_over(target, list(sources)))
    return report, list(sources)


def _left_over(target: Path, written: list[Path]) -> list[Problem]:
    """Warn of an earlier run's key or further pages, which would pass for this one's."""
    stems = "|".join(re.escape(names.of_print_file(target.stem, v)) for v in ("main", "solutions"))
    pattern = re.compile(rf"({stems})(-\d{{3}})?{re.escape(target.suffix)}")
    alike = sorted(
        path
        for path in target.parent.iterdir()
        if pattern.fullmatch(path.name) and path not in written
    )
    stale = []
    with suppress(OSError):  # The new files are in place, so this is no reason to fail.
        ours = ours_among(alike)
        stale = [path for path in alike if path in ours or path == target]
    if not stale:
        return []
    message = "is left from an earlier run, and does not go with the new mazes. Delete it"
    others = f", and {plural(len(stale) - 1, 'other')} named like it." if stale[1:] else "."
    return [Problem(message + others, str(stale[0]))]


def _built_files(report: dict[str, Any], stem: str, file_type: str) -> dict[str, list[str]]:
    """Return the names of a build's files of one type, for the separate key and the puzzles."""
    puzzles = report["puzzles"]
    keys = [key for puzzle in puzzles if (key := puzzle["solution"] or puzzle["listed"])]
    if file_type == "json":
        return {"main": [names.MAZES]}
    if file_type == "pdf":
        main = names.pdf(stem)
        return {"solutions": list({key["file"] for key in keys} - {main}), "main": [main]}
    if file_type == "png":
        pages = {
            "solutions": max((key["page"] for key in keys), default=0),
            "main": report["pages"],
        }
        return {
            print_file: [names.page_png(print_file, page) for page in range(1, count + 1)]
            for print_file, count in pages.items()
        }
    numbers = [
        p["number"] for p in puzzles if file_type == "svg" or GRID_TYPES[p["grid"]].is_blocked
    ]
    return {
        "solutions": [names.one_maze(file_type, number, solved=True) for number in numbers if keys],
        "main": [names.one_maze(file_type, number) for number in numbers],
    }


def _config(flags: Mapping[str, Any], file_type: str) -> dict[str, Any]:
    """Return the config that the flags of `mazeprint maze` stand for."""
    section = {
        key: value
        for key, value in flags.items()
        if key in SectionWithKinds.model_fields and key not in ConfigWithKinds.model_fields
    }
    for key in section.keys() & {"shape", "grid", "algorithm", "entrances", "exits"}:
        if "," in section[key]:
            section[key] = section[key].split(",")
    if len(ends := re.split(r"\s+to\s+", flags.get("difficulty", ""))) == 2:
        section["difficulty"] = {"from": ends[0], "to": ends[1]}
    if "text" in flags:
        section["shape"] = {"text": flags["text"]}
    if "art" in flags:
        if flags.keys() & {"shape", "text"}:
            raise MazeprintError(Problem("--art sets the shape. Remove --shape and --text."))
        if file_type == "txt":
            raise MazeprintError(Problem("a .txt file cannot hold --art. Use .pdf, .png or .svg."))
        pictures = [flags["art"]] if Path(flags["art"]).is_file() else flags["art"].split(",")
        section["shape"] = [{"art": name} for name in pictures]
    if file_type == "txt":
        section.setdefault("grid", "tiles")
    config = {key: value for key, value in flags.items() if key in ConfigWithKinds.model_fields}
    if in_the_list := {key: flags[key] for key in _OF_A_CLASS_LIST if key in flags}:
        if "names" not in flags:
            raise MazeprintError(Problem("--column and --sheet are for a list. Add --names FILE."))
        config["names"] = {"name": flags["names"], **in_the_list}
    if style := {key: flags[key] for key in _OF_THE_STYLE if key in flags}:
        config["style"] = style
    place = flags.get("solutions", None if file_type == "pdf" else "none")
    if file_type != "pdf" and str(place).lower() == "appendix":
        place = "separate"
    alone = flags.get("count", "1") == "1" and "names" not in flags
    solutions = {"place": place, "per_page": 1 if alone else None, "form": flags.get("key")}
    fixed = {
        "front": [],
        "sections": [section],
        "solutions": solutions,
        "output": {"formats": [file_type]},
    }
    command = MazeCommand(flags, {"seed": "random"} | config | fixed, section)
    words = flags.get("text", "").split()
    if len(words) == 1 and len(words[0]) >= _LETTERS_IN_A_LONG_WORD:
        command.prefer_landscape()  # One word would leave most of an upright page empty.
    for apply_flags in dict.fromkeys(kind.apply_flags for kind in KINDS):  # Some share one.
        apply_flags(command)
    return command.config
