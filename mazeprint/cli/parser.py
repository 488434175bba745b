"""The commands, their flags and their help."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path

import yaml

from mazeprint.cli import commands
from mazeprint.support.processes import core_count

_HIGHEST_PORT = 65535
_MAZE_EXAMPLES = (
    "-o maze.pdf",
    "-o maze.pdf --template kids --difficulty beginner",
    "-o owl.pdf --art owl",
    "-o ocean.pdf --template kids --theme ocean --count 6",
    "-o heart.svg --shape heart --grid contour --size 25",
    "-o class.pdf --template worksheet --names class.csv --difficulty easy",
)
_MAZE_FLAGS = {
    "shape": "a name from `mazeprint list shapes`, a picture, or a tile file",
    "art": "a picture for the maze to run through: see `mazeprint list art`, or give a file",
    "theme": "dresses the page: see `mazeprint list themes`, or give a file",
    "skin": "draw the maze as a place, such as hedge or street: see `mazeprint list skins`",
    "ways": "walls, or paths for winding roads",
    "ink": "color, or black for line art",
    "text": "words to use as the shape",
    "grid": "square, hex, triangle, contour, organic or tiles",
    "algorithm": "see `mazeprint list algorithms`",
    "size": "such as 20x26, or fill (default: set by the difficulty and the page)",
    "corridor": "the least width of a corridor, such as 8mm",
    "difficulty": "beginner, easy, medium, hard, expert, a score, or a ramp: 'easy to hard'",
    "entrances": "a count, or places such as left,top",
    "exits": "a count, or places such as center",
    "connect": "one or all",
    "loops": "the share of dead ends to open, from 0 to 1",
    "count": "how many mazes",
    "per-page": "1, 2, 4 or 6",
    "template": "book, worksheet, kids, large-print, card or poster",
    "page": "letter, a4, or a size such as 6x9in",
    "title": "for a worksheet or a card",
    "subtitle": "likewise",
    "caption": "a line above the maze. Here, and in --title and other text, {name} is a pupil's",
    "names": "a class list (.xlsx, .csv or .txt), or names with commas between",
    "column": "the heading or letter of the names in that list; give it twice to join two",
    "level-column": "the same for the levels, or none",
    "levels": "the level for each of your own marks, such as '1: beginner, 2: hard'; or scores",
    "sheet": "the sheet of a spreadsheet that has the list",
    "language": "en, de, fr, es, it, pt or nl",
    "solutions": "appendix (in the PDF), separate (a second file) or none",
    "key": "drawn, or list for the answers in words",
    "seed": "repeats an earlier maze (default: a new one each time)",
}


def _parse_job_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _parse_port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise ArgumentTypeError(f"give a whole number, up to {_HIGHEST_PORT}")
    return int(text)


class _Parser(ArgumentParser):
    def parse_command(self, arguments: Sequence[str]) -> Namespace:
        """Parse the arguments, and suggest quotes where stray words look like one text."""
        options, extra = self.parse_known_args(arguments)
        if extra:
            hint = ""
            if not extra[0].startswith("-"):
                start = max(0, arguments.index(extra[0]) - 1)
                words = takewhile(lambda word: not word.startswith("-"), arguments[start + 1 :])
                hint = f'. Put text with spaces in quotes: "{" ".join([arguments[start], *words])}"'
            self.error(f"unrecognized arguments: {' '.join(extra)}{hint}")
        return options


def _add_flags_of_kinds(maze: ArgumentParser) -> None:
    """Add the flags and examples in each kind's flags.yaml to `mazeprint maze`."""
    # They are data, with argparse's own options, so that --help need not import the kinds.
    for path in sorted(Path(__file__).parents[1].glob("kinds/*/flags.yaml")):
        own = yaml.safe_load(path.read_bytes())
        group = maze.add_argument_group(**own["group"]) if "group" in own else maze
        for name, options in own["flags"].items():
            group.add_argument(f"--{name.replace('_', '-')}", **own.get("for_all", {}), **options)
        examples = (f"\n  mazeprint maze {example}" for example in own.get("examples", ()))
        maze.epilog = "".join([maze.epilog or "", *examples])


