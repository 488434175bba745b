"""Makes a maze of terraces: lays out one site after another, and has the usual search carve it."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from mazeprint.kinds.terraces.make.boxes import LEAST_SIDE, box_with_area, gap_for, most_box
from mazeprint.kinds.terraces.make.grounds import on_its_site
from mazeprint.kinds.terraces.make.plan import grid_of
from mazeprint.kinds.terraces.make.site import Site, lay_out
from mazeprint.kinds.terraces.stored import Terraces
from mazeprint.puzzles.difficulty import Aim
from mazeprint.puzzles.reach import Reach, area_for, reach
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.score.metrics import level_of, score_of
from mazeprint.search.attempts import Search, is_unfit, nearest
from mazeprint.search.candidate import Candidate, Target
from mazeprint.search.resizing import misses_its_number
from mazeprint.search.sizing import target_of
from mazeprint.shapes.outline import least_area
from mazeprint.support.errors import Fix, Refusal, Remedy
from mazeprint.support.geometry import Box

_SHORT_OF_A_PLAIN_BOX = 25  # Points of score, since a landing takes about four plain cells.
_AREA_A_LANDING = 4.0  # Square corridors.
_FEWEST_LANDINGS = 46  # Unless the page holds fewer.
_MANY_LANDINGS = 150  # With more, another draft in the same box gains little.
_SITES = 6  # That are carved, at the most.
_ATTEMPTS_A_SITE = 3
_DRAFTS = 6  # Of one site, to come near the wanted number of landings.
_NEAR = 0.93, 1.15  # Of that number.
_GROWTH = 1.25  # Times the landings, like the next.
_SHRINKING = 0.85
_BEYOND_ITS_REACH = 4  # Points of score.
_PLAIN = MazeSpec()


class _Try(NamedTuple):
    site: Site
    candidate: Candidate
    aim: Aim


class TerracesMaker(Maker[bool]):
    """Makes terraces. It knows nothing of their look, which therefore changes no maze."""

    key = "terraces"
    extra = Terraces
    has_large_cells = True

    @property
    def added_score(self) -> float:
        return -_SHORT_OF_A_PLAIN_BOX

    @property
    def least_area(self) -> float:
        return LEAST_SIDE**2

    def likely_box(self, spec: MazeSpec) -> Box:
        if spec.has_size:
            return most_box(spec)
        return box_with_area(spec, _AREA_A_LANDING * _wanted_landings(spec), _limit(spec))

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Return the maze that comes nearest the spec's aim, or refuse if none will do."""
        search, rng = Search(spec), Random(f"{spec.seed} site")
        if not (tries := list(_tries(search, rng))):
            message = f"{spec.shape} is too thin for terraces at this size."
            larger = Remedy.LARGER_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE
            raise Refusal("shape", message, Fix("shape", (None,)), *larger)
        best = nearest([each.candidate for each in tries], target_of(tries[-1].aim))
        site, _, aim = next(each for each in tries if each.candidate is best)
        _require_good_enough(spec, best)
        scored = search.result(best, max(0.0, aim.score))
        return replace(scored, maze=on_its_site(scored.maze, site, rng))


def _wanted_landings(spec: MazeSpec) -> float:
    """Return the landings that suit the spec's score, its shape and any minimum."""
    for_its_score = area_for(replace(spec, maker=None), spec.difficulty.score)
    return max(_FEWEST_LANDINGS, least_area(spec.shape), for_its_score)


def _limit(spec: MazeSpec) -> Box | None:
    """Return the box that the maze must keep within. A score in numbers may go beyond its page."""
    if spec.difficulty.is_number and spec.space and not (spec.has_size or spec.space.is_firm):
        most = most_box(spec)
        if spec.difficulty.value > reach(spec, most.width * most.height).high:
            return None
    return most_box(spec)


def _tries(search: Search, rng: Random) -> Iterator[_Try]:
    """Yield a candidate from each site, larger if the last was too easy and smaller if too hard."""
    spec = search.spec
    wanted = _wanted_landings(spec)
    for _ in range(_SITES):
        site, is_full = _site_with(wanted, spec, rng)
        if site is None:
            wanted *= _GROWTH
            continue
        own = reach(_PLAIN, len(site.levels))
        aim = _aim(spec, own)
        target = target_of(aim)
        is_out_of_reach = is_full and target.score > own.high + _BEYOND_ITS_REACH
        if is_out_of_reach and not spec.difficulty.is_number:
            target = Target(own.high + _BEYOND_ITS_REACH, target.tolerance)
        if (found := search.run(grid_of(site), target, _ATTEMPTS_A_SITE)) is None:
            continue
        yield _Try(site, found, aim)
        if not found.shortfalls and (is_out_of_reach or target.miss(found.metrics) == 0):
            return
        is_too_hard = not found.shortfalls and score_of(found.metrics.effort) > target.score
        wanted = len(site.levels) * (_SHRINKING if is_too_hard else _GROWTH)


def _aim(spec: MazeSpec, own: Reach) -> Aim:
    """Return the score to aim at. With a size, the five levels span what that can give."""
    difficulty = spec.difficulty
    if difficulty.aim:
        return difficulty.aim
    if spec.has_size and not difficulty.is_number:
        return difficulty.aim_between(*own.surely())
    return Aim.at(difficulty.value, difficulty.step)


def _site_with(landings: float, spec: MazeSpec, rng: Random) -> tuple[Site | None, bool]:
    """Return a site with about so many landings, and whether its box can grow no more."""
    limit, area = _limit(spec), _AREA_A_LANDING * landings
    drafts: list[tuple[Site, bool]] = []
    for _ in range(_DRAFTS):
        box = most_box(spec) if spec.has_size else box_with_area(spec, area, limit)
        is_full = spec.has_size or box == box_with_area(spec, area * _GROWTH, limit)
        site = lay_out(box, spec.shape, gap_for(spec), bool(spec.gates_at_sides), rng)
        share = len(site.levels) / landings if site else 1 / _GROWTH
        drafts += [(site, is_full)] if site else []
        is_all_there_is = site and is_full and share < 1 and len(site.levels) > _MANY_LANDINGS
        if site and (spec.has_size or is_all_there_is or _NEAR[0] <= share <= _NEAR[1]):
            return site, is_full
        area /= share
    # The hill decides how many rows fit, so drafts in one box differ.
    return min(drafts, key=lambda d: abs(len(d[0].levels) - landings), default=(None, False))


def _require_good_enough(spec: MazeSpec, best: Candidate) -> None:
    """Raise Refusal if the best candidate misses a floor, or a score that was asked for."""
    larger = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE
    if is_unfit(best):
        flaws = "; ".join(flaw.text for flaw in best.shortfalls)
        message = f"all terraces found in {spec.shape} were too easy ({flaws})."
        if spec.require:
            raise Refusal("require", message, Fix("require", (None,)), *larger)
        raise Refusal("size" if spec.size else "shape", message, *larger, Fix("shape", (None,)))
    if misses_its_number(spec, best):
        score, reached = spec.difficulty.value, round(best.metrics.score)
        message = f"a score of {score:g} is out of reach; the nearest terraces scored {reached}."
        raise Refusal("difficulty", message, Fix("difficulty", (reached, level_of(score))), *larger)
