"""Runs `mazeprint studio` as a user does, and talks to it."""

import json
import os
import shutil
import signal
import subprocess
import sys
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit

_PYTHON = os.environ.get("STUDIO_PYTHON", sys.executable)  # Such as one that has the wheel.
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def data(self):
        return json.loads(self.body)


class Studio:
    def __init__(self, folder, *arguments, with_browser=False):
        self.folder = folder
        flags = [] if with_browser else ["--no-browser"]
        self.process = subprocess.Popen(
            [_PYTHON, "-P", "-m", "mazeprint", "studio", *flags, *arguments],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.port, (self.token,) = parts.port, parse_qs(parts.query)["token"]
        self.origin = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        errors = self.stop()
        assert "Traceback" not in errors, errors

    def stop(self):
        """Returns what it printed on stderr."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
        return "" if self.process.stderr.closed else self.process.communicate(timeout=30)[1]

    def url(self, **query):
        return f"{self.origin}/?{urlencode({**query, 'token': self.token})}"

    def connect(self, path, body=None, headers=None, *, with_token=True, **query):
        """A request that has been sent. With a body it is a POST."""
        query |= {"token": self.token} if with_token else {}
        content = json.dumps(body) if isinstance(body, dict | list) else body
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        method = "GET" if body is None else "POST"
        connection.request(method, f"{path}?{urlencode(query)}", content, headers or {})
        return connection

    def ask(self, *arguments, **keywords):
        connection = self.connect(*arguments, **keywords)
        try:
            response = connection.getresponse()
            headers = {name.lower(): value for name, value in response.getheaders()}
            return Reply(response.status, headers, response.read())
        finally:
            connection.close()

    def job(self, job, book="", **arguments):
        """Its messages, merged."""
        lines = self.ask(f"/api/jobs/{job}", arguments, book=book).body.splitlines()
        return {key: value for line in lines for key, value in json.loads(line).items()}

    def save(self, book, version=None, **changes):
        """As the controls do. `version` is that of the file, unless it is given."""
        stored = self.ask("/api/book", book=book.name).data
        edit = {"version": version or stored["version"], "settings": stored["settings"] | changes}
        return self.ask("/api/save", edit, book=book.name)

    def view(self, book, **arguments):
        return self.job("view", book, **{"at": {"maze": 1}, "pixels": 200} | arguments)


def chromium():
    """The browser's path, or None."""
    names = os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=_QUIET)
