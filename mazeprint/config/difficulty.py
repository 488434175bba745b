"""How hard a maze should be: levels, ramps and minimums."""

import re
from typing import Annotated, Any

from pydantic import Field

from mazeprint.config import values
from mazeprint.config.fields import Model, Parsed, number

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
HIGHEST_SCORE = 200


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
