"""Gives a cell's text as its author sees it: number and date formats, superscripts and HTML."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from html import unescape
from html.parser import HTMLParser
from typing import NamedTuple

Moment = datetime | date | time | timedelta

_AS_TEXT = "Format the cell as Text, and type it again."
_GENERAL_DIGITS = 10  # As many as a column of the usual width shows.
_ENOUGH_DIGITS = 400  # For the largest number that a cell can hold.
_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^]]*]|general|am/pm|e[-+]|d+|m+|y+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_FRACTION = re.compile(r"(?:([#0]+) +)?[?#0]+ ?/ ?(?:([1-9]\d*)|([?#0]+))")
_DECIMAL = re.compile(r"([#0?][#0?,]*(?<!,))?(?:\.([#0?]*))?")
# The first two depend on each computer's settings. A typed 1/2 or 3-4 turns into the others.
_LOCAL_DATES = "mm-dd-yy", "m/d/yy h:mm"
_ACCIDENTAL_DATE = re.compile(r"d+\W+mmm|mmm\W+yy")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"
_RAISED = dict(zip("0123456789+-−=()nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_BLOCKS = {"br", "div", "hr", "li", "ol", "p", "ul"}
_STYLES = {"a", "b", "code", "em", "font", "i", "mark", "s", "small", "span", "strong", "u"}
_TAGS = _BLOCKS | _STYLES | {"img", "sub", "sup"}
_TAG = re.compile(rf"<(/?)({'|'.join(sorted(_TAGS))})(\s+\w+\s*=[^<>]*)?\s*/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w+;")
_SOUND = re.compile(r"\[(sound|anki):[^]]*]")


class NumberMarks(NamedTuple):
    """How a language writes numbers. A spreadsheet's file does not say."""

    thousands: str = ","
    decimal: str = "."

    @classmethod
    def from_sample(cls, sample: str) -> "NumberMarks":
        thousands, _, decimal = sample[1:-1].partition("234")
        return cls(thousands, decimal)


class UnknownFormat(Exception):
    """A cell cannot be shown as its author sees it. The text gives the cause and the fix."""


def shown_number(number: float, code: str, marks: NumberMarks) -> str:
    """Return the number as the format `code` shows it, such as 35% for 0.35 and "0%"."""
    sections = _sections(code)
    has_own_sign = number < 0 and len(sections) > 1 and sections[1] != ["@"]
    tokens = sections[1 if has_own_sign else 2 if number == 0 and len(sections) > 2 else 0]
    sign = "-" if number < 0 and not has_own_sign else ""
    if any(re.match(r"\[[<>=]|e[-+]", token, re.IGNORECASE) for token in tokens):
        raise _unknown_format_error(code)
    places = [n for n, token in enumerate(tokens) if _is_digit_placeholder(token)]
    if not places:
        return "".join(map(_literal_text, tokens))
    before, after = tokens[: places[0]], tokens[places[-1] + 1 :]
    if before[-1:] == ["."]:
        before.pop()
    pattern = "".join(tokens[len(before) : places[-1] + 1]).replace("\\", "")
    with localcontext(prec=_ENOUGH_DIGITS):
        size = Decimal(f"{abs(number):.15g}") * 100 ** tokens.count("%")
        digits = _digits(size, pattern)
    if digits is None or after[:1] == [","]:
        raise _unknown_format_error(code)
    digits = digits.translate({ord(","): marks.thousands, ord("."): marks.decimal})
    return sign + "".join([*map(_literal_text, before), digits, *map(_literal_text, after)])


def shown_moment(moment: Moment, code: str, marks: NumberMarks) -> str:
    """Return the date or the time as the format `code` shows it."""
    tokens = [token for token in _sections(code)[0] if not token.startswith("[$")]
    bare = "".join(tokens).replace("\\", "").lower()
    if _ACCIDENTAL_DATE.fullmatch(bare) or bare in _LOCAL_DATES:
        raise UnknownFormat(
            f"holds the date {str(moment)[:10]}. A spreadsheet takes 1/2 or 3-4 for a date, and "
            f"each computer shows it in its own way. {_AS_TEXT}"
        )
    if "0" in tokens or (marks != NumberMarks() and re.search("mmm|ddd", bare)):
        raise _unknown_format_error(code)  # We know the names of months and days in English alone.
    when = _as_datetime(moment)
    fields = [token.lower().strip("[]")[:1] for token in tokens if _is_date_or_time_token(token)]
    parts, place = [], 0
    for token in tokens:
        if not _is_date_or_time_token(token):
            is_am_pm = token.lower() == "am/pm"
            parts.append(("PM" if when.hour >= 12 else "AM") if is_am_pm else _literal_text(token))
            continue
        is_minutes = fields[:place][-1:] == ["h"] or fields[place + 1 :][:1] == ["s"]
        parts.append(_date_or_time_field(when, token.lower(), is_minutes, "am/pm" in bare))
        place += 1
    return "".join(parts)


