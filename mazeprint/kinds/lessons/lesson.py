"""The questions that a section may ask: how they are picked, and how they are worded."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple, Self

from mazeprint.config.labels import around_answer, fill_in, has_blank
from mazeprint.kinds.lessons.arithmetic import REMAINDER, Family, Sum, near_misses
from mazeprint.support.errors import Refusal, quoted
from mazeprint.tables.answers import Written, is_right

UNKNOWN = "?"

_SHORTEST_LINE = 4  # Underscores.
_LONGEST_LINE = 12  # Underscores.


class Asked(NamedTuple):
    """A written question; or a sum, in no language, with UNKNOWN as one of its three terms."""

    text: str = ""
    operation: str = ""
    terms: tuple[str, ...] = ()

    @classmethod
    def of(cls, sum_: Sum) -> Self:
        """Return a sum as a question, with "?" in place of the term that is asked for."""
        terms = [UNKNOWN if n == sum_.hidden else str(term) for n, term in enumerate(sum_.terms)]
        return cls(operation=sum_.operation, terms=tuple(terms))

    def printed_text(self, labels: Mapping[str, str], gap: str = UNKNOWN) -> str:
        if not self.operation:
            return gap.join(around_answer(self.text or labels["which_is_right"]))
        label = labels[self.operation]
        first, second, answer = (gap if term == UNKNOWN else term for term in self.terms)
        if self.terms[-1] != UNKNOWN and not has_blank(label, "answer"):
            message = f'missing numbers need {{answer}} in {quoted(label)}. Add " = {{answer}}".'
            raise Refusal("labels", message)
        return fill_in(label, first=first, second=second, answer=answer)

    def worded_answer(self, answer: str, labels: Mapping[str, str]) -> str:
        """Word a sum's remainder in the book's language. Any other answer stays as it is."""
        whole, has_remainder, left = answer.partition(REMAINDER)
        if self.operation and has_remainder:
            return fill_in(labels["remainder"], answer=whole, remainder=left)
        return answer

    def worded_for_a_room(self, labels: Mapping[str, str]) -> str:
        """Word the question briefly: "7 × 8" says enough, and two spellings need no question."""
        if self.operation:
            return re.sub(r" ?= ?\?$", "", self.printed_text(labels))
        return self.printed_text(labels) if self.text else ""


class Exercise(NamedTuple):
    asked: Asked
    answer: str
    wrong: tuple[str, ...]

    @property
    def answers(self) -> tuple[str, ...]:
        """Return the right answer, and then the wrong ones."""
        return self.answer, *self.wrong

    def worded_with_a_blank(self, labels: Mapping[str, str]) -> str:
        """Word the question with a line to write the answer on, whose length is no hint."""
        longest = 2 + max(map(len, self.answers))
        line = "_" * min(_LONGEST_LINE, max(_SHORTEST_LINE, longest))
        text = self.asked.printed_text(labels, line)
        return text if "___" in text else f"{text} {line}"

    def worded_for_the_key(self, labels: Mapping[str, str]) -> str:
        """Word the question with its answer filled in, or give just the answer if it has no gap."""
        text = self.asked.printed_text(labels, self.answer)
        has_a_gap = text != self.asked.printed_text(labels)
        return text if has_a_gap else fill_in(labels["answer"], answer=self.answer)


class Turn(NamedTuple):
    """One sheet's place among a pupil's sheets of a section, which share out its questions."""

    seed: str
    sheet: int
    sheets: int


@dataclass(frozen=True)
class Lesson:
    """All that a section may ask: families of sums, and written questions."""

    families: tuple[Family, ...] = ()
    written: tuple[Written, ...] = ()
    turn: Turn | None = None

    def different(self, most: int, rng: Random) -> list[Sum | Written]:
        """Pick up to `most` different questions at random. Large families crowd out no others."""
        return list(islice(_interleaved(self._decks(rng)), most))

    def exercise(self, item: Sum | Written, wrong: int, rng: Random) -> Exercise:
        """Return a question with its answer, and up to `wrong` wrong answers picked at random."""
        if isinstance(item, Sum):
            misses = (miss.written_answer for miss in near_misses(item, wrong, self.families, rng))
            return Exercise(Asked.of(item), item.written_answer, tuple(misses))
        choices = item.wrong or self.borrowed_by(item)
        drawn = rng.sample(choices, min(wrong, len(choices)))
        return Exercise(Asked(item.question), item.answer, tuple(drawn))

    def borrowed_by(self, item: Written) -> tuple[str, ...]:
        """Return the answers to the other questions that are wrong for this one."""
        answers = dict.fromkeys(each.answer for each in self.written)
        return tuple(answer for answer in answers if self.may_borrow(item, answer))

    def may_borrow(self, item: Written, answer: str) -> bool:
        """Whether an answer is wrong for a question, which may be listed twice or be a sum."""
        is_listed = (item.question.casefold(), answer.casefold()) in self._right_answers
        return not is_listed and not is_right(item.question, answer)

    @cached_property
    def _right_answers(self) -> set[tuple[str, str]]:
        """Return each written question with its right answer, both without letter case."""
        return {(each.question.casefold(), each.answer.casefold()) for each in self.written}

    def samples(self) -> tuple[list[Asked], tuple[str, ...]]:
        """Return some questions and some answers, among which are the longest to print."""
        sums = [sum_ for family in self.families for sum_ in family.longest()]
        questions = [*map(Asked.of, sums), *(Asked(each.question) for each in self.written)]
        answers = [text for each in self.written for text in (each.answer, *each.wrong)]
        return questions, (*answers, *(sum_.written_answer for sum_ in sums))

    def longest_written(self) -> str:
        """Return the text that takes most space. An answer counts for more, being on each door."""
        answers = (text for each in self.written for text in (each.answer, *each.wrong))
        texts = {
            text: max(len(text), *(3 * len(word) for word in text.split())) for text in answers
        }
        texts |= {each.question: len(each.question) for each in self.written}
        return max(texts, key=texts.__getitem__, default="")

    def _decks(self, rng: Random) -> list[Iterator[Sum | Written]]:
        """Return a shuffled deck for all tables, for written questions, and per other family."""
        tables = [family for family in self.families if family.is_table and family.is_small]
        lists: list[Sequence[Sum | Written]] = [
            [sum_ for table in tables for sum_ in table.sums()],
            self.written,
            *(each.sums() for each in self.families if each.is_small and not each.is_table),
        ]
        decks = [_shuffled(items, rng) for items in lists]
        if self.turn:
            decks[1] = self._written_for_turn(self.turn, rng)
        return decks + [family.random_sums(rng) for family in self.families if not family.is_small]

    def _written_for_turn(self, turn: Turn, rng: Random) -> Iterator[Sum | Written]:
        """Yield this sheet's share of the written questions, and then the others."""
        deck = list(_shuffled(self.written, Random(turn.seed)))
        yield from _shuffled(deck[turn.sheet :: turn.sheets], rng)
        yield from _shuffled(deck, rng)


def _shuffled(items: Sequence[Sum | Written], rng: Random) -> Iterator[Sum | Written]:
    """Return these questions in a random order, without repeats."""
    deck = list(dict.fromkeys(items))
    rng.shuffle(deck)
    return iter(deck)


def _interleaved(decks: list[Iterator[Sum | Written]]) -> Iterator[Sum | Written]:
    """Yield a question from each deck in turn, and none twice, until all are spent."""
    seen = set[Sum | Written]()
    while decks:
        deck = decks.pop(0)
        if item := next((item for item in deck if item not in seen), None):
            seen.add(item)
            decks.append(deck)
            yield item


def joined_answers(answers: Sequence[str]) -> str:
    """Join answers with commas, or with semicolons if any has a comma of its own."""
    return ("; " if any("," in answer for answer in answers) else ", ").join(answers)
