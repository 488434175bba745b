"""Makes a page of rooms: plans its doors, and gives each room a question and a wrong answer.

The doors' looks must not tell which is right. A question has the same two doors wherever it stands
on the sheet. As far as the lesson allows, each answer is wrong for one question just as it is right
for one, so neither its form nor how often it comes says anything.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from mazeprint.grids.grid import passage
from mazeprint.kinds.forks.make.arrows import RoomGrid
from mazeprint.kinds.forks.make.doors import DoorPlan, Doors, door_plan
from mazeprint.kinds.forks.rooms import AnswerDoor, Room, RoomLayout, Rooms, room_layout
from mazeprint.kinds.lessons.arithmetic import Sum, near_miss_on_a_sheet
from mazeprint.kinds.lessons.lesson import Asked, Exercise, Lesson
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.score.shortest import measure_own
from mazeprint.support.geometry import CLOCKWISE, Box, Lines, pair_array, snapped
from mazeprint.tables.answers import Written

_GATE = 0.4  # Cells wide.
_TRIES = 50  # To find a way that has no question twice.


class ForksMaker(Maker[Lesson]):
    """Lays out the doors of one sheet, and puts this lesson's questions in its rooms."""

    key = "forks"
    extra = Rooms

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Plan the doors for the longest way that fits, and give every room a question."""
        layout = room_layout(spec)
        grid, plan = RoomGrid(layout.columns, layout.rows, layout.pitch), None
        # The questions have a generator of their own, so that new ones leave the doors unchanged.
        for_doors = Random(spec.seed)
        for questions in range(layout.questions, 0, -1):
            if plan := door_plan(grid, questions, for_doors):
                break
        assert plan
        way = plan.route[:-1]
        rooms = way + [room for room in grid.beside if room not in plan.route]
        exercises = exercises_for_rooms(self.value, len(way), len(rooms), spec.seed)
        maze = _finished_maze(plan, dict(zip(rooms, exercises, strict=True)), grid, layout)
        return ScoredMaze(maze, measure_own(maze))

    def likely_box(self, spec: MazeSpec) -> Box:
        """Return the box, in cells, that the rooms and their doors will take."""
        return room_layout(spec).box


def _finished_maze(
    plan: DoorPlan, exercises: dict[complex, Exercise], grid: RoomGrid, layout: RoomLayout
) -> FinishedMaze:
    """Build the maze for these doors and exercises, with a cell for each room.

    The start is the first cell, and the finish the last. The others are in reading order.
    """
    start, finish = plan.route[0], plan.route[-1]
    rooms = [start, *(room for room in grid.beside if room not in (start, finish)), finish]
    cells = {room: cell for cell, room in enumerate(rooms)}
    filled = [_room_at(room, plan.doors[room], exercises[room], cells) for room in rooms[:-1]]
    pairs = {passage(cells[room], cells[to]) for room, doors in plan.doors.items() for to in doors}
    boxes = [_room_box(room, layout) for room in rooms]
    gate = snapped(boxes[0].centre.real - _GATE / 2), snapped(boxes[0].centre.real + _GATE / 2)
    return FinishedMaze(
        cells=np.array([snapped(box.centre) for box in boxes]),
        passages=pair_array(sorted(pairs)),
        entrances=(Gate(0, gate, complex(0, -1), solves=True),),
        exits=(Gate(cells[finish], None, 0j, solves=True),),
        routes=(tuple(cells[room] for room in plan.route),),
        silhouette=Lines.of_area(layout.box.polygon()),
        ink=Lines.of([]),
        walls=Lines.of(ring.round(3) for box in boxes for ring in Lines.of_area(box.polygon())),
        extra=Rooms(tuple(filled)),
    )


def _room_at(room: complex, doors: Doors, exercise: Exercise, cells: dict[complex, int]) -> Room:
    """Return the Room at this place, with its doors clockwise so that their order is no hint."""
    answers = {doors.right: exercise.answer, doors.wrong: exercise.wrong[0]}
    beyond = [room + step for step in CLOCKWISE if room + step in answers]
    listed = tuple(AnswerDoor(answers[other], cells[other]) for other in beyond)
    return Room(exercise.asked, exercise.answer, listed)


def _room_box(room: complex, layout: RoomLayout) -> Box:
    """Return the box, in cells, of the room in this column and row."""
    left, top = layout.overhang + room.real * layout.pitch, room.imag
    return Box(left, top, left + layout.room_size.real, top + layout.room_size.imag)


def exercises_for_rooms(lesson: Lesson, way: int, rooms: int, seed: str) -> list[Exercise]:
    """Return an exercise for each room: first those on the way, in order, and then the others."""
    rng = Random(f"questions {seed}")
    questions = lesson.different(rooms, rng)
    wrong = _wrong_answers([each for each in questions if isinstance(each, Written)], lesson, rng)

    def exercise(item: Sum | Written) -> Exercise:
        """Return a sum or a written question with its one wrong answer on this sheet."""
        if isinstance(item, Written):
            return Exercise(Asked(item.question), item.answer, (wrong[item],))
        miss = near_miss_on_a_sheet(item, lesson.families, seed)
        return Exercise(Asked.of(item), item.written_answer, (miss.written_answer,))

    exercises = list(map(exercise, questions))
    return [exercises[place] for place in _question_per_room(len(questions), way, rooms, rng)]


def longer_or_larger(right: str, wrong: str) -> int:
    """Return 1 if the right answer is the longer or the larger number, -1 if the wrong one is."""
    numbers = [int(text) if text.isdecimal() else 0 for text in (right, wrong)]
    own, other = numbers if right.isdecimal() and wrong.isdecimal() else (len(right), len(wrong))
    return (own > other) - (own < other)


def _question_per_room(questions: int, way: int, rooms: int, rng: Random) -> list[int]:
    """Return the number of each room's question, beginning with the rooms on the way.

    The way has the first questions, and none twice if it can. A room is as likely to be on the way
    whether its question comes once or twice on the sheet.
    """
    copies = [rooms // questions + (n < rooms % questions) for n in range(questions)]
    taken = [n % questions for n in range(way)]
    for _ in range(_TRIES if questions > way else 0):
        slots = [n for n in rng.sample(range(questions), questions) for _ in range(copies[n])]
        start = rng.randrange(rooms)
        drawn = [slots[(start + step * rooms) // way] for step in range(way)]
        if len(set(drawn)) == way:
            copies = [copies[n] for n in dict.fromkeys([*drawn, *slots])]
            break
    others = [n for n in range(questions) for _ in range(copies[n] - taken.count(n))]
    return rng.sample(taken, way) + rng.sample(others, len(others))


def _wrong_answers(items: Sequence[Written], lesson: Lesson, rng: Random) -> dict[Written, str]:
    """Pick a wrong answer for each written question, from its own or else from the lesson."""
    wrong = _borrowed_answers([item for item in items if not item.wrong], lesson, rng)
    # Where there is a choice, the right answer is the longer as often as it is the shorter.
    own, lean = [item for item in items if item.wrong], 0
    rng.shuffle(own)
    for item in sorted(own, key=lambda each: len(_leans(each))):
        choices = rng.sample(item.wrong, len(item.wrong))
        wrong[item] = min(choices, key=lambda text: abs(lean + longer_or_larger(item.answer, text)))
        lean += longer_or_larger(item.answer, wrong[item])
    return wrong


def _leans(item: Written) -> set[int]:
    """Return the set of `longer_or_larger` results for the answer against each wrong one."""
    return {longer_or_larger(item.answer, text) for text in item.wrong}


def _borrowed_answers(items: Sequence[Written], lesson: Lesson, rng: Random) -> dict[Written, str]:
    """Give each question another's answer as its wrong one, keeping numbers apart from words.

    The answers are passed round in a ring, so each is wrong as often as it is right.
    """
    rings = defaultdict[bool, dict[str, list[Written]]](dict)
    for item in rng.sample(items, len(items)):
        rings[bool(re.search(r"\d", item.answer))].setdefault(item.answer, []).append(item)
    wrong = {}
    for by_answer in rings.values():
        ring = [item for alike in by_answer.values() for item in alike]
        step = max(map(len, by_answer.values()))  # Past the questions with the same answer.
        for place, item in enumerate(ring):
            passed = ring[(place + step) % len(ring)].answer
            is_wrong = lesson.may_borrow(item, passed)
            wrong[item] = passed if is_wrong else rng.choice(lesson.borrowed_by(item))
    return wrong
