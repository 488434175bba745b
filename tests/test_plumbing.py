"""mazeprint/support. (tests/support is what the tests share.)"""

import os

import numpy as np
import pytest

from mazeprint.support.errors import MazeprintError, Problem, plural, quoted, suggestion
from mazeprint.support.files import read_bytes, read_text
from mazeprint.support.geometry import Box, distinct_points
from mazeprint.support.workers import Schedule, Workers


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


def fail_on_some(job):
    if job in (7, 12):
        raise ValueError(job)
    return job


def test_workers_raise_the_first_error_in_the_order_of_the_jobs():
    results = []
    with Workers(2) as workers, pytest.raises(ValueError) as caught:
        results.extend(workers.map(None, fail_on_some, range(24)))
    assert (results, caught.value.args) == (list(range(7)), (7,))


def test_a_running_pool_takes_even_one_job_beside_our_own_work():
    with Workers(2) as workers:
        assert workers.map_beside(os.getpid, process_of, [0]) == ([(0, os.getpid())], os.getpid())
        results, _ = workers.map_beside(os.getpid, process_of, range(9))
        assert [job for job, _ in results] == list(range(9))
        [(_, theirs)], ours = workers.map_beside(os.getpid, process_of, [0])
    assert theirs != ours == os.getpid()


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize(("jobs", "first"), [(7, 12), (9, 7)])
def test_an_error_of_a_job_comes_before_that_of_our_own_work(count, jobs, first):
    with Workers(count) as workers, pytest.raises(ValueError) as caught:
        workers.map_beside(lambda: fail_on_some(12), fail_on_some, range(jobs))
    assert caught.value.args == (first,)


def test_workers_count_every_job_once():
    reports = []
    with Workers(2, lambda *report: reports.append(report)) as workers:
        list(workers.map("Work", abs, range(9)))
    assert reports == [("Work", done, 9) for done in range(10)]


def test_each_worker_takes_neighbouring_jobs_and_none_is_left():
    schedule = Schedule(9)
    taken = [schedule.next_for(worker) for worker in (0, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1)]
    assert taken == [0, 5, 1, 6, 7, 8, 3, 4, 2, None, None]


def test_distinct_points_are_those_that_numpy_finds():
    points = np.round(np.random.default_rng(0).normal(0, 0.004, (50, 2, 2)) @ [1, 1j] - 300, 3)
    distinct, places = distinct_points(points)
    assert distinct.tolist() == np.unique(points).tolist()
    assert distinct[places].tolist() == points.tolist()
