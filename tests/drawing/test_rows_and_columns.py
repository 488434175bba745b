import pytest

from mazeprint.drawing.items import Link
from mazeprint.drawing.rows_and_columns import (
    END,
    MIDDLE,
    Area,
    Column,
    Deferred,
    Fixed,
    Gap,
    Label,
    Layers,
    Padded,
    Pinned,
    Rest,
    Row,
    Share,
    Text,
    grid,
    narrowed,
)
from mazeprint.drawing.typesetting import Pen
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box
from mazeprint.support.typeface import typeface

BLACK = (0, 0, 0)
BOX = Box(10, 20, 110, 220)
PEN = Pen(typeface(bold=False), size=10, color=BLACK, smallest=10)
LINE = PEN.fit("a", 99).height
SQUARE = Row(Fixed(8, Column(Gap(8))))


def marked(number, **options):
    """Return an area that draws its own box, with this number."""
    return Area(lambda box: [Link(box, number)], **options)


def boxes(part, box=BOX):
    return [item.box for item in part.draw(box)]


def test_a_column_gives_fixed_lengths_and_shares_and_then_what_is_left():
    column = Column(Fixed(30, marked(1)), marked(2), Share(0.25, marked(3)), gap=5)
    assert boxes(column) == [Box(10, 20, 110, 50), Box(10, 55, 110, 165), Box(10, 170, 110, 220)]


def test_parts_with_no_length_share_what_is_left_equally():
    row = Row(marked(1), Gap(10), marked(2), Rest())
    assert boxes(row) == [Box(10, 20, 40, 220), Box(50, 20, 80, 220)]


@pytest.mark.parametrize(("align", "top"), [(0, 20), (MIDDLE, 100), (END, 180), (0.25, 60)])
def test_parts_that_leave_space_are_aligned_in_it(align, top):
    assert boxes(Column(Fixed(40, marked(1)), align=align)) == [Box(10, top, 110, top + 40)]


def test_a_mirrored_row_runs_from_the_right_and_is_drawn_in_the_same_order():
    row = Row(Fixed(30, marked(1)), marked(2), gap=10)
    assert boxes(row.mirrored()) == [Box(80, 20, 110, 220), Box(10, 20, 70, 220)]
    assert boxes(row.mirrored(False)) == boxes(row)


def test_empty_text_leaves_no_gap():
    word, rest = Text(PEN, "a"), Area()
    column = Column(word, Text(PEN, ""), word, rest, Text(PEN, ""), gap=5)
    first, second = column.draw(BOX)
    assert second.at - first.at == pytest.approx((LINE + 5) * 1j)
    left = column.box_of(rest, BOX)
    assert (left.top, left.bottom) == pytest.approx((20 + 2 * (LINE + 5), 220))


def test_text_is_as_high_as_its_width_makes_it():
    text, width = Text(PEN, "word word", lines=2), PEN.width("word word") + 1
    assert Row(text).height(width) == LINE
    assert Row(text, Share(0.4)).height(width) == 2 * LINE
    assert Padded(text, left=5, top=3).height(width) == 2 * LINE + 3


def test_text_that_does_not_fit_is_refused_while_measuring_with_its_key():
    rest = Area()
    with pytest.raises(Refusal) as caught:
        Column(Text(PEN, "word " * 99, key="title"), rest).box_of(rest, BOX)
    assert caught.value.key == "title"


def test_a_label_takes_its_own_width_in_a_row_and_stands_halfway_down():
    label, rest = Label(PEN.fit("Name", 99)), Area()
    row = Row(label, rest)
    assert row.box_of(rest, BOX).left == 10 + PEN.width("Name")
    (line,) = row.draw(BOX)
    assert line.at.real == pytest.approx(10) and 120 < line.at.imag < 120 + LINE / 2


def test_nested_parts_measure_themselves():
    inner = Row(SQUARE, Column(SQUARE, Padded.on_all_sides(SQUARE, 1), gap=2), gap=3)
    assert (inner.width(), inner.height(99)) == (21, 20)
    assert Column(inner, Gap(7)).height(99) == 27
    assert Column(inner, Area()).height(99) is None
    assert Row(SQUARE, Area()).height(99) is None
    assert Row(SQUARE, Rest()).height(99) == 8


def test_a_part_beside_a_maze_is_measured_without_drawing():
    maze = Area(lambda box: pytest.fail("It was drawn."))
    page = Column(Fixed(20), Row(Share(0.3, Text(PEN, "Hello")), maze), Gap(10))
    assert page.box_of(maze, BOX) == Box(40, 40, 110, 210)


def test_a_part_that_is_not_inside_has_no_box():
    with pytest.raises(ValueError):
        Column(Area()).box_of(Area(), BOX)


def test_a_higher_layer_is_drawn_later_among_its_neighbours_alone():
    column = Column(Column(marked(1, layer=1), marked(2)), marked(3))
    assert [link.page for link in column.draw(BOX)] == [2, 1, 3]


def test_layers_stretch_a_background_to_what_is_in_front():
    front = Padded.on_all_sides(Column(Fixed(8, marked(2))), 6)
    assert boxes(Column(Layers(marked(1), front))) == [Box(10, 20, 110, 40), Box(16, 26, 104, 34)]


def test_a_pinned_part_takes_no_space_and_no_gap():
    elsewhere = Box(0, 0, 5, 5)
    assert boxes(Column(Pinned(elsewhere, marked(1)), marked(2), gap=9)) == [elsewhere, BOX]


def test_a_deferred_part_is_chosen_for_the_box_that_is_left():
    maze = Area()
    either = Deferred(lambda box: (Row if box.width > box.height else Column)(Share(0.5), maze))
    assert Column(Gap(20), either).box_of(maze, BOX) == Box(10, 130, 110, 220)
    assert Column(Gap(150), either).box_of(maze, BOX) == Box(60, 170, 110, 220)


def test_a_narrowed_part_is_centred():
    assert boxes(narrowed(0.5, marked(1))) == [Box(35, 20, 85, 220)]


def test_a_grid_is_in_reading_order():
    first, second, third, last = grid(BOX, 2, 2, gap=10)
    assert (first, last) == (Box(10, 20, 55, 115), Box(65, 125, 110, 220))
    assert (second.top, third.left) == (first.top, first.left)
