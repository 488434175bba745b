"""The traces of the bundled pictures and icons, which templates/art/remake.py makes beforehand."""

from zipfile import ZipFile

import pytest
import shapely
from support.clip_art import creature

from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import Size
from mazeprint.shapes.art.artwork import artwork_of
from mazeprint.shapes.art.fields import KIDS_SIDE, coarsest, coverage, dissections
from mazeprint.shapes.art.library import all_pictures
from mazeprint.shapes.art.traces import (
    ARCHIVE,
    PackedRegions,
    icon_trace,
    picture_trace,
    write_traces,
)
from mazeprint.shapes.bundled_tracing import trace_icon, trace_picture
from mazeprint.shapes.outline import icon_entries
from mazeprint.shapes.shape import Shape
from mazeprint.support.files import bundled

REMAKE = "run templates/art/remake.py"


def assert_alike(stored, fresh):
    """Another release of a library may place a few corners otherwise."""
    assert stored.symmetric_difference(fresh).area < 0.05 * fresh.length, REMAKE


def assert_same_regions(stored, fresh):
    for ours, theirs in zip(stored.unpacked(), fresh.unpacked(), strict=True):
        assert_alike(ours[0], theirs[0])
        assert ours[1] == pytest.approx(theirs[1], abs=0.002), REMAKE


def test_every_picture_and_icon_has_its_trace_and_nothing_else_has():
    wanted = [f"pictures/{name}" for name in all_pictures()]
    wanted += [f"icons/{name}" for name in icon_entries()]
    with ZipFile(bundled("art", ARCHIVE)) as archive:
        assert sorted(archive.namelist()) == sorted(wanted), REMAKE


def test_each_trace_is_for_its_pictures_use():
    for name, entry in all_pictures().items():
        for_maze = picture_trace(name).for_maze
        assert (for_maze is None) == (entry.use == "gate"), REMAKE
        assert entry.use != "art" or for_maze.capacity.coarsest > KIDS_SIDE, REMAKE


@pytest.mark.parametrize("name", ["whale", "dragon", "bicycle"])
def test_a_stored_picture_is_as_a_fresh_trace(name):
    stored, fresh = picture_trace(name), trace_picture(name)
    assert_same_regions(stored.at_gate, fresh.at_gate)
    if fresh.for_maze:
        for line, regions in fresh.for_maze.regions.items():
            assert_same_regions(stored.for_maze.regions[line], regions)
        assert_alike(stored.for_maze.outline, fresh.for_maze.outline)
        assert stored.for_maze.capacity == pytest.approx(fresh.for_maze.capacity, abs=0.002)


@pytest.mark.parametrize("name", ["cat", "dog"])
def test_a_stored_icon_is_as_a_fresh_trace(name):
    assert_alike(icon_trace(name), trace_icon(name))


def test_packed_regions_come_back_exactly_and_share_their_borders():
    regions = artwork_of(creature(), 256).regions
    areas, colors = zip(*PackedRegions.of(regions).unpacked(), strict=True)
    assert shapely.equals_identical(areas, [region.area for region in regions]).all()
    assert list(colors) == [region.color for region in regions]
    assert shapely.coverage_is_valid(areas)


def test_the_same_traces_give_the_same_archive(tmp_path):
    for file, names in ("a", ["owl", "bee"]), ("b", ["bee", "owl"]):
        write_traces(tmp_path / file, {name: picture_trace(name) for name in names}, {})
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_coverage_is_that_of_the_coarsest_size(tmp_path):
    creature().save(tmp_path / "a.png")
    for shape in Shape("art", "owl"), Shape.read(ShapeChoice("own art", str(tmp_path / "a.png"))):
        side = coarsest(shape)
        assert coverage(shape) == pytest.approx(next(dissections(shape, Size(side, side))).coverage)
