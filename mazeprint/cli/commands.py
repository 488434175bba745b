"""What each command does. Each imports what it needs, so that --help is quick."""

import json
import secrets
import sys
from argparse import Namespace
from string import Template

from mazeprint.cli import terminal
from mazeprint.support.errors import MazeprintError, Problem, plural, quoted, suggestion
from mazeprint.support.files import bundled, bundled_names
from mazeprint.support.processes import core_count

# Exit codes.
FAILED_CHECK = 1
BAD_INPUT = 2
INTERRUPTED = 130


def run_build(options: Namespace) -> None:
    """Build a book from its config, and print its warnings, its summary and its files."""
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
    """Make mazes from flags alone, and print a summary and the files written."""
    from mazeprint.cli.maze_command import build_file

    flags = {name: value for name, value in vars(options).items() if value is not None}
    with terminal.progress_display() as progress:
        report, files = build_file(
            options.output, flags, core_count(), progress, cache=not options.no_cache
        )
    terminal.warn(report["warnings"])
    print(terminal.summary(report, verbose=options.verbose), *files, sep="\n")


def run_check(options: Namespace) -> int:
    from mazeprint.check.audit import audit, what_passed
    from mazeprint.support.workers import Workers

    with terminal.progress_display() as progress, Workers(core_count(), progress) as workers:
        report, findings = audit(options.folder, workers)
    if findings:
        print(*findings, f"{plural(len(findings), 'finding')}.", sep="\n")
        return FAILED_CHECK
    print(what_passed(report, options.folder))
    return 0


def run_lock(options: Namespace) -> None:
    """Store a book's mazes beside its config, and say what is new or dropped."""
    from mazeprint.book.feedback import question_file_lines
    from mazeprint.pipeline.cache import caching
    from mazeprint.pipeline.load import load
    from mazeprint.pipeline.lock import write_lock
    from mazeprint.support.workers import Workers

    book = load(options.config, seed=options.seed)
    with (
        caching(not options.no_cache),
        terminal.progress_display() as progress,
        Workers(core_count(), progress) as workers,
    ):
        path, order_list, earlier, warnings = write_lock(book, workers)
    terminal.warn([*book.warnings, *warnings])
    lines = [*book.class_lists, *question_file_lines(book, book.maze_section_indices)]
    lines += [f"Dropped {mazes}." for mazes in order_list.unused]
    if earlier:
        lines.append(f"The earlier lock is kept as {earlier}.")
    total, new = len(order_list.orders), len(order_list.orders) - len(order_list.kept)
    lines.append(f"Locked {plural(total, 'maze')}, {new:,} of them new. Keep this with the config:")
    print(*lines, path, sep="\n")


def run_new(options: Namespace) -> None:
    """Write a commented config for a template to a new file, and say how to build it."""
    from mazeprint.output.safe_writing import write_new

    name, known = options.template.lower(), bundled_names()
    if name not in known:
        message = f"{quoted(options.template)} is no template. {suggestion(name, known)}"
        raise MazeprintError(Problem(message))
    head, own, usual = (bundled("starters", f"{stem}.txt") for stem in ("head", name, "book"))
    text = Template(head.read_text("utf-8") + (own if own.exists() else usual).read_text("utf-8"))
    write_new(options.file, text.substitute(template=name, seed=secrets.token_hex(4)).encode())
    command = f"mazeprint build {terminal.quoted_for_shell(options.file)}"
    print(f"Wrote {options.file}. Edit it, then run: {command}")


def run_studio(options: Namespace) -> None:
    """Serve the studio until Ctrl-C."""
    from mazeprint.cli.studio_command import open_studio

    open_studio(options.file, options.port, with_browser=not options.no_browser)


def run_schema(_: Namespace) -> None:
    from mazeprint.book.with_kinds import ConfigWithKinds
    from mazeprint.config.fields import json_schema
    from mazeprint.pipeline.load import tables

    print(json.dumps(json_schema(ConfigWithKinds, tables()), indent=2))


def run_solve(options: Namespace) -> None:
    """Print a text maze with its solution marked."""
    from mazeprint.maze.tiles import marked, tile_maze
    from mazeprint.shapes.tile_files import read_tiles

    print(marked(tile_maze(read_tiles(options.maze))).text(), end="")


def run_list(options: Namespace) -> None:
    """Print the built-in names, or those of one table that match some words."""
    from mazeprint.cli.list_command import matching
    from mazeprint.pipeline.load import tables

    wanted = {k: v for k, v in tables().items() if options.table in (k, None)}
    if options.words:
        wanted = {options.table: matching(options.table, wanted[options.table], options.words)}
    print(terminal.listing(wanted))
    if options.table in (None, "themes", "skins", "templates", "printers", "languages"):
        print(f"\nTo change one, copy its file from {bundled()}", file=sys.stderr)
