"""How many solutions go on a page, where the config does not say."""

from collections.abc import Sequence
from dataclasses import replace

from mazeprint.config.values import POINTS_PER
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.planning import USUAL_KEYS_TO_A_PAGE
from mazeprint.pages.puzzle.gate_signs import planned_signs
from mazeprint.pages.puzzle.margins import maze_boxes
from mazeprint.pages.puzzle.slot import KEY_MARKERS
from mazeprint.pages.slots import body_box, slots
from mazeprint.puzzles.estimates import likely_box
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.errors import Refusal, about

_LEGIBLE = 1.2 * POINTS_PER["mm"]  # A corridor in the key...
_SHARE_OF_CORRIDOR = 0.25  # ...or this share of what the reader needs in a puzzle, if that is more.
_HEADINGS = 4  # Ems of a slot's height that its headings may take, with the page's.
_ANSWER = 1.5  # Ems, for the line that names the true gates or a trail's phrase.
_CHOICES = USUAL_KEYS_TO_A_PAGE, 2, 1
_WORTH_THE_PAPER = 1.15  # Fewer to a page must make the corridors this much wider.


def keys_to_a_page(orders: Sequence[Order], plan: BookPlan, look: Look) -> dict[int, int]:
    """For each section, the most at which all its solutions are likely to be legible."""
    counts: dict[int, int] = {}
    alike = {(o.section, replace(o.spec, seed=""), o.task.exit_labels): o for o in orders}
    for order in alike.values():
        with (
            look.book.reporting_refusals(order.section),
            about(("sections", order.section, "shape")),
        ):
            count = _most_legible(order, plan, look)
        counts[order.section] = min(count, counts.get(order.section, count))
    # Each pupil's sections take turns in the key, and a change of count starts a new page.
    return dict.fromkeys(counts, min(counts.values())) if look.book.pupils else counts


def legible_in_key(order: Order) -> float:
    """The least corridor at which its solution can be read."""
    return max(_LEGIBLE, order.task.least_corridor / 2)


def _most_legible(order: Order, plan: BookPlan, look: Look) -> int:
    legible = max(legible_in_key(order), _SHARE_OF_CORRIDOR * look.book.corridor(order.section))
    best, widest = _CHOICES[0], 0.0
    for count in _CHOICES:
        if (corridor := _corridor(order, count, plan, look)) > _WORTH_THE_PAPER * widest:
            best, widest = count, corridor
        if widest >= legible:
            break
    return best


def _corridor(order: Order, count: int, plan: BookPlan, look: Look) -> float:
    look = look.for_section(order.section)
    (slot, *_), look = slots(body_box(plan.main[0], plan, look), count, look)
    has_answer = sum(order.spec.gate_counts) > 2 or bool(order.task.blanks)
    area = slot.inset(top=(_HEADINGS + _ANSWER * has_answer) * look.em)
    signs = [replace(sign, picture=None) for sign in planned_signs(order)]
    try:
        boxes = maze_boxes(order.spec, signs, area, look.zoomed(KEY_MARKERS))
    except Refusal:  # A label is too long.
        return 0
    own = [box for box, sides in boxes if sides is bool(order.spec.gates_at_sides)]
    return frame_in(likely_box(order.spec), own[0] if own else boxes[-1].box).scale