def _sections(code: str) -> list[list[str]]:
    """Split a format into its tokens for positive numbers, negative ones and zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _is_digit_placeholder(token: str) -> bool:
    return token.lower() in ("general", "@", "#", "?") or token.isdecimal()


def _is_date_or_time_token(token: str) -> bool:
    return bool(re.fullmatch(r"[dmyhs]+|\[[hms]+]", token.lower()))


def _literal_text(token: str) -> str:
    if token.startswith("[$"):  # A currency, such as [$€-407].
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # A colour, or padding.
        return ""
    return token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def _digits(size: Decimal, pattern: str) -> str | None:
    """Write a positive number in this pattern, with English marks; None for an unknown pattern."""
    if pattern.lower() in ("general", "@"):
        whole_digits = len(str(int(size)))
        return _digits(size, "0." + "#" * max(0, _GENERAL_DIGITS - whole_digits))
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction(size, *fraction.groups())
    if not (decimal := _DECIMAL.fullmatch(pattern)):
        return None
    left, right = decimal[1] or "", decimal[2] or ""
    rounded = size.quantize(Decimal(10) ** -len(right), ROUND_HALF_UP)
    whole, _, decimals = f"{rounded:{',' if ',' in left else ''}f}".partition(".")
    whole = whole.lstrip("0").zfill(left.count("0"))
    decimals = decimals.rstrip("0").ljust(right.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(size: Decimal, whole_part: str | None, fixed: str | None, free: str | None) -> str:
    """Write a number as a fraction, over a `fixed` denominator or one of `free`'s digits."""
    if fixed:
        below = int(fixed)
    else:
        below = Fraction(size).limit_denominator(10 ** len(free or "?") - 1).denominator
    above = int((size * below).to_integral_value(ROUND_HALF_UP))
    if not whole_part:
        return f"{above}/{below}"
    whole, above = divmod(above, below)
    return f"{whole or ''} {above}/{below}".strip() if above else str(whole)


def _as_datetime(moment: Moment) -> datetime:
    if isinstance(moment, timedelta):
        return datetime.min + abs(moment)
    if isinstance(moment, time):
        return datetime.combine(datetime.min, moment)
    return moment if isinstance(moment, datetime) else datetime.combine(moment, time())


def _date_or_time_field(when: datetime, token: str, is_minutes: bool, has_am_pm: bool) -> str:
    """Return the part of a date or time that a token such as "mm" or "yyyy" stands for."""
    letter, width = token.strip("[]")[0], len(token.strip("[]"))
    if token.startswith("["):  # A length of time, in one unit.
        unit = timedelta(**{{"h": "hours", "m": "minutes", "s": "seconds"}[letter]: 1})
        return str((when - datetime.min) // unit).zfill(width)
    if letter == "y":
        return str(when.year) if width > 2 else f"{when.year % 100:02}"
    if letter in "dm" and width > 2:
        name = _WEEKDAYS[when.weekday()] if letter == "d" else _MONTHS[when.month - 1]
        return name if width > 3 else name[:3]
    number = {
        "d": when.day,
        "m": when.minute if is_minutes else when.month,
        "h": (when.hour - 1) % 12 + 1 if has_am_pm else when.hour,
        "s": when.second,
    }[letter]
    return str(number).zfill(width)


def _unknown_format_error(code: str) -> UnknownFormat:
    return UnknownFormat(f"has the format {code[:30]!r}, which mazeprint cannot show. {_AS_TEXT}")


def raised(text: str) -> str:
    """Write text as a superscript in a way that keeps its meaning: 6², but 1st."""
    if set(text.strip()) <= _RAISED.keys():
        return "".join(_RAISED.get(sign, sign) for sign in text)
    is_an_ending = text.strip().isalpha() and (len(text.strip()) > 1 or text.strip() in "eoa")
    return text if is_an_ending or text.strip() in "°ºª®™" else f"^({text})"


def lowered(text: str) -> str:
    """Write text as a subscript, as far as Unicode has the characters: H₂O."""
    return "".join(_LOWERED.get(sign, sign) for sign in text)


def is_about_html(cells: Iterable[str]) -> bool:
    """Whether any cell is a bare tag such as "<b>", so that tags are content and not markup."""
    tags = (_TAG.fullmatch(cell.strip()) for cell in cells)
    return any(tag and not tag[3] and tag[2].lower() != "br" for tag in tags)


def without_markup(cell: str) -> str:
    """Return a flashcard's text with its HTML and sounds taken out. "3 < 5" stays."""
    cell = _SOUND.sub("", cell)
    if not _TAG.search(cell):
        return _ENTITY.sub(lambda entity: unescape(entity[0]), cell)
    parser = _TextOfHtml()
    # Only the tags that we know are markup.
    parser.feed(re.sub("<", lambda at: "<" if _TAG.match(cell, at.start()) else "&lt;", cell))
    parser.close()
    return re.sub(r"\s*\n\s*", "\n", "".join(parser.pieces))


class _TextOfHtml(HTMLParser):
    """Collects text, with a line break at each block, and <sup> and <sub> as characters."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._shift = ""  # "sub" or "sup", while inside such a tag.

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.pieces += ["\n"] if tag in _BLOCKS else []
        self._shift = tag if tag in ("sub", "sup") else self._shift

    def handle_endtag(self, tag: str) -> None:
        self.pieces += ["\n"] if tag in _BLOCKS else []
        self._shift = "" if tag == self._shift else self._shift

    def handle_data(self, data: str) -> None:
        shifted = {"sup": raised, "sub": lowered}.get(self._shift, str)
        self.pieces.append(shifted(data))
