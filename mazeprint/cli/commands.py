"""What each command does. Each imports what it needs, so that --help is quick."""

import json
import os
import sys
from argparse import Namespace

from mazeprint.cli import terminal
from mazeprint.support.errors import plural
from mazeprint.support.files import bundled

FAILED_CHECK, BAD_INPUT, INTERRUPTED = 1, 2, 130


def run_build(options: Namespace) -> None:
    from mazeprint.pipeline.build import build
    from mazeprint.pipeline.load import load

    book = load(options.config, seed=options.seed)
    with terminal.progress_display() as progress:
        result = build(book, options.output, jobs=options.jobs, progress=progress)
    terminal.warn(result.report)
    print(terminal.summary(result.report), result.pdf, sep="\n")


def run_maze(options: Namespace) -> None:
    from mazeprint.cli.maze_command import build_file

    flags = {name: value for name, value in vars(options).items() if value is not None}
    with terminal.progress_display() as progress:
        report, files = build_file(options.output, flags, cores(), progress)
    terminal.warn(report)
    print(terminal.summary(report), *files, sep="\n")


def run_check(options: Namespace) -> int:
    from mazeprint.check.audit import audit
    from mazeprint.support.workers import Workers

    with terminal.progress_display() as progress, Workers(cores(), progress) as workers:
        report, findings = audit(options.folder, workers)
    if findings:
        print(*findings, f"{plural(len(findings), 'finding')}.", sep="\n")
        return FAILED_CHECK
    rules = (
        ""
        if report.printer.name == "home"
        else f" The files meet the published rules of {report.printer.name}."
    )
    print(f"{plural(len(report.puzzles), 'maze')} proved from the printed pages.{rules}")
    return 0


def run_lock(options: Namespace) -> None:
    from mazeprint.pipeline.load import load
    from mazeprint.pipeline.lock import write_lock
    from mazeprint.support.workers import Workers

    book = load(options.config, seed=options.seed)
    with terminal.progress_display() as progress, Workers(cores(), progress) as workers:
        path, kept, made = write_lock(book, workers)
    print(
        f"Locked {plural(kept + made, 'maze')}, {made:,} of them new. Keep this with the config:",
        path,
        sep="\n",
    )


def run_new(options: Namespace) -> None:
    from mazeprint.cli.new_command import write_starter

    write_starter(options.file, options.template)
    print(f"Wrote {options.file}. Edit it, then run: mazeprint build {options.file}")


def run_schema(_: Namespace) -> None:
    from mazeprint.config.schema import json_schema
    from mazeprint.pipeline.load import tables
    from mazeprint.puzzles.with_kinds import ConfigWithKinds

    print(json.dumps(json_schema(ConfigWithKinds, tables()), indent=2))


def run_solve(options: Namespace) -> None:
    from mazeprint.maze.blocks import marked, tile_maze
    from mazeprint.shapes.tiles import read_tiles

    print(marked(tile_maze(read_tiles(options.maze))).text(), end="")


def run_list(options: Namespace) -> None:
    from mazeprint.pipeline.load import tables

    print(terminal.listing({k: v for k, v in tables().items() if options.kind in (k, None)}))
    if options.kind in (None, "templates", "printers", "languages"):
        print(f"\nTo change one, copy its file from {bundled()}", file=sys.stderr)


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
