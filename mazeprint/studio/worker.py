"""A process that does one job after another for the crew. It runs in the studio's folder."""

import gc
import json
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, BinaryIO

from pydantic import ValidationError, validate_call

from mazeprint.pipeline.cache import caching
from mazeprint.studio.crew import GO_ON, IDLE
from mazeprint.studio.jobs.table import JOBS
from mazeprint.studio.problems import as_data, bad_request
from mazeprint.support.confinement import confine_to
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.interrupts import interruptible

_SECONDS_BETWEEN_LOOKS = 0.5
_FAULT = "mazeprint has a fault, and could not do this. The terminal shows the details."
_OUT_OF_MEMORY = "out of memory. Use fewer or smaller mazes, or a lower dpi."


class _Unwanted(BaseException):
    """Like Ctrl-C, it passes every handler of errors, and a build tidies up behind it."""


def _serve(requests: BinaryIO, replies: BinaryIO) -> None:
    work = {name: validate_call(resolve_name(job.function)) for name, job in JOBS.items()}

    def send(line: bytes) -> bytes:
        replies.write(line)
        replies.flush()
        return requests.readline()

    def tell(**message: Any) -> None:
        if send(json.dumps(message).encode() + b"\n") != GO_ON:
            raise _Unwanted

    while line := send(IDLE):
        request = json.loads(line)
        with suppress(_Unwanted):
            try:
                work[request["job"]](tell, **request["arguments"])
            except Exception as error:
                tell(problems=as_data(_explained(error).problems))


def _explained(error: Exception) -> MazeprintError:
    if isinstance(error, MazeprintError):
        return error
    if isinstance(error, ValidationError):
        return bad_request(error)
    if isinstance(error, MemoryError):
        return MazeprintError(Problem(_OUT_OF_MEMORY))
    if not isinstance(error, BrokenPipeError):
        traceback.print_exception(error)
    return MazeprintError(Problem(_FAULT))


def _end_with_server(server: int) -> None:
    """A server that is killed dismisses no worker, so each watches for itself.

    It ends by a signal, so that a build tidies up first.
    """
    while os.getppid() == server:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    os.kill(os.getpid(), signal.SIGTERM)


def _main(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
        threading.Thread(target=_end_with_server, args=[os.getppid()], daemon=True).start()
    gc.set_threshold(100_000)  # As on the command line.
    confine_to(Path.cwd())
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a library prints is no reply.
    # The server has gone, or has told this process to end. A build tidies up first.
    with suppress(BrokenPipeError, KeyboardInterrupt), interruptible(), caching():
        _serve(sys.stdin.buffer, replies)


if __name__ == "__main__":
    _main(int(sys.argv[1]))
