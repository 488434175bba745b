"""What the user is asked and told where a book differs from its lock."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from mazeprint.config.difficulty import SizeRamp
from mazeprint.lock.lock_file import StoredPuzzle, StoredSection
from mazeprint.lock.pairing import new_id
from mazeprint.lock.sections import PairedSections
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.errors import KeyPath, Problem, plural, quoted

_MOST_OFFERED = 6  # Ids, in one question.
_MOST_LISTED = 8  # Numbers of dropped mazes, for one section.


class LockMessages:
    """Words the questions and warnings about paired sections. `index` is a section's."""

    def __init__(self, sections: PairedSections, lock_name: str) -> None:
        self.sections, self.lock_name = sections, lock_name
        self.book, self.lock = sections.book, sections.lock

    def questions(self, with_new_mazes: Collection[int]) -> Iterator[Problem]:
        """Ask about each of these sections, or its entries, that may be meant for locked mazes."""
        for index in sorted(with_new_mazes):
            item = self.sections.items[index]
            if self.sections.differs_only_in_seed(index):
                message = (
                    f"seed: {self.lock_name} has this section's mazes from another seed. To keep "
                    'them, remove "seed". For new ones, give the section '
                    f'"id: {self._id_for_new_mazes(index)}".'
                )
                yield self.book.problem(index, "seed", message)
            elif not item.id and (offers := self._section_offers(index)):
                answers = f"{offers} {self._how_to_decline(index)}"
                yield self._question(("sections", index), "section", item.title, answers)
            elif index in self.sections.unchanged:
                yield from self._entry_questions(index)

    def new_maze_warnings(self, new: Sequence[Order]) -> Iterator[Problem]:
        """Warn of each section that has mazes which the lock lacks."""
        for index, count in sorted(Counter(order.section for order in new).items()):
            is_paired = index in self.sections.paired
            has_changed = is_paired and index not in self.sections.unchanged
            cause = "with maze settings that are not in" if has_changed else "not in"
            message = (
                f"this section has {plural(count, 'maze')} {cause} {self.lock_name}, made afresh. "
                'To store the change, lock the book again ("mazeprint lock").'
            )
            if not is_paired and (offers := self._section_offers(index)):
                message = f"{message} Or keep locked ones in their place. {offers}"
            yield self.book.document.problem(("sections", index), message)

    def ramp_warnings(self) -> Iterator[Problem]:
        """Warn of each ramp whose count has changed, since it no longer rises evenly to its end."""
        for index, stored in self.sections.unchanged.items():
            section, mazes = self.book.config.sections[index], self.lock.count_of(stored)
            ramp = section.difficulty
            rises = ramp.end not in (None, ramp.start) or isinstance(section.size, SizeRamp)
            if rises and mazes not in (1, section.count):
                what = "stops short" if section.count < mazes else "goes on at its last level"
                message = (
                    f"{self.lock_name} keeps this ramp's {mazes} mazes as they were, so it {what}. "
                    'For a whole new ramp, give the section a new "seed" and "id".'
                )
                yield self.book.problem(index, "count", message)

    def unused_mazes(self, kept: Iterable[StoredPuzzle]) -> Iterator[str]:
        """Yield a phrase for each locked section that lists its mazes which are not kept."""
        seeds = {maze.seed for maze in kept}
        dropped = [maze for maze in self.lock.mazes if maze.seed not in seeds]
        for section in self.lock.sections:
            numbers = [str(own.number) for own in dropped if own.parsed_seed.section == section.key]
            if count := len(numbers):
                listed = numbers if count <= _MOST_LISTED else [*numbers[:2], "...", numbers[-1]]
                yield f"{plural(count, 'maze')} of {self._called(section)}: no. {', '.join(listed)}"

    def _section_offers(self, index: int) -> str:
        """Return the sentences that say how a section could take locked mazes that no other has."""
        return _offers(
            (f"its {self._called(own)}, of {plural(self.lock.count_of(own), 'maze')}", own.id)
            for own in self.sections.possible_matches(index)
        )

    def _entry_questions(self, index: int) -> Iterator[Problem]:
        """Ask about each unpaired entry with no id that has the settings of a free locked maze."""
        for n, entry in enumerate(self.book.config.sections[index].mazes):
            alike = [] if entry.id else self.sections.possible_entry_matches(index, n)
            if offers := _offers((f"its maze {own.number}", own.place.id) for own in alike):
                keys = "sections", index, "mazes", n
                answers = f'{offers} To make a new one, write "id: {self.sections.ids[keys]}".'
                yield self._question(keys, "entry", entry.caption or "", answers)

    def _question(self, keys: KeyPath, noun: str, title: str, answers: str) -> Problem:
        """Return the problem that asks whether a section or an entry is meant for locked mazes."""
        message = (
            f"this {noun}{f' ({quoted(title)})' if title else ''} would get new mazes, but "
            f"{self.lock_name} has some with its settings that no {noun} takes. {answers}"
        )
        return self.book.document.problem(keys, message)

    def _how_to_decline(self, index: int) -> str:
        """Return the sentence that says how a section takes none of the mazes it is offered."""
        if own := self.sections.unchanged.get(index):
            called = self._called(own)
            return f'To keep its own, of {called}, and add to them, write "id: {own.id}".'
        return f'To make new ones, write "id: {self._id_for_new_mazes(index)}".'

    def _id_for_new_mazes(self, index: int) -> str:
        """Return an id that the lock lacks, with which a section would get new mazes."""
        if index not in self.sections.paired:
            return self.sections.ids["sections", index]
        taken = {*self.sections.ids.values(), *self.lock.ids}
        return new_id(self.book.titles.of_sections[index], self.book.section_seeds[index], taken)

    def _called(self, stored: StoredSection) -> str:
        """Return how messages name a locked section: by its number, and its title if it has one."""
        number = self.lock.sections.index(stored) + 1
        return f"section {number} ({quoted(stored.title)})" if stored.title else f"section {number}"


def _offers(mazes: Iterable[tuple[str, str]]) -> str:
    """Return a sentence that offers an id for each of the first few pairs of a name and an id."""
    first = list(islice(mazes, _MOST_OFFERED + 1))
    lines = [f'For {called}, write "id: {id_}".' for called, id_ in first[:_MOST_OFFERED]]
    return " ".join(lines + ["The lock lists more ids."] * (len(first) > _MOST_OFFERED))
