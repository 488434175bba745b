"""Tells the user where a maze does not have the level that they wrote."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from mazeprint.book.levels import highest_in_its_box
from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.puzzles.puzzle import Order, Puzzle, scale_of
from mazeprint.score.metrics import score_of
from mazeprint.score.scale import USUAL_SCALE
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Problem, quoted

_FIXED_SIZE = (
    "With a fixed size, a word only ranks mazes of that size. Change the size or the word."
)


class _Missed(NamedTuple):
    """A maze that earned another level than the one that was written for it."""

    order: Order
    wanted: str
    is_too_easy: bool
    key: str  # The setting that is most to blame, or "" if it is none of the user's.

    def __str__(self) -> str:
        return f'{self.order.sheet} is "{self.order.task.level}", not "{self.wanted}"'


def level_warnings(book: Book, puzzles: Sequence[Puzzle]) -> list[Problem]:
    """Warn where the user's shape or corridor keeps a maze from its level, and where a word with a
    size would mislead."""
    warnings = [
        book.problem(missed.order.section, missed.key, f"{missed}, {_cause_and_fix(missed)}")
        for missed in _first_missed(book, puzzles)
        if missed.key in ("shape", "corridor")
    ]
    return warnings if book.pupils else [*warnings, *_misleading_words(book, puzzles)]


def other_level_lines(book: Book, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Yield a line for each section in which another of the user's settings does so."""
    for missed in _first_missed(book, puzzles):
        if missed.key not in ("", "shape", "corridor"):
            side = "harder" if missed.is_too_easy else "easier"
            line = f"{missed}: with {quoted(missed.key)}, none on this page is {side}."
            yield f"{line[0].upper()}{line[1:]}"


def _first_missed(book: Book, puzzles: Sequence[Puzzle]) -> list[_Missed]:
    """Return for each section the first maze that a setting of the user's keeps from its level."""
    first: dict[int, _Missed] = {}
    for order in (puzzle.order for puzzle in puzzles):
        aim = order.spec.difficulty.aim
        if order.section in first or not (order.scale and aim and has_written_word(book, order)):
            continue
        wanted = order.scale.level_of(aim.score)
        if lacking := LEVELS.index(wanted) - LEVELS.index(order.task.level):
            key = _key_to_blame(book, order, puzzles, is_too_easy=lacking > 0)
            if key:
                first[order.section] = _Missed(order, wanted, lacking > 0, key)
    return list(first.values())


def has_written_word(book: Book, order: Order) -> bool:
    """Whether the config or a class list gives this maze its level, as a word."""
    if order.spec.difficulty.is_number:
        return False
    if order.pupil and order.pupil.level is not None:
        # In a lesson, a pupil's level is about the work, and not about the walls.
        return not any(kind.is_a_lesson for kind in order.kinds)
    entries = book.config.sections[order.section].mazes
    is_in_entry = entries and entries[order.index_in_section].difficulty is not None
    return bool(is_in_entry or book.wrote("difficulty", order.section))


def _key_to_blame(book: Book, order: Order, puzzles: Sequence[Puzzle], *, is_too_easy: bool) -> str:
    """Return the user's setting that most likely keeps a maze from its level, or else ""."""
    spec, index, sections = order.spec, order.section, book.config.sections
    shape = "shape" if spec.shape != RECTANGLE and not order.has_story_shape else ""
    of_kinds = [kind.key for kind in order.kinds if kind.key]
    if not is_too_easy:
        keys = ["require" if spec.require else "", *(of_kinds if spec.demands else ()), shape]
    elif shape and _box_holds_its_level(order):
        keys = [shape]
    else:
        on_scale = {puzzle.order.section for puzzle in puzzles if puzzle.order.scale}
        is_wider = book.corridor(index) > min(map(book.corridor, on_scale))
        # Where a kind asks for wider corridors still, a narrower one would change nothing.
        is_heeded = book.corridor(index) > order.least_corridor and not order.task.signs
        is_crowded = sections[index].per_page > min(sections[n].per_page for n in on_scale)
        keys = ["corridor" if book.written_corridor(index) and is_wider and is_heeded else ""]
        keys += ["per_page" if is_crowded else "", "skin" if order.skin else ""]
    keys += of_kinds + [key for key in ("entrances", "exits") if len(getattr(spec, key)) > 1]
    keys += [key for key in ("require", "loops", "grid", "algorithm") if book.wrote(key, index)]
    return next(filter(None, keys), shape)


def _box_holds_its_level(order: Order) -> bool:
    """Whether a rectangle in this maze's place would have had the level that was written."""
    aim, scale = order.spec.difficulty.aim, order.scale
    return bool(aim and scale and highest_in_its_box(order) >= scale.band_of(aim.score)[0])


def _cause_and_fix(missed: _Missed) -> str:
    """Return the end of the warning about a maze's shape or corridor."""
    shape = missed.order.spec.shape
    if missed.key == "corridor":
        return "since its corridor allows no harder one. Use a narrower corridor, or that level."
    if missed.is_too_easy:
        return f"since {shape} holds no harder one. Use a bolder shape, or that level."
    return f"since {shape} needs more cells. Use a plainer shape, or that level."


def _misleading_words(book: Book, puzzles: Sequence[Puzzle]) -> Iterator[Problem]:
    """Warn where the word for a written size is far from its score, or below an easier one's."""
    scale = scale_of(puzzles) or USUAL_SCALE
    groups = defaultdict[tuple[int, str], list[Puzzle]](list)
    for puzzle in puzzles:
        order = puzzle.order
        if puzzle.scored.target is not None and book.in_section(order.section).style.levels:
            groups[order.section, order.task.level].append(puzzle)
    means = {key: mean(p.metrics.score for p in group) for key, group in groups.items()}

    def levels_off(puzzle: Puzzle) -> int:
        """Return by how many levels a maze's band is from its printed level."""
        band = scale.level_of(score_of(puzzle.metrics.effort))
        over = LEVELS.index(band) - LEVELS.index(puzzle.order.task.level)
        return over if puzzle.order.spec.fills else abs(over)  # The page has no more to give.

    for (section, level), group in groups.items():
        if not (sized := [p for p in group if p.order.spec.has_size and not p.order.scale]):
            continue
        if levels_off(worst := max(sized, key=levels_off)) >= 2:
            found = f'{worst.order.sheet} is printed as "{level}", but scores'
            message = f"{found} {scale.with_level(score_of(worst.metrics.effort))}. {_FIXED_SIZE}"
            yield book.problem(section, "difficulty", message)
        score = means[section, level]
        for (earlier, word), other in means.items():
            if earlier < section and LEVELS.index(word) < LEVELS.index(level) and other > score:
                message = (
                    f'these "{level}" mazes score {score:.0f}, below the {other:.0f} of the '
                    f'"{word}" ones in section {earlier + 1}. Use a larger size here, or none.'
                )
                yield book.problem(section, "difficulty", message)
                break
