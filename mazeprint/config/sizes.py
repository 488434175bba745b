"""What a section may have under `size`: columns and rows, a ramp of them, or a word."""

from typing import Annotated, Any, Final, Literal, NamedTuple

from mazeprint.config import values
from mazeprint.config.fields import Context, Parsed
from mazeprint.config.values import Size
from mazeprint.support.errors import closest, quoted

AUTO: Final = "auto"
FILL: Final = "fill"


class SizeRamp(NamedTuple):
    first: Size
    last: Size

    def at(self, share: float) -> Size:
        ends = zip(self.first, self.last, strict=True)
        return Size(*(round(first + share * (last - first)) for first, last in ends))


def _size(value: Any, _: Context) -> Size | SizeRamp | str | None:
    if isinstance(value, list | tuple):
        raise ValueError(f"write one size, or {_A_RAMP}.")
    if isinstance(value, dict):
        return _ramp(value)
    word = values.keyword(value)
    if word in (AUTO, FILL):
        return None if word == AUTO else FILL
    if meant := closest(word, (AUTO, FILL)):
        raise ValueError(f'{quoted(value)} is no size. Did you mean "{meant}"?')
    return values.size(value)


def _ramp(ends: dict[str, Any]) -> Size | SizeRamp:
    if unknown := sorted(set(ends) - _ENDS):
        raise ValueError(f"unknown key {quoted(unknown[0])}. Write {_A_RAMP}.")
    if any(not ends.get(end) or str(ends[end]).lower() in (AUTO, FILL) for end in _ENDS):
        raise ValueError(f"each end needs its columns and rows. Write {_A_RAMP}.")
    first, last = values.size(ends["from"]), values.size(ends["to"])
    return first if first == last else SizeRamp(first, last)


_A_RAMP = "a ramp such as {from: 8x10, to: 20x26}"
_ENDS = {"from", "to"}
_ONE_SIZE = {"type": ["string", "integer"]}
_RAMP = {
    "type": "object",
    "properties": {
        "from": _ONE_SIZE | {"description": "The first maze's size."},
        "to": _ONE_SIZE | {"description": "The last maze's size."},
    },
    "required": sorted(_ENDS),
    "additionalProperties": False,
}

# None stands for auto.
SizeChoice = Annotated[
    Size | SizeRamp | Literal["fill"] | None,
    Parsed(_size, {"anyOf": [{"enum": [AUTO, FILL]}, _ONE_SIZE, _RAMP]}),
]
