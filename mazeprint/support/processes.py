"""Runs functions in another process. This module is quick to import.

`Child` is the one way to do so. Its users are `contained` below, the pool in `workers`, and the
studio's lanes.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, TypeVar

from mazeprint.support.files import confine_to, confined_folder
from mazeprint.support.interrupts import holding_interrupts, ignore_the_terminal, terminate_self

Result = TypeVar("Result")

_CONTAINED_BYTES = 1_500_000_000
_CLOCK_TO_CPU = 6  # Seconds on a busy machine's clock for each of work. Windows has no other limit.
# numpy would reserve memory for each core, and the C library for each thread.
_LEAN = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}
_NEW_CHILD = f"from {__name__} import _serve_new_interpreter as serve; serve()"
_BROKEN_PIPE = EOFError, OSError, ValueError, pickle.UnpicklingError  # ValueError: we closed it.


class ChildStopped(Exception):
    """The other process crashed, or was killed or stopped."""


class TooCostly(Exception):
    """A contained function ran out of memory or time, or crashed."""


class _Cancelled(BaseException):
    """Ends a call. Like Ctrl-C, it passes every handler of errors, and a build tidies up."""


class Reply(NamedTuple):
    """What a child sends: a message from the function that it runs, or else how that ended."""

    value: Any = None
    error: Exception | None = None
    is_message: bool = False


class Child:
    """A process that runs one function after another, and ends when its parent does.

    It is confined to the same folder as its parent. Functions, arguments and replies are pickled
    through a pipe, and none is on the command line. Any method may be called from any thread.
    """

    def __init__(self, *, in_pool: bool = False, is_contained: bool = False) -> None:
        """Start the process, as a new interpreter that imports nothing of the user's script.

        One `in_pool` is started by `multiprocessing` instead, which forks where it can, to save
        importing everything again. One that `is_contained` prints nothing.
        """
        self._process: Any
        self._requests: Any
        self._replies: Any
        if in_pool:
            import multiprocessing  # Slow to import.

            ours, theirs = multiprocessing.Pipe()
            self._process = multiprocessing.Process(
                target=_serve_in_pool, args=(theirs, ours), daemon=True
            )
            with holding_interrupts(), theirs:
                self._process.start()
            self._requests = self._replies = ours
            self._wait, self.is_alive = self._process.join, self._process.is_alive
            return
        # With -P, it imports from where this process does, and not from the current folder.
        paths = {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _NEW_CHILD],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if is_contained else None,
            env=os.environ | paths | (_LEAN if is_contained else {}),
            process_group=0,  # Ctrl-C is for the parent, which then stops the child.
        )
        self._requests, self._replies = _Pipe(self._process.stdin), _Pipe(self._process.stdout)
        self._wait, self.is_alive = self._process.wait, lambda: self._process.poll() is None

    def call(self, work: Callable[..., Result], *arguments: Any) -> Result:
        self.begin(work, *arguments)
        reply = self.receive()
        if reply.error:
            raise reply.error
        result: Result = reply.value
        return result

    def begin(self, work: Callable[..., Any], *arguments: Any, with_messages: bool = False) -> None:
        """Have the child start on a function, without waiting for it.

        `with_messages` gives it a first argument: a function that sends the parent a message, and
        then waits for the parent's `answer`.
        """
        self._send((confined_folder(), work, arguments, with_messages))

    def receive(self) -> Reply:
        """Wait for the running function's next message, or for its result or error."""
        try:
            data = self._replies.recv_bytes()
        except _BROKEN_PIPE:
            raise ChildStopped from None
        reply: Reply = pickle.loads(data)
        return reply

    def answer(self, *, go_on: bool) -> None:
        """Let the function that sent a message go on, or else cancel it."""
        self._send(go_on)

    def kill(self) -> None:
        """Kill the process without waiting for it. `stop` must still be called."""
        self._process.kill()

    def stop(self, seconds_to_tidy_up: float = 0) -> None:
        """End the process and wait for it. It is killed if it has not ended in the time given."""
        if not seconds_to_tidy_up:
            self.kill()
        with suppress(OSError):
            self._requests.close()  # To the child, this is the same as its parent's death.
        with self.killed_after(seconds_to_tidy_up):
            self._wait()
        self._replies.close()

    @contextmanager
    def killed_after(self, seconds: float) -> Iterator[None]:
        timer = threading.Timer(seconds, self.kill)
        try:
            timer.start()
            yield
        finally:
            timer.cancel()

    @staticmethod
    def with_replies(children: "Sequence[Child]") -> "list[Child]":
        """Wait until some of these children of a pool have replied or died, and return those."""
        from multiprocessing.connection import wait

        ready = wait([child._replies for child in children])
        return [child for child in children if child._replies in ready]

    def _send(self, value: object) -> None:
        """Pickle a value and send it to the child. Raises ChildStopped if that has gone."""
        data = pickle.dumps(value)
        try:
            self._requests.send_bytes(data)
        except _BROKEN_PIPE:
            raise ChildStopped from None