def make_parser(wanted: str) -> _Parser:
    """Return the parser. What is slow to add is added only for the `wanted` command."""
    parser = _Parser(
        prog="mazeprint",
        description="Print-ready maze books and worksheets.",
        epilog="examples:\n"
        "  mazeprint studio\n"
        "  mazeprint maze -o maze.pdf --template kids --shape duck\n"
        "  mazeprint new book.yaml\n"
        "  mazeprint build book.yaml",
        formatter_class=RawDescriptionHelpFormatter,
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[Namespace], int | None], does: str, *examples: str
    ) -> ArgumentParser:
        """Add a command with its help and its examples, and return its parser."""
        epilog = "examples:" + "".join(f"\n  mazeprint {name} {example}" for example in examples)
        sub = subparsers.add_parser(
            name,
            help=does,
            description=does,
            epilog=epilog,
            formatter_class=parser.formatter_class,
            allow_abbrev=False,
        )
        sub.set_defaults(run=run)
        return sub

    studio = command(
        "studio", commands.run_studio, "make a book in your browser, with no YAML", "", "book.yaml"
    )
    studio.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=Path(),
        help="a config, or a folder of them (default: this folder)",
    )
    studio.add_argument(
        "--port", type=_parse_port, default=0, metavar="N", help="default: any that is free"
    )
    studio.add_argument("--no-browser", action="store_true", help="only print the address")

    build = command(
        "build",
        commands.run_build,
        "build a book from a YAML config",
        "book.yaml",
        "book.yaml -o print",
    )
    build.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="default: output/<config's name>"
    )
    build.add_argument(
        "--jobs",
        type=_parse_job_count,
        default=core_count(),
        metavar="N",
        help="cores to use (default: all)",
    )

    maze = command("maze", commands.run_maze, "make mazes with no config", *_MAZE_EXAMPLES)
    maze.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="ends in .pdf, .png, .svg, .txt or .json",
    )
    for flag, meaning in _MAZE_FLAGS.items():
        maze.add_argument(
            f"--{flag}", help=meaning, action="append" if flag == "column" else "store"
        )
    if wanted == "maze":
        _add_flags_of_kinds(maze)

    new = command(
        "new",
        commands.run_new,
        "write a starter config",
        "book.yaml",
        "class.yaml --template worksheet",
    )
    new.add_argument("file", type=Path)
    new.add_argument("--template", default="book", metavar="NAME", help=_MAZE_FLAGS["template"])

    check = command("check", commands.run_check, "prove a built book from its PDF", "output/book")
    check.add_argument("folder", type=Path, metavar="DIR")

    lock = command(
        "lock", commands.run_lock, "store a book's mazes, for later editions", "book.yaml"
    )
    for each in build, lock:
        each.add_argument("config", type=Path)
        each.add_argument("--seed", metavar="N", help="overrides the config's seed")
    for each in build, maze:
        each.add_argument("--verbose", action="store_true", help="say why mazes were passed over")
    for each in build, maze, lock:
        each.add_argument(
            "--no-cache", action="store_true", help="neither reuse nor keep what builds have made"
        )

    solve = command(
        "solve", commands.run_solve, "print a text maze with its solution marked", "maze.txt"
    )
    solve.add_argument("maze", type=Path)

    listing = command(
        "list", commands.run_list, "show the built-in names", "shapes", "art sea", "art kids farm"
    )
    table = listing.add_argument("table", nargs="?", type=str.lower)
    if wanted == "list":
        from mazeprint.pipeline.load import tables

        table.choices = list(tables())
    listing.add_argument(
        "words", nargs="*", metavar="WORD", help="lists only what has all of these"
    )

    command(
        "schema",
        commands.run_schema,
        "print the config's JSON Schema, for editors",
        "> mazeprint.json",
    )
    return parser
