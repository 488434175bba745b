"""Finishes a carved site: its ground, the plots for its scenery, and its silhouette."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np
import shapely
from shapely import Polygon

from mazeprint.kinds.terraces import lattice as lt
from mazeprint.kinds.terraces.lattice import Place, around, beside, row_of
from mazeprint.kinds.terraces.make.site import Gate, Site, by_size
from mazeprint.kinds.terraces.stored import Plot, Terraces
from mazeprint.kinds.terraces.walkways import Walkways
from mazeprint.maze import finished
from mazeprint.maze.finished import FinishedMaze
from mazeprint.support.geometry import Box, Lines, Points, polygons_of, snapped, to_xy

# In corridors. A pair is for a small box and a large one.
_TOWER = 4.2, 7.5
_TREE = 2.5, 3.4
_LEAST_TOWER = 1.9
_LEAST_TREE = 1.45
_OFF_A_WALKWAY = 0.1
_OFF_A_GATE = 1.6, 4.0
_FURTHEST_ARROW = 2.5  # From the middle of its landing.
_HAIR = 0.02
_SHRINKING = 0.89
_VARIETY = 0.8, 1.0  # The range of a factor on a plot's height.
_MAY_BE_HIDDEN = 0.42  # The share of a plot's height that may lie behind a walkway.
_PLANTED = 0.8  # The share of the plots in front that get a tree.


def on_its_site(carved: FinishedMaze, site: Site, rng: Random) -> FinishedMaze:
    """Return a maze that was carved on the site's plan, with each part where the page shows it."""
    walkways = Walkways(site.lattice, site.levels, carved.passages.tolist())
    tops, outside = Polygon(to_xy(walkways.outline())), _places_outside(site)
    plots = _plots(site, outside, tops, rng)
    ground = _ground(
        site, {p: n for p, n in outside.items() if p in plots or not _is_behind(p, site)}
    )
    ring = shapely.get_coordinates(shapely.orient_polygons(ground).exterior).round(3).tolist()
    terraces = Terraces(
        gap=site.lattice.gap,
        origin=(site.lattice.origin.real, site.lattice.origin.imag),
        landings=tuple((*place, level) for place, level in site.levels.items()),
        ground=tuple((x, y) for x, y in ring),
        plinth=round(site.plinth, 3),
        plots=tuple(plots.values()),
    )
    rock = _swept_down(ground, site.plinth)
    silhouette = _as_one([rock, *_outer_walls(site), *(plot.area for plot in plots.values())])
    return FinishedMaze(
        cells=np.round(np.array(walkways.middles), 3),
        passages=carved.passages,
        entrances=(_gate(site, site.start, carved.solution[0], silhouette),),
        exits=(_gate(site, site.finish, carved.solution[-1], silhouette),),
        routes=carved.routes,
        silhouette=Lines.of_area(silhouette),
        ink=Lines.of([]),
        extra=terraces,
    )


def _places_outside(site: Site) -> dict[Place, int]:
    """Return the ground's level at each free place beside a landing, if the box has room there."""
    lattice, outside = site.lattice, dict[Place, int]()
    gates = site.start.place, site.finish.place
    for place, level in site.levels.items():
        for other in beside(place):
            if other not in site.levels and place not in gates:
                choose = max if _is_behind(other, site) else min  # Or a tower would be hidden.
                outside[other] = choose(outside.get(other, level), level)
    room = site.box.inset(bottom=site.plinth)
    held = {
        place: level - lt.WALL
        for place, level in outside.items()
        if room.holds(Box(*_plate(lattice.point(place, level - lt.WALL), site.verge).bounds))
    }

    def is_a_spur(place: Place) -> bool:
        """Whether a place would stick out in front on a narrow strip of ground."""
        near = [other for other in beside(place) if other in held or other in site.levels]
        return len(near) == 1 and row_of(near[0]) > row_of(place)

    return {place: level for place, level in held.items() if not is_a_spur(place)}


def _is_behind(place: Place, site: Site) -> bool:
    """Whether a free place has a landing beside it in front, and none straight behind it."""
    further = ((place[0] + n, place[1] + n) for n in range(1, int(site.box.height)))
    in_front = beside(place)[0], beside(place)[3]
    return any(p in site.levels for p in in_front) and not any(p in site.levels for p in further)


def _plate(middle: complex, verge: float) -> Polygon:
    """Return the ground under a landing, with a verge all round."""
    return Polygon(to_xy(middle + np.array(lt.CORNERS) * (1 + 2 * verge / lt.SIDE)))


def _ground(site: Site, outside: dict[Place, int]) -> Polygon:
    """Return the ground under all the landings and the places beside them."""
    levels = outside | {place: level - lt.WALL for place, level in site.levels.items()}
    for gate in site.start, site.finish:
        if gate.leads_to:
            levels[gate.place] = levels[gate.leads_to]
    rim = dict.fromkeys(p for p in levels if not all(other in levels for other in around(p)))
    corners = np.array(lt.CORNERS) * (1 + 2 * site.verge / lt.SIDE)
    point, strips = site.lattice.point, []
    for front, back in ((p, q) for p in rim for q in beside(p)[1:3] if q in rim):
        # Level and then upright, as all else is.
        bend = point(back, levels[front]) + corners
        strips += [np.append(bend, point(end, levels[end]) + corners) for end in (front, back)]
    return _as_one(_hulls(np.array(strips)))


