"""Each test spoils a good book in one way."""

import json
import shutil
from io import BytesIO

import numpy as np
import pytest
import yaml
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from scipy import ndimage
from support.rules import graph, steps_from

import mazeprint
from mazeprint.check.structure import structure_faults
from mazeprint.support.bitmaps import label
from mazeprint.support.files import bundled

BLANK_PAGE = 2


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    config = {
        "printer": "ingramspark",
        "page": "6x9in",
        "cover": {"spine": "0.3in"},
        "sections": [{"size": 9, "entrances": 2}, {"size": 5, "count": 8}],
        "output": {"formats": ["json"]},
        "blank_backs": True,
        "style": {"corners": "sharp"},
    }
    return mazeprint.build(config, tmp_path_factory.mktemp("good")).folder


class Spoiler:
    def __init__(self, folder):
        self.folder = folder
        self.report = json.loads((folder / "report.json").read_bytes())
        self.puzzle = self.report["puzzles"][0]
        self.maze = json.loads((folder / "mazes.json").read_bytes())["mazes"][0]
        self.route = self.maze["solution"]

    def edit(self, change, file="mazes.pdf"):
        writer = PdfWriter(clone_from=self.folder / file)
        change(writer)
        writer.write(self.folder / file)

    def add(self, code, page=BLANK_PAGE, file="mazes.pdf"):
        def append(writer):
            sheet, stream = writer.pages[page - 1], DecodedStreamObject()
            stream.set_data(sheet.get_contents().get_data() + f"\n{code}\n".encode())
            sheet[NameObject("/Contents")] = writer._add_object(stream)

        self.edit(append, file)

    def draw(self, paint, page=BLANK_PAGE, file="mazes.pdf"):
        pdfmetrics.registerFont(TTFont(name := "own", bundled("fonts", "Nunito-Regular.ttf")))
        canvas = Canvas(stream := BytesIO(), initialFontName=name)
        paint(canvas)
        canvas.save()
        self.edit(lambda w: w.pages[page - 1].merge_page(PdfReader(stream).pages[0]), file)

    def stroke(self, points, grey, width, on="puzzle"):
        """Through points given in cells."""
        left, _, right, top = self.puzzle[on]["box"]
        scale = (right - left) / 9
        a, b = (f"{left + p.real * scale} {top - p.imag * scale}" for p in points)
        self.add(f"{grey} G 0 J {width * scale} w {a} m {b} l S", self.puzzle[on]["page"])

    def centre(self, cell):
        return complex(*self.maze["cells"][cell])

    def wall_between(self, a, b):
        middle, step = (self.centre(a) + self.centre(b)) / 2, self.centre(a) - self.centre(b)
        return middle + step * 0.5j, middle - step * 0.5j

    def beside_route(self, cells, apart=0):
        """The centres of a cell of the solution and one of these, with a wall between."""
        links = graph(self.maze)
        pairs = (
            (a, b)
            for a in self.route[1:-1]
            for b in cells
            if b not in links[a] and steps_from(links, a).get(b, apart) >= apart
        )
        return next((a, b) for a, b in (map(self.centre, p) for p in pairs) if abs(a - b) == 1)


def block_the_way(s):
    s.stroke(s.wall_between(*s.route[5:7]), 0, 0.1)


def join_the_false_entrance(s):
    (false,) = set(s.maze["entrances"]) - {s.route[0]}
    s.stroke(s.beside_route(steps_from(graph(s.maze), false)), 1, 0.5)


def open_a_short_cut(s):
    """Whether or not the report has a point on that wall."""
    s.stroke(s.beside_route(s.route, apart=5), 1, 0.5)
    s.puzzle["wall_points"] = []
    (s.folder / "report.json").write_text(json.dumps(s.report))


def shut_a_gate(s):
    s.stroke([complex(*end) for end in s.maze["gates"][0]["opening"]], 0, 0.1)


def seal_a_room(s):
    links, gates = graph(s.maze), s.maze["entrances"] + s.maze["exits"]
    tip = next(cell for cell, near in enumerate(links) if len(near) == 1 and cell not in gates)
    s.stroke(s.wall_between(tip, links[tip][0]), 0, 0.1)


def add_blanks(writer):
    for index in range(4):
        writer.pages[2 * index + 2].replace_contents(DecodedStreamObject())


def low_resolution(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (50, 50))), 100, 100, 72, 72)


def see_through(canvas):
    canvas.setFillGray(0, alpha=0.5)
    canvas.rect(100, 100, 50, 50, stroke=0, fill=1)


def write(size, x=100, y=100, name=None):
    def paint(canvas):
        canvas.setFont(name, size) if name else canvas.setFontSize(size)
        canvas.drawString(x, y, "Text")

    return paint


def resize(writer):
    writer.pages[-1].mediabox.right += 9
    writer.pages[-1].cropbox.right = writer.pages[-1].mediabox.right


