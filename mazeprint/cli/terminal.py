"""What the command line prints while and after it works."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from textwrap import fill
from typing import Any

from mazeprint.support.errors import plural

_WIDTH = 80


@contextmanager
def progress_display() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal; elsewhere, one plain line for each stage."""
    if not sys.stderr.isatty():

        def announce(stage: str, done: int, total: int) -> None:
            if done == 0:
                print(f"{stage} ({total})", file=sys.stderr, flush=True)

        yield announce
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    # No refresh thread: workers may be forked while the bar is showing.
    columns = "{task.description}", BarColumn(), MofNCompleteColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total, refresh=True
        )


def warn(report: dict[str, Any]) -> None:
    for warning in report["warnings"]:
        print(f"warning: {warning}", file=sys.stderr)


def summary(report: dict[str, Any]) -> str:
    puzzles = report["puzzles"]
    scores = dict.fromkeys(f"{pick(p['score'] for p in puzzles):.0f}" for pick in (min, max))
    reasons = sum((Counter(puzzle["rejected"]) for puzzle in puzzles), Counter[str]())
    seed = f" Seed: {report['seed']}" if report["seed"] else ""
    lines = [
        f"{plural(len(puzzles), 'maze')} on {plural(report['pages'], 'page')}, "
        f"scoring {' to '.join(scores)}.{seed}",
        f"Rejected or repaired {plural(report['candidates_rejected'], 'candidate')}"
        + (", for one or more of:" if reasons else "."),
        *(f"{count:>7,}  {reason}" for reason, count in reasons.most_common()),
    ]
    if count := sum(puzzle["scored_on"] == "shortest route" for puzzle in puzzles):
        lines.append(f"With several ways through, {plural(count, 'maze')} scored on the shortest.")
    if report["cover"]:
        lines.append(f"The cover is {report['cover']['file']}, in the same folder.")
    return "\n".join(lines)


def listing(tables: Mapping[str, Collection[str]]) -> str:
    """One table is one name a line, for scripts; several are wrapped under their headings."""
    if len(tables) == 1:
        return "\n".join(*tables.values())
    return "\n\n".join(
        f"{kind}:\n"
        + fill(
            ", ".join(names),
            _WIDTH,
            initial_indent="  ",
            subsequent_indent="  ",
            break_on_hyphens=False,
        )
        for kind, names in tables.items()
    )
