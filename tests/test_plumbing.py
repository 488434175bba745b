"""mazeprint/support. (tests/support is what the tests share.)"""

import os

import pytest

from mazeprint.support.errors import MazeprintError, Problem, plural, quoted, suggestion
from mazeprint.support.files import read_bytes, read_text
from mazeprint.support.geometry import Box
from mazeprint.support.workers import Workers


def test_the_wording_of_messages():
    assert [plural(n, "maze") for n in (0, 1, 2000)] == ["0 mazes", "1 maze", "2,000 mazes"]
    assert [quoted(text) for text in ("a\nb", "x" * 60)] == ['"a b"', f'"{"x" * 60}"']
    assert quoted("x" * 61) == f'"{"x" * 57}..."'
    assert suggestion("HART", ["star", "heart"]) == 'Did you mean "heart"?'
    assert suggestion("?", "ab") == "Choose from: a, b."
    assert suggestion("?", map(str, range(30))).endswith("22, 23, ...")


def test_an_error_lists_each_problem_once():
    problems = Problem("a"), Problem("b", "f"), Problem("c", "f", 3), Problem("a")
    assert str(MazeprintError(*problems)) == "a\nf: b\nf:3: c"


def test_reading_a_file(here):
    (here / "a").write_bytes(b"\xef\xbb\xbfa\r\nb\rc\n")
    assert read_text(here / "a") == "a\nb\nc\n"
    assert len(read_bytes(here / "a", 10)) == 10
    with pytest.raises(MazeprintError, match="over the limit"):
        read_bytes(here / "a", 9)
    with pytest.raises(MazeprintError, match="cannot be read"):
        read_text(here)


def test_a_box():
    box = Box(10, 20, 110, 70)
    assert box.inset(1, 2, 3, 4) == Box(11, 22, 107, 66)
    assert box.inset_by_share(0.1, 0.2, 0.3, 0.4) == Box(20, 30, 80, 50)
    assert Box.around(box.centre, box.width, box.height) == box


def process_of(job):
    return job, os.getpid()


@pytest.mark.parametrize(
    ("count", "jobs", "elsewhere"), [(1, 9, False), (2, 3, False), (2, 9, True)]
)
def test_workers_keep_the_order_and_start_only_when_worth_it(count, jobs, elsewhere):
    with Workers(count) as workers:
        results = list(workers.map(None, process_of, range(jobs)))
    assert [job for job, _ in results] == list(range(jobs))
    assert {process != os.getpid() for _, process in results} == {elsewhere}
