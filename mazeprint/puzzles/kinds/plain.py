"""Find the way through. Every puzzle is this, and the other kinds are laid over it."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple, Self

from mazeprint.config.gates import CENTER, Place
from mazeprint.config.labels import fill_in
from mazeprint.config.section import Section
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kinds.kind import Kind, Words
from mazeprint.puzzles.printed import Marks, Task
from mazeprint.puzzles.spec import MazeSpec

_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]


class Wording(NamedTuple):
    """What the user wrote that bears on a plain maze's words."""

    entrances: tuple[Place, ...] = ()
    exits: tuple[Place, ...] = ()
    has_caption: bool = False


class PlainKind(Kind[Wording]):
    key = ""  # It needs none.

    @classmethod
    def is_in(cls, section: Section) -> bool:
        return True

    @classmethod
    def entries(cls, section: Section) -> tuple[Wording, ...]:
        return tuple(Wording(section.entrances, section.exits, bool(c)) for c in section.caption)

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        return []

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        # A tile file has gates of its own, to which the section's labels do not apply.
        wording = Wording() if spec.source.tiles else self.value
        task = gate_task(task, spec.gate_counts, labels, wording)
        if spec.gate_counts != (1, 1) and spec.connect_all:
            return replace(task, instruction=labels["all_connect"])
        if spec.gate_counts == (1, 1) and spec.has_center_gate and not self.value.has_caption:
            label = "to_center" if CENTER in spec.exits else "from_center"
            return replace(task, instruction=labels[label])
        return task

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        answer = gate_answer(maze, task.entrance_labels, marks.exit_labels, labels)
        return replace(marks, gate_answer=answer)

    def example(self, labels: Words) -> Self:
        return type(self)(Wording())


def gate_task(task: Task, counts: tuple[int, int], labels: Words, wording: Wording) -> Task:
    """Letters for entrances and numbers for exits, and the question which of them are true."""
    entrances, exits = counts
    numbers = [str(n + 1) for n in range(2 * exits)]
    choice = _choice(entrances, exits)
    return replace(
        task,
        instruction=labels[f"which_{choice}"] if choice else "",
        entrance_labels=_gate_labels(wording.entrances, entrances, "start", _LETTERS, labels),
        exit_labels=_gate_labels(wording.exits, exits, "finish", numbers, labels),
    )


def gate_answer(
    maze: FinishedMaze, entrances: Sequence[str], exits: Sequence[str], labels: Words
) -> str:
    """Names the true gates, where there was a choice. With no `exits`, it names none of those."""
    choice = _choice(len(entrances), len(exits))
    if not choice or len(maze.routes) > 1:
        return ""
    entrance, exit = maze.true_pair
    true_exit = exits[exit] if exits else ""
    return fill_in(labels[f"answer_{choice}"], entrance=entrances[entrance], exit=true_exit)


def _choice(entrances: int, exits: int) -> str | None:
    """What the reader has to pick out."""
    if entrances > 1:
        return "pair" if exits > 1 else "entrance"
    return "exit" if exits > 1 else None


def _gate_labels(
    places: tuple[Place, ...], count: int, word: str, series: list[str], labels: Words
) -> tuple[str, ...]:
    """The user's own label; else the word for an only gate, or the next free one of the series."""
    center = labels["center"] if count > 1 else None
    own = [place.label or (center if place.at == CENTER else None) for place in places]
    own += [None] * (count - len(own))
    offered = [labels[word], *series] if count == 1 else series
    unused = (label for label in offered if label not in own)
    return tuple(label or next(unused) for label in own[:count])
