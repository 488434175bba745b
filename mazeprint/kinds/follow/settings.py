"""The rule under `follow`, the signs that fit it, and the look-alikes that miss it."""

import json
import re
import unicodedata
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from mazeprint.config.fields import Many, Model, Range, Text, one_of, whole
from mazeprint.config.labels import fill_in
from mazeprint.config.pupil import Filler, names_in
from mazeprint.config.values import keyword
from mazeprint.kinds.lessons.word_lists import word_file
from mazeprint.support.errors import Refusal, quoted
from mazeprint.support.files import lasting_digest
from mazeprint.support.typeface import letters_in

_LONGEST_SIGN = 20  # Characters.
_SORTS = "numbers", "multiples_of", "letter", "word", "right"
_IN_WORDS = re.compile(r"(multiples[ _]of|letter|word):? +(.+)", re.IGNORECASE)
_USUAL_MULTIPLES = 10
_IN_WORDS_FORMS = '"even", "odd", "multiples of 7", "letter b" or "word said"'
_FORMS = "even, odd, {multiples_of: 7}, {letter: b}, {word: said} or {right: [...], wrong: [...]}"

_LOOK_ALIKES = "look-alikes.yaml"
_MOST_LOOK_ALIKES = 6  # Words.
_FOR_THE_FIRST_LETTER = 0.25  # Added to a likeness of 0 to 1, if two words begin alike.
_FOR_A_LETTER_MORE = 0.06  # Taken from it, for each letter by which their lengths differ.
_LEAST_LIKENESS = 0.2


def _split_signs(value: Any) -> Any:
    """Split signs that were typed in one line. A comma between digits may be a decimal one."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"\d+,\d+", value):
        raise ValueError(f"{quoted(value)} may be one sign or two. Put a space after the comma.")
    return re.split(r", +", value) if re.search(r"\d,\d.*, ", value) else names_in(value) or value


Signs = Annotated[Many[Text], BeforeValidator(_split_signs)]


class SignChoice(NamedTuple):
    """The signs that may stand on the ways, and those that may stand in place of walls."""

    right: tuple[str, ...]
    wrong: tuple[str, ...]


class Rule(Model):
    """What may be stepped on."""

    shorthand = "numbers"

    numbers: Annotated[str, one_of(["even", "odd"])] | None = Field(
        None, description="even or odd."
    )
    multiples_of: Annotated[int, whole(2, 1000)] | None = Field(
        None, description="The numbers of this times table."
    )
    span: Range | None = Field(
        None,
        alias="range",
        description="The numbers on the sheet, such as 1-100. Left out: to the tenth multiple, "
        "or for even and odd, 1-20.",
    )
    letter: Text = Field("", description="A letter, among those that look like it.")
    word: Text = Field("", description="A word, among those that look like it.")
    right: Signs = Field((), description="Your own signs to step on.")
    wrong: Signs = Field((), description="The others. A letter or a word needs none.")
    rule: Text = Field("", description="Printed above the field, such as: Step only on nouns.")

    @property
    def divisor(self) -> int | None:
        return 2 if self.numbers else self.multiples_of

    @property
    def remainder(self) -> int:
        """Return what a right number leaves over the divisor: 1 for odd numbers, or else 0."""
        return int(self.numbers == "odd")

    @property
    def listed(self) -> tuple[str, ...]:
        """Return the right signs that the rule names, which are none for a rule of numbers."""
        return self.right or tuple(filter(None, [self.letter, self.word]))

    def with_pupil_name(self, fill: Filler) -> Self:
        """Return a copy with the pupil's name filled in, and left out of the wrong signs."""
        word, right = fill(self.word), tuple(map(fill, self.right))
        wrong = tuple(sign for sign in map(fill, self.wrong) if sign not in (word, *right))
        if self.wrong and not wrong:
            raise Refusal("follow", 'every sign under "wrong" is this pupil\'s name. Add another.')
        own = {"word": word, "right": right, "wrong": wrong, "rule": fill(self.rule)}
        return self.model_copy(update=own)

    def signs(self, language: str) -> SignChoice:
        """Return the right signs and the wrong ones, which are look-alikes unless given."""
        if self.divisor:
            return self._right_and_wrong_numbers(self.divisor)
        alike = _letters_like(self.letter) if self.letter else []
        wrong = self.wrong or tuple(alike or _words_like(self.word or self.letter, language))
        if not wrong:
            message = f'no look-alikes are known for {quoted(self.listed[0])}. Add "wrong".'
            raise Refusal("follow", message)
        return SignChoice(self.listed, wrong)

    def printed_text(self, labels: Mapping[str, str]) -> str:
        sort = self.numbers or next(key for key in _SORTS if getattr(self, key))
        signs = self.multiples_of or ", ".join(self.listed)
        return self.rule or fill_in(labels[f"follow_{sort}"], signs=signs)

    def _right_and_wrong_numbers(self, divisor: int) -> SignChoice:
        """Return the numbers in the range that fit the rule, and those that nearly do."""
        span = self.span or range(1, divisor * _USUAL_MULTIPLES + 1)
        right = [number for number in span if number % divisor == self.remainder]
        others = [number for number in span if number % divisor != self.remainder]
        wrong = others if self.numbers else [n for n in others if _is_near_a_multiple(n, divisor)]
        return SignChoice(tuple(map(str, right)), tuple(map(str, wrong)))

    @model_validator(mode="before")
    @classmethod
    def _parse_rule_in_words(cls, value: Any) -> Any:
        settings = value if isinstance(value, dict) else {"numbers": value}
        typed = settings.get("numbers")
        if not isinstance(typed, str):
            return value
        if (parity := keyword(typed).removesuffix("-numbers")) in ("even", "odd"):
            return settings | {"numbers": parity}
        if not (found := _IN_WORDS.fullmatch(typed.strip())):
            raise ValueError(f"{quoted(typed)} is no rule. Write {_IN_WORDS_FORMS}.")
        others = {key: own for key, own in settings.items() if key != "numbers"}
        return {found[1].lower().replace(" ", "_"): found[2]} | others

    @model_validator(mode="after")
    def _require_usable(self) -> Self:
        """Raise ValueError unless this is one rule, with usable right and wrong signs."""
        if sum(bool(getattr(self, key)) for key in _SORTS) != 1:
            raise ValueError(f"give one rule: {_FORMS}.")
        if self.divisor:
            if self.wrong:
                raise ValueError('numbers bring their own near misses. Remove "wrong".')
            if not all(self._right_and_wrong_numbers(self.divisor)):
                raise ValueError("the range needs numbers that fit, and others. Widen it.")
            return self
        if self.span:
            raise ValueError('"range" is for numbers. Remove it.')
        if self.right and not self.wrong:
            raise ValueError('"right" needs "wrong": the signs that stand in the way. Add it.')
        if len(letters_in(self.letter)) > 1:
            raise ValueError(f'{quoted(self.letter)} is more than one letter. Write it as "word".')
        if both := set(self.listed) & set(self.wrong):
            raise ValueError(f"{quoted(min(both))} is both right and wrong. Remove one.")
        for sign in (*self.listed, *self.wrong):
            if not 0 < len(sign) <= _LONGEST_SIGN or "\n" in sign:
                raise ValueError(
                    f"{quoted(sign)} is no sign. Give 1 to {_LONGEST_SIGN} characters."
                )
        return self


