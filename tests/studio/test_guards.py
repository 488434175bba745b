"""What the server refuses."""

import hmac
import re
import sys
from pathlib import Path

import pytest
from PIL import Image

from mazeprint.studio.lanes import Lanes
from mazeprint.studio.routes import make_app

SECRET = "title: Secret\nsections: [{size: 4}]\n"
ROUTES = [
    (route.path.format(name="form"), {} if "POST" in getattr(route, "methods", ()) else None)
    for route in make_app(Lanes()).routes
]


def message(reply):
    return reply.data["problems"][0]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the table of Linux's sockets")
def test_it_listens_on_loopback_alone(studio):
    tables = "".join(path.read_text() for path in Path("/proc/net").glob("tcp*"))
    assert re.findall(rf"(\w+):{studio.port:04X} 0+:0000 0A", tables) == ["0100007F"]


def test_every_route_but_the_pages_own_files_needs_the_token(studio):
    for path, body in *ROUTES, ("/page/main.js", None), ("/nowhere", None):
        status = 200 if path in ("/", "/page/main.js") else 403
        assert studio.ask(path, body, with_token=False).status == status, path
        assert studio.ask(path, body, with_token=False, token="é").status == 403, path
        wrong = {"Mazeprint-Token": "guess"}
        assert studio.ask(path, body, wrong, with_token=False).status == 403, path
    assert studio.ask("/page/../api/folder", with_token=False).status == 404


