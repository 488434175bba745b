"""A teacher's own question with its answers, and the arithmetic that checks a written sum."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from mazeprint.support.errors import quoted
from mazeprint.tables.words import is_word_for

_LONGEST = 120  # Characters. A longer question is no plain sum.
_HIGHEST_POWER = 12
_SIGNS = str.maketrans("−–×·⋅∙÷□☐⬜…[]", "--****:????()")
_POWER = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_PART_OF = re.compile(r"(?<=[\d%]) (?:of|von|de|di|van) (?=\d)")
_TIMES = re.compile(r"(?<=[\d)?_□]) ?[xX] ?(?=[\d(?_□¼-¾])|(?<=[\d)])(?=\()")  # But not in 2x + 3.
_TIME_OR_DATE = re.compile(r"\d:\d\d|\d{4}-\d\d-\d\d|\d([-/])\d\d?\1(\d{4}|\d\d)$")
_NUMBERING = re.compile(r"^(\w{1,2}[.)]|[^\W\d]\d+:) ")
_LEAD_OUT = re.compile(r" ([^\W\d_]{2,}(?: [^\W\d_]+)*)[ ?._]*$")
_LEAD_IN = re.compile(r"^¿?([^\W\d_][^\W\d_]+(?:[ '’-][^\W\d_]+)*)[ :]+")
_REMAINDER = re.compile(r"(\d+) ?,? ?(?:r|rem|remainder|rest|reste|resto)\.? ?(\d+)", re.IGNORECASE)
# With nothing else to say that it is a sum, such text is a time, a fraction or a span of years.
_BARE_PAIR = re.compile(r"(\d+)([-/:])(\d+)")
# 1,234.5 and 1.234,5. Each is the pattern of a number, and its decimal mark.
_NOTATIONS = (
    (r"[1-9]\d{0,2}(?:[, ]\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+", "."),
    (r"[1-9]\d{0,2}(?:[. ]\d{3})+(?!\d)(?:,\d+)?|\d+,\d+|\d+", ","),
)


class Written(NamedTuple):
    """A question and its answers. If it has no wrong ones, other questions' answers serve."""

    question: str
    answer: str
    wrong: tuple[str, ...] = ()

    def mistake(self, decimal_mark: str = "") -> str | None:
        """Return the cause and the fix, if its answer is false or a wrong one is right."""
        question, answer = quoted(self.question), quoted(self.answer)
        if self.answer in self.wrong:
            return f"{answer} is both right and wrong. Remove one."
        if is_right(self.question, self.answer, decimal_mark) is False:
            return (
                f"{answer} is not the answer to {question}. Correct it; or if it is no plain sum, "
                'add a word that says so, such as "Estimate".'
            )
        for other in self.wrong:
            if is_also_right(self.question, self.answer, other):
                return f"{quoted(other)} answers {question} as well as {answer} does. Remove it."
        return None


def is_right(question: str, answer: str, decimal_mark: str = "") -> bool | None:
    """Whether the sum comes out with this answer. None if the two are not plain arithmetic.

    Where the answer does not show how "2,500" is meant, the decimal mark does, if one is given.
    """
    verdicts = _verdicts(question, answer)
    if decimal_mark in verdicts and not re.search("[.,]", answer):
        return verdicts[decimal_mark]
    return any(verdicts.values()) if verdicts else None


def is_also_right(question: str, answer: str, other: str) -> bool:
    """Whether `other` also solves the sum, with "1,000" read as it is in the right answer."""
    if (sides := _equation(question)) and _BARE_PAIR.fullmatch(sides[0]) and "/" in other:
        return False  # 2/4 has the value of 1/2, but is not simplified.
    verdicts = _verdicts(question, other)
    fitting = [mark for mark, is_true in _verdicts(question, answer).items() if is_true]
    return bool(fitting) and all(verdicts.get(mark) for mark in fitting)


def is_arithmetic(question: str) -> bool:
    return is_right(question, "1") is not None


def _verdicts(question: str, answer: str) -> dict[str, bool]:
    """Map each decimal mark that can read both texts to whether the answer is then right."""
    equation, verdicts = _equation(question), {}
    if equation is None or len(answer) > _LONGEST:
        return {}
    for number, mark in _NOTATIONS:
        try:
            verdicts[mark] = _answer_satisfies(equation, answer.strip(), _Evaluator(number, mark))
        except ZeroDivisionError:
            verdicts[mark] = False
        except ValueError:
            continue
    return verdicts


