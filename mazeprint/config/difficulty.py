"""How hard and how big a maze should be: levels, sizes, ramps of either, and minimums."""

import re
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import Field

from mazeprint.config import values
from mazeprint.config.fields import Context, Model, Parsed, number
from mazeprint.config.values import Size
from mazeprint.support.errors import closest, quoted

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
HIGHEST_SCORE = 200
AUTO: Final = "auto"
FILL: Final = "fill"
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


def parse_level(value: Any) -> str | float:
    if re.match(r"[-+.\d]", values.text(value)):
        return values.number(value, 0, HIGHEST_SCORE)
    return values.choice(value, LEVELS)


Level = Annotated[
    str | float,
    Parsed(lambda value, _: parse_level(value), {"anyOf": [{"enum": LEVELS}, {"type": "number"}]}),
]


class Ramp(Model):
    """One difficulty, or two to rise between."""

    shorthand = "from"
    indivisible = True

    start: Level = Field(alias="from", description="The first maze's level or score.")
    end: Level | None = Field(None, alias="to", description="The last maze's level or score.")


Minimum = Annotated[float, number(0, 10_000_000)]
Share = Annotated[float, number(0, 1)]


class Require(Model):
    """Minimums on a maze's metrics."""

    solution_length: Minimum = Field(0, description="Cells on the solution.")
    solution_share: Share = Field(0, description="The share of all cells on the solution.")
    decisions: Minimum = Field(0, description="Forks on the solution with a deep wrong branch.")
    turns: Minimum = Field(0, description="Turns on the solution.")
    dead_ends: Minimum = Field(0, description="Dead ends in the whole maze.")
    detour: Minimum = Field(0, description="The solution ÷ the route with no walls.")
    effort: Minimum = Field(0, description="The modelled work of solving, in cells traced.")
    effort_ratio: Minimum = Field(0, description="Effort ÷ the effort of tracing the solution.")
    misdirection: Minimum = Field(
        0, description="Work wasted by heading for the goal ÷ tracing the solution."
    )
    largest_branch: Share = Field(0, description="The largest wrong branch's share of all cells.")
    decoy_share: Minimum = Field(0, description="The smallest false region ÷ an equal share.")
    decoy_reach: Share = Field(
        0, description="The least share of its gap that a false gate closes."
    )


class SizeRamp(NamedTuple):
    first: Size
    last: Size

    def interpolate(self, share: float) -> Size:
        ends = zip(self.first, self.last, strict=True)
        return Size(*(round(first + share * (last - first)) for first, last in ends))


def _parse_size(value: Any, _: Context) -> Size | SizeRamp | str | None:
    """Read the setting `size`: one size, a ramp, "fill", or None for "auto"."""
    if isinstance(value, list | tuple):
        raise ValueError(f"write one size, or {_A_RAMP}.")
    if isinstance(value, dict):
        return _parse_size_ramp(value)
    word = values.keyword(value)
    if word in (AUTO, FILL):
        return None if word == AUTO else FILL
    if meant := closest(word, (AUTO, FILL)):
        raise ValueError(f'{quoted(value)} is no size. Did you mean "{meant}"?')
    return values.size(value)


def _parse_size_ramp(ends: dict[str, Any]) -> Size | SizeRamp:
    if unknown := sorted(set(ends) - _ENDS):
        raise ValueError(f"unknown key {quoted(unknown[0])}. Write {_A_RAMP}.")
    if any(not ends.get(end) or str(ends[end]).lower() in (AUTO, FILL) for end in _ENDS):
        raise ValueError(f"each end needs its columns and rows. Write {_A_RAMP}.")
    first, last = values.size(ends["from"]), values.size(ends["to"])
    return first if first == last else SizeRamp(first, last)


OneSize = Annotated[Size, Parsed(lambda value, _: values.size(value), _ONE_SIZE)]
# None stands for auto.
SizeChoice = Annotated[
    Size | SizeRamp | Literal["fill"] | None,
    Parsed(_parse_size, {"anyOf": [{"enum": [AUTO, FILL]}, _ONE_SIZE, _RAMP]}),
]
