"""A build that goes wrong ends with one message, no stray process, and the last output whole."""

import errno
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import contents

from mazeprint.support.interrupts import interruptible
from mazeprint.support.workers import Workers

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends signals to a process group")

LAUNCH = """
import multiprocessing, signal, sys, threading, time
from mazeprint.cli import main

def name_a_worker():
    while len(workers := multiprocessing.active_children()) < 2:
        time.sleep(0.02)
    print(workers[0].pid, flush=True)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    multiprocessing.set_start_method(sys.argv[1])
    threading.Thread(target=name_a_worker, daemon=True).start()
    sys.exit(main(["build", "book.yaml", "-o", "out", "--jobs", "2"]))
"""


@pytest.fixture
def good(cli, here):
    """The files of an earlier build."""
    (here / "book.yaml").write_text("sections: [{count: 4, size: 6}]\noutput: {dpi: 30}")
    assert cli("build", "book.yaml", "-o", "out", "--jobs", 1)[0] == 0
    (here / "launch.py").write_text(LAUNCH)
    return contents(here / "out")


def launch(method):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "launch.py", method]
    return subprocess.Popen(command, text=True, start_new_session=True, **pipes)


@posix_only
@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.parametrize(
    ("strike", "code", "words"),
    [
        (lambda build, _: os.killpg(build, signal.SIGINT), 130, "Interrupted"),
        (lambda build, _: os.killpg(build, signal.SIGHUP), 130, "Interrupted"),
        (lambda _, worker: os.kill(worker, signal.SIGKILL), 2, "worker process was stopped"),
    ],
    ids=["ctrl-c", "hang-up", "killed worker"],
)
def test_a_build_that_is_struck(good, here, method, strike, code, words):
    (here / "book.yaml").write_text("sections: [{count: 900, size: 60}]")
    with launch(method) as build:
        worker = int(build.stdout.readline())
        time.sleep(0.1)
        strike(build.pid, worker)
        # The pipes close only when every worker has gone too.
        _, errors = build.communicate(timeout=60)
    assert build.returncode == code
    assert errors.splitlines()[0] == "Making mazes (900)"
    assert len(errors.splitlines()) == 2 and words in errors
    assert contents(here / "out") == good


def test_workers_that_spawn_give_the_same_bytes(good, here):
    with launch("spawn") as build:
        out, _ = build.communicate(timeout=120)
    assert (build.returncode, out.split()[0].isdecimal()) == (0, True)
    assert contents(here / "out") == good


@pytest.mark.parametrize("failing", ["write_bytes", "replace"])
def test_a_full_disk(good, cli, here, monkeypatch, failing):
    real, failures = getattr(Path, failing), []

    def fail_once_on_the_report(path, other):
        if path.name == "report.json" and path.parent.name == "new" and not failures:
            failures.append(path)
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, other)

    monkeypatch.setattr(Path, failing, fail_once_on_the_report)
    code, _, err = cli("build", "book.yaml", "-o", "out", "--jobs", 1, "--seed", "new")
    assert (code, err.count("error:")) == (2, 1) and "Free some space" in err
    assert contents(here / "out") == good


def test_an_unwritable_folder_is_refused_before_any_work(good, cli):
    code, _, err = cli("build", "book.yaml", "-o", "book.yaml/out")
    assert (code, err.count("\n")) == (2, 1) and "cannot be written" in err


@pytest.mark.parametrize("name", ["book.pdf", "report.json", "png/page-002.png"])
def test_building_into_the_users_folder_harms_nothing(good, cli, here, name):
    (here / "png").mkdir()
    (here / name).write_text("mine")
    before = contents(here)
    code, _, err = cli("build", "book.yaml", "-o", ".", "--jobs", 1)
    assert (code, contents(here)) == (2, before)
    assert "was not written by mazeprint" in err


def test_workers_stop_though_a_result_is_half_sent():
    with pytest.raises(KeyboardInterrupt), Workers(2) as workers:
        for _ in workers.map(None, bytes, [20_000_000] * 9):
            time.sleep(0.1)
            raise KeyboardInterrupt
    assert multiprocessing.active_children() == []


def test_a_ctrl_c_that_python_would_drop_or_rename_still_counts():
    class Finalised:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)

    with pytest.raises(KeyboardInterrupt), interruptible():
        Finalised()
        for _ in range(1000):
            time.sleep(0.01)
    with pytest.raises(KeyboardInterrupt), interruptible():
        try:
            signal.raise_signal(signal.SIGTERM)
        except KeyboardInterrupt:
            raise ImportError from None
