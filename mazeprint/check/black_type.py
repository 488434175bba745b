"""Finds small type that is printed in more inks than black."""

import math
import re
from collections.abc import Iterator

from mazeprint.check.rules import Fault
from mazeprint.config.printer import Printer

_OPERATOR = re.compile(rb"(?<=[\s\]>)])(?:q|Q|g|k|rg|Tf|Tj|TJ)(?!\S)")
_NUMBER = re.compile(rb"\d*\.?\d+")
_REACH = 60  # Bytes before an operator, which hold its operands.


def black_type_faults(number: int, code: bytes, printer: Printer) -> Iterator[Fault]:
    """Check a page's own operators, which leave out any PDF of the user's that it shows."""
    if not printer.black_type:
        return
    if (size := min(_colored_sizes(code), default=math.inf)) <= printer.black_type:
        cause = (
            f"some of {size:.1f}pt is in colour, and {printer.name} asks for black ink alone up "
            f"to {printer.black_type:g}pt."
        )
        yield Fault(number, "small type", cause, "Build the book again.")


def _colored_sizes(code: bytes) -> Iterator[float]:
    size, is_colored, saved = 0.0, False, []
    for found in _OPERATOR.finditer(code):
        before = code[max(0, found.start() - _REACH) : found.start()]
        match found[0]:
            case b"q":
                saved.append((size, is_colored))
            case b"Q" if saved:
                size, is_colored = saved.pop()
            case b"g" | b"rg":
                is_colored = found[0] == b"rg"
            case b"k":
                is_colored = any(map(float, _NUMBER.findall(before)[-4:-1]))
            case b"Tf":
                size = float([0, *_NUMBER.findall(before)][-1])
            case b"Tj" | b"TJ" if is_colored:
                yield size
