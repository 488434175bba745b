"""What lies along a `trail`: letters, words, or numbers that print as they were typed."""

import re
import unicodedata
from fractions import Fraction
from typing import Annotated, Any, NamedTuple, Self

import regex
from pydantic import Field, model_validator

from mazeprint.config import values
from mazeprint.config.fields import Context, Model, Parsed, Text
from mazeprint.support.errors import quoted
from mazeprint.support.typeface import letters_in

_LARGEST = 10_000
_LARGEST_DENOMINATOR = 100
_AS_A_FRACTION = "/"
_WRITTEN_AS_ONE = {Fraction(1, 2): "½", Fraction(1, 4): "¼", Fraction(3, 4): "¾"}
_FRACTION = re.compile(r"(-?)(?:(\d{1,5}) )?(\d{1,5}) ?/ ?(\d{1,3})")

_LONGEST_TRAIL = 60  # Signs.
_LONGEST_COUNT = 121  # Numbers.
_DEFAULT_NUMBERS = 10
_NUMBER = r"(?:\d*[¼-¾⅐-⅞]|\d+(?:[.,:/]\d+)*)"
_LETTER_OR_SHORT_NUMBER = regex.compile(r"(?<!\d)\d{2,3}(?!\d)|\X")
_TIMES = regex.compile(r"(?<=\d ?)[xX](?= ?\d)")
_PUNCTUATION = regex.compile(r"\p{P}")


class Fractional(NamedTuple):
    """A number that is not whole."""

    value: Fraction
    mark: str  # The point, the comma or the stroke that it was typed with.


def _parse_term(value: Any, _: Context) -> int | Fractional:
    """Read a number to count with: a whole one, a fraction or a decimal."""
    spaced = re.sub("(?<=\\d)(?=[¼-¾⅐-⅞])", " ", values.text(value))
    typed = unicodedata.normalize("NFKC", spaced).replace("⁄", "/")
    if parts := _FRACTION.fullmatch(typed):
        if not 0 < int(parts[4]) <= _LARGEST_DENOMINATOR:
            raise ValueError(f"{quoted(value)} needs 1 to {_LARGEST_DENOMINATOR} below its stroke.")
        size = int(parts[2] or 0) + Fraction(int(parts[3]), int(parts[4]))
        number, mark = -size if parts[1] else size, _AS_A_FRACTION
    elif parts := re.fullmatch(r"[-+]?\d{0,5}([.,])\d{1,2}", typed):
        number, mark = Fraction(typed.replace(",", ".")), parts[1]
    elif re.fullmatch(r"[-+]?0?[.,]\d{3,}", typed) and float(typed.replace(",", ".")):
        raise ValueError(f"{quoted(value)} has over two decimals. Write a fraction, such as 1/8.")
    else:
        return values.whole(value, -_LARGEST, _LARGEST)
    if abs(number) > _LARGEST:
        raise ValueError(f"{quoted(value)} is out of range. Use {-_LARGEST:,} to {_LARGEST:,}.")
    return int(number) if number.denominator == 1 else Fractional(number, mark)


Term = Annotated[int | Fractional, Parsed(_parse_term, {"type": ["string", "number"]})]


def _as_fraction(term: int | Fractional) -> Fraction:
    return term.value if isinstance(term, Fractional) else Fraction(term)


def _format_number(number: Fraction, like: list[int | Fractional | None]) -> str:
    """Write a number as a fraction if any of `like` was typed as one, or else as a decimal."""
    marks = [term.mark for term in like if isinstance(term, Fractional)]
    whole, part = divmod(abs(number), 1)
    if not part:
        return str(number)
    if _AS_A_FRACTION not in marks:
        return f"{float(number):.2f}".rstrip("0").replace(".", marks[0])
    rest = _WRITTEN_AS_ONE.get(part) or (f" {part}" if whole else str(part))
    return f"{'-' if number < 0 else ''}{whole or ''}{rest}"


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
        """Whether the trail counts, or is a row of numbers or a sum."""
        has_letters = any(map(str.isalpha, _TIMES.sub("", self.text)))
        numbers = sum(term[-1].isnumeric() for term in _split_terms(self.text))
        return self.counts or (not has_letters and numbers > 1)

    @property
    def counts(self) -> bool:
        """Whether the trail counts from a first number, and has no text of its own."""
        return not (self.text or self.whole_words)

    @property
    def words(self) -> tuple[tuple[str, ...], ...]:
        """Return the trail's signs and punctuation, grouped into words as the blanks are."""
        if self.whole_words:
            return tuple((word,) for word in self.whole_words.split())
        if not self.is_numeric:
            is_one_number = bool(re.fullmatch(_NUMBER, self.text))  # Such as a year, to spell out.
            spelled = letters_in if is_one_number else _LETTER_OR_SHORT_NUMBER.findall
            return tuple(tuple(spelled(word)) for word in self.text.split())
        if self.text:
            return tuple((sign,) for sign in _split_terms(self.text))
        first, step, count = _as_fraction(self.start), _as_fraction(self.step), _DEFAULT_NUMBERS
        if isinstance(self.step, Fractional) and "start" not in self.model_fields_set:
            first = abs(step)
        if self.end is not None:
            if (
                step > 0 and _as_fraction(self.end) < first
            ):  # From 20 to 0 in steps of 2 counts down.
                step = -step
            count = min(_LONGEST_COUNT + 1, (_as_fraction(self.end) - first) // step + 1)
        typed = [self.step, self.start, self.end]
        return tuple((_format_number(first + n * step, typed),) for n in range(count))

    @property
    def signs(self) -> list[str]:
        """Return the signs to collect, in order. Punctuation is left out, unless in a sum."""
        signs = [sign for word in self.words for sign in word]
        operators = "-*/:·%()" if self.is_numeric and "=" in self.text else ""
        return [sign for sign in signs if sign in operators or not _PUNCTUATION.fullmatch(sign)]

    @model_validator(mode="after")
    def _require_usable(self) -> Self:
        """Raise ValueError unless this is one sort of trail, and has a usable length."""
        given = self.model_fields_set
        if given & {"text", "whole_words"} and (len(given) > 1 or self.counts):
            raise ValueError("give either a phrase, or words, or from and step.")
        most = _LONGEST_COUNT if self.counts else _LONGEST_TRAIL
        if self.step == 0 or not 2 <= len(self.signs) <= most:
            signs = "words" if self.whole_words else "letters or numbers"
            raise ValueError(f"a trail needs 2 to {most} {signs}. Change it.")
        return self


def _split_terms(text: str) -> list[str]:
    """Split a text into its numbers and other signs. "5,10,15" is three numbers."""
    if not re.search(r"[\s;=+]", text):
        text = text.replace(",", " ")
    return regex.findall(rf"(?:(?<![\d)]\s*)[-−]|(?<=\s)[-−])?{_NUMBER}|(?![\s,;])\X", text)


def as_one_row(value: Any) -> Any:
    """Join a list of bare numbers into one trail's text. Return any other value as it is."""
    items = list(map(str, value)) if isinstance(value, list | tuple) else []
    is_row = len(items) > 1 and all(re.fullmatch(f"[-−]?{_NUMBER}", item) for item in items)
    return ", ".join(items) if is_row else value
