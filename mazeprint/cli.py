"""Flags in, messages out. Each command imports what it needs, so that --help is quick."""

import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path

from mazeprint import terminal
from mazeprint.errors import MazeprintError

FAILED_CHECK, BAD_INPUT, INTERRUPTED = 1, 2, 130
_LISTS = ("shapes", "grids", "algorithms", "pictures")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return options.run(options) or 0
    except MazeprintError as error:
        print("\n".join(f"error: {line}" for line in str(error).split("\n")), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("Interrupted. Any earlier output is as it was.", file=sys.stderr)
        return INTERRUPTED
    finally:
        signal.signal(signal.SIGTERM, on_terminate)


def _build(options: Namespace) -> None:
    from mazeprint.build import build
    from mazeprint.loading import load

    book = load(options.config, seed=options.seed)
    with terminal.progress_display() as progress:
        result = build(book, options.output, jobs=options.jobs, progress=progress)
    terminal.warn(result.report)
    print(terminal.summary(result.report), result.pdf, sep="\n")


def _solve(options: Namespace) -> None:
    from mazeprint.maze.blocks import marked, tile_maze
    from mazeprint.shapes.tiles import read_tiles

    print(marked(tile_maze(read_tiles(options.maze))).text(), end="")


def _list(options: Namespace) -> None:
    from mazeprint.loading import tables

    print(terminal.listing({k: v for k, v in tables().items() if options.kind in (k, None)}))


def _jobs(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="mazeprint",
        description="Print-ready maze books and worksheets.",
        epilog="examples:\n  mazeprint build book.yaml",
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[Namespace], int | None], does: str, *examples: str
    ) -> ArgumentParser:
        epilog = "examples:" + "".join(f"\n  mazeprint {name} {example}" for example in examples)
        sub = commands.add_parser(
            name,
            help=does,
            description=does,
            epilog=epilog,
            formatter_class=parser.formatter_class,
            allow_abbrev=False,
        )
        sub.set_defaults(run=run)
        return sub

    build = command(
        "build", _build, "build a book from a YAML config", "book.yaml", "book.yaml -o print"
    )
    build.add_argument("config", type=Path)
    build.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="default: output/<config's name>"
    )
    build.add_argument(
        "--jobs", type=_jobs, default=_cores(), metavar="N", help="cores to use (default: all)"
    )
    build.add_argument("--seed", metavar="N", help="overrides the config's seed")

    solve = command("solve", _solve, "print a tile maze with its solution marked", "maze.txt")
    solve.add_argument("maze", type=Path)

    listing = command("list", _list, "show the built-in names", "shapes")
    listing.add_argument("kind", nargs="?", type=str.lower, choices=_LISTS)
    return parser
