import pytest

from mazeprint.drawing.typesetting import Pen
from mazeprint.support.errors import Refusal
from mazeprint.support.typeface import typeface

PEN = Pen(typeface(bold=False), size=20, color=(0, 0, 0), smallest=10)
WORDS = "one two three four five six"


def test_text_shrinks_only_as_far_as_it_must():
    assert PEN.fit(WORDS, PEN.width(WORDS)).pen.size == 20
    block = PEN.fit(WORDS, PEN.width(WORDS) * 0.75)
    assert block.lines == (WORDS,) and 13.9 < block.pen.size <= 15


def test_two_lines_are_balanced():
    block = PEN.fit(WORDS, PEN.width(WORDS) * 0.95, lines=2)
    assert (block.lines, block.pen.size) == (("one two three", "four five six"), 20)


def test_at_the_smallest_size_it_takes_more_lines_and_then_refuses():
    block = PEN.fit("W" * 12, 50)
    assert (block.pen.size, "".join(block.lines), len(block.lines)) == (10, "W" * 12, 3)
    assert block.width <= 50
    with pytest.raises(Refusal) as caught:
        PEN.fit("W" * 20, 50, key="title")
    assert caught.value.key == "title"


def test_clipped_text_ends_in_an_ellipsis():
    assert PEN.cut_with_ellipsis(WORDS, PEN.width("one two…")).lines == ("one two…",)
    assert PEN.cut_with_ellipsis("one\ntwo", 200).lines == ("one two",)


def test_a_word_that_one_font_lacks_is_set_whole_in_the_next():
    fonts = [glyph.font.file.path.stem for glyph in PEN.face.shaped("Hi λa").glyphs]
    assert fonts == ["Nunito-Regular"] * 3 + ["NotoSans-Regular"] * 2
