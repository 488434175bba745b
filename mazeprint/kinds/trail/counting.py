"""Numbers to count through, which may be fractions, and which print as they were typed."""

import re
import unicodedata
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from mazeprint.config import values
from mazeprint.config.fields import Context, Parsed
from mazeprint.support.errors import quoted

_LARGEST, _FINEST = 10_000, 100
_AS_A_FRACTION = "/"
_WRITTEN_AS_ONE = {Fraction(1, 2): "½", Fraction(1, 4): "¼", Fraction(3, 4): "¾"}
_FRACTION = re.compile(r"(-?)(?:(\d{1,5}) )?(\d{1,5}) ?/ ?(\d{1,3})")


class Fractional(NamedTuple):
    """A number that is not whole."""

    value: Fraction
    mark: str  # The point, the comma or the stroke that it was typed with.


def _term(value: Any, _: Context) -> int | Fractional:
    spaced = re.sub("(?<=\\d)(?=[¼-¾⅐-⅞])", " ", values.text(value))
    typed = unicodedata.normalize("NFKC", spaced).replace("⁄", "/")
    if parts := _FRACTION.fullmatch(typed):
        if not 0 < int(parts[4]) <= _FINEST:
            raise ValueError(f"{quoted(value)} needs 1 to {_FINEST} below its stroke.")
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


Term = Annotated[int | Fractional, Parsed(_term, {"type": ["string", "number"]})]


def value_of(term: int | Fractional) -> Fraction:
    return term.value if isinstance(term, Fractional) else Fraction(term)


def written(number: Fraction, like: list[int | Fractional | None]) -> str:
    """As a fraction if any of these was typed as one, and else as a decimal."""
    marks = [term.mark for term in like if isinstance(term, Fractional)]
    whole, part = divmod(abs(number), 1)
    if not part:
        return str(number)
    if _AS_A_FRACTION not in marks:
        return f"{float(number):.2f}".rstrip("0").replace(".", marks[0])
    rest = _WRITTEN_AS_ONE.get(part) or (f" {part}" if whole else str(part))
    return f"{'-' if number < 0 else ''}{whole or ''}{rest}"
