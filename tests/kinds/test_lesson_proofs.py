"""`check` reads what a teaching sheet prints. Each test spoils the print and leaves the report."""

from dataclasses import replace

import pytest

from mazeprint.drawing.items import Drawing, TextLine
from mazeprint.output import formats
from mazeprint.support.geometry import Lines

FORKS = {"forks": {"times": 7}, "difficulty": "beginner"}
FOLLOW = {"follow": {"letter": "b"}, "size": 7}
QUIZ = {"quiz": {"times": 7, "range": "8-8"}, "size": 8}
SPELLING = {"forks": [{"answer": "said", "wrong": "sed"}, {"answer": "was", "wrong": "woz"}]}
PHRASES = {"forks": [{"question": "cub", "answer": "a young lion or bear", "wrong": "an old hen"}]}
ARROW_POINTS = 8


@pytest.fixture
def findings(build, monkeypatch):
    """Builds with each item of one PDF passed through `spoil`."""

    def run(section, spoil, print_file="main", **settings):
        def spoilt(whole, *others, write=formats.write_pdf):
            if whole.name == print_file:
                pages = [replace(page, items=list(map(spoil, page.items))) for page in whole.pages]
                whole = replace(whole, pages=pages)
            write(whole, *others)

        monkeypatch.setattr(formats, "write_pdf", spoilt)
        return build(section, template="worksheet", **settings).findings

    return run


def reworded(old, new):
    return lambda item: (
        replace(item, text=new) if isinstance(item, TextLine) and item.text == old else item
    )


def kinds(found):
    return {finding.name for finding in found}


@pytest.mark.parametrize(
    ("section", "old", "new", "kind"),
    [
        (FORKS, "56", "57", "wrong answer"),
        (FORKS, "7 × 8", "7 × 9", "wrong text"),
        (SPELLING, "Which is right?", " ", "wrong text"),
        (SPELLING, "said", "sad", "wrong answer"),
        (PHRASES, "a young", "an old", "wrong answer"),
        (FOLLOW, "b", "d", "unsolvable"),
        (FOLLOW, "Step only on the letter b.", "Step only on d.", "wrong text"),
        (QUIZ, "56", "57", "wrong text"),
        (QUIZ, "7 × 8 = ____", "17 × 8 = ____", "wrong text"),
    ],
)
def test_changed_text_is_found(findings, section, old, new, kind):
    assert kind in kinds(findings(section, reworded(old, new)))


def test_a_second_way_through_a_field_is_found(findings):
    def spoil(item):
        return replace(item, text="b") if getattr(item, "text", "") in [*"dpq"] else item

    assert kinds(findings(FOLLOW, spoil)) == {"second way"}


@pytest.mark.parametrize("section", [FORKS, QUIZ])
def test_sums_are_worked_and_not_taken_from_the_report(build, section):
    built = build(section, labels={"times": "{first} + {second} = {answer}"}, names=["Ava"])
    assert kinds(built.findings) == {"wrong answer"}
    assert built.findings[0].message.startswith("maze 1 for Ava: ")


@pytest.mark.parametrize("section", [FORKS, SPELLING])
def test_arrows_that_point_the_other_way_are_found(findings, section):
    def turned(item):
        if not (isinstance(item, Drawing) and len(points := item.lines.points) == ARROW_POINTS):
            return item
        middle = complex(*(part.min() + part.max() for part in (points.real, points.imag)))
        return replace(item, lines=Lines.of([middle - points]))

    assert "wrong answer" in kinds(findings(section, turned))


def test_arrows_with_no_heads_are_found(findings):
    def headless(item):
        if not (isinstance(item, Drawing) and len(points := item.lines.points) == ARROW_POINTS):
            return item
        return replace(item, lines=Lines.of([points[[0, 1, 5, 6, 7]]]))

    assert kinds(findings(FORKS, headless)) == {"wrong answer"}


@pytest.mark.parametrize("section", [FORKS, FOLLOW])
def test_a_key_with_no_way_in_it_is_found(findings, section):
    def blank(item):
        return replace(item, fill=(1, 1, 1)) if isinstance(item, Drawing) else item

    assert kinds(findings(section, blank, "solutions")) == {"broken key"}


@pytest.mark.parametrize("section", [FORKS, FOLLOW, QUIZ, {"trail": "CAT", "size": 6}])
def test_a_wrong_row_in_a_list_is_found(findings, section):
    def longer(item):
        return replace(item, text=f"{item.text}1") if isinstance(item, TextLine) else item

    found = findings(section, longer, "solutions", solutions={"form": "list"})
    assert kinds(found) == {"broken key"}
