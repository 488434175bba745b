"""Small type in black, a cover's border, the barcode and the spine, as printers want them."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream
from support.single_page import build_page

import mazeprint
from mazeprint.check.structure import black_type_faults
from mazeprint.check.survey import is_blank, scanned, survey
from mazeprint.config.design import BLACK
from mazeprint.drawing.items import WHITE, Disc, Drawing, DrawnPage, TextLine
from mazeprint.pages.cover.sheet import fill_box, isbn_13
from mazeprint.pages.print_files import with_black_type
from mazeprint.pages.theme.frames import BORDERS
from mazeprint.pipeline.prepare import prepare
from mazeprint.support.files import bundled
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import typeface

MAZES = {"count": 2, "size": 6, "difficulty": "beginner"}
NAVY, GOLD, RED, CREAM = (0.1, 0.1, 0.3), (1, 0.8, 0.2), (0.85, 0.2, 0.2), (1, 0.95, 0.8)
LULUS_BOX = 153, 36, 414, 126  # On a cover of 6x9in, in points from its bottom left corner.
ISBN = "978-0-306-40615-7"


@pytest.fixture
def short(here):
    """A printer's own rules, but for a book of any length."""

    def copy(name, *changes):
        rules = bundled("printers", f"{name}.yaml").read_text()
        for old, new in ("pages: 18-", "pages: 2-"), ("24-", "2-"), ("32-", "2-"), *changes:
            rules = rules.replace(old, new)
        (here / "press.yaml").write_text(rules)
        return "press.yaml"

    return copy


def cover_of(**settings):
    config = {"page": "6x9in", "sections": [MAZES], **settings}
    return build_page(config, 1, "cover").pdf


def rewrite(path, old, new):
    writer = PdfWriter(clone_from=path)
    writer.pdf_header = PdfReader(path).pdf_header
    content = ContentStream(None, None)
    content.set_data(writer.pages[0].get_contents().get_data().replace(old, new))
    writer.pages[0].replace_contents(content)
    writer.write(path)


def sizes_in_color(page):
    """Read by pypdf, and not as the check reads them."""
    sizes, fill, size = [], None, None
    for operands, operator in page.get_contents().operations:
        if operator in (b"g", b"k", b"rg"):
            fill = operator
        elif operator == b"Tf":
            size = operands[1]
        elif operator == b"TJ" and fill != b"g":
            sizes.append(size)
    return sizes


@pytest.mark.parametrize(
    ("ink", "grounds", "expected"),
    [
        (NAVY, [], BLACK),
        (GOLD, [], BLACK),
        (GOLD, [NAVY], WHITE),
        (RED, [NAVY], WHITE),
        (RED, [NAVY, CREAM], BLACK),
        ((1, 1, 0.7), [CREAM], BLACK),
        ((0.4, 0.4, 0.4), [], (0.4, 0.4, 0.4)),
    ],
)
def test_small_type_turns_black_or_white_by_its_ground(ink, grounds, expected):
    small, large = (TextLine(20 + 50j, "Hi", typeface(bold=True), size, ink) for size in (24, 25))
    under = [fill_box(Box(0, 0, 100, 100), ground) for ground in grounds]
    page = with_black_type(DrawnPage([*under[1:], small, large], background=under[:1]), 24)
    assert [line.color for line in page.items[-2:]] == [expected, ink]


def test_a_disc_is_a_ground_and_the_hole_in_a_frame_is_not():
    line = TextLine(40 + 50j, "Hi", typeface(bold=True), 10, RED)
    frame = Lines.of_area(Box(0, 0, 100, 100).polygon() - Box(9, 9, 91, 91).polygon())
    for under, expected in (Disc(45 + 47j, 9, NAVY), WHITE), (Drawing(frame, fill=NAVY), BLACK):
        assert with_black_type(DrawnPage([under, line]), 24).items[1].color == expected


