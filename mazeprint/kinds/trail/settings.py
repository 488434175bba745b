"""What lies along a `trail`: letters, words or numbers."""

import re
from typing import Any, Self

import regex
from pydantic import Field, model_validator

from mazeprint.config.fields import Model, Text
from mazeprint.kinds.trail.counting import Fractional, Term, value_of, written
from mazeprint.support.typeface import letters_in

MAX_TRAIL, MAX_COUNT = 60, 121
_DEFAULT_NUMBERS = 10
_NUMBER = r"(?:\d*[¼-¾⅐-⅞]|\d+(?:[.,:/]\d+)*)"
_LETTER_OR_SHORT_NUMBER = regex.compile(r"(?<!\d)\d{2,3}(?!\d)|\X")
_TIMES = regex.compile(r"(?<=\d ?)[xX](?= ?\d)")
_PUNCTUATION = regex.compile(r"\p{P}")


class Trail(Model):
    """A phrase, a sentence, or numbers to count through."""

    shorthand = "text"

    text: Text = Field(
        "", description="The phrase, the numbers or the sum that lies along the solution."
    )
    whole_words: Text = Field(
        "", alias="words", description="A sentence, with a whole word to a cell."
    )
    start: Term = Field(1, alias="from", description="The first number.")
    step: Term = Field(
        1, description="Such as 2, 1/2 or 0.5. It is taken away to reach a lower last number."
    )
    end: Term | None = Field(None, alias="to", description="The last number. Left out: the tenth.")

    @property
    def is_numeric(self) -> bool:
        """Whether it counts, or is a row of numbers or a sum."""
        has_letters = any(map(str.isalpha, _TIMES.sub("", self.text)))
        return self.counts or (not has_letters and len(_numbers(self.text)) > 1)

    @property
    def counts(self) -> bool:
        return not (self.text or self.whole_words)

    @property
    def words(self) -> tuple[tuple[str, ...], ...]:
        """What stands in the blanks, in its groups."""
        if self.whole_words:
            return tuple((word,) for word in self.whole_words.split())
        if not self.is_numeric:
            is_one_number = bool(re.fullmatch(_NUMBER, self.text))  # Such as a year, to spell out.
            spelled = letters_in if is_one_number else _LETTER_OR_SHORT_NUMBER.findall
            return tuple(tuple(spelled(word)) for word in self.text.split())
        if self.text:
            return tuple((sign,) for sign in _terms(self.text))
        first, step, count = value_of(self.start), value_of(self.step), _DEFAULT_NUMBERS
        if isinstance(self.step, Fractional) and "start" not in self.model_fields_set:
            first = abs(step)
        if self.end is not None:
            if step > 0 and value_of(self.end) < first:  # From 20 to 0 in steps of 2 counts down.
                step = -step
            count = min(MAX_COUNT + 1, (value_of(self.end) - first) // step + 1)
        typed = [self.step, self.start, self.end]
        return tuple((written(first + n * step, typed),) for n in range(count))

    @property
    def signs(self) -> list[str]:
        """Those to collect. Punctuation is printed among the blanks instead, unless in a sum."""
        signs = [sign for word in self.words for sign in word]
        operators = "-*/:·%()" if self.is_numeric and "=" in self.text else ""
        return [sign for sign in signs if sign in operators or not _PUNCTUATION.fullmatch(sign)]

    @model_validator(mode="after")
    def _usable(self) -> Self:
        given = self.model_fields_set
        if given & {"text", "whole_words"} and (len(given) > 1 or self.counts):
            raise ValueError("give either a phrase, or words, or from and step.")
        most = MAX_COUNT if self.counts else MAX_TRAIL
        if self.step == 0 or not 2 <= len(self.signs) <= most:
            signs = "words" if self.whole_words else "letters or numbers"
            raise ValueError(f"a trail needs 2 to {most} {signs}. Change it.")
        return self


def _numbers(text: str) -> list[str]:
    return [term for term in _terms(text) if term[-1].isnumeric()]


def _terms(text: str) -> list[str]:
    """Whole numbers, and the signs of a sum. With no spaces, "5,10,15" has commas between."""
    if not re.search(r"[\s;=+]", text):
        text = text.replace(",", " ")
    return regex.findall(rf"(?:(?<![\d)]\s*)[-−]|(?<=\s)[-−])?{_NUMBER}|(?![\s,;])\X", text)


def as_one_row(value: Any) -> Any:
    """A list of bare numbers is one trail through them."""
    items = list(map(str, value)) if isinstance(value, list | tuple) else []
    is_row = len(items) > 1 and all(re.fullmatch(f"[-−]?{_NUMBER}", item) for item in items)
    return ", ".join(items) if is_row else value
