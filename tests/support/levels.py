"""What must hold of a book's levels, worked out from report.json and mazes.json alone."""

import json
from itertools import groupby, pairwise
from pathlib import Path

import shapely

from support.rules import graph

LEVELS = "beginner", "easy", "medium", "hard", "expert"


def built_book(config, folder):
    import mazeprint

    settings = {"front": [], **config, "output": {"formats": ["pdf", "json"]}}
    report = mazeprint.build(settings, Path(folder, "book")).report
    return report, json.loads(Path(folder, "book", "mazes.json").read_bytes())["mazes"]


def faults_of_levels(report, mazes):
    faults, efforts = [], {}
    for puzzle, maze in zip(report["puzzles"], mazes, strict=True):
        faults += [f"maze {puzzle['number']}: {fault}" for fault in short_cuts(maze)]
        if puzzle["floors"] != "met":
            faults.append(f"maze {puzzle['number']}: its floors are {puzzle['floors']}")
        if puzzle["on_scale"]:
            efforts.setdefault(puzzle["level"], []).append(maze["search"]["effort"])
    for easier, harder in pairwise(sorted(efforts, key=LEVELS.index)):
        if max(efforts[easier]) >= min(efforts[harder]):
            faults.append(f"some {easier} maze takes as much effort as a {harder} one")
    return faults


def short_cuts(maze):
    """The floors against short cuts. Here the rim is the cells within 0.6 of the outline."""
    links, route = graph(maze), maze["solution"]
    reached = [route[0]]
    seen = set(reached)
    for cell in reached:
        reached += (new := [other for other in links[cell] if other not in seen])
        seen.update(new)
    faults = []
    if len(route) < min(len(seen) / 5, 6 * len(seen) ** 0.5) - 1e-6:
        faults.append(f"the solution covers {len(route)} of {len(seen)} cells")
    rings = (maze.get("art") or {}).get("body") or maze["silhouette"]
    edge = shapely.MultiLineString([[*ring, ring[0]] for ring in rings])
    away = shapely.distance(edge, shapely.points(maze["cells"]))
    if (away < 1.25).mean() < 0.5:  # Surely most are off the rim.
        runs = (len(list(run)) for on_rim, run in groupby(away[route] < 0.6) if on_rim)
        if (longest := max(runs, default=0)) > len(route) / 4:
            faults.append(f"{longest} of the solution's {len(route)} cells run along the rim")
    return faults
