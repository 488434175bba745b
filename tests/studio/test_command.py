"""`mazeprint studio` on the command line."""

import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support.studio import Studio


@pytest.fixture
def heeding_hangups():
    """Under nohup, the studio would inherit that it is to stay."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends Ctrl-C as a signal")
@pytest.mark.usefixtures("heeding_hangups")
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 0), ("SIGHUP", 0), ("SIGKILL", -9)])
def test_it_prints_its_address_first_and_ends_quietly(here, name, code):
    (here / "books").mkdir()
    (here / "books/my book.yaml").write_text(
        "sections: [{size: 600x600}]\npage: 99x99in\noutput: {formats: pdf}"
    )
    with Studio(here, "books/my book.yaml") as studio:
        pattern = r"http://127\.0\.0\.1:\d+/\?book=my\+book\.yaml&token=[\w-]{32}"
        assert re.fullmatch(pattern, studio.address)
        assert studio.ask("/api/folder").data["folder"] == str(here / "books")
        busy = studio.connect("/api/jobs/view", {"at": {}, "pixels": 99}, book="my book.yaml")
        with busy.getresponse() as response:
            response.readline()
            studio.process.send_signal(getattr(signal, name))
            # This returns only when the workers have gone too, since they share the pipe.
            errors = studio.process.communicate(timeout=60)[1]
        busy.close()
        assert (studio.process.returncode, errors.count("\n")) == (code, 1), errors


def test_a_bad_file_or_a_port_in_use_gets_one_message(here):
    (here / "notes.txt").write_text("")
    with socket.create_server(("127.0.0.1", 0)) as ours:
        taken = str(ours.getsockname()[1])
        for arguments, cause in (
            (["none.yaml"], "does not exist"),
            (["notes.txt"], "must end in .yaml"),
            (["--port", taken], f"port {taken} cannot be used"),
        ):
            command = [sys.executable, "-m", "mazeprint", "studio", "--no-browser", *arguments]
            done = subprocess.run(command, capture_output=True, text=True, timeout=60)
            assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
            assert cause in done.stderr


def test_no_other_command_loads_the_studio(here):
    script = (
        "import sys; from mazeprint.cli import main; main(['maze', '-o', 'a.pdf', '--size', '4']);"
        "assert not {'starlette', 'uvicorn', 'mazeprint.studio'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_the_server_imports_no_engine():
    script = (
        "import sys, mazeprint.studio.server;"
        "assert not {'numpy', 'mazeprint.pipeline'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_library_that_cannot_be_imported_is_reported(here, monkeypatch):
    (here / "shapely.py").write_text("raise ImportError('half installed')")
    monkeypatch.setenv("PYTHONPATH", str(here), prepend=os.pathsep)
    with Studio(here) as studio:
        assert "has a fault" in studio.job("names", text="Ada")["problems"][0]["message"]
        assert "half installed" in studio.stop()


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
def test_a_worker_that_is_killed_is_reported_and_replaced(here):
    (here / "slow.yaml").write_text("sections: [{count: 900, size: 60}]")
    with Studio(here) as studio:
        busy = studio.connect("/api/jobs/survey", {}, book="slow.yaml")
        with busy.getresponse() as response:
            response.readline()
            pid = studio.process.pid
            for worker in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
                os.kill(int(worker), signal.SIGKILL)
            assert b"was stopped" in response.read()
        busy.close()
        assert "understood" in studio.job("names", text="Ada")