def rules_digest(rules: Any) -> str:
    """Digest rules as plain data for a lock, since their wrong signs may be a class's names."""
    return lasting_digest(json.dumps(rules, sort_keys=True))


def _is_near_a_multiple(number: int, divisor: int) -> bool:
    """Whether a number is within two of a multiple, or is in a neighbouring times table."""
    rest, neighbours = number % divisor, [n for n in (divisor - 1, divisor + 1) if n > 2]
    return min(rest, divisor - rest) <= 2 or any(number % table == 0 for table in neighbours)


def _letters_like(letter: str) -> list[str]:
    """Return the letters that are easily mistaken for this one, if it is a Latin letter."""
    # A letter with an accent is also taken for the bare one.
    bare = unicodedata.normalize("NFD", letter)[0]
    group = next((group for group in word_file(_LOOK_ALIKES)["letters"] if group[0] == bare), "")
    return [other for other in group if other != letter]


def _words_like(word: str, language: str) -> list[str]:
    """Return a few real words that look most like this one, in its case, or [] if none does."""
    sought, lists = word.lower(), word_file(_LOOK_ALIKES)["words"]

    def likeness(other: str) -> float:
        same_start = _FOR_THE_FIRST_LETTER * (other[0] == sought[0])
        longer = _FOR_A_LETTER_MORE * abs(len(other) - len(sought))
        return SequenceMatcher(None, sought, other).ratio() + same_start - longer

    known = lists.get(language, lists["en"]).split()
    # Where nouns have a capital, as in German, they are kept apart from the other words.
    nouns = [other for other in known if other.istitle()] if word.istitle() else []
    others = {other.lower() for other in nouns} or {other for other in known if other.islower()}
    nearest = sorted(sorted(others - {sought}), key=likeness, reverse=True)[:_MOST_LOOK_ALIKES]
    if likeness(nearest[0]) < _LEAST_LIKENESS:
        return []
    if word.isupper() and len(word) > 1:
        return [other.upper() for other in nearest]
    return [other.capitalize() if word[0].isupper() else other for other in nearest]
