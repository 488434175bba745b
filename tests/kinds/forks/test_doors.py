"""The arrows of a `forks` sheet: the rules that they keep, and how little they tell."""

from functools import cache
from random import Random

import numpy as np
import pytest
from support import cheats, guessers
from support.lessons import is_right, proved_way, right_doors

import mazeprint
from mazeprint.config.labels import ENGLISH
from mazeprint.kinds.forks.make.arrows import RoomGrid
from mazeprint.kinds.forks.make.doors import door_plan
from mazeprint.pipeline.cache import find_maze
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.puzzles.puzzle import puzzle_of


def as_reported(plan, grid):
    """Describe a plan as a report would, with the same sum in every room."""
    start, finish = plan.route[0], plan.route[-1]
    places = [start, *(room for room in grid.beside if room not in (start, finish))]

    def box(room):
        return [100 * grid.pitch * room.real, -100 * room.imag] * 2

    def door(room, to):
        answer = "2" if to == plan.doors[room].right else "3"
        return {"answer": answer, "to": None if to == finish else places.index(to)}

    rooms = [
        {
            "question": "1 + 1",
            "box": box(room),
            "doors": [door(room, to) for to in grid.beside[room] if to in plan.doors[room]],
        }
        for room in places
    ]
    return {"rooms": rooms, "finish": box(finish)}


@cache
def sheets(columns, rows, length, count):
    grid = RoomGrid(columns, rows, 1.2)
    return [as_reported(door_plan(grid, length, Random(seed)), grid) for seed in range(count)]


def model_wins(puzzles, scope):
    """Train on half of the sheets, and return the share of rooms won on the others."""
    rooms = cheats.scored_rooms(puzzles, cheats.arrow_scores)
    features, is_fresh = guessers.features(rooms.scores), rooms.sheet % 2 == 1
    model = guessers.logistic_regression(features[:, rooms.scopes[scope] & ~is_fresh])
    return cheats.wins(model(features[:, rooms.scopes[scope] & is_fresh])).mean()


@pytest.mark.parametrize(
    ("columns", "rows", "length"),
    [(3, 3, 4), (3, 4, 5), (4, 3, 5), (3, 6, 8), (12, 3, 16), (6, 8, 20), (3, 22, 4)],
)
def test_every_room_is_reached_and_has_two_doors_and_only_the_way_finishes(columns, rows, length):
    grid = RoomGrid(columns, rows, 0.7)
    plan = door_plan(grid, length, Random(1))
    rooms = as_reported(plan, grid)["rooms"]
    assert len(proved_way(rooms)) == len(plan.route) - 1 == length and plan.route[0].imag == 0
    assert [len(room["doors"]) for room in rooms] == [2] * (columns * rows - 1)
    assert sum(door["to"] is None for door in right_doors(rooms)) == 1
    reached = plan.route[:1]
    for room in reached:
        reached += [to for to in plan.doors.get(room, ()) if to not in reached]
    assert set(reached) == set(grid.beside)


@pytest.mark.parametrize("length", [1, 8])
def test_a_length_that_the_grid_cannot_hold_has_no_plan(length):
    assert door_plan(RoomGrid(3, 3, 1), length, Random(1)) is None


def test_a_seed_gives_the_same_way_on_every_machine():
    route = [3 + 0j, 3 + 1j, 2 + 1j, 1 + 1j, 1 + 2j, 1 + 3j, 2 + 3j, 2 + 4j, 3 + 4j]
    assert door_plan(RoomGrid(4, 5, 1.2), 8, Random(1)).route == route


@pytest.mark.long
def test_the_arrows_of_a_beginners_sheet_allow_several_ways():
    ways = [list(cheats.possible_ways(cheats.Arrows(sheet), 8)) for sheet in sheets(4, 6, 8, 50)]
    assert np.mean([1 / len(each) for each in ways]) < 0.25


def test_no_rule_on_the_arrows_finds_many_keys_or_wins_many_rooms():
    rooms = cheats.scored_rooms(sheets(4, 6, 8, 50), cheats.arrow_scores)
    rules = cheats.hand_rules(rooms).values()
    assert max(map(rooms.keys_found, rules)) < 0.3
    assert max(won.mean() for won in rules) < 0.6


def test_on_the_way_counting_the_arrows_into_a_room_is_no_help():
    rooms = cheats.scored_rooms(sheets(4, 6, 8, 50), cheats.arrow_scores)
    won = cheats.wins(rooms.scores["arrows in (all arrows)"])[rooms.is_on_the_way]
    assert won.mean() == pytest.approx(0.5, abs=0.06)


def test_a_model_learns_little_from_the_arrows():
    assert model_wins(sheets(4, 6, 8, 50), "all rooms") < 0.68


@pytest.mark.long
def test_a_model_learns_little_from_the_arrows_of_a_larger_grid():
    assert model_wins(sheets(5, 8, 16, 120), "all rooms") < 0.68


@pytest.mark.long
def test_on_the_shortest_ways_no_rule_by_answer_or_direction_beats_chance_by_7_points():
    section = {"forks": {"times": 7}, "difficulty": "beginner", "count": 200}
    book = mazeprint.load({"sections": [section]})
    orders = prepare_orders(book).order_list.orders
    puzzles = (puzzle_of(order, find_maze(order.spec), book.labels) for order in orders)
    facts = [
        p.order.kinds[-1].facts({}, p, lambda at: [100 * at.real, -100 * at.imag], ENGLISH)
        for p in puzzles
    ]

    def scores(puzzle):
        by_arrows = cheats.arrow_scores(puzzle)
        directions = *cheats.COMPASS, "sideways", "first listed", "blocks from the finish"
        return cheats.answer_scores(puzzle) | {rule: by_arrows[rule] for rule in directions}

    rooms = cheats.scored_rooms(facts, scores)
    for scope in "all rooms", "way but its last room":
        counted = rooms.scopes[scope]
        assert max(won[counted].mean() for won in cheats.hand_rules(rooms).values()) < 0.57


@pytest.mark.parametrize("word", ["R", "r", "rest"])
def test_the_tests_own_solver_reads_remainders(word):
    verdicts = [is_right("17 ÷ 5", f"{n} {word} {left}") for n, left in [(3, 2), (2, 7), (3, 1)]]
    assert verdicts == [True, False, False]
