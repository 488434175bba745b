"""Works out the settings for "another one", "easier" and "harder". The page saves them."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, Literal

from mazeprint.config.section import MAX_STEPS, Nudge, Section
from mazeprint.pipeline.make import make_mazes
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.puzzles.puzzle import Order
from mazeprint.score.metrics import score_of
from mazeprint.studio.jobs.drafts import Draft, opened
from mazeprint.studio.protocol import Tell
from mazeprint.studio.splice import settings_in, with_settings
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.workers import Workers

Settings = dict[str, Any]

_LEAST_CHANGE = 1  # Points of score.
_MOST_TRIES = 3
_AT_THE_LIMIT = {
    "easier": "This maze is as easy as its shape and size allow.",
    "harder": "This maze is as hard as it gets here. Narrower paths or a larger page allow more.",
}


def nudge(
    tell: Tell, draft: Draft, maze: int, wish: Literal["another", "easier", "harder"]
) -> None:
    """Send the settings that make one maze different, easier or harder, or say that none do."""
    order_list = opened(draft).prepared.order_list
    if not 1 <= maze <= len(order_list.orders):
        raise MazeprintError(Problem(f"there is no maze {maze}."))
    place = _MazePlace(order_list.book.config.sections, order_list.orders[maze - 1])
    settings = settings_in(draft.text, draft.path)
    if wish == "another":
        tell(settings=place.rerolled(settings))
        return
    # A page may hold no harder maze, so the change is tried before it is offered.
    direction, before = 1 if wish == "harder" else -1, _score(draft, maze)
    for steps in range(1, _MOST_TRIES + 1):
        changed = place.nudged(settings, steps=direction * steps)
        try:
            text = with_settings(draft.text, draft.path, changed)
            after = _score(replace(draft, text=text), maze)
        except MazeprintError:
            break
        if direction * (after - before) >= _LEAST_CHANGE:
            tell(settings=changed)
            return
        tell()
    raise MazeprintError(Problem(_AT_THE_LIMIT[wish]))


def _score(draft: Draft, number: int) -> float:
    """Make one maze of a draft and return its score, which for a first road may be below 0."""
    order_list = prepare_orders(draft.book()).order_list
    scored = make_mazes(order_list, [order_list.orders[number - 1]], Workers())[number]
    return score_of(scored.metrics.effort)


class _MazePlace:
    """Where one maze is in the settings."""

    def __init__(self, sections: Sequence[Section], order: Order) -> None:
        self.index, self.section = order.section, sections[order.section]
        self.place = order.index_in_section + 1  # From 1.
        self.pupil = order.pupil.unique_name if order.pupil else ""

    def rerolled(self, settings: Settings) -> Settings:
        """Return a copy of the settings that asks for another maze in this one's place."""
        if self.pupil:
            return self.nudged(settings, rerolls=1)
        section = self._section_settings(settings := deepcopy(settings))
        if "mazes" in section:
            entry = _as_list(section["mazes"])[self.place - 1]
            entry["reroll"] = str(self.section.mazes[self.place - 1].reroll + 1)
        else:
            section["reroll"] = list(map(str, [*self.section.reroll, self.place]))
        return settings

    def nudged(self, settings: Settings, *, steps: int = 0, rerolls: int = 0) -> Settings:
        """Return a copy of the settings with these steps and rerolls added to this maze's nudge."""
        nudges = list(self.section.nudge)
        own = [each for each in nudges if (each.maze, each.pupil) == (self.place, self.pupil)]
        steps += sum(each.steps for each in own)
        merged = Nudge.model_construct(
            maze=self.place,
            pupil=self.pupil,
            easier=min(MAX_STEPS, max(0, -steps)),
            harder=min(MAX_STEPS, max(0, steps)),
            reroll=rerolls + sum(each.reroll for each in own),
        )
        at = nudges.index(own[0]) if own else len(nudges)
        nudges = [each for each in nudges if each not in own]
        if merged.steps or merged.reroll:
            nudges.insert(at, merged)
        section = self._section_settings(settings := deepcopy(settings))
        section["nudge"] = [{key: str(value) for key, value in each if value} for each in nudges]
        if not nudges:
            del section["nudge"]
        return settings

    def _section_settings(self, settings: Settings) -> Settings:
        return _as_list(settings["sections"])[self.index]


def _as_list(value: Settings | list[Settings]) -> list[Settings]:
    return value if isinstance(value, list) else [value]
