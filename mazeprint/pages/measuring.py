"""Measures a book before any maze is made: its spaces, its scale and the solutions to a page."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from mazeprint.book.dealing import with_stories
from mazeprint.book.levels import levels_for, on_scale, with_shared_reach
from mazeprint.book.ordering import orders_for
from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.pupil import Pupil, Sheet, identity_of
from mazeprint.config.values import POINTS_PER
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.plan import BookPlan, look_of
from mazeprint.pages.planning import USUAL_KEYS_TO_A_PAGE, plan_pages
from mazeprint.pages.puzzle.fitting import maze_boxes
from mazeprint.pages.puzzle.marker import planned_signs
from mazeprint.pages.puzzle.slot import KEY_MARKERS
from mazeprint.pages.slots import body_box, slots
from mazeprint.pages.spaces import Papers, has_its_own_space, with_one_space, with_spaces
from mazeprint.puzzles.estimates import likely_box
from mazeprint.puzzles.puzzle import Order
from mazeprint.score.scale import Scale
from mazeprint.support.errors import MazeprintError, Refusal, about

_ANY_NAME = "Robin"
_LEGIBLE = 1.2 * POINTS_PER["mm"]  # A corridor in the key...
_SHARE_OF_CORRIDOR = 0.25  # ...or this share of what the reader needs in a puzzle, if that is more.
_HEADINGS = 4  # Ems of a slot's height that its headings may take, with the page's.
_ANSWER = 1.5  # Ems, for the line that gives a puzzle's answer.
_SPARE_CELLS = 1  # On each side.
_CHOICES = USUAL_KEYS_TO_A_PAGE, 2, 1
_WORTH_THE_PAPER = 1.15  # Fewer to a page must make the corridors this much wider.


def measure(
    orders: list[Order], book: Book, look: Look, locked_scale: Scale | None = None
) -> tuple[list[Order], BookPlan]:
    """Plan the book's pages, and give each order its space there, its aim and its story."""
    printer, draft, counts = book.printer, plan_pages(book, orders), {}
    papers = [(draft, look)]
    if other := book.on_second_paper():
        papers.append((plan_pages(other, orders), look_of(other)))
    measured = _settled(orders, papers, locked_scale)
    if book.config.solutions.place != "none" and not book.config.solutions.per_page:
        counts = _keys_to_a_page(measured, draft, look)
    longer = plan_pages(book, orders, counts)
    limits = printer.page_limits(book.paper, book.config.page.sides)
    if len(longer.main) >= limits.stop:
        counts = {}  # A small key is better than a book that cannot be printed.
    elif printer.gutter(len(longer.main)) != printer.gutter(len(draft.main)):
        measured = _settled(orders, [(longer, look), *papers[1:]], locked_scale)
    return measured, plan_pages(book, measured, counts)


@contextmanager
def reporting_at_section(book: Book, index: int, sheet: Sheet | None = None) -> Iterator[None]:
    """Report a refusal at this section of the config, and a file's problem at its `shape`."""
    with book.reporting_refusals(index, sheet), about(("sections", index, "shape")):
        yield


def _settled(orders: list[Order], papers: Papers, locked_scale: Scale | None) -> list[Order]:
    """Return the orders with their spaces, aims and stories. A kind may refuse a small space."""
    (plan, _), *_ = papers
    book, measured = plan.book, dict[int, Order]()
    for run in plan.parts.values():
        with reporting_at_section(book, run[0].section, run[0].sheet):
            measured |= {order.number: order for order in with_spaces(run, papers)}

    def measured_anew(order: Order) -> Order:
        """Return an order with the space that its new story leaves it."""
        if not has_its_own_space(order) and not order.has_story_shape:
            return order
        with reporting_at_section(book, order.section, order.sheet):
            return with_one_space([order], papers)[0]

    orders = [measured[order.number] for order in orders]
    has_class = book.pupils and any(order.suits_a_scale for order in orders)
    levels = levels_for((has_class and _of_any_class(papers)) or orders, locked_scale)
    orders = [on_scale(order, levels) for order in orders]
    orders = with_stories(orders, book, levels, measured_anew)
    for order in orders:
        with reporting_at_section(book, order.section, order.sheet):
            for kind in () if order.is_locked else order.kinds:
                kind.check_size(order.spec)
    return with_shared_reach(orders, book)


def _of_any_class(papers: Papers) -> list[Order]:
    """Return a made-up pupil's orders at each level that may have other work, with their spaces. A
    class set's scale comes from these, so that a pupil who joins changes nobody else's sheet."""
    orders = list[Order]()
    for level in LEVELS if any(papers[0][0].book.groups) else [None]:
        identity = identity_of(_ANY_NAME, level, 1)
        pupil = Pupil(_ANY_NAME, _ANY_NAME, level, identity, 1, 1, None, None)
        with suppress(MazeprintError, Refusal):  # That level may have no work.
            books = [replace(plan.book, pupils=(pupil,)) for plan, _ in papers]
            own = orders_for(books[0])
            plans = [(plan_pages(b, own), look) for b, (_, look) in zip(books, papers, strict=True)]
            orders += with_spaces([order for order in own if order.suits_a_scale], plans)
    return orders


def _keys_to_a_page(orders: Sequence[Order], plan: BookPlan, look: Look) -> dict[int, int]:
    """Return for each section the most solutions to a page at which all are likely legible."""
    counts: dict[int, int] = {}
    alike = {(o.section, replace(o.spec, seed=""), o.task.exit_labels): o for o in orders}
    for order in alike.values():
        with reporting_at_section(plan.book, order.section):
            count = _most_legible_to_a_page(order, plan, look)
        counts[order.section] = min(count, counts.get(order.section, count))
    # Each pupil's sections take turns in the key, and a change of count starts a new page.
    return dict.fromkeys(counts, min(counts.values())) if plan.book.pupils else counts


def legible_in_key(order: Order) -> float:
    """Return the narrowest corridor, in points, at which this maze's solution can be read."""
    return max(_LEGIBLE, order.least_corridor * order.drawer.share_in_a_key)


def _most_legible_to_a_page(order: Order, plan: BookPlan, look: Look) -> int:
    """Return the most solutions to a page at which this one is legible, or else nearest to it."""
    legible = max(legible_in_key(order), _SHARE_OF_CORRIDOR * plan.book.corridor(order.section))
    best, widest = _CHOICES[0], 0.0
    for count in _CHOICES:
        if (corridor := _corridor_in_key(order, count, plan, look)) > _WORTH_THE_PAPER * widest:
            best, widest = count, corridor
        if widest >= legible:
            break
    return best


def _corridor_in_key(order: Order, count: int, plan: BookPlan, look: Look) -> float:
    """Estimate this maze's corridor in the key, in points, with so many solutions to a page."""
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
    # In a skin, signs have no room to spare, and a rule's maze may come out a row or two larger.
    spare = _SPARE_CELLS if order.skin and order.has_a_rule else 0
    drawn = likely_box(order.spec).shrunk(-order.overhang - spare)
    return frame_in(drawn, own[0] if own else boxes[-1].box).scale
