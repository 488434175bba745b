"""The flags of `mazeprint maze` that make a lesson, and the settings that they stand for."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from mazeprint.support.errors import MazeprintError, Problem


class Flag(NamedTuple):
    meaning: str
    alone: str | None = None  # Its value, if it may be given with none.


LESSON_FLAGS = {
    "forks": Flag("rooms with a question each: sums by the flags below, or a spreadsheet", ""),
    "quiz": Flag("one such question above a maze, with the answers at its exits", ""),
    "times": Flag("tables, such as 7, or 2,5,10, or 2-5. With no --quiz, it makes --forks"),
    "plus": Flag("such as 'within 20' or '3 digits'"),
    "minus": Flag("likewise"),
    "divided_by": Flag("like --times"),
    "range": Flag("how far a table runs, such as 1-12; or the numbers in a field"),
    "missing": Flag("asks for a missing number, as in 7 + ? = 15", "true"),
    "follow": Flag("a field of signs: even, odd, 'multiples of 7', 'letter b' or 'word said'"),
    "right": Flag("or your own signs to step on, with commas between"),
    "wrong": Flag("the signs that stand in the way"),
    "rule": Flag("what is printed above the field"),
    "trail": Flag("letters or numbers to collect along the way"),
    "trail_words": Flag("a sentence to collect, word by word"),
    "trail_from": Flag("or a count: its first number"),
    "trail_to": Flag("its last number"),
    "trail_step": Flag("its step, such as 5 or 1/2"),
}

_KINDS, _OF_THE_FORM = ("forks", "quiz"), ("missing", "range")
_OPERATIONS = "times", "plus", "minus", "divided_by"
_SIGNS = "follow", "right", "wrong", "rule"
_OF_A_TRAIL = {
    "trail": "text",
    "trail_words": "words",
    "trail_from": "from",
    "trail_to": "to",
    "trail_step": "step",
}
_FOR_A_LEVEL = re.compile(r"(beginner|easy|medium|hard|expert) *[:=] *(.*)", re.IGNORECASE)


def lesson_settings(flags: Mapping[str, Any]) -> dict[str, Any]:
    """For a section. A level's work takes the place of that which names no level."""
    by_level = defaultdict[str, dict[str, str]](dict)
    for flag in LESSON_FLAGS:
        for typed in flags.get(flag, ()):
            found = _FOR_A_LEVEL.fullmatch(typed)
            level, value = (found[1].lower(), found[2]) if found else ("", typed)
            if flag in by_level[level]:
                raise _mistake(f"{_typed(flag)} is given twice. List all in one, or name a level.")
            by_level[level][flag] = value
    shared = by_level.pop("", {})
    groups = {level: _lesson(_in_its_form(own, shared)) for level, own in by_level.items()}
    has_work = any(value and flag not in _OF_THE_FORM for flag, value in shared.items())
    usual = _lesson(shared) if has_work or not groups else {}
    return usual | {"groups": groups} if groups else usual


def _in_its_form(own: dict[str, str], shared: dict[str, str]) -> dict[str, str]:
    """A level's flags, with those of the others that only say how sums are set."""
    if own.keys().isdisjoint(_OPERATIONS):
        # With no work of its own, as in --missing "hard: true", it has the others'.
        return shared | own if own.keys() <= {*_OF_THE_FORM} else own
    kinds = {kind: "" for kind in _KINDS if kind in shared and own.keys().isdisjoint(_KINDS)}
    is_of_tables = not re.search("within|digit", " ".join(own.values()))
    form = _OF_THE_FORM if is_of_tables else ("missing",)
    return kinds | {flag: shared[flag] for flag in form if flag in shared} | own


def _lesson(flags: dict[str, str]) -> dict[str, Any]:
    lesson: dict[str, Any] = {}
    if trail := {key: flags[flag] for flag, key in _OF_A_TRAIL.items() if flag in flags}:
        lesson["trail"] = trail
    span = {"range": flags["range"]} if "range" in flags else {}
    if rule := {flag: flags[flag] for flag in _SIGNS if flag in flags}:
        worded = {"numbers": rule.pop("follow")} if "follow" in rule else {}
        lesson["follow"] = worded | rule | span
    sums = {flag: flags[flag] for flag in (*_OPERATIONS, "missing") if flag in flags}
    for kind in [kind for kind in _KINDS if kind in flags] or ["forks"] * bool(sums):
        entries = [*([sums | span] if sums else []), *filter(None, [flags.get(kind)])]
        if not entries:
            raise _mistake(f"--{kind} needs questions. Add a file's name, or such as --times 7.")
        lesson[kind] = entries
    if span and not ("follow" in lesson or sums):
        raise _mistake("--range is for a table or a field. Add such as --times 7.")
    return lesson


def _typed(flag: str) -> str:
    return f"--{flag.replace('_', '-')}"


def _mistake(message: str) -> MazeprintError:
    return MazeprintError(Problem(message))
