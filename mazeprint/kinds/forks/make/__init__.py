"""A page of rooms: its doors, and a question for each. Like a road, it need meet no floor."""

from random import Random

import numpy as np

from mazeprint.grids.graph import passage
from mazeprint.grids.grid import Opening
from mazeprint.kinds.forks.make.dealing import sheet_of
from mazeprint.kinds.forks.make.doors import DoorPlan, Doors, door_plan
from mazeprint.kinds.forks.make.routes import RoomGrid
from mazeprint.kinds.forks.plan import FloorPlan, floor_plan
from mazeprint.kinds.forks.rooms import AnswerDoor, Fork, Rooms
from mazeprint.kinds.lessons.lesson import Exercise, Lesson
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.gates import Gates
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.score.metrics import Metrics
from mazeprint.score.scorer import Scorer
from mazeprint.score.shortest import bare_grid, breadth_first
from mazeprint.support.geometry import CLOCKWISE, Box, Lines, pair_array, snapped

_GATE = 0.4  # Cells.


class ForksMaker(Maker[Lesson]):
    """Lays out the doors of one sheet, and deals this lesson into its rooms."""

    key = "forks"
    extra = Rooms

    def make(self, spec: MazeSpec) -> ScoredMaze:
        sizes = floor_plan(spec)
        grid, plan = RoomGrid(sizes.columns, sizes.rows, sizes.pitch), None
        # The lesson has lots of its own, so that new questions leave the doors where they are.
        for_doors = Random(spec.seed)
        for questions in range(sizes.questions, 0, -1):
            if plan := door_plan(grid, questions, for_doors):
                break
        assert plan
        way = plan.route[:-1]
        rooms = way + [room for room in grid.beside if room not in plan.route]
        exercises = sheet_of(self.value, len(way), len(rooms), spec.seed)
        maze = _finished(plan, dict(zip(rooms, exercises, strict=True)), grid, sizes)
        return ScoredMaze(maze, _metrics(maze))

    def likely_box(self, spec: MazeSpec) -> Box:
        return floor_plan(spec).box


def _finished(
    plan: DoorPlan, exercises: dict[complex, Exercise], grid: RoomGrid, sizes: FloorPlan
) -> FinishedMaze:
    """The start is the first cell, and the finish the last. The others are in reading order."""
    start, finish = plan.route[0], plan.route[-1]
    rooms = [start, *(room for room in grid.beside if room not in (start, finish)), finish]
    cells = {room: cell for cell, room in enumerate(rooms)}
    forks = [_fork(room, plan.doors[room], exercises[room], cells) for room in rooms[:-1]]
    pairs = {passage(cells[room], cells[to]) for room, doors in plan.doors.items() for to in doors}
    boxes = [_box(room, sizes) for room in rooms]
    gate = snapped(boxes[0].centre.real - _GATE / 2), snapped(boxes[0].centre.real + _GATE / 2)
    return FinishedMaze(
        cells=np.array([snapped(box.centre) for box in boxes]),
        passages=pair_array(sorted(pairs)),
        entrances=(Gate(0, gate, complex(0, -1), solves=True),),
        exits=(Gate(cells[finish], None, 0j, solves=True),),
        routes=(tuple(cells[room] for room in plan.route),),
        silhouette=Lines.of_area(sizes.box.polygon()),
        ink=Lines.of([]),
        walls=Lines.of(ring.round(3) for box in boxes for ring in Lines.of_area(box.polygon())),
        extra=Rooms(tuple(forks)),
    )


def _fork(room: complex, doors: Doors, exercise: Exercise, cells: dict[complex, int]) -> Fork:
    """Its doors are listed clockwise, so that their order tells nothing."""
    answers = {doors.right: exercise.answer, doors.wrong: exercise.wrong[0]}
    beyond = [room + step for step in CLOCKWISE if room + step in answers]
    listed = tuple(AnswerDoor(answers[other], cells[other]) for other in beyond)
    return Fork(exercise.asked, exercise.answer, listed)


def _box(room: complex, sizes: FloorPlan) -> Box:
    left, top = sizes.overhang + room.real * sizes.pitch, room.imag
    return Box(left, top, left + sizes.room_size.real, top + sizes.room_size.imag)


def _metrics(maze: FinishedMaze) -> Metrics:
    """Of the route through its walls. They say nothing of how hard the questions are."""
    graph, route = maze.graph(), list(maze.solution)
    gates = Gates.of_one_pair(Opening(route[0]), Opening(route[-1]))
    return Scorer(breadth_first(bare_grid(maze, graph), gates, graph, route)).measure()