def test_a_signature_opens_its_own_address_and_nothing_else(studio, write_book):
    book, other = write_book().name, write_book().name
    address = f"/api/book?book={book}"
    signature = hmac.new(studio.token.encode(), address.encode(), "sha256").hexdigest()

    def status(path, body=None, **query):
        return studio.ask(path, body, with_token=False, **query).status

    assert status("/api/book", book=book, signature=signature) == 200
    assert status("/api/book", book=other, signature=signature) == 403
    assert status("/api/book", {}, book=book, signature=signature) == 403
    assert status("/api/folder", book=book, signature=signature) == 403
    assert status("/api/folder", token=signature) == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "example.test:PORT", "Origin": "http://example.test:PORT"},
        {"Host": "127.0.0.1:PORT.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_token(studio, headers):
    before = set(studio.folder.iterdir())
    headers = {name: text.replace("PORT", str(studio.port)) for name, text in headers.items()}
    reply = studio.ask("/api/begin", {"start": "card", "paper": "a4"}, headers)
    assert reply.status == 403
    assert b"mazeprint studio" in reply.body
    assert set(studio.folder.iterdir()) == before


def test_the_page_may_run_only_its_own_scripts(studio):
    headers = studio.ask("/", headers={"Origin": studio.origin}).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert headers["x-content-type-options"] == "nosniff"


def test_no_name_in_a_request_leads_out_of_the_folder(studio):
    (secret := studio.outside / "secret.yaml").write_text(SECRET)
    (studio.folder / "linked.yaml").symlink_to(secret)
    for name in f"../{studio.outside.name}/secret.yaml", str(secret), "linked.yaml", "..\\x.yaml":
        for path, body in ("/api/book", None), ("/api/save", {}), ("/api/jobs/build", {}):
            reply = studio.ask(path, body, book=name)
            assert (reply.status, "folder" in message(reply)) == (400, True)
    assert "linked.yaml" not in str(studio.ask("/api/folder").data["books"])
    assert studio.ask("/page/../books.py").status == 404
    assert studio.ask("/fonts/%2e%2e/book.yaml").status == 404
    assert secret.read_text() == SECRET


@pytest.mark.parametrize(
    "setting",
    [
        "sections: [{shape: FILE.png}]",
        "sections: [{shape: {art: FILE.png}}]",
        "sections: [{pictures: {start: FILE.png}}]",
        "sections: [{file: FILE.txt}]",
        *(f"{line}\nsections: [{{}}]" for line in (
            "names: FILE.txt", "theme: FILE.yaml", "template: FILE.yaml", "printer: FILE.yaml",
            "language: FILE.yaml", "style: {body_font: FILE.ttf}", "cover: {front: FILE.png}",
        )),
    ],
)  # fmt: skip
def test_a_config_reads_nothing_outside_the_folder(studio, write_book, setting):
    ending = re.search(r"FILE(\.\w+)", setting)[1]
    (secret := studio.outside / f"secret{ending}").write_text("Secret")
    link = write_book().with_suffix(f".link{ending}")
    link.symlink_to(secret)
    for name in str(secret), f"../{studio.outside.name}/{secret.name}", link.name:
        book = write_book(setting.replace(f"FILE{ending}", name))
        (problem,) = studio.view(book.name)["problems"]
        assert "is outside the studio's folder" in problem["message"]


def test_nor_does_a_template_a_lock_or_a_picture(studio, write_book):
    Image.new("RGB", (9, 9)).save(secret := studio.outside / "photo.png")
    template = write_book(f"section: {{pictures: {{start: {secret}}}}}")
    book = write_book(f"template: {template.name}\nsections: [{{}}]")
    assert "is outside" in studio.view(book.name)["problems"][0]["message"]
    (book := write_book()).with_suffix(".lock.json").symlink_to(secret)
    assert "is outside" in studio.job("lock", book.name)["problems"][0]["message"]
    for table in "pictures", "fonts", "shapes", "themes":
        picture = studio.job("pictures", wanted=[[table, str(secret)]])["picture"]
        assert (picture["image"], "is outside" in picture["problem"]) == (None, True)


def test_a_link_does_not_take_the_output_elsewhere(studio, write_book):
    book, elsewhere = write_book(), studio.outside / "elsewhere"
    elsewhere.mkdir()
    (elsewhere / f"{book.stem}.pdf").write_text("Secret")
    (studio.folder / "output").mkdir(exist_ok=True)
    (studio.folder / "output" / book.stem).symlink_to(elsewhere)
    assert "leads out" in studio.job("build", book.name)["problems"][0]["message"]
    assert len(list(elsewhere.iterdir())) == 1
    for name in f"{book.stem}.pdf", f"../../{book.name}":
        assert studio.ask("/api/pdf", book=book.name, name=name).status == 400


@pytest.mark.parametrize(
    "name", ["../up.png", "/tmp/up.png", "a\\b.png", ".png", "", "a\0.png", "x.yaml", "x.html"]
)
def test_an_upload_needs_a_plain_name_of_a_known_sort(studio, name):
    before = set(studio.folder.iterdir())
    assert studio.ask("/api/upload", b"data", name=name).status == 400
    assert set(studio.folder.iterdir()) == before


def test_an_upload_never_overwrites_nor_follows_a_link(studio):
    def upload(name, content):
        return studio.ask("/api/upload", content, name=name).data["name"]

    names = [upload("My Cat, #1.PNG", content) for content in (b"a", b"a", b"b")]
    assert names == ["My-Cat-1.png", "My-Cat-1.png", "My-Cat-1-2.png"]
    assert (studio.folder / names[0]).read_bytes() == b"a"
    (studio.folder / "trap.png").symlink_to(studio.outside / "planted.png")
    assert upload("trap.png", b"a") == "trap-2.png"
    assert not (studio.outside / "planted.png").exists()


def test_what_is_sent_is_limited(studio, write_book):
    said_to_be_large = {"Content-Length": "50000001"}
    assert studio.ask("/api/upload", b"", said_to_be_large, name="big.png").status == 413
    assert studio.ask("/api/may-upload", {"name": "big.png", "size": 50_000_001}).status == 413
    of_no_stated_length = iter([b" " * 4_000_001])
    assert studio.ask("/api/save", of_no_stated_length, book=write_book().name).status == 413
    assert not (studio.folder / "big.png").exists()


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", {"version": 1}, {"settings": {"a": 1}}, {"settings": {"a: b": "c"}}, b"\xff"],
)
def test_a_request_that_makes_no_sense_changes_nothing(studio, write_book, body):
    book = write_book()
    before = studio.ask("/api/book", book=book.name).data
    body = {"version": before["version"]} | body if isinstance(body, dict) else body
    assert studio.ask("/api/save", body, book=book.name).status == 400
    assert book.read_text() == before["text"]


def test_a_job_checks_its_arguments(studio, write_book):
    assert "pixels" in studio.view(write_book().name, pixels=10**6)["problems"][0]["message"]
    assert "no job" in message(studio.ask("/api/jobs/anything", {}))