@pytest.mark.long
def test_ingramspark_gets_small_type_in_black_and_the_check_finds_any_other(build, short):
    printer = {"name": short("ingramspark"), "paper": "color"}
    cover = {"spine": "0.3in", "layout": "elegant"}
    built = build(MAZES, printer=printer, page="6x9in", theme="ocean", author="Ann", cover=cover)
    pages = [page for pdf in built.folder.glob("*.pdf") for page in PdfReader(pdf).pages]
    assert min(size for page in pages for size in sizes_in_color(page)) > 24
    rewrite(built.folder / "mazes-cover.pdf", b"0 g\nBT", b"0.5 0.3 0 0.6 k\nBT")
    assert [(f.file, f.name) for f in built.findings] == [("mazes-cover.pdf", "small type")]


@pytest.mark.parametrize(
    ("code", "fails"),
    [
        (b"1 0 0 0 k BT /T0 24 Tf [<01>] TJ ET", True),
        (b"1 0 0 0 k BT /T0 24.5 Tf [<01>] TJ ET", False),
        (b"0 0 0 1 k BT /T0 9 Tf [<01>] TJ ET", False),
        (b"0 g q 1 0 0 0 k Q BT /T0 9 Tf [<01>] TJ ET", False),
        (b"0 .2 0 1 k q 0 g Q BT /T0 9 Tf <01>Tj ET", True),
    ],
)
def test_the_check_follows_the_ink_of_each_line(code, fails):
    def faults(name):
        printer = mazeprint.load({"printer": name, "sections": [{}]}).printer
        return list(black_type_faults(1, code, printer))

    assert (bool(faults("ingramspark")), faults("kdp")) == (fails, [])


def test_ingramspark_may_refuse_what_is_made_by_automated_means():
    book = mazeprint.load({"printer": "ingramspark", "page": "6x9in", "sections": [{"count": 30}]})
    (note,) = (w.message for w in prepare(book).warnings if w.keys == ("printer",))
    assert "mass-produced" in note and "automated means" in note


@pytest.mark.long
def test_a_build_for_kdp_says_what_to_declare(cli, here):
    config = "printer: kdp\npage: 6x9in\noutput: {formats: pdf}\nsections: [{count: 20, size: 6}]"
    (here / "book.yaml").write_text(config)
    code, out, _ = cli("build", "book.yaml")
    assert code == 0 and "declare AI-generated text, pictures" in out and "captions" in out


@pytest.mark.parametrize("border", BORDERS)
def test_a_covers_border_stays_a_quarter_inch_inside_the_trim(here, short, border):
    (here / "look.yaml").write_text(f"frame: {{border: {border}}}")
    settings = {"page": "4x6in", "theme": "look.yaml", "cover": {"layout": "elegant"}}
    with pypdfium2.PdfDocument(cover_of(printer=short("kdp"), **settings)) as pdf:
        front = pdf[0].render(4, grayscale=True).to_numpy()[36:-36, -4 * 297 : -36].squeeze()
    rows, columns = np.nonzero(np.abs(front.astype(int) - front[0, -1]) > 40)
    gaps = rows.min(), columns.min(), len(front) - 1 - rows.max(), 4 * 288 - 1 - columns.max()
    assert 17.7 <= min(gaps) / 4 < 20


@pytest.mark.parametrize(
    ("isbn", "printed"),
    [
        (ISBN, ISBN),
        ("979-10-90636-07-1", "979-10-90636-07-1"),
        ("0-8044-2957-X", "978-0-8044-2957-3"),
        ("0306406152", "9780306406157"),
    ],
)
def test_lulus_barcode_scans_as_the_isbn(short, isbn, printed):
    assert isbn_13(isbn) == printed
    with pypdfium2.PdfDocument(cover_of(printer=short("lulu"), isbn=isbn)) as pdf:
        assert scanned(pdf[0], LULUS_BOX) == printed.replace("-", "")
        assert f"ISBN {printed}" in pdf[0].get_textpage().get_text_bounded(*LULUS_BOX)
        assert survey(pdf[0]).lowest_dpi == float("inf"), "it is no picture"


