"""Single values: what each means, and where each is refused."""

import pytest

import mazeprint
from mazeprint.config import values


def config(**settings):
    return mazeprint.load({"sections": [{}], **settings})


@pytest.mark.parametrize(
    ("parse", "typed", "meaning"),
    [
        *((values.switch, word, True) for word in ("true", "Yes", "ON")),
        *((values.switch, word, False) for word in ("false", "No", "off")),
        (values.span, "2-12", range(2, 13)),
        (values.span, "3 to 3", range(3, 4)),
        (values.size, "7", (7, 7)),
        (values.size, "800x500", (800, 500)),
        (values.color, "#ff8000", (1, 128 / 255, 0)),
        (values.color, "Light Blue", (173 / 255, 216 / 255, 230 / 255)),
        (values.paper, "US Legal", (612, 1008)),
        (values.paper, "tabloid", (792, 1224)),
        (values.paper, "half letter", (396, 612)),
        (values.paper, "144pt x 200in", (144, 14400)),
        (values.keyword, " Top_Right. ", "top-right"),
        (values.text, "a\u00ad\u200bb  c \n d", "ab c\nd"),
        (lambda typed: values.length(typed, 0, 720), '1,5"', 108),
        (lambda typed: values.length(typed, 0, 720), "2 inches", 144),
        (lambda typed: values.length(typed, 0, 720), "0", 0),
        (lambda typed: values.number(typed, -1, 1), "-25 %", -0.25),
        (lambda typed: values.whole(typed, 1, 9), "9.0", 9),
    ],
)
def test_what_a_value_means(parse, typed, meaning):
    assert parse(typed) == meaning


@pytest.mark.parametrize(
    ("parse", "typed", "words"),
    [
        (values.switch, "maybe", "neither true nor false"),
        (values.span, "9-2", "lower number first"),
        (values.size, "800x501", "over the limit"),
        (values.size, "1x9", "too small"),
        (values.color, "blurple", "is no colour"),
        (values.paper, "1.9x5in", "out of range"),
        (values.paper, "5x201in", "out of range"),
        (values.text, "x" * 2001, "at most 2,000"),
        (values.text, "a\x07", "control character"),
        (values.text, ["a"], "one value, and not a list"),
        (lambda typed: values.length(typed, 0, 720), "8", "Give a unit"),
        (lambda typed: values.length(typed, 0, 720), "11in", "out of range"),
        (lambda typed: values.whole(typed, 1, 9), "2.5", "no whole number"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_what_is_refused(parse, typed, words):
    with pytest.raises(ValueError, match=words):
        parse(typed)


def test_each_a_paper_is_half_of_the_one_before():
    for n in range(6):
        (short, long), half = values.paper(f"a{n}"), values.paper(f"a{n + 1}")
        assert half == pytest.approx((long / 2, short), abs=1.5)


@pytest.mark.parametrize(
    ("page", "sides"),
    [
        ("9x6in", (648, 432)),
        ({"size": "9x6in", "orientation": "portrait"}, (432, 648)),
        ({"size": "6x9in", "orientation": "landscape"}, (648, 432)),
    ],
)
def test_orientation_turns_the_page(page, sides):
    assert config(page=page).config.page.sides == sides


@pytest.mark.parametrize("isbn", ["0-8044-2957-X", "0306406152", "979-10-90636-07-1"])
def test_an_isbn_is_checked_and_gets_a_copyright_page(isbn):
    book = config(isbn=f"ISBN {isbn}").config
    assert (book.isbn, book.front) == (isbn, ("title", "copyright"))
    with pytest.raises(mazeprint.MazeprintError, match="check digit"):
        config(isbn=isbn[:-1] + "5")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"isbn": "12345"}, "is no ISBN"),
        ({"labels": {"maze": "No. {page}"}}, "{page} is unknown here"),
        ({"sections": [{"exits": ["top"] * 27}]}, "at most 26"),
        ({"sections": [{"shape": {"text": "x" * 41}}]}, "1 to 40 letters"),
        ({"sections": [{"page": "a4"}]}, "belongs at the top level"),
        ({"names": ["Ava", " "]}, "none of them blank"),
        ({"template": "pyproject.tml"}, "there is no file"),
    ],
)
def test_a_setting_that_makes_no_sense(settings, words):
    with pytest.raises(mazeprint.MazeprintError) as caught:
        config(**settings)
    assert words in str(caught.value)


def test_a_config_overrides_its_template_key_by_key_but_a_ramp_whole(here):
    (here / "mine.yaml").write_text(
        "style: {wall: 2pt, corners: sharp}\nsection: {size: 7, difficulty: {from: easy, to: hard}}"
    )
    sections = [{"difficulty": "expert"}]
    book = config(template="mine.yaml", style={"wall": "3pt"}, sections=sections).config
    (section,) = book.sections
    assert (book.style.wall, book.style.corners, section.size) == (3, "sharp", (7, 7))
    assert (section.difficulty.start, section.difficulty.end) == ("expert", None)


def test_the_seed_is_the_flag_then_the_config_then_the_title():
    settings = {"sections": [{}], "title": "T"}
    assert mazeprint.load(settings).seed == "T"
    assert mazeprint.load(settings | {"seed": "own"}).seed == "own"
    assert mazeprint.load(settings | {"seed": "own"}, seed=0).seed == "0"


def test_a_printers_limits_follow_the_paper_the_trim_and_the_length():
    printer = config(printer="kdp").printer
    white, cream = printer.paper(None), printer.paper("cream")
    assert printer.page_limits(white, (432, 648)) == range(24, 829)
    assert printer.page_limits(white, (612, 792)) == range(24, 591)
    assert printer.page_limits(cream, values.paper("a4")) == range(24, 731)
    assert [printer.gutter(pages) for pages in (24, 150, 151, 301, 9999)] == [27, 27, 36, 45, 63]
    assert printer.why_trim_is_refused(white, (288, 432)) is None
    assert "has no 3.9x6in" in printer.why_trim_is_refused(white, (3.9 * 72, 432))
