"""The parts of the cache in mazeprint/support: its folder, its keys and its form of values."""

import os
import pickle
from dataclasses import dataclass, fields, is_dataclass, replace

import numpy as np
import pytest
import shapely
from support.clip_art import creature

from mazeprint.book.decorations import Decoration
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_NAMES, SUITED, _grid_unless_thin
from mazeprint.grids.grid import GridNeeds
from mazeprint.pipeline.make import _backdrop
from mazeprint.puzzles.difficulty import Difficulty
from mazeprint.puzzles.spec import Demand, MazeSpec, Space
from mazeprint.shapes.art.artwork import USUAL_LINE, _traced
from mazeprint.shapes.shape import CIRCLE, Shape
from mazeprint.support.cache import CacheFolder, cached, key_of, look_up, using_cache
from mazeprint.support.packing import Unpackable, pack, unpack
from mazeprint.support.workers import Workers

BOUND = 400_000


def assert_same(ours, theirs):
    """In every type, bit and order, and in every field that a class has, now or later."""
    assert type(ours) is type(theirs)
    if is_dataclass(ours):
        for field in fields(ours):
            assert_same(getattr(ours, field.name), getattr(theirs, field.name))
    elif isinstance(ours, dict):
        assert_same(list(ours.items()), list(theirs.items()))
    elif isinstance(ours, list | tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    elif isinstance(ours, np.ndarray | np.generic):
        facts = [(a.dtype, a.shape, a.tobytes()) for a in (ours, theirs)]
        assert facts[0] == facts[1]
    elif isinstance(ours, shapely.Geometry):
        assert shapely.equals_identical(ours, theirs)
        assert shapely.get_precision(ours) == shapely.get_precision(theirs)
    elif isinstance(ours, frozenset):
        assert_same(sorted(ours), sorted(theirs))
    else:
        assert repr(ours) == repr(theirs)


@pytest.mark.parametrize(
    "spec",
    [
        *(MazeSpec(CIRCLE, grid, size=Size(13, 13), exits=("center",)) for grid in GRID_NAMES),
        MazeSpec(Shape("name", "heart"), size=Size(14, 14), entrances=(None, None)),
        *(MazeSpec(Shape("text", "HI"), grid, size=Size(30, 24)) for grid in ("hex", "tiles")),
        *(MazeSpec(Shape("art", art), SUITED, size=Size(24, 24)) for art in ("owl", "bee")),
    ],
    ids=lambda spec: f"{spec.shape} {spec.grid}",
)
def test_grids_and_mazes_come_back_as_they_were(spec, cache_folder):
    cut = spec.shape, spec.grid, spec.size, spec.grid_needs
    any_maze = Decoration("backdrop", spec)  # It has no target, and so is quick.
    with using_cache(CacheFolder(cache_folder)):
        for work, arguments in (_grid_unless_thin, cut), (_backdrop, [any_maze]):
            made = work(*arguments)
            assert made
            assert_same(made, look_up(work, *arguments))


def test_traced_pictures_come_back_as_they_were(cache_folder, tmp_path):
    creature().save(tmp_path / "a.png")
    own = Shape.read(ShapeChoice("own art", str(tmp_path / "a.png"))), USUAL_LINE
    with using_cache(CacheFolder(cache_folder)):
        assert_same(_traced.__wrapped__(*own), look_up(_traced.__wrapped__, *own))


def test_a_shape_that_is_too_thin_is_remembered(cache_folder):
    cut = Shape("name", "star"), "hex", Size(2, 2), GridNeeds()
    with using_cache(CacheFolder(cache_folder)):
        assert _grid_unless_thin(*cut) is None is look_up(_grid_unless_thin, *cut)


def test_plain_values_come_back_as_they_were():
    value = {
        (1, 2): [0.1 + 0.2, -0.0, float("inf"), 2**70, True, None, "é\n\ud800"],
        "z": [(1, 2.0), (), (True,)],
        "a": ([1], (1,), frozenset({3, 1}), [], {}, [complex(-0.0, 1 / 3)], [1j, 1], Size(1, 2)),
        0: [
            np.float64(0.5),
            np.int32(1),
            np.eye(2, 3, dtype="f4").T,
            np.empty((0, 2)),
            np.array(1),
        ],
        1.5: [shapely.Polygon(), shapely.Point(1 / 3, 0).buffer(1), shapely.MultiPolygon()],
    }
    assert_same(value, unpack(pack(value, [Size]), [Size]))


@pytest.mark.parametrize(
    "value",
    [Size(1, 2), {1}, np.array([None]), shapely.set_precision(shapely.Point(0, 0), 1)],
    ids=repr,
)
def test_what_would_not_come_back_is_not_stored(value, cache_folder):
    with pytest.raises(Unpackable):
        pack(value)
    with using_cache(CacheFolder(cache_folder)):
        assert cached()(lambda: value)() is value
    assert not cache_folder.exists()


@pytest.mark.parametrize("content", [pickle.dumps(7), pack(Size(1, 2), [Size]), b'["x"]\n'])
def test_foreign_content_with_a_right_checksum_is_a_miss(content, cache_folder):
    folder, answer = CacheFolder(cache_folder), cached()(lambda: 42)
    with using_cache(folder):
        answer()
        (entry,) = cache_folder.glob(f"{'?' * 64}.*")
        folder.write(entry.stem, content)
        assert answer() == 42


def test_every_field_that_can_decide_a_maze_is_in_its_key():
    spec = MazeSpec(demands=(Demand("turns", 3, "trail", "Advice."),))
    unread = {"path", "key", "advice"}  # A file counts by its content; the rest are for messages.
    for record in (
        spec,
        CIRCLE,
        Space(1, 2),
        Difficulty(1, True),
        Decoration("ornament", spec),
        spec.demands[0],
    ):
        for name in {field.name for field in fields(record)} - unread:
            assert key_of(replace(record, **{name: "other"})) != key_of(record), name
    assert key_of(replace(spec.demands[0], advice="Other.")) == key_of(spec.demands[0])


def test_a_key_is_never_made_of_what_it_cannot_see_into():
    @dataclass
    class Holder:
        value: object

    with pytest.raises(TypeError):
        key_of(Holder(object()))


def size_of(folder):
    return sum(path.stat().st_size for path in folder.iterdir())


def test_the_bound_holds_and_what_was_used_last_stays(cache_folder):
    folder = CacheFolder(cache_folder, BOUND)
    keys = [key_of(number) for number in range(100)]
    for time, key in enumerate(keys):
        folder.write(key, bytes(10_000))
        os.utime(cache_folder / f"{key}.mazeprint", (time, time))
        assert folder.read(keys[0])
        assert size_of(cache_folder) <= BOUND
    kept = [number for number, key in enumerate(keys) if folder.read(key)]
    assert len(kept) > 25 and kept == [0, *range(101 - len(kept), 100)]
    folder.write(key_of("large"), bytes(BOUND // 5))
    assert folder.read(key_of("large")) is None


def fill(job):
    folder, writer = job
    for number in range(150):
        folder.write(key := key_of(writer, number % 70), content := key.encode() * 150)
        assert folder.read(key) in (content, None)


def test_several_writers_keep_the_bound_and_touch_no_other_file(cache_folder):
    (cache_folder / "inner").mkdir(parents=True)
    others = ["notes.txt", "book.mazeprint", key_of(1), f"inner/{key_of(2)}.mazeprint"]
    half_written = cache_folder / f"{key_of(3)}-k1ll_ed.mazeprint"
    for path in *(cache_folder / name for name in others), half_written:
        path.write_text("old")
        os.utime(path, (0, 0))
    with Workers(4) as workers:
        list(
            workers.map(None, fill, [(CacheFolder(cache_folder, BOUND), n // 2) for n in range(4)])
        )
    assert BOUND / 2 < size_of(cache_folder) <= BOUND
    assert {(cache_folder / name).read_text() for name in others} == {"old"}
    assert not half_written.exists()