@lru_cache(maxsize=2048)
def _equation(question: str) -> tuple[str, str] | None:
    """Return the two sides of a sum, with "?" for its answer, or None if it is no sum."""
    if len(question) > _LONGEST or not re.search(r"\d|[¼-¾⅐-⅞]", question):
        return None
    text = _NUMBERING.sub("", " ".join(question.split()))
    if (lead_out := _LEAD_OUT.search(text)) and is_word_for("equals", lead_out[1]):
        text = text[: lead_out.start()] + " ="
    lead_in = _LEAD_IN.match(text)
    if _TIME_OR_DATE.search(text) or (lead_in and not is_word_for("asks_a_sum", lead_in[1])):
        return None
    text = re.sub(r"_+|\.\.\.+", "?", _with_ascii_signs(text[lead_in.end() :] if lead_in else text))
    left, equals, right = (side.strip() for side in text.partition("="))
    if not equals:
        left = left.rstrip("?. ")
    if "?" in left:
        right = right.rstrip("?. ")
    elif not right.strip("?. "):
        right = "?"
    if not re.search(r".[-+*/:^]|√", left + right) or (left + right).count("?") != 1:
        return None
    if (pair := _BARE_PAIR.fullmatch(left)) and not (equals or lead_in):
        first, second = int(pair[1]), int(pair[3])
        if pair[2] == ":" or first < second or (pair[2] == "/" and second and first % second):
            return None
    return left, right


def _with_ascii_signs(text: str) -> str:
    text = _POWER.sub(lambda power: "^" + unicodedata.normalize("NFKC", power[0]), text)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", _PART_OF.sub(" * ", text))
    text = _TIMES.sub(" * ", text).translate(_SIGNS)
    return unicodedata.normalize("NFKC", text).replace("⁄", "/").replace("( )", "?")


def _answer_satisfies(equation: tuple[str, str], answer: str, evaluator: "_Evaluator") -> bool:
    """Whether the answer solves the equation. It may have a remainder, or be rounded."""
    left, right = equation
    if parts := _REMAINDER.fullmatch(answer):
        division = re.split("[:/]", left)
        if right != "?" or len(division) != 2:
            raise ValueError("no division")
        dividend, divisor = map(evaluator.value, division)
        return dividend // divisor == int(parts[1]) and dividend % divisor == int(parts[2])
    given = evaluator.value(
        _with_ascii_signs(answer.rstrip("% ") if "?%" in left + right else answer)
    )
    first, second = (evaluator.value(side, given) for side in equation)
    # A quotient may be rounded: 10 ÷ 3 to 3.3, 1 ÷ 8 to 0.13, and 1/3 to 33%.
    parts = re.fullmatch(rf"-?\d*(?:\{evaluator.mark}(\d+))? ?(%?)", answer)
    places = len(parts[1] or "") + 2 * len(parts[2]) if parts else 0
    is_endless = (first * 10**20).denominator > 1
    if right == "?" and re.search("[:/]", left) and places >= (1 if is_endless else 2):
        return 2 * abs(first - second) <= Fraction(1, 10**places)
    return first == second


class _Evaluator:
    """Evaluates an expression in one notation. Raises ValueError for anything else."""

    def __init__(self, number: str, mark: str) -> None:
        self.mark = mark
        self._token = re.compile(rf"(?:\d+ )?\d+/\d+(?![.,^\d])|{number}|\S")
        self._tokens: list[str] = []
        self._unknown: Fraction | None = None

    def value(self, text: str, unknown: Fraction | None = None) -> Fraction:
        """Evaluate an expression exactly, with `unknown` in place of its "?"."""
        self._tokens, self._unknown = self._token.findall(text)[::-1], unknown
        total = self._evaluate_sum()
        if self._tokens:
            raise ValueError("more follows the sum")
        return total

    def _take_signs(self, *signs: str) -> Iterator[str]:
        while self._tokens and self._tokens[-1] in signs:
            yield self._tokens.pop()

    def _evaluate_sum(self) -> Fraction:
        total = self._evaluate_product()
        for sign in self._take_signs("+", "-"):
            total += self._evaluate_product() * (1 if sign == "+" else -1)
        return total

    def _evaluate_product(self) -> Fraction:
        total = self._evaluate_signed_power()
        for sign in self._take_signs("*", "/", ":"):
            factor = self._evaluate_signed_power()
            total = total * factor if sign == "*" else total / factor
        return total

    def _evaluate_signed_power(self) -> Fraction:
        if sign := next(self._take_signs("-", "+"), ""):
            return self._evaluate_signed_power() * (1 if sign == "+" else -1)
        base = self._evaluate_operand()
        for _ in self._take_signs("%"):
            base /= 100
        if next(self._take_signs("^"), ""):
            power = self._evaluate_signed_power()
            if power.denominator > 1 or abs(power) > _HIGHEST_POWER or abs(base) > 10**_LONGEST:
                raise ValueError("no plain power")
            return base**power.numerator
        return base

    def _evaluate_operand(self) -> Fraction:
        """Consume the next number, fraction, root, bracket or "?", and return its value."""
        token = self._tokens.pop() if self._tokens else ""
        if token == "?" and self._unknown is not None:
            return self._unknown
        if token == "(":
            inner = self._evaluate_sum()
            if not self._tokens or self._tokens.pop() != ")":
                raise ValueError("an open bracket")
            return inner
        if token == "√":
            square = self._evaluate_operand()
            root = Fraction(isqrt(square.numerator), isqrt(square.denominator))
            if root * root != square:
                raise ValueError("no plain root")
            return root
        if "/" in token:
            return sum(map(Fraction, token.split()), Fraction())
        return Fraction(re.sub(rf"[^\d{self.mark}]", "", token).replace(",", "."))
