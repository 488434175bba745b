"""The token reaches the studio's own page, and no other program."""

import stat
import sys
import threading
import time
import webbrowser
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect
from support.studio import Studio

from mazeprint.cli import studio_command as opening

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="runs shell scripts as programs")


@contextmanager
def neighbour():
    """Run another server on this machine. Give its address, and the requests that it gets."""
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(f"{self.path} {self.headers}")
            self.send_error(404)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", heard
        finally:
            server.shutdown()


@pytest.fixture
def home(here, monkeypatch):
    (folder := here / "home").mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.delenv("WSL_DISTRO_NAME", raising=False)
    return folder


@pytest.fixture
def opened(home, monkeypatch):
    """Hold what the browser is asked to open."""
    asked = Queue()
    monkeypatch.setattr(webbrowser, "open", asked.put)
    return asked


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def words_in(file):
    """Wait for a program to write the file."""
    deadline = time.monotonic() + 30
    while not (file.exists() and file.read_text()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return file.read_text().split()


@pytest.mark.long
def test_another_server_hears_no_secret(studio, page, open_book):
    open_book()
    with neighbour() as (address, heard):
        page.evaluate("address => location.assign(address)", address)
        page.wait_for_url(address)
        assert page.evaluate("localStorage.length") == 0
    assert heard and not any(word in str(heard) for word in (studio.token, studio.origin, "Cookie"))
    assert page.context.cookies() == []


@pytest.mark.long
def test_the_private_file_opens_the_studio_for_reloads_and_other_tabs(
    studio, browser, write_book, opened
):
    book = write_book()
    with browser.new_context() as context, opening.shown_in_browser(studio.url(book=book.name)):
        stranger, first = context.new_page(), context.new_page()
        stranger.goto(studio.origin)
        expect(stranger.get_by_role("alert")).to_contain_text("open the whole address")
        expect(stranger.get_by_role("link", name=book.name)).to_have_count(0)
        first.goto(opened.get(timeout=30), wait_until="commit")
        expect(first.locator("#page")).to_be_visible()
        assert stranger.goto(f"{studio.origin}/?token=old").status == 403
        first.reload()
        expect(first.locator("#page")).to_be_visible()
        (second := context.new_page()).goto(first.url)
        expect(second.locator("#page")).to_be_visible()
        assert studio.token not in first.url


@pytest.mark.long
def test_a_link_to_a_pdf_works_without_the_token(studio, page):
    (studio.folder / "Zoë's (1) & 2~.yaml").write_text("sections: {size: 4}")
    page.goto(studio.url(book="Zoë's (1) & 2~.yaml"))
    page.get_by_role("button", name="Build the PDF").click()
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    assert started.value.path().read_bytes().startswith(b"%PDF")
    assert studio.token not in started.value.url + page.content()


@linux_only
@pytest.mark.long
def test_the_browser_is_started_on_a_private_file(here, home, monkeypatch):
    monkeypatch.setenv("BROWSER", str(program(here / "browser", f'echo "$@" > {here}/arguments')))
    with Studio(here, with_browser=True) as studio:
        arguments = words_in(here / "arguments")
        (file,) = home.glob("[!.]*.html")
        assert arguments == [file.as_uri()]
        assert studio.token in file.read_text() and studio.token not in file.name
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert not file.exists()


def test_the_file_is_written_elsewhere_if_there_is_no_home(home, opened):
    home.rmdir()
    with opening.shown_in_browser("http://127.0.0.1:1/?book=a&token=b"):
        file = Path(url2pathname(urlsplit(opened.get(timeout=30)).path))
        assert "?book=a&amp;token=b" in file.read_text()
    assert not file.exists()


@linux_only
def test_under_wsl_windows_is_given_its_own_path_to_the_file(here, home, monkeypatch):
    program(here / "wslpath", 'echo "W:$2"')
    program(here / "explorer.exe", f'echo "$@" > {here}/arguments')
    monkeypatch.setenv("PATH", str(here))
    monkeypatch.setenv("WSL_DISTRO_NAME", "Ubuntu")
    with opening.shown_in_browser("http://127.0.0.1:1/"):
        assert words_in(here / "arguments") == [f"W:{next(home.iterdir())}"]
