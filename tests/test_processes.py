"""A child process: its messages, its limits, and its end."""

import os
import signal
import subprocess
import sys

import pytest

from mazeprint.support.processes import Child, ChildStopped, Reply, TooCostly, contained
from mazeprint.support.workers import Workers

posix_only = pytest.mark.skipif(os.name != "posix", reason="it relies on signals and limits")

# It has no `if __name__ == "__main__"`, which only a pool may need.
PARENT = """
import sys, time
from mazeprint.support.processes import Child
child = Child(in_pool=sys.argv[1] == "pool")
child.call(abs, 0)
child.begin(time.sleep, 600)
print("started", flush=True)
time.sleep(600)
"""
TIDY = """
import pathlib, time
from mazeprint.support.interrupts import interruptible
with interruptible():
    try:
        send("working")
        time.sleep(600)
    finally:
        pathlib.Path("tidied").touch()
"""
# A module that a new interpreter can import, as it cannot this one.
WORK = "def work(send, code): exec(code)"


@pytest.fixture
def working(here, monkeypatch):
    """A child that has sent its first message from TIDY."""
    (here / "child_work.py").write_text(WORK)
    monkeypatch.syspath_prepend(here)
    monkeypatch.delitem(sys.modules, "child_work", raising=False)
    from child_work import work

    child = Child()
    child.begin(work, TIDY, with_messages=True)
    assert child.receive() == Reply("working", is_message=True)
    yield child
    child.stop()


def test_a_call_that_is_cancelled_tidies_up_and_the_child_goes_on(working, here):
    working.answer(go_on=False)
    assert working.receive() == Reply()
    assert (here / "tidied").exists()
    assert working.call(abs, -1) == 1
    with pytest.raises(ZeroDivisionError):
        working.call(divmod, 1, 0)


@posix_only
def test_a_child_that_is_stopped_tidies_up_first(working, here):
    working.answer(go_on=True)
    working.stop(seconds_to_tidy_up=60)
    assert (here / "tidied").exists()
    with pytest.raises(ChildStopped):
        working.call(abs, -1)


@pytest.mark.skipif(sys.platform != "linux", reason="only there does a pool fork")
@pytest.mark.parametrize("sort", ["pool", "new"])
def test_a_busy_child_ends_with_a_parent_that_is_killed(here, sort):
    start = "import multiprocessing; multiprocessing.set_start_method('fork')"
    (here / "parent.py").write_text(start + PARENT)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "parent.py", sort], **pipes) as parent:
        assert parent.stdout.readline() == b"started\n"
        parent.send_signal(signal.SIGKILL)
        assert parent.communicate(timeout=30)[1] == b""  # The child shares this pipe.


def test_what_a_library_prints_or_reads_disturbs_nothing(capfd):
    code = "[os.write(n, b'noise') for n in (1, 2)] + [os.read(0, 1)]"
    assert contained(eval, f"(lambda os: {code})(__import__('os'))", seconds=10) == [5, 5, b""]
    assert capfd.readouterr() == ("", "")


@posix_only
@pytest.mark.parametrize("code", ["import os; os.abort()", "while True: pass", "1 / 0"])
def test_a_library_that_crashes_or_never_ends_is_too_costly(code):
    with pytest.raises(TooCostly):
        contained(exec, code, seconds=1)


@pytest.mark.skipif(sys.platform != "linux", reason="others may not enforce the limit")
def test_so_is_one_that_wants_gigabytes():
    with pytest.raises(TooCostly):
        contained(exec, "bytes(2 * 10**9)", seconds=10)


def contained_number(text):
    return contained(int, text, seconds=10)


def test_a_pool_can_contain_a_library_and_hears_its_value_error():
    with Workers(2) as workers, pytest.raises(ValueError, match="invalid literal"):
        results = workers.map(None, contained_number, "123x")
        assert [next(results) for _ in range(3)] == [1, 2, 3]
        next(results)
