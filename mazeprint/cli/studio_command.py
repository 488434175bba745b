"""`mazeprint studio`: starts the web page, and opens it."""

import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from mazeprint.cli.browser import shown_in_browser
from mazeprint.studio.server import serve
from mazeprint.support.errors import MazeprintError, Problem

_ADVICE = "If the studio does not open, paste that address into your browser. Ctrl-C stops it."


def open_studio(place: Path, port: int, *, with_browser: bool) -> None:
    """`place` is a config, or a folder."""
    if not os.path.exists(place):
        message = 'does not exist. Check the name, or run "mazeprint studio" alone for a new book.'
        raise MazeprintError(Problem(message, str(place)))

    def announce(address: str) -> None:
        print(address, flush=True)
        print(_ADVICE, file=sys.stderr)
        if with_browser:
            until_the_end.enter_context(shown_in_browser(address))

    folder, book = (place, None) if place.is_dir() else (place.parent, place.name)
    with suppress(KeyboardInterrupt), ExitStack() as until_the_end:  # Ctrl-C is the usual end.
        serve(folder, book, port, announce)
