"""Makes Ctrl-C, a closed terminal and `kill` all end a command in the same, tidy way."""

import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
_RETRY_SECONDS = 0.02


@contextmanager
def interruptible() -> Iterator[None]:
    """Raise KeyboardInterrupt on SIGINT, SIGTERM or SIGHUP, even if a library would hide it."""
    received: list[int] = []

    def interrupt(number: int, _: object) -> None:
        """Note which signal came, and raise KeyboardInterrupt."""
        received.append(number)
        raise KeyboardInterrupt

    def dropped(event: Any) -> None:
        """Interrupt again soon, if the first was lost in a finaliser or a callback from C."""
        if received and event.exc_type is KeyboardInterrupt:
            threading.Timer(_RETRY_SECONDS, interrupt_main, received[-1:]).start()
        else:
            usual_hook(event)

    heeded = [each for each in _SIGNALS if signal.getsignal(each) != signal.SIG_IGN]  # As by nohup.
    handlers = {each: signal.signal(each, interrupt) for each in heeded}
    usual_hook, sys.unraisablehook = sys.unraisablehook, dropped
    try:
        yield
    except Exception:
        if received:
            raise KeyboardInterrupt from None
        raise
    finally:
        sys.unraisablehook = usual_hook
        for each, handler in handlers.items():
            signal.signal(each, handler)


@contextmanager
def holding_interrupts() -> Iterator[None]:
    """Put off Ctrl-C while `multiprocessing` starts a process, which inherits the hold."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import get_start_method, resource_tracker  # Slow to import.

    if get_start_method() != "fork":
        resource_tracker.ensure_running()  # Starting it would end the hold.
    # A child that is still starting would answer Ctrl-C with a traceback.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def ignore_the_terminal() -> None:
    """Ignore Ctrl-C and a closed terminal. They reach the parent too, which answers them."""
    for each in {*_SIGNALS} - {signal.SIGTERM}:
        signal.signal(each, signal.SIG_IGN)


def terminate_self() -> None:
    """Send this process SIGTERM, from any thread. Work that is `interruptible` tidies up first."""
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGTERM)  # There, `os.kill` would run no handler.
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
