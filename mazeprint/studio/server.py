"""Runs the studio in a folder, until it is interrupted."""

import os
import secrets
import signal
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

import uvicorn

from mazeprint.studio.folder import book_path, read_book
from mazeprint.studio.guard import LOOPBACK, Guard
from mazeprint.studio.lanes import Lanes
from mazeprint.studio.routes import make_app
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import confine_to

_SECONDS_FOR_LAST_REQUESTS = 3


def serve(folder: Path, book: str | None, port: int, announce: Callable[[str], None]) -> None:
    """Serve the studio for a folder until it is interrupted.

    Port 0 is any that is free. `announce` gets the address, once that takes requests.
    """
    os.chdir(folder)
    confine_to(Path.cwd())
    if book:
        read_book(book_path(book))
    with _listen_on(port) as listener:
        port, token, lanes = listener.getsockname()[1], secrets.token_urlsafe(24), Lanes()
        config = uvicorn.Config(
            Guard(make_app(lanes), port, token),
            loop="asyncio",
            http="h11",
            ws="none",
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            timeout_graceful_shutdown=_SECONDS_FOR_LAST_REQUESTS,
        )
        query = urlencode({"book": book, "token": token} if book else {"token": token})
        announce(f"http://{LOOPBACK}:{port}/?{query}")
        _ServerWithLanes(config, lanes).run([listener])


def _listen_on(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        message = f"port {port} cannot be used ({cause}). Give --port another, or leave it out."
        raise MazeprintError(Problem(message)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Small replies go at once.
    return listener


class _ServerWithLanes(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, lanes: Lanes) -> None:
        super().__init__(config)
        self._lanes = lanes

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # A terminal that is closed stops it as Ctrl-C does, unless it was started with nohup.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: self.handle_exit(signal.SIGTERM, None))
        self._lanes.open()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stop the workers, and then the server."""
        await self._lanes.close()  # First, or the server would wait for their jobs to end.
        await super().shutdown(sockets)
