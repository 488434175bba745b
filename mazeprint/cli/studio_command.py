"""`mazeprint studio`: starts the web page, and opens it."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from mazeprint.studio.web.server import serve
from mazeprint.support.errors import MazeprintError, Problem


def open_studio(place: Path, port: int, *, with_browser: bool) -> None:
    """`place` is a config, or a folder."""
    if not os.path.exists(place):
        message = 'does not exist. Check the name, or run "mazeprint studio" alone for a new book.'
        raise MazeprintError(Problem(message, str(place)))

    def announce(address: str) -> None:
        print(address, flush=True)
        print("The studio is at the address above. Press Ctrl-C to stop it.", file=sys.stderr)
        if with_browser:  # Some browsers are not left until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    folder, book = (place, None) if place.is_dir() else (place.parent, place.name)
    with suppress(KeyboardInterrupt):  # It is the usual way to end.
        serve(folder, book, port, announce)