def outgrow_the_limit(s):
    """The real limits are hundreds of megabytes, so this printer's is lowered to one."""
    change_rules(s, megabytes=1)
    s.add("% " + "x" * 10**6)


def change_rules(s, **changes):
    rules = yaml.safe_load(bundled("printers", "ingramspark.yaml").read_text())
    s.report["printer"]["rules"] = rules | changes
    (s.folder / "report.json").write_text(json.dumps(s.report))


COVER = {"page": 1, "file": "mazes-cover.pdf"}
SPOILS = {
    "unsolvable": block_the_way,
    "false pair": join_the_false_entrance,
    "shut gate": shut_a_gate,
    "leak": lambda s: s.stroke([0.5 + 0.5j, -0.4 + 0.5j], 1, 0.4),
    "sealed room": seal_a_room,
    "missing wall": lambda s: s.stroke([1 + 4.5j, 8 + 4.5j], 1, 7),
    "second way": open_a_short_cut,
    "missing text": lambda s: s.edit(lambda writer: writer.remove_text()),
    "broken key": lambda s: s.stroke(s.wall_between(*s.route[5:7]), 1, 0.3, "solution"),
    "key crosses a wall": lambda s: s.stroke(s.beside_route(range(81)), 0, 0.35, "solution"),
    "page size": lambda s: s.edit(resize),
    "page count": lambda s: s.edit(lambda writer: writer.add_blank_page()),
    "margin": lambda s: s.add("0 g 390 300 10 10 re f"),
    "font": lambda s: s.draw(write(12, name="Helvetica")),
    "type": lambda s: s.draw(write(5)),
    "line": lambda s: s.add("0 G 0.1 0 0 0.1 0 0 cm 5 w 1000 1000 m 2000 1000 l S"),
    "grey": lambda s: s.add("0.95 g 100 100 50 50 re f"),
    "colour": lambda s: s.add("1 0 0 0 k 100 100 50 50 re f"),
    "RGB": lambda s: s.add("0 0 0 rg 100 100 50 50 re f"),
    "ink": lambda s: s.add("1 1 0.5 0.5 k 100 300 50 50 re f", **COVER),
    "picture": lambda s: s.draw(low_resolution),
    "transparency": lambda s: s.draw(see_through),
    "blank pages": lambda s: s.edit(add_blanks),
    "bookmarks": lambda s: s.edit(
        lambda writer: writer.add_outline_item(title="Here", page_number=0)
    ),
    "metadata": lambda s: change_rules(s, pdf_x=False),
    "PDF/X": lambda s: s.edit(lambda writer: writer.root_object.pop("/OutputIntents")),
    "annotations": lambda s: s.edit(
        lambda w: w.add_annotation(0, Link(rect=(99, 99, 199, 199), target_page_index=1))
    ),
    "encryption": lambda s: s.edit(lambda writer: writer.encrypt("", "owner")),
    "file size": outgrow_the_limit,
    "cover size": lambda s: s.edit(resize, COVER["file"]),
    "cover text": lambda s: s.draw(write(12, x=12), **COVER),
    "barcode": lambda s: s.add("0 g 350 50 20 20 re f", **COVER),
}
# What the one fault necessarily brings with it.
ALSO = {
    "unsolvable": {"key crosses a wall"},
    "blank pages": {"leak", "key crosses a wall", "missing text", "PDF/X"},
    "page count": {"PDF/X"},
    "false pair": {"missing wall", "second way"},
    "missing wall": {"false pair"},
    "shut gate": {"key crosses a wall"},
}


def test_the_good_book_passes(cli, good):
    code, out, _ = cli("check", good)
    assert (code, out.split(".")[0]) == (0, "9 mazes proved from the printed pages")


@pytest.mark.parametrize("kind", SPOILS)
def test_a_spoiled_book_is_caught(cli, here, good, kind):
    SPOILS[kind](Spoiler(shutil.copytree(good, here / "book")))
    code, out, _ = cli("check", "book")
    kinds = {line.split(": ")[1] for line in out.splitlines()[:-1]}
    assert code == 1
    assert kind in kinds
    assert kinds <= {kind, *ALSO.get(kind, ())}


def test_a_finding_names_its_page_and_its_fix(cli, here, good):
    SPOILS["margin"](Spoiler(shutil.copytree(good, here / "book")))
    assert (
        "mazes.pdf, page 2: margin: the inside one is 0.44in. Widen it to 0.5in."
        in cli("check", "book")[1]
    )


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda s: s.add("0 g 20 300 10 10 re f"), "page 2: margin: the outside one is 0.28in"),
        (lambda s: s.add("0 g 200 620 10 10 re f"), "page 2: margin: the top one is 0.25in"),
        (lambda s: s.add("0 g 200 30 10 10 re f"), "page 2: margin: the bottom one is 0.42in"),
        (lambda s: s.add("0 g 200 200 10 10 re f", s.report["pages"]), "the last page blank"),
        (lambda s: s.draw(write(8, x=444), **COVER), "the spine is too narrow for its text"),
        (lambda s: s.edit(lambda writer: writer.pages.__delitem__(slice(4, None))), "is missing"),
    ],
)
def test_each_side_of_a_rule_is_checked(cli, here, good, spoil, words):
    spoil(Spoiler(shutil.copytree(good, here / "book")))
    code, out, _ = cli("check", "book")
    assert code == 1 and words in out


