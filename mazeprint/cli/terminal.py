"""What the command line prints while and after it works."""

import os
import re
import shlex
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from textwrap import TextWrapper
from typing import Any

from mazeprint.support.errors import plural

_WIDTH = 80  # Characters.


@contextmanager
def progress_display() -> Iterator[Callable[[str, int, int], None]]:
    """Give a function that shows progress: a bar on a terminal, or else a line for each stage."""
    if not sys.stderr.isatty():

        def announce(stage: str, done: int, total: int) -> None:
            """Print a stage's name when it begins."""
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


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def summary(report: dict[str, Any], *, verbose: bool) -> str:
    """Return the lines that tell the user what a build read and made."""
    from mazeprint.kinds.table import reported_kind
    from mazeprint.output.report import pages_as_pictures

    puzzles = report["puzzles"]
    scored = [puzzle for puzzle in puzzles if reported_kind(puzzle["kind"]).has_a_score]
    ends = dict.fromkeys(f"{pick(p['score'] for p in scored):.0f}" for pick in (min, max) if scored)
    scoring = f", scoring {' to '.join(ends)}" if ends else ""
    seed = f" Seed: {report['seed']}" if report["seed"] else ""
    lines = [
        *report["class_lists"],
        *report["question_lists"],
        *report["unasked"],
        *pages_as_pictures(report),
        f"{plural(len(puzzles), 'maze')} on {plural(report['pages'], 'page')}{scoring}.{seed}",
    ]
    if report["levels"]:
        lines += [_scale_in_words(report["levels"]), *report["other_levels"]]
    if rejected := report["candidates_rejected"]:
        lines.append(f"Passed over or improved {plural(rejected, 'too-easy maze')} on the way.")
    if verbose:
        reasons = sum((Counter(puzzle["rejected"]) for puzzle in puzzles), Counter[str]())
        lines += [f"{count:>7,}  {reason}" for reason, count in reasons.most_common()]
    if count := sum(puzzle["scored_on"] == "shortest route" for puzzle in scored):
        lines.append(f"With several ways through, {plural(count, 'maze')} scored on the shortest.")
    if report["cover"]:
        sizes = (f"{w} x {h} as a {key}" for key, (w, h) in report["cover"]["art_pixels"].items())
        lines.append(f"Cover art of your own needs, in pixels: {', or '.join(sizes)}.")
    return "\n".join([*lines, *report["reminders"]])


def _scale_in_words(levels: Mapping[str, Any]) -> str:
    """Return the sentence that says what the five levels mean in this book."""
    from mazeprint.score.scale import USUAL_SCALE

    if (levels["low"], levels["high"]) == USUAL_SCALE:
        expert = levels["from"]["expert"]
        return f"The five levels are the usual ones, with expert from a score of {expert:.0f}."
    most = f", up to a score of {levels['high']:.0f}" if levels["high"] >= 1 else ""
    if levels["locked"]:
        return f"The five levels span what they did when the book was locked{most}."
    return f"The five levels span the mazes that these pages can hold{most}."


def quoted_for_shell(path: object) -> str:
    text = str(path)
    if re.fullmatch(r"[\w./:@%+=,-]+", text.replace(os.sep, "/")):
        return text
    return shlex.quote(text) if re.search(r'["$`!]', text) else f'"{text}"'


def listing(tables: Mapping[str, Collection[str]]) -> str:
    """Return tables of names as text: one name a line for a single table, or else wrapped."""
    if len(tables) == 1:
        return "\n".join(*tables.values())
    wrap = TextWrapper(_WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    return "\n\n".join(f"{key}:\n{wrap.fill(', '.join(names))}" for key, names in tables.items())
