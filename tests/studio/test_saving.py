"""The file is the one truth."""

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff# Mine\r\ntitle: Old # kept\r\nsections: [{}]\r\n",
        "# Mine\ntitle: Old\r\nseed: 1\rsections: [{}]\r\n\r\n",
        "TITLE: Old\nsections:\xa0[{}]",
    ],
)
def test_every_other_byte_stays(studio, write_book, text):
    book = write_book(text)
    book.chmod(0o640)
    assert studio.save(book, title="New").status == 200
    assert book.read_bytes() == text.replace("Old", "New").encode()
    assert book.stat().st_mode & 0o777 == 0o640


def test_a_save_is_one_move_and_leaves_nothing_behind(studio, write_book):
    book = write_book()
    before = set(studio.folder.iterdir())
    with book.open() as opened_before:
        studio.save(book, title="New")
        assert "New" not in opened_before.read()
    assert "New" in book.read_text()
    assert set(studio.folder.iterdir()) == before


def test_a_link_within_the_folder_stays_a_link(studio, write_book):
    book = write_book()
    (link := studio.folder / "alias.yaml").symlink_to(book.name)
    studio.save(link, title="New")
    assert link.is_symlink() and "New" in book.read_text()


def test_a_change_made_elsewhere_is_not_overwritten(studio, write_book):
    book = write_book()
    version = studio.ask("/api/book", book=book.name).data["version"]
    book.write_text("title: Theirs\nsections: [{}]")
    assert studio.save(book, version, title="Mine").status == 409
    assert "Theirs" in book.read_text()


def test_a_file_that_is_not_utf_8_is_explained(studio, write_book):
    reply = studio.ask("/api/book", book=write_book("title: é".encode("cp1252")).name)
    assert "UTF-8" in reply.data["problems"][0]["message"]


def test_a_config_cannot_grow_past_its_limit(studio, write_book):
    book = write_book()
    assert studio.save(book, title="x" * 1_000_000).status == 400
    assert "title" not in book.read_text()


def test_the_folder_lists_configs_and_no_other_yaml(studio, write_book):
    book, template = write_book(), write_book("front: none")
    names = [each["name"] for each in studio.ask("/api/folder").data["books"]]
    assert book.name in names and template.name not in names


def test_odd_names_and_odd_text_are_listed_and_open(studio, write_book):
    book = write_book('title: "\\ud83d"\nsections: [{}]').rename(studio.folder / "Week 1: a.yaml")
    in_latin_1 = write_book("title: é\nsections: [{}]".encode("cp1252"))
    names = {each["name"] for each in studio.ask("/api/folder").data["books"]}
    assert names >= {book.name, in_latin_1.name}
    assert studio.ask("/api/book", book=book.name).data["settings"]["title"] == "\ud83d"