@pytest.mark.parametrize(("file", "text"), [("report.json", "{}"), ("mazes.pdf", "no PDF")])
def test_a_damaged_folder_is_bad_input(cli, here, good, file, text):
    (shutil.copytree(good, here / "book") / file).write_text(text)
    code, _, err = cli("check", "book")
    assert code == 2 and file in err


def test_a_build_for_a_printer_checks_itself(cli, here, monkeypatch):
    monkeypatch.setattr("mazeprint.output.painter.Painter._paint_text", lambda *_: None)
    (here / "a.yaml").write_text(
        "printer: kdp\nsections: [{count: 18, size: 4}]\noutput: {formats: pdf}"
    )
    code, _, err = cli("build", "a.yaml", "--jobs", 1)
    assert (code, (here / "output").exists()) == (1, False)
    assert "page 1: missing text" in err


def test_a_pocket_that_the_user_drew_is_no_fault(build, here):
    (here / "pocket.txt").write_text("BBBBBBB\nS.....E\nBWWWWWB\nBW..WWB\nBBBBBBB")
    assert build({"file": "pocket.txt"}).findings == []


@pytest.mark.parametrize(
    "spoil",
    [
        lambda writer: writer.pages[1].replace_contents(DecodedStreamObject()),
        lambda writer: writer.pages[0].replace_contents(writer.pages[1].get_contents()),
        lambda writer: writer.add_blank_page(),
    ],
)
def test_a_booklet_must_be_its_book(build, spoil):
    built = build({"size": 6, "count": 3}, page="a5", output={"formats": "pdf", "booklet": True})
    assert built.findings == []
    spoil(writer := PdfWriter(clone_from=built.folder / "mazes-booklet.pdf"))
    writer.write(built.folder / "mazes-booklet.pdf")
    assert [finding.name for finding in built.findings] == ["booklet"]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "meet the published rules of ingramspark. Of PDF/X-1a, the label"),
        ({"trims": None}, "Those have no page sizes, so see for yourself that it offers 6x9in."),
        ({"trims": "a5"}, "but 6x9in is not among the sizes on file"),
    ],
)
def test_check_claims_no_rule_that_it_does_not_have(cli, here, good, rules, words):
    change_rules(Spoiler(shutil.copytree(good, here / "book")), **rules)
    out = cli("check", "book")[1]
    assert words in out and ("meet the published rules" in out) == (not rules)


def in_lab(writer):
    spaces = DictionaryObject({NameObject("/L"): ArrayObject([NameObject("/Lab")])})
    writer.pages[0]["/Resources"][NameObject("/ColorSpace")] = spaces


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda w: setattr(w, "pdf_header", "%PDF-1.7"), "newer than PDF 1.3"),
        (lambda w: w.add_metadata({"/GTS_PDFXVersion": "PDF/X-4"}), "not labelled"),
        (lambda w: w.add_metadata({"/Title": ""}), "its title"),
        (lambda w: w.add_attachment("a.txt", b"a"), "attachments"),
        (lambda w: w.pages[0].pop("/BleedBox"), "page 1: PDF/X: its trim or its bleed"),
        (lambda w: setattr(w.pages[0].bleedbox, "top", 99), "do not lie within"),
        (in_lab, "neither CMYK nor grey"),
    ],
)
def test_each_demand_of_pdf_x(here, good, spoil, words):
    spoil(writer := PdfWriter(clone_from=good / "mazes.pdf"))
    writer.write(here / "spoiled.pdf")
    printer = mazeprint.load({"printer": "ingramspark", "sections": [{}]}).printer
    (fault,) = structure_faults(here / "spoiled.pdf", printer, in_color=False)
    assert words in f"page {fault.page}: {fault.name}: {fault.cause}"


def test_a_report_of_the_first_release_is_still_checked(cli, here, good):
    spoiler = Spoiler(shutil.copytree(good, here / "book"))
    del spoiler.report["pdfs"], spoiler.report["class_lists"]
    for puzzle in spoiler.report["puzzles"]:
        del puzzle["wall_points"], puzzle["pockets"]
    (here / "book/report.json").write_text(json.dumps(spoiler.report))
    assert cli("check", "book")[0] == 0


@pytest.mark.parametrize("seed", range(5))
def test_labelling_agrees_with_scipy(seed):
    mask = np.random.default_rng(seed).random((60, 45)) < 0.58
    ours, (theirs, count) = label(mask), ndimage.label(mask)
    assert len(set(zip(ours[mask], theirs[mask], strict=True))) == len(set(ours[mask])) == count