def _outer_walls(site: Site) -> list[Polygon]:
    """Return the areas that the landings at the rim could cover with their passages and walls."""
    levels, point, corners = site.levels, site.lattice.point, np.array(lt.CORNERS)
    rim = [place for place in levels if not all(other in levels for other in around(place))]
    pairs = sorted({(min(p, q), max(p, q)) for p in rim for q in beside(p) if site.can_join(p, q)})
    blocks = []
    for front, back in pairs:
        is_on_the_ground = front == site.start.place and site.start.leads_to
        foot = levels[front] - (0 if is_on_the_ground else lt.WALL)
        ends = [point(place, level) for place in (front, back) for level in (levels[place], foot)]
        blocks.append(np.add.outer(ends, corners).ravel())
    return _hulls(np.array(blocks))


def _swept_down(area: Polygon, depth: float) -> Polygon:
    """Return all that an area covers as it is moved so far down the page."""
    ring = np.array([complex(*point) for point in area.exterior.coords])
    strips = np.stack([ring[:-1], ring[1:], ring[1:] + 1j * depth, ring[:-1] + 1j * depth], axis=1)
    return _as_one([area, *_hulls(strips)])


def _hulls(rows: Points) -> list[Polygon]:
    """Return the least convex area around each row of points."""
    return list(np.asarray(shapely.convex_hull(shapely.multipoints(to_xy(rows)))))


def _as_one(parts: list[Polygon]) -> Polygon:
    """Return the largest piece of the parts' union, with no holes."""
    largest = max(polygons_of(shapely.union_all(parts)), key=lambda p: p.area)
    return Polygon(largest.exterior.simplify(_HAIR).coords)


def _plots(site: Site, outside: dict[Place, int], tops: Polygon, rng: Random) -> dict[Place, Plot]:
    """Return a plot in each court, and at the places outside that have room for one."""
    shapely.prepare(tops)
    plots: dict[Place, Plot] = {}
    taken = [_before_a_gate(site, gate) for gate in (site.start, site.finish)]
    for place in rng.sample(sorted(outside), len(outside)):
        is_behind = _is_behind(place, site)
        if not (is_behind or place in site.courts or rng.random() < _PLANTED):
            continue
        level = site.hill.level(place) - lt.WALL if place in site.courts else outside[place]
        foot = snapped(site.lattice.point(place, level))
        tallest = by_size(site.box, _TOWER if is_behind else _TREE) * rng.uniform(*_VARIETY)
        for plot in _ever_lower(Plot(row_of(place), (foot.real, foot.imag), tallest, is_behind)):
            area = plot.area
            if not shapely.intersects(taken, area).any() and _has_room(plot, site, tops):
                plots[place] = plot
                taken.append(area.buffer(-plot.height / 8))
                break
    return plots


def _ever_lower(plot: Plot) -> Iterator[Plot]:
    """Yield a plot at ever smaller heights, down to the least that is worth drawing."""
    height = plot.height
    while height >= (_LEAST_TOWER if plot.is_on_the_skyline else _LEAST_TREE):
        yield replace(plot, height=round(height, 2))
        height *= _SHRINKING


def _has_room(plot: Plot, site: Site, tops: Polygon) -> bool:
    """Whether what stands on a plot is in the box, and all but its foot is clear of the tops."""
    area = plot.area
    left, top, right, bottom = area.bounds
    hidden = min(_MAY_BE_HIDDEN * plot.height, lt.WALL * site.lattice.rise + _OFF_A_WALKWAY)
    upper = area.intersection(shapely.box(left, top, right, plot.foot[1] - hidden))
    return site.box.holds(Box(left, top, right, bottom)) and not tops.dwithin(upper, _OFF_A_WALKWAY)


def _before_a_gate(site: Site, gate: Gate) -> Polygon:
    """Return the area that is kept clear of scenery, for a gate's arrow and picture."""
    middle, reach = site.lattice.point(gate.place, gate.level), by_size(site.box, _OFF_A_GATE)
    return Box.around(middle + gate.outward * reach, 2 * reach, 2 * reach).polygon()


def _gate(site: Site, gate: Gate, cell: int, silhouette: Polygon) -> finished.Gate:
    """Return a gate whose opening lies just beyond its landing, where its arrow is to stand."""
    middle = site.lattice.point(gate.place, gate.level)
    ray = shapely.LineString(to_xy([middle, middle + gate.outward * site.box.longer_side]))
    to_the_edge = min(ray.intersection(silhouette).length, _FURTHEST_ARROW)
    mouth, half = middle + gate.outward * to_the_edge, 0.5j * lt.WIDTH * gate.outward
    return finished.Gate(cell, (snapped(mouth - half), snapped(mouth + half)), gate.outward, True)
