"""Find the way through. Every puzzle is this, and the other kinds are laid over it."""

from dataclasses import replace
from string import ascii_uppercase
from typing import ClassVar, NamedTuple, Self

from mazeprint.config.gates import CENTER, Place
from mazeprint.config.labels import fill_in
from mazeprint.config.section import Section
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import Drawer
from mazeprint.puzzles.kind import Kind, Words
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Task

_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
_PAIR_IN_WORDS = 16  # Characters that it takes to name the true gates.


class Wording(NamedTuple):
    """What the user wrote that bears on a plain maze's words."""

    entrances: tuple[Place, ...] = ()
    exits: tuple[Place, ...] = ()
    has_caption: bool = False


class PlainKind(Kind[Wording]):
    """The ordinary maze, which labels the gates and says which of them to find."""

    key = ""  # It needs none.
    sample: ClassVar = {"shape": "heart", "size": 16}
    drawer = Drawer()

    @classmethod
    def is_in(cls, section: Section) -> bool:
        """Return True, since every section's mazes are plain ones underneath."""
        return True

    @classmethod
    def entries(cls, section: Section) -> tuple[Wording, ...]:
        """Return the section's gates once for each caption, with whether that has any text."""
        return tuple(Wording(section.entrances, section.exits, bool(c)) for c in section.caption)

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        """Return no texts to check against the fonts, since this kind has no key of its own."""
        return []

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the gates' labels, and an instruction if it is not plain which gates to join."""
        entrances, exits = spec.gate_counts
        numbers = [str(n + 1) for n in range(2 * exits)]
        # A tile file has gates of its own, to which the section's labels do not apply.
        own = Wording() if spec.source.tiles else self.value
        instruction = self._instruction_key(spec)
        has_one_pair = _what_to_pick(entrances, exits) and not (spec.connect_all or spec.given_by)
        return replace(
            task,
            instruction=labels[instruction] if instruction else "",
            answer_length=_PAIR_IN_WORDS if has_one_pair else 0,
            entrance_labels=_gate_labels(own.entrances, entrances, "start", _LETTERS, labels),
            exit_labels=_gate_labels(own.exits, exits, "finish", numbers, labels),
        )

    def example(self, labels: Words) -> Self:
        """Return a plain maze with the default wording, for the how-to page."""
        return type(self)(Wording())

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Put each exit's label in place, and name the true gates if the reader must pick."""
        entrance, exit = maze.true_pair
        exits = list(task.exit_labels)
        choice = _what_to_pick(len(maze.entrances), len(exits))
        if task.exits_are_answers:
            exits.insert(exit, exits.pop(0))
            choice = _what_to_pick(len(maze.entrances), 1)  # The answer says which exit.
        answer = ""
        if choice and len(maze.routes) == 1:
            label = labels[f"answer_{choice}"]
            answer = fill_in(label, entrance=task.entrance_labels[entrance], exit=exits[exit])
        return replace(marks, exit_labels=tuple(exits), gate_answer=answer)

    def _instruction_key(self, spec: MazeSpec) -> str | None:
        if choice := _what_to_pick(*spec.gate_counts):
            return "all_connect" if spec.connect_all else f"which_{choice}"
        if spec.has_center_gate and not self.value.has_caption:
            return "to_center" if CENTER in spec.exits else "from_center"
        return None


def _what_to_pick(entrances: int, exits: int) -> str | None:
    """Return what the reader must pick out: "entrance", "exit", "pair", or None for nothing."""
    if entrances > 1:
        return "pair" if exits > 1 else "entrance"
    return "exit" if exits > 1 else None


def _gate_labels(
    places: tuple[Place, ...], count: int, word: str, series: list[str], labels: Words
) -> tuple[str, ...]:
    """Return a label for each gate: the user's own, or else the next free one of `series`.

    An only gate gets the label named `word`, such as Start.
    """
    center = labels["center"] if count > 1 else None
    own = [place.label or (center if place.at == CENTER else None) for place in places]
    own += [None] * (count - len(own))
    offered = [labels[word], *series] if count == 1 else series
    unused = (label for label in offered if label not in own)
    return tuple(label or next(unused) for label in own[:count])
