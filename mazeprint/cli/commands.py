"""What each command does. Each imports what it needs, so that --help is quick."""

import json
import sys
from argparse import Namespace

from mazeprint.cli import terminal
from mazeprint.support.errors import plural
from mazeprint.support.files import bundled
from mazeprint.support.processes import cores

FAILED_CHECK, BAD_INPUT, INTERRUPTED = 1, 2, 130


def run_build(options: Namespace) -> None:
    from mazeprint.pipeline.build import build
    from mazeprint.pipeline.load import load

    book = load(options.config, seed=options.seed)
    with terminal.progress_display() as progress:
        result = build(
            book, options.output, jobs=options.jobs, progress=progress, cache=not options.no_cache
        )
    terminal.warn(result.report["warnings"])
    # The book itself is the last line, for scripts.
    others = [result.folder / name for name in result.report["pdfs"] if name != result.pdf.name]
    print(terminal.summary(result.report, verbose=options.verbose), *others, result.pdf, sep="\n")


def run_maze(options: Namespace) -> None:
    from mazeprint.cli.maze_command import build_file

    flags = {name: value for name, value in vars(options).items() if value is not None}
    with terminal.progress_display() as progress:
        report, files = build_file(
            options.output, flags, cores(), progress, cache=not options.no_cache
        )
    terminal.warn(report["warnings"])
    print(terminal.summary(report, verbose=options.verbose), *files, sep="\n")


def run_check(options: Namespace) -> int:
    from mazeprint.check.audit import audit, what_passed
    from mazeprint.support.workers import Workers

    with terminal.progress_display() as progress, Workers(cores(), progress) as workers:
        report, findings = audit(options.folder, workers)
    if findings:
        print(*findings, f"{plural(len(findings), 'finding')}.", sep="\n")
        return FAILED_CHECK
    print(what_passed(report, options.folder))
    return 0


def run_lock(options: Namespace) -> None:
    from mazeprint.book.feedback import question_file_lines
    from mazeprint.pipeline.cache import caching
    from mazeprint.pipeline.load import load
    from mazeprint.pipeline.lock import write_lock
    from mazeprint.support.workers import Workers

    book = load(options.config, seed=options.seed)
    with (
        caching(not options.no_cache),
        terminal.progress_display() as progress,
        Workers(cores(), progress) as workers,
    ):
        path, order_list, earlier, warnings = write_lock(book, workers)
    terminal.warn([*book.warnings, *warnings])
    lines = [*book.class_lists, *question_file_lines(book, book.maze_sections)]
    lines += [f"Dropped {mazes}." for mazes in order_list.unused]
    if earlier:
        lines.append(f"The earlier lock is kept as {earlier}.")
    total, new = len(order_list.orders), len(order_list.orders) - len(order_list.kept)
    lines.append(f"Locked {plural(total, 'maze')}, {new:,} of them new. Keep this with the config:")
    print(*lines, path, sep="\n")


def run_new(options: Namespace) -> None:
    from mazeprint.cli.new_command import write_starter

    write_starter(options.file, options.template)
    command = f"mazeprint build {terminal.as_argument(options.file)}"
    print(f"Wrote {options.file}. Edit it, then run: {command}")


def run_studio(options: Namespace) -> None:
    from mazeprint.cli.studio_command import open_studio

    open_studio(options.file, options.port, with_browser=not options.no_browser)


def run_schema(_: Namespace) -> None:
    from mazeprint.book.with_kinds import ConfigWithKinds
    from mazeprint.config.fields import json_schema
    from mazeprint.pipeline.load import tables

    print(json.dumps(json_schema(ConfigWithKinds, tables()), indent=2))


def run_solve(options: Namespace) -> None:
    from mazeprint.maze.tiles import marked, tile_maze
    from mazeprint.shapes.tile_files import read_tiles

    print(marked(tile_maze(read_tiles(options.maze))).text(), end="")


def run_list(options: Namespace) -> None:
    from mazeprint.cli.list_command import matching
    from mazeprint.pipeline.load import tables

    wanted = {k: v for k, v in tables().items() if options.kind in (k, None)}
    if options.words:
        wanted = {options.kind: matching(options.kind, wanted[options.kind], options.words)}
    print(terminal.listing(wanted))
    if options.kind in (None, "themes", "templates", "printers", "languages"):
        print(f"\nTo change one, copy its file from {bundled()}", file=sys.stderr)
