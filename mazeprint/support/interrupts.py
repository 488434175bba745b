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
    """Raises KeyboardInterrupt, even where Python or a library would drop it or rename it."""
    received: list[int] = []

    def interrupt(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    def dropped(event: Any) -> None:
        """An exception cannot leave a finaliser or a callback from C."""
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
