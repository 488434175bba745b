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

from mazeprint.studio.books import book_path, read_book
from mazeprint.studio.crew import Crew
from mazeprint.studio.web.app import make_app
from mazeprint.studio.web.guard import LOOPBACK, Guard
from mazeprint.support.confinement import confine_to
from mazeprint.support.errors import MazeprintError, Problem

_SECONDS_FOR_LAST_REQUESTS = 3


def serve(folder: Path, book: str | None, port: int, announce: Callable[[str], None]) -> None:
    """Port 0 is any that is free. `announce` gets the address, once that takes requests."""
    os.chdir(folder)
    confine_to(Path.cwd())
    if book:
        read_book(book_path(book))
    with _listening(port) as listener:
        port, token, crew = listener.getsockname()[1], secrets.token_urlsafe(24), Crew()
        config = uvicorn.Config(
            Guard(make_app(crew), port, token),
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
        _ServerWithCrew(config, crew).run([listener])


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        message = f"port {port} cannot be used ({cause}). Give --port another, or leave it out."
        raise MazeprintError(Problem(message)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Small replies go at once.
    return listener


class _ServerWithCrew(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, crew: Crew) -> None:
        super().__init__(config)
        self._crew = crew

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # A terminal that is closed stops it as Ctrl-C does, unless it was started with nohup.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: self.handle_exit(signal.SIGTERM, None))
        self._crew.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._crew.dismiss()  # First, or the server would wait for their jobs to end.
        await super().shutdown(sockets)
