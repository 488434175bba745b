"""A spreadsheet's cells, as their author sees them."""

from datetime import date, time, timedelta
from pathlib import Path

import openpyxl
import pytest

import mazeprint
from mazeprint.tables.cell_formats import NumberMarks, UnknownFormat, shown_moment, shown_number
from mazeprint.tables.files import read_tables

SAVED = Path(__file__).with_name("saved")
ENGLISH = NumberMarks()


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1200, "General", "1200"),
        (-2.5, "General", "-2.5"),
        (1 / 3, "General", "0.333333333"),
        (0.35, "0%", "35%"),
        (0.125, "0.0%", "12.5%"),
        (2.675, "0.00", "2.68"),
        (1234567, "#,##0", "1,234,567"),
        (0.5, "#.00", ".50"),
        (7, "000", "007"),
        (1.5, '"£"0.00', "£1.50"),
        (1.5, "#,##0.00\\ [$€-407]", "1.50 €"),
        (-3, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$(3.00)"),
        (-3, "0;[Red]-0", "-3"),
        (12, '0" cm"', "12 cm"),
        (1 / 3, "# ?/?", "1/3"),
        (2.75, "#\\ ??/??", "2 3/4"),
        (2, "# ?/?", "2"),
        (0.5, "?/8", "4/8"),
        (1.5, "?/?", "3/2"),
    ],
)
def test_a_number_in_its_format(number, code, shown):
    assert shown_number(number, code, ENGLISH) == shown


@pytest.mark.parametrize(
    ("moment", "code", "shown"),
    [
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
        (time(3, 30), "hh:mm:ss", "03:30:00"),
        (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        (date(1969, 7, 20), "dd/mm/yyyy", "20/07/1969"),
        (date(1969, 7, 20), "[$-409]mmmm\\ d\\,\\ yyyy;@", "July 20, 1969"),
    ],
)
def test_a_time_or_a_date_in_its_format(moment, code, shown):
    assert shown_moment(moment, code, ENGLISH) == shown


@pytest.mark.parametrize("code", ["0.00E+00", "[>5]0;0.0", "#,##0,", "00-00"])
def test_a_format_that_we_cannot_show_is_never_guessed(code):
    with pytest.raises(UnknownFormat):
        shown_number(12345, code, ENGLISH)


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_every_sort_of_spreadsheet_shows_the_same(ending):
    """The three are one sheet, as LibreOffice saves it."""
    (table,) = read_tables(SAVED / f"looks.{ending}", ENGLISH)
    assert [row.cells for row in table.rows] == [
        ("Question", "Answer", "Topic"),
        ("6²", "36", "maths"),
        ("7 in 20", "35%", "maths"),
        ("Half of £3", "£1.50"),
        ("Half past three", "3:30"),
        ("2/6", "1/3"),
        ("H₂O", "water"),
        ("Twice 21", "42"),
    ]
    assert [row.is_bold for row in table.rows[:2]] == [True, False]
    assert [row.cells[0] for row in table.all_rows if row.is_hidden] == ["Hidden"]


def save(*rows, formats=(), hidden=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for place, code in formats:
        book.active[place].number_format = code
    for line in hidden:
        book.active.row_dimensions[line].hidden = True
    book.save("a.xlsx")


def test_hidden_rows_are_left_out_and_counted(cli):
    save(["Name", "Question", "Answer"], *([n, f"{n}?", n * 2] for n in "ABCD"), hidden=[3, 5])
    out = cli("maze", "-o", "a.pdf", "--names", "a.xlsx", "--forks", "a.xlsx")[1].splitlines()
    assert out[0].startswith("2 pupils") and out[0].endswith('"C". Left out: 2 hidden rows.')
    assert out[1].startswith("2 questions") and out[1].endswith("Left out: 2 hidden rows.")


@pytest.mark.parametrize(
    ("value", "code", "words"),
    [
        (date(2026, 1, 2), "d-mmm", "takes 1/2 or 3-4 for a date"),
        (date(2026, 1, 2), "mm-dd-yy", "takes 1/2 or 3-4 for a date"),
        (12345, "0.00E+00", "cannot show"),
        ("=1+1", "General", "formula with no result"),
    ],
)
def test_a_cell_that_cannot_be_shown_is_refused_only_if_it_is_read(refusal, value, code, words):
    save(["Question", "Answer", "Name"], ["q", value, "Ava"], formats=[("B2", code)])
    message = refusal({"forks": "a.xlsx"})
    assert "a.xlsx:2: cell B2" in message and words in message
    assert mazeprint.load({"names": "a.xlsx", "sections": [{}]}).pupils[0].name == "Ava"


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({}, "1,234.50"),
        ({"language": "de"}, "1.234,50"),
        ({"language": "fr"}, "1 234,50"),
        ({"language": "es", "labels": {"number": "1,234.5"}}, "1,234.50"),
    ],
)
def test_numbers_have_the_marks_of_the_books_language(here, settings, shown):
    save(["Question", "Answer", "Wrong"], ["q", 1234.5, 1], formats=[("B2", "#,##0.00")])
    book = mazeprint.load({"sections": [{"forks": "a.xlsx"}], **settings})
    assert book.config.sections[0].forks[0].written[0].answer == shown
