"""`mazeprint studio`: starts the web page, and opens it with its token on no command line.

Every user of a machine can read a program's command line. So the browser is given a file that only
this user can read, and the file sends it on to the address.
"""

import html
import os
import subprocess
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mazeprint.studio.server import serve
from mazeprint.support.errors import MazeprintError, Problem

_ADVICE = "If the studio does not open, paste that address into your browser. Ctrl-C stops it."
_SECONDS_TO_KEEP_THE_FILE = 120  # Enough for a slow browser to start.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={address}">
<title>mazeprint studio</title>
<a href="{address}">Open the mazeprint studio</a>
</html>
"""


def open_studio(place: Path, port: int, *, with_browser: bool) -> None:
    """Serve the studio for a config or a folder, until Ctrl-C."""
    if not os.path.exists(place):
        message = 'does not exist. Check the name, or run "mazeprint studio" alone for a new book.'
        raise MazeprintError(Problem(message, str(place)))

    def announce(address: str) -> None:
        """Print the studio's address, and open it in a browser if that is wanted."""
        print(address, flush=True)
        print(_ADVICE, file=sys.stderr)
        if with_browser:
            until_the_end.enter_context(shown_in_browser(address))

    folder, book = (place, None) if place.is_dir() else (place.parent, place.name)
    with suppress(KeyboardInterrupt), ExitStack() as until_the_end:  # Ctrl-C is the usual end.
        serve(folder, book, port, announce)


@contextmanager
def shown_in_browser(address: str) -> Iterator[None]:
    """Open the address if that can be done safely. The file is gone by the end, at the latest."""
    file = _private_file(_PAGE.format(address=html.escape(address)))
    if file is None:
        yield
        return
    timer = threading.Timer(_SECONDS_TO_KEEP_THE_FILE, _delete_if_there, [file])
    timer.daemon = True
    try:
        timer.start()
        # Some browsers are not left until they are closed.
        threading.Thread(target=_open_in_browser, args=[file], daemon=True).start()
        yield
    finally:
        timer.cancel()
        _delete_if_there(file)


def _private_file(page: str) -> Path | None:
    """Write a page to a new file that only this user can read. Return None if none can be."""
    # A browser from a snap sees the home folder, but neither /tmp nor any hidden folder.
    home = [os.path.expanduser("~")] if sys.platform == "linux" else []
    for folder in *home, None:
        with suppress(OSError):
            descriptor, name = tempfile.mkstemp(".html", "mazeprint-studio-", folder)
            with open(descriptor, "w", encoding="utf-8") as stream:
                stream.write(page)
            return Path(name)
    return None


def _open_in_browser(file: Path) -> None:
    if "WSL_DISTRO_NAME" in os.environ:  # The browser is on Windows, where the path is another.
        with suppress(OSError, subprocess.SubprocessError):
            path = subprocess.run(["wslpath", "-w", file], capture_output=True, check=True).stdout
            subprocess.run(["explorer.exe", os.fsdecode(path.strip())], check=False)
            return
    webbrowser.open(file.as_uri())


def _delete_if_there(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
