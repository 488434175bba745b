"""The studio as a user works it, in Chromium."""

import json
import re
import time
from base64 import b64encode
from contextlib import contextmanager

import pytest
import yaml
from playwright.sync_api import expect
from pypdf import PdfReader
from support import PHOTO
from support.own_files import write_pdf
from support.studio import Studio

import mazeprint
from mazeprint.config.difficulty import LEVELS
from mazeprint.support.files import bundled

TWO_SECTIONS = """\
title: Old # mine
seed: s
sections:
  # First.
  - title: One
    size: 6

  - title: Two
    count: 2
    difficulty: 25
"""
SVG_WITH_A_SCRIPT = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.ran=1">'
    b'<script>top.ran=1</script><circle cx="4.5" cy="4.5" r="4" fill="gold"/></svg>'
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def enter(page, label, text):
    field(page, label).fill(text)
    field(page, label).press("Enter")


def wait_until(page, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(20)


def holds(page, book, text):
    wait_until(page, lambda: text in book.read_text("utf-8"))


def picture(page):
    expect(page.locator(".sheet.is-shown")).to_be_visible()
    return page.locator("#page").get_attribute("src")


@contextmanager
def page_changes(page):
    before = picture(page)
    yield
    wait_until(page, lambda: picture(page) != before)


def drop(page, name, content):
    script = """([name, data]) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(script, [name, b64encode(content).decode()])


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=f"Download {name}").click()
    return PdfReader(started.value.path())


def test_a_class_set_from_pasted_names(studio, page, write_book):
    existing = write_book()
    page.goto(studio.address)
    expect(page.get_by_role("link", name=existing.name)).to_be_visible()
    expect(page.locator(".starts button")).to_have_count(7)
    expect(page.locator(".starts img").first).to_be_visible()
    assert "token" not in page.url
    page.get_by_role("button", name="Class worksheets").click()
    field(page, "Paste or type the names").fill("Name\tLevel\nAva\tbeginner\nZoë\t\nTotal\t")
    expect(page.get_by_text("Ava (beginner) · Zoë")).to_be_visible()
    expect(page.get_by_text('Left out, line 4: "Total"')).to_be_visible()
    button(page, "Build the PDF").click()
    expect(page.get_by_role("status").last).to_contain_text("not added yet")
    button(page, "Add 2 pupils").click()
    expect(page.get_by_text("2 mazes, 2 pages")).to_be_visible()
    button(page, "Build the PDF").click()
    assert "Zoë" in download(page, "worksheets.pdf").pages[1].extract_text()
    assert "Ava" in download(page, "worksheets-solutions.pdf").pages[0].extract_text()
    to_print = page.get_by_role("link", name="Print worksheets.pdf").get_attribute("href")
    headers = page.request.get(studio.origin + to_print).headers
    assert headers["content-disposition"].startswith("inline")


@pytest.mark.long
def test_a_lessons_file_is_explained_and_its_sums_can_be_chosen(studio, page, open_book):
    (studio.folder / "cards.txt").write_text("rojo\tred\nazul\tblue")
    book = open_book("sections: [{forks: [cards.txt, {plus: 2 digits}]}]\n", tab="Mazes")
    expect(page.get_by_text('First: "rojo", with the answer "red"')).to_be_visible()
    page.get_by_label("Carrying and borrowing").nth(1).select_option(label="In none")
    holds(page, book, "carrying: false")
    open_tab(page, "Pupils")
    field(page, "Paste or type the names").fill("DE SAULE Inès - easy\nFRÊNE Noé")
    button(page, "Add 2 pupils").click()
    holds(page, book, "first_name: Inès")


@pytest.mark.long
def test_a_book_for_a_printer_with_its_cover(page, open_book):
    book = open_book(
        "seed: s\nblank_backs: true\noutput: {formats: pdf}\nsections: [{count: 2, size: 5}]",
        tab="Print",
    )
    field(page, "Who prints it").select_option(label="Amazon KDP")
    expect(page.get_by_text("Amazon KDP takes 24 to 590", exact=True)).to_be_visible()
    expect(page.locator(".panel .mistake")).to_contain_text(re.compile(r"Add \d+ mazes"))
    button(page, "Build the PDF").click()
    expect(page.get_by_role("dialog", name="Nothing was built")).to_contain_text("takes 24 to")
    page.keyboard.press("Escape")
    open_tab(page, "Mazes")
    enter(page, "Number of mazes", "10")
    expect(page.get_by_text("10 mazes, 26 pages")).to_be_visible()
    open_tab(page, "Cover")
    expect(page.get_by_alt_text("Cover")).to_be_visible()
    with page_changes(page):
        button(page, "Design: Automatic").click()
        expect(button(page, "Classic").locator("img")).to_be_visible()
        button(page, "Bold").click()
    button(page, "Build the PDF").click()
    expect(page.get_by_role("dialog")).to_contain_text("Every maze was proved")
    assert len(download(page, f"{book.stem}-cover.pdf").pages) == 1


@pytest.mark.long
def test_pages_thumbnails_the_curve_and_the_solution(page, open_book):
    open_book(TWO_SECTIONS)
    expect(page.get_by_role("img", name=re.compile("Difficulty curve.* to 2[456]"))).to_be_visible()
    expect(page.get_by_text("Ready")).to_be_visible()
    unsolved = picture(page)
    for _ in range(2):
        with page_changes(page):
            page.get_by_role("switch", name="Solution").click()
    assert picture(page) == unsolved
    page.keyboard.press("ArrowRight")
    expect(page.get_by_alt_text("Page 4")).to_be_visible()
    expect(button(page, "Page 1").locator("img")).to_be_visible()
    button(page, "Page 1").click()
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    enter(page, "Page number", "99")
    button(page, "Choose Maze 3").click()
    expect(page.get_by_role("group", name="This maze")).to_contain_text("Maze 3")


def test_controls_and_yaml_keep_in_step_and_can_be_undone(page, open_book):
    book = open_book(TWO_SECTIONS)
    field(page, "Title").fill("New: #1")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    retitled = TWO_SECTIONS.replace("Old", '"New: #1"')
    assert book.read_text() == retitled
    open_tab(page, "YAML")
    expect(page.locator("#yaml")).to_have_value(retitled)
    page.locator("#yaml").fill(f"author: Me\n{retitled}")
    open_tab(page, "Book")
    expect(field(page, "Author")).to_have_value("Me")
    button(page, "Undo").click()
    page.keyboard.press("Control+z")
    expect(field(page, "Title")).to_have_value("Old")
    assert book.read_text() == TWO_SECTIONS
    button(page, "Redo").click()
    holds(page, book, retitled)


@pytest.mark.long
def test_sections_are_added_moved_copied_and_deleted(page, open_book):
    book = open_book(TWO_SECTIONS, tab="Mazes")

    def expect_titles(*titles):
        wait_until(page, lambda: re.findall(r"- title: (\w+)", book.read_text()) == list(titles))

    button(page, "Move One down").click()
    expect_titles("Two", "One")
    assert "# First.\n  - title: One" in book.read_text()
    button(page, "Copy One").click()
    expect_titles("Two", "One", "One")
    above, _, below = book.read_text().replace("# First.", "# Twin.").rpartition("- title: One")
    book.write_text(f"{above}# First.\n  - title: One{below}")
    expect(page.get_by_text("was changed elsewhere")).to_be_visible()
    page.get_by_role("button", name="One 1 maze").first.click()
    button(page, "Delete One").click()
    expect_titles("Two", "One")
    assert "# First." in book.read_text() and "# Twin." not in book.read_text()
    before = mazeprint.generate(book)
    field(page, "Section title").fill("")
    holds(page, book, 'title: ""')
    page.keyboard.type("Deux")
    expect_titles("Deux", "One")
    assert mazeprint.generate(book) == before
    button(page, "Add a section").click()
    page.keyboard.type("Three")
    holds(page, book, "Three")
    expect(page.get_by_text("9 mazes,")).to_be_visible()


@pytest.mark.long
def test_shapes_and_themes_are_picked_from_pictures(page, open_book):
    book = open_book("sections: [{count: 3, difficulty: easy}]", tab="Mazes")
    button(page, "Pick: Shapes").click()
    page.keyboard.type("hear")
    expect(button(page, "Heart").locator("img")).to_be_visible()
    expect(button(page, "Star")).to_have_count(0)
    page.keyboard.press("Enter")
    button(page, "Illustrated").click()
    field(page, "Search").fill("sea")
    button(page, "Whale").click()
    button(page, "Words").click()
    page.get_by_label("Words for the maze").fill("HI")
    button(page, "“HI”").click()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    holds(page, book, "shape: [heart, {art: whale}, {text: HI}]")
    expect(button(page, "Pick: Shapes")).to_be_focused()
    open_tab(page, "Look")
    button(page, "Theme: No theme").click()
    field(page, "Search").fill("bot")
    button(page, "Botanical").click()
    holds(page, book, "theme: botanical")


@pytest.mark.long
def test_a_sections_kind_is_picked_from_pictures(page, open_book):
    book = open_book("sections:\n  - count: 2\n    shape: heart\n", tab="Mazes")

    def pick(before, after):
        button(page, f"Kind of maze: {before}").click()
        with page_changes(page):
            page.get_by_role("dialog").get_by_role("button", name=after).click()

    pick("Classic", "Bridges")
    holds(page, book, "shape: heart\n    weave: 0.6")
    pick("Bridges", "Hidden picture")
    holds(page, book, "count: 2\n    reveal: [cat, teapot]")
    expect(page.get_by_role("status").last).to_contain_text("to suit this kind: Shapes, Bridges")
    drop(page, "cat.jpg", PHOTO.read_bytes())
    with page_changes(page):
        button(page, "A photo maze").click()
    holds(page, book, "photo: cat.jpg")
    pick("Photo", "First road")
    wait_until(page, lambda: book.read_text() == "sections:\n  - count: 2\n    road: true\n")
    pick("First road", "Question rooms")
    with page_changes(page):
        enter(page, "Adding", "within 20")
    holds(page, book, "plus: within 20")
    expect(page.get_by_text("Work for each level")).to_be_visible()


@pytest.mark.long
def test_a_rule_is_picked_mixed_and_given_a_picture(page, open_book):
    book = open_book("theme: ocean\nsections:\n  - size: 8\n", tab="Mazes")

    def pick(before, after):
        button(page, f"Kind of maze: {before}").click()
        with page_changes(page):
            page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{after}")).click()

    pick("Classic", "Keep clear")
    expect(page.get_by_text("The theme's own")).to_be_visible()
    button(page, "Pick: Keep clear of").click()
    field(page, "Search").fill("crab")
    with page_changes(page):
        button(page, "Crab").click()
    holds(page, book, "hazards: crab")
    with page_changes(page):
        button(page, "Remove Crab").click()
    holds(page, book, "hazards: true")
    pick("Keep clear", "Collect them all")
    pick("Keep clear and Collect them all", "Collect them all")
    wait_until(page, lambda: book.read_text().endswith("- size: 8\n    collect: true\n"))


def test_one_maze_is_replaced_made_harder_and_locked(page, open_book):
    book = open_book("sections:\n  - count: 2\n    difficulty: 20\n", tab="Mazes")
    button(page, "Next page").click()
    expect(page.get_by_text("Maze 2", exact=True)).to_be_visible()
    for wish in "Another one", "Harder", "Harder", "Easier":
        with page_changes(page):
            button(page, wish).click()
    assert book.read_text().endswith("reroll: [2]\n    nudge: [{maze: 2, harder: 1}]\n")
    button(page, "Lock").click()
    expect(button(page, "Locked")).to_be_visible()
    stored = json.loads(book.with_suffix(".lock.json").read_bytes())["mazes"]
    assert [round(maze["score"], -1) for maze in stored] == [20, 30]
    button(page, "Locked").click()
    button(page, "Unlock").click()
    expect(button(page, "Lock")).to_be_visible()
    assert book.with_suffix(".lock.old-1.json").exists()
    enter(page, "Number of mazes", "1")
    wait_until(page, lambda: book.read_text() == "sections:\n  - count: 1\n    difficulty: 20\n")


@pytest.mark.long
def test_a_locked_books_sections_get_their_ids_and_the_lock_never_asks(page, open_book):
    text = "sections:\n  - title: A\n    size: 5\n  # Second\n  - title: B\n    size: 5\n"
    book = open_book(text, tab="Mazes")
    button(page, "Lock").click()
    expect(button(page, "Locked")).to_be_visible()
    lock = json.loads(book.with_suffix(".lock.json").read_bytes())
    a, b = (section["id"] for section in lock["sections"])

    def ids():
        return [section.get("id") for section in yaml.safe_load(book.read_text())["sections"]]

    button(page, "Move A down").click()
    wait_until(page, lambda: ids() == [b, a])
    assert "# Second\n  - title: B" in book.read_text()
    button(page, "Copy A").click()
    wait_until(page, lambda: len(set(ids())) == 3)
    button(page, "Add a section").click()
    wait_until(page, lambda: len(set(filter(None, ids()))) == 4)
    expect(button(page, "Lock again")).to_be_visible()
    kept = [list(map(list, maze.passages)) for maze in mazeprint.generate(book)[:2]]
    assert kept == [maze["passages"] for maze in lock["mazes"][::-1]]
    book.write_text(f"volume: 2\n{book.read_text()}")
    button(page, "Locked").click()
    button(page, "Unlock").click()
    wait_until(page, lambda: not book.with_suffix(".lock.json").exists())


@pytest.mark.long
def test_dropped_files_are_shown_as_understood_and_nothing_runs(page, open_book):
    markup = "<img src=x onerror=top.ran=1>"
    book = open_book(f'sections: [{{title: "{markup}", size: 7}}]\n')
    drop(page, "sun.svg", SVG_WITH_A_SCRIPT)
    expect(button(page, "A maze in its outline").locator("img")).to_be_visible()
    with page_changes(page):
        button(page, "A maze in its outline").click()
    expect(page.get_by_role("button", name=markup).first).to_be_visible()
    drop(page, "Mine.ttf", bundled("fonts", "Lora-Regular.ttf").read_bytes())
    expect(button(page, "The headings").locator("img")).to_be_visible()
    with page_changes(page):
        button(page, "The headings").click()
    drop(page, "3b.csv", b"\xef\xbb\xbfClass 3b;\r\nName;Level\r\nAva;easy\r\n<b>Ben</b>;\r\n")
    understood = page.get_by_role("group", name="What was understood")
    expect(understood).to_contain_text('Left out: row 1 ("Class 3b")')
    expect(understood).to_contain_text("Ava (easy) · <b>Ben</b>")
    drop(page, "notes.docx", b"x")
    expect(page.get_by_role("status").last).to_contain_text("is no picture, font, class list")
    assert {path.name for path in mazeprint.load(book).input_files} > {
        "sun.svg",
        "Mine.ttf",
        "3b.csv",
    }
    assert page.evaluate("top.ran") is None


def test_names_in_one_line_stay_apart_and_none_can_be_typed(page, open_book):
    book = open_book("names: Ava, Ben\nsections: [{size: 5}]\n", tab="Pupils")
    nudged = "sections: [{size: no, nudge: [{maze: 1, pupil: Cy, reroll: 1}]}]\n"
    book.write_text(f"names: Cy, Dee, Eve\n{nudged}")
    button(page, "Remove Cy").wait_for()
    button(page, "Remove Eve").click()
    holds(page, book, "names: [Cy, Dee]")
    button(page, "Remove all").click()
    wait_until(page, lambda: book.read_text() == "sections: [{size: no}]\n")
    open_tab(page, "Cover")
    button(page, "Add a badge").click()
    page.keyboard.type("None left")
    holds(page, book, "None left")


def test_a_mistake_shows_beside_its_control_and_the_page_stays(page, open_book):
    open_book(TWO_SECTIONS, tab="Mazes")
    good = picture(page)
    enter(page, "Width of the paths", "wide")
    wrong = field(page, "Width of the paths")
    expect(wrong).to_have_accessible_description(re.compile("is no length. Give a unit: 8mm"))
    expect(wrong).to_have_attribute("aria-invalid", "true")
    assert page.locator("#page").get_attribute("src") == good
    open_tab(page, "Book")
    button(page, "Show me").click()
    expect(wrong).to_be_focused()
    open_tab(page, "YAML")
    page.locator("#yaml").fill("title: a: b\nsections: [{}]")
    expect(page.locator("#about-yaml")).to_contain_text("line 1: this is not valid YAML")
    assert page.locator("#page").get_attribute("src") == good
    page.locator("#yaml").fill(TWO_SECTIONS)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_change_made_elsewhere_shows_and_is_never_overwritten(page, open_book):
    book = open_book(TWO_SECTIONS)
    field(page, "Subtitle").fill("Mine")
    holds(page, book, "Mine")
    book.write_text(theirs := TWO_SECTIONS.replace("Old", "Theirs"))
    expect(field(page, "Title")).to_have_value("Theirs")
    expect(button(page, "Undo")).to_be_disabled()

    def write_first(route):
        book.write_text(theirs.replace("Theirs", "Later"))
        route.continue_()

    page.route("**/api/save?*", write_first, times=1)
    open_tab(page, "YAML")
    page.locator("#yaml").fill(f"{theirs}# Typed\n")
    button(page, "Save mine as a copy").click()
    expect(page.locator("#yaml")).to_have_value(re.compile("Later"))
    assert "Later" in book.read_text()
    assert book.with_stem(f"{book.stem}-2").read_text() == f"{theirs}# Typed\n"


@pytest.mark.long
def test_slow_work_can_be_stopped_overtaken_and_cancelled(studio, page, open_book):
    quick, slow = (
        f"page: 99x99in\noutput: {{dpi: 30}}\nsections: [{{size: {size}}}]" for size in (6, 600)
    )
    book = open_book(quick, tab="YAML")
    page.locator("#yaml").fill(slow)
    button(page, "Stop").click()
    button(page, "Try again").click()
    button(page, "Build the PDF").click()
    expect(page.get_by_role("dialog")).to_contain_text("Making mazes: 0 of 1")
    button(page, "Cancel").click()
    page.locator("#yaml").fill(quick)
    expect(page.locator(".verdict")).to_contain_text("Ready")
    wait_until(page, lambda: not (studio.folder / "output" / book.stem).exists())


@pytest.mark.long
def test_it_says_when_the_server_has_stopped(page, here):
    (here / "book.yaml").write_text(TWO_SECTIONS)
    with Studio(here, "book.yaml") as own:
        page.goto(own.address)
        expect(field(page, "Title")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped")
    field(page, "Title").fill("Too late")
    expect(page.get_by_text("Not saved")).to_be_visible()


def keys_in(schema, models, path=""):
    """The path of every value that a config can hold, through the first item of each list."""
    schema = models.get(schema.get("$ref", "").rpartition("/")[2], schema)
    forms = schema.get("anyOf", [schema])
    if listed := [form["items"] for form in forms if "items" in form]:
        inner = list(keys_in(listed[0], models, f"{path}.0"))
        return [path] if inner == [f"{path}.0"] else inner
    if groups := [form for form in forms if "title" in form or "$ref" in form]:
        if "$ref" in groups[0]:
            return keys_in(groups[0], models, path)
        keys = groups[0]["properties"].items()
        return [key for name, own in keys for key in keys_in(own, models, f"{path}.{name}")]
    return [path]


def test_every_key_has_a_labelled_control_that_fits_the_window(page, open_book, cli):
    book = open_book("printer: kdp\nsections: [{size: 6}]")
    lessons = ", ".join(f"{key}: [{{}}]" for key in ("trail", "quiz", "forks", "follow"))
    groups = ", ".join(f"{level}: {{{lessons}}}" for level in LEVELS)
    lists = "mazes", "pictures", "entrances", "exits", "nudge"
    items = ", ".join([*(f"{key}: [{{}}]" for key in lists), lessons, f"groups: {{{groups}}}"])
    pages = "front: [{}]\nback: [{}]"
    sections = f"sections: [{{{items}}}, {{insert: [{{}}]}}]"
    book.write_text(f"title: All\nnames: [a.csv]\n{pages}\n{sections}")
    expect(page.locator("#set-title")).to_have_value("All")
    schema = json.loads(cli("schema")[1])
    wanted, found = {f"set-{key[1:]}" for key in keys_in(schema, schema["$defs"])}, set()
    tabs = page.get_by_role("tab").all()
    insert = page.get_by_role("button", name="Inserted pages")
    for opener in [*tabs, page.get_by_role("tab", name="Mazes"), insert]:
        opener.click()
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true })")
        found |= set(page.locator("[id^=set-]").evaluate_all("all => all.map(e => e.id)"))
        snapshot = page.locator("body").aria_snapshot()
        assert not re.findall(
            r"- (?:button|textbox|combobox|spinbutton|switch|checkbox)\b(?! \")", snapshot
        )
        overflow = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.className)"
        assert page.locator("html, .panel, .stage, .top, .rail").evaluate_all(overflow) == []
    wanted = {key.replace("0.insert", "1.insert") for key in wanted}  # It is the second section.
    assert len(wanted) > 150 and wanted - found == set()


@pytest.mark.long
def test_own_pages_and_a_series_need_no_yaml(studio, page, open_book, tmp_path):
    book = open_book("title: Mine\nsections:\n  - {size: 5}\n")
    with page_changes(page):
        field(page, "Add to: Opening pages").select_option(label="Your own text")
    with page_changes(page):
        page.keyboard.type("For Mia")
    holds(page, book, "{text: For Mia}")
    field(page, "Add to: Closing pages").select_option(label="Certificate")
    enter(page, "Volume in a series", "2")
    holds(page, book, "volume: 2")
    drop(page, "own.pdf", write_pdf(tmp_path / "own.pdf").read_bytes())
    button(page, "After section 1").click()
    expect(page.get_by_role("group", name="own.pdf")).to_be_visible()
    earlier = mazeprint.build({"sections": {"size": 5}, "output": {"formats": "json"}}, tmp_path)
    drop(page, "first.lock.json", (earlier.folder / "mazes.json").read_bytes())
    holds(page, book, "avoid: [first-lock.json]")
    open_tab(page, "Print")
    field(page, "Also in this size").select_option("a4")
    button(page, "Build the PDF").click()
    texts = [each.extract_text() for each in download(page, f"{book.stem}-a4.pdf").pages]
    wanted = [
        "Volume 2",
        "For Mia",
        "Maze 1",
        "Own page 1",
        "Own page 2",
        "Solutions",
        "Certificate",
    ]
    assert all(words in text for words, text in zip(wanted, texts, strict=True))


@pytest.mark.long
def test_an_inserted_page_shows_at_once_and_is_no_mistake(page, open_book, tmp_path):
    book = open_book("sections:\n  - {size: 5}\n", tab="Mazes")
    with page_changes(page):
        button(page, "Insert text").click()
    with page_changes(page):
        page.keyboard.type("Halfway")
    with page_changes(page):
        field(page, "Insert a PDF or picture…").set_input_files(write_pdf(tmp_path / "more.pdf"))
    expect(page.get_by_text("1 maze, 6 pages")).to_be_visible()
    assert yaml.safe_load(book.read_text())["sections"][1:] == [
        {"insert": [{"text": "Halfway"}]},
        {"insert": [{"file": "more.pdf"}]},
    ]
