"""Each of KDP's rules, just met and just missed."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

import mazeprint
from mazeprint.check.rules import cover_faults, interior_faults, page_faults
from mazeprint.check.survey import Survey

KDP = mazeprint.load({"printer": "kdp", "sections": [{}]}).printer
WHITE, TRIM = KDP.paper("white"), (432, 648)
INKED, BLANK = Survey(TRIM, ink=(27, 18, 405, 630)), Survey(TRIM)


def kinds(faults):
    return [(page, kind) for page, kind, *_ in faults]


def interior(pages):
    report = SimpleNamespace(page_size=TRIM, pages=len(pages), bleed=False, own_pages=[])
    return kinds(interior_faults(pages, report, KDP, WHITE))


@pytest.mark.parametrize(
    ("measure", "met", "missed", "kind"),
    [
        ("thinnest_line", 0.75, 0.73, "line"),
        ("smallest_type", 7, 6.9, "type"),
        ("faintest_grey", 0.1, 0.08, "grey"),
        ("lowest_dpi", 300, 298, "picture"),
        ("has_color", False, True, "colour"),
        ("has_transparency", False, True, "transparency"),
    ],
)
def test_a_rule_for_every_page(measure, met, missed, kind):
    def faults(value):
        return kinds(page_faults(3, replace(INKED, **{measure: value}), KDP, in_color=False))

    assert (faults(met), faults(missed)) == ([], [(3, kind)])


@pytest.mark.parametrize(
    ("ink", "pages_at_fault"),
    [
        ((27, 18, 405, 630), []),
        ((26, 18, 405, 630), [1]),
        ((27, 18, 406, 630), [2]),
        ((27, 18, 414, 630), [2]),
        ((27, 18, 415, 630), [1, 2]),
        ((27, 17, 405, 630), [1, 2]),
        ((27, 18, 405, 631), [1, 2]),
    ],
)
def test_the_inside_margin_changes_sides(ink, pages_at_fault):
    pages = [replace(INKED, ink=ink)] * 2 + [INKED] * 22
    assert interior(pages) == [(page, "margin") for page in pages_at_fault]


def test_the_gutter_widens_with_the_pages():
    assert (interior([INKED] * 150), len(interior([INKED] * 152))) == ([], 152)


@pytest.mark.parametrize(
    ("pages", "faults"),
    [
        ([INKED] * 22, [(None, "page count")]),
        ([INKED] * 25, [(None, "page count")]),
        ([INKED, *[BLANK] * 4, *[INKED] * 19], []),
        ([INKED, *[BLANK] * 5, *[INKED] * 18], [(2, "blank pages")]),
        ([INKED] * 14 + [BLANK] * 10, []),
        ([INKED] * 13 + [BLANK] * 11, [(14, "blank pages")]),
    ],
)
def test_the_count_of_pages_and_of_blank_ones(pages, faults):
    assert interior(pages) == faults


@pytest.mark.parametrize(
    ("text", "pages", "is_fine"),
    [
        ((18, 18, 400, 648), 100, True),
        ((17, 18, 400, 648), 100, False),
        ((18, 17, 400, 648), 100, False),
        ((18, 18, 400, 649), 100, False),
        ((500, 18, 895, 648), 100, False),
        ((446, 99, 466, 400), 80, True),
        ((446, 99, 466, 400), 79, False),
        ((445, 99, 466, 400), 80, False),
        ((446, 99, 467, 400), 80, False),
    ],
)
def test_where_a_cover_may_have_text(text, pages, is_fine):
    """With a spine of 30 points, the folds are at 441 and 471."""
    report = SimpleNamespace(page_size=TRIM, cover=SimpleNamespace(spine=30))
    cover = Survey((912, 666), type_bounds=[text])
    assert kinds(cover_faults(cover, pages, report, KDP, WHITE)) == (
        [] if is_fine else [(1, "cover text")]
    )