@pytest.mark.parametrize(
    ("printer", "settings"),
    [("lulu", {}), ("lulu", {"isbn": ISBN, "cover": {"barcode": False}}), ("kdp", {"isbn": ISBN})],
)
def test_otherwise_the_box_stays_white(short, printer, settings):
    with pypdfium2.PdfDocument(cover_of(printer=short(printer), **settings)) as pdf:
        assert is_blank(pdf[0], (280, 40, 410, 110))


def test_the_barcode_goes_over_the_users_own_wrap(here, short):
    Image.new("RGB", (520, 380), "navy").save(here / "art.png")
    printer = short("lulu", ("dpi: 300", "dpi: 40"))
    with pypdfium2.PdfDocument(
        cover_of(printer=printer, isbn=ISBN, cover={"wrap": "art.png"})
    ) as pdf:
        assert scanned(pdf[0], LULUS_BOX) == ISBN.replace("-", "")


def test_the_check_passes_a_barcode_only_if_it_scans(build, short):
    built = build(MAZES, printer=short("lulu"), page="6x9in", isbn=ISBN)
    assert built.findings == []
    rewrite(built.folder / "mazes-cover.pdf", b"0 g\nBT", b"0 g 280 50 3 60 re f\nBT")
    assert [finding.name for finding in built.findings] == ["barcode"]


def test_a_printer_file_must_leave_room_for_its_barcode(refusal, short):
    printer = short("lulu", ("barcode_height: 1.25in", "barcode_height: 1.2in"))
    assert '"barcode_height: 89pt"' in refusal(MAZES, printer=printer)


def test_a_printer_file_from_before_these_rules_opens_and_has_none_of_them(short):
    printer = short("lulu", ("  own_barcode: true\n", ""))
    rules = mazeprint.load({"printer": printer, "sections": [{}]}).printer
    assert (rules.black_type, rules.cover.border, rules.cover.own_barcode) == (0, 0, False)


@pytest.mark.parametrize(
    "title", ["متاهات للأطفال", "भूलभुलैया की किताब", "เขาวงกตที่นี่", "Ångström jig"]
)
@pytest.mark.parametrize("pages", [106, 140])
def test_tall_letters_keep_clear_of_the_spines_folds(short, title, pages):
    spine = pages * 0.002252 * 72
    printer = short("kdp", ("spine_text_from: 80", "spine_text_from: 2"))
    with pypdfium2.PdfDocument(
        cover_of(printer=printer, title=title, cover={"spine": f"{spine:.3f}pt"})
    ) as pdf:
        boxes = survey(pdf[0], with_ink=False).type_bounds
    on_spine = [
        (left - 441, right - 441) for left, _, right, _ in boxes if 430 < left < 441 + spine
    ]
    assert on_spine or pages == 106
    assert all(left > 4.4 and right < spine - 4.4 for left, right in on_spine)


@pytest.mark.long
@pytest.mark.parametrize("title", ["متاهات للأطفال", "भूलभुलैया"])
def test_a_kdp_book_of_106_pages_with_such_a_title_passes_its_check(build, title):
    settings = {"printer": "kdp", "page": "6x9in", "blank_backs": True, "solutions": "none"}
    built = build({**MAZES, "count": 52}, title=title, **settings)
    assert (built.report["pages"], built.findings) == (106, [])


def test_a_small_outlined_title_is_not_filled_with_bright_colours(short):
    def has_green_letters(limit):
        printer = short("ingramspark", ("black_type: 24pt", f"black_type: {limit}pt"))
        cover = {"layout": "burst", "spine": "0.2in"}
        with pypdfium2.PdfDocument(cover_of(printer=printer, title="Mazes", cover=cover)) as pdf:
            top = pdf[0].render(0.5, rev_byteorder=True).to_numpy()[:90].astype(int)
        return (top[..., 1] > np.maximum(top[..., 0], top[..., 2]) + 30).any()

    assert has_green_letters(24) and not has_green_letters(500)


def test_an_isbn_that_only_the_barcode_has_is_missed_inside_the_book(short):
    config = {"printer": short("lulu"), "isbn": ISBN, "front": "title", "sections": [MAZES]}
    (warning,) = (w for w in prepare(mazeprint.load(config)).warnings if w.keys == ("front",))
    assert "not printed inside the book" in warning.message