class _Pipe:
    """One end of a plain pipe, with the methods of a `multiprocessing` connection."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self.close = stream, stream.close

    def send_bytes(self, data: bytes) -> None:
        pickle.dump(data, self._stream)
        self._stream.flush()

    def recv_bytes(self) -> bytes:
        return bytes(pickle.load(self._stream))


def core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def contained(work: Callable[..., Result], *arguments: Any, seconds: int) -> Result:
    """Run a function in a process of its own, with limits on its memory and its CPU time.

    A ValueError is passed on, and any other failure is TooCostly. The module of `work` should be
    quick to import.
    """
    # A small spreadsheet or SVG can ask for gigabytes, and the compiled libraries that read them
    # then abort the process. There is no telling beforehand without reading the file a second way.
    child = Child(is_contained=True)
    try:
        with child.killed_after(seconds * _CLOCK_TO_CPU):
            result: Result = child.call(_run_within_limits, seconds, work, *arguments)
            return result
    except ChildStopped:
        raise TooCostly from None
    finally:
        child.stop()


# The rest runs in the child.


def _run_within_limits(seconds: int, work: Callable[..., Result], *arguments: Any) -> Result:
    """Limit this process's memory and CPU time for good, and then run the function."""
    if sys.platform != "win32":
        import resource

        limits = {"RLIMIT_AS": _CONTAINED_BYTES, "RLIMIT_CPU": seconds, "RLIMIT_CORE": 0}
        for name, most in limits.items():
            with suppress(ValueError, OSError):  # It is lower already, or the system has none.
                resource.setrlimit(getattr(resource, name), (most, most))
    try:
        return work(*arguments)
    except Exception as error:  # A library's own error may not survive pickling.
        raise (ValueError(str(error)) if isinstance(error, ValueError) else TooCostly()) from None


def _serve_in_pool(pipe: Any, parents_end: Any) -> None:
    """Serve the parent over a `multiprocessing` pipe, leaving Ctrl-C to the parent."""
    ignore_the_terminal()
    parents_end.close()  # A fork has a copy, which would hide that the parent has died.
    _serve(pipe, pipe)


def _serve_new_interpreter() -> None:
    """Serve the parent over stdin and stdout, after moving them out of any library's reach."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    _serve(_Pipe(requests), _Pipe(replies))


def _serve(requests: Any, replies: Any) -> None:
    """Run each function that the parent sends, and reply, until this process is told to end."""
    inbox = SimpleQueue[bytes]()

    def listen_until_parent_leaves() -> None:
        """Put all that the parent sends in the inbox, and end this process when the pipe closes."""
        with suppress(*_BROKEN_PIPE):
            while True:
                inbox.put(requests.recv_bytes())
        terminate_self()
        inbox.put(b"")

    def next_from_parent() -> bytes:
        """Wait for what the parent sends next. If it has gone, raise KeyboardInterrupt."""
        if not (data := inbox.get()):  # Something has swallowed the signal.
            inbox.put(data)
            raise KeyboardInterrupt
        return data

    def reply_and_wait(reply: Reply) -> bytes:
        with suppress(OSError):  # The parent has gone, and the listener is about to say so.
            replies.send_bytes(pickle.dumps(reply))
        return next_from_parent()

    def send_message(message: object) -> None:
        """Send the parent a message, and cancel the running function if the parent says so."""
        if not pickle.loads(reply_and_wait(Reply(message, is_message=True))):
            raise _Cancelled

    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=listen_until_parent_leaves, daemon=True).start()
    with suppress(KeyboardInterrupt):
        request = next_from_parent()
        while True:
            request = reply_and_wait(_run(send_message, *pickle.loads(request)))


def _run(
    send_message: Callable[[object], None],
    folder: Path | None,
    work: Callable[..., object],
    arguments: Sequence[object],
    with_messages: bool,
) -> Reply:
    """Run a function, confined to the folder, and return its result or its error as a reply."""
    confine_to(folder)
    try:
        return Reply(work(send_message, *arguments) if with_messages else work(*arguments))
    except _Cancelled:
        return Reply()
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return Reply(error=error)
