"""Measures the figures in docs/difficulty.md: python tests/bench/difficulty.py"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import mean

from scipy.stats import spearmanr

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import HEART
from support.model import floors_missed
from support.solvers import depth_first, guessing_rules, nearest_fork

import mazeprint
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import TILES
from mazeprint.grids.cut import rectangle_grid
from mazeprint.lock.order_list import order_list_for
from mazeprint.lock.stored_maze import stored_maze
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.finishing import finish
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.pipeline.make import make_mazes
from mazeprint.score.swastika import find_swastikas
from mazeprint.support.workers import Workers

SHAPES = ["rectangle", "heart", "circle", "star"]


def make(*sections, jobs=2):
    book = mazeprint.load({"seed": "bench", "sections": sections})
    with Workers(jobs) as workers:
        order_list = order_list_for(book)
        return list(make_mazes(order_list, order_list.orders, workers).values())


def ramp():
    puzzles = make({"count": 40, "shape": SHAPES, "difficulty": {"from": 15, "to": 80}})
    scores, mazes = [p.metrics.score for p in puzzles], list(map(stored_maze, puzzles))
    print(f"ramp: worst miss {max(abs(p.metrics.score - p.target) for p in puzzles):.2f}")
    for solver in depth_first, nearest_fork:
        print(f"  {solver.__name__}: Spearman {spearmanr(scores, list(map(solver, mazes)))[0]:.3f}")


def words():
    sizes = [f"{n}x{n + extra}" for n in [*range(4, 21), 25, 30, 40] for extra in (0, 3)]
    sections = [{"size": size, "grid": grid} for size in sizes for grid in ("square", TILES)]
    failed = 0
    for section in [*sections, {"shape": HEART}]:
        for level in LEVELS:
            try:
                make({**section, "difficulty": level})
            except mazeprint.MazeprintError as error:
                failed += 1
                print(" ", section, level, error)
    print(f"words: {failed} of {(len(sections) + 1) * len(LEVELS)} failed to build")
    efforts = {}
    for level in LEVELS:
        puzzles = make({"size": "20x26", "count": 40, "difficulty": level})
        scores = [p.metrics.score for p in puzzles]
        efforts[level] = mean(p.metrics.effort for p in puzzles)
        dead_ends = mean(p.metrics.dead_ends for p in puzzles)
        print(f"  20x26 {level}: {min(scores):.1f} to {max(scores):.1f}, {dead_ends:.0f} dead ends")
    print(f"  expert / beginner effort: {efforts['expert'] / efforts['beginner']:.2f}")


def floors():
    sizes = Size(10, 14), Size(20, 26)
    sections = [
        {"size": str(size), "count": 25, "difficulty": level, **extra}
        for size in sizes
        for level in LEVELS
        for extra in (
            {},
            {"algorithm": "backtracker"},
            {"algorithm": "prim"},
            {"entrances": 2, "exits": 2},
        )
    ]
    puzzles = make(*sections)
    below = sum(bool(floors_missed(stored_maze(p))) for p in puzzles)
    print(f"floors: {below} of {len(puzzles)} shipped mazes are below one")
    for size in sizes:
        grid, rng, below, marked = rectangle_grid(size), Random(0), 0, 0
        for _ in range(500):
            gates = Gates(*choose_openings(grid, [None], [None], rng), 0, 0, False)
            passages = carve(grid, gates, CARVERS["backtracker"], rng).passages()
            maze = finish(grid, gates, passages)
            plain = {
                "cells": [[cell.real, cell.imag] for cell in maze.cells],
                "passages": passages,
                "entrances": [gates.start],
                "exits": [gates.goal],
                "solution": list(maze.solution),
            }
            below += bool(floors_missed(plain))
            marked += bool(find_swastikas(grid, passages))
        print(f"  plain backtracker, {size}: {below / 500:.1%} below, {marked / 500:.1%} swastikas")


def decoys():
    puzzles = make({"size": "20x26", "count": 300, "entrances": 3, "exits": 3})
    rules = guessing_rules(list(map(stored_maze, puzzles)))
    for kind in "label", "distance", "glance":
        best = max(share for rule, share in rules.items() if rule.startswith(kind))
        print(f"decoys: the best rule by {kind} is right {best:.1%} of the time")
    print(f"  worst miss {max(abs(p.metrics.score - p.target) for p in puzzles):.2f}")


def speed():
    for gates in 1, 3:
        times = []
        for level in LEVELS:
            start = time.perf_counter()
            make(
                {
                    "size": "20x26",
                    "count": 20,
                    "difficulty": level,
                    "entrances": gates,
                    "exits": gates,
                },
                jobs=1,
            )
            times.append((time.perf_counter() - start) / 20)
        print(
            f"speed: {gates} x {gates} gates, {mean(times):.3f} s; slowest word {max(times):.3f} s"
        )
    for size, score, gates in (
        ("20x26", 90, 1),
        ("20x26", 64, 1),
        ("20x26", 58, 3),
        ("40x50", 92, 1),
        ("8", 18, 2),
    ):
        start = time.perf_counter()
        try:
            make({"size": size, "difficulty": score, "entrances": gates, "exits": gates}, jobs=1)
        except mazeprint.MazeprintError as error:
            print(f"  refused in {time.perf_counter() - start:.1f} s: {error}")


if __name__ == "__main__":
    for name in sys.argv[1:] or ["speed", "ramp", "words", "floors", "decoys"]:
        globals()[name]()
