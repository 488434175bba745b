"""The flags of `mazeprint maze` that make a lesson, and the settings that they stand for."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mazeprint.config.document import document_of
from mazeprint.puzzles.kind import Flag, Flags, MazeCommand
from mazeprint.support.errors import MazeprintError, Problem

_FLAGS = {
    "forks": Flag("rooms with a question each: sums by the flags below, or a spreadsheet", ""),
    "quiz": Flag("one such question above a maze, with the answers at its exits", ""),
    "times": Flag("tables, such as 7, or 2,5,10, or 2-5. With no --quiz, it makes --forks"),
    "plus": Flag("such as 'within 20' or '3 digits'"),
    "minus": Flag("likewise"),
    "divided_by": Flag("like --times"),
    "range": Flag("how far a table runs, such as 1-12; or the numbers in a field"),
    "missing": Flag("asks for a missing number, as in 7 + ? = 15", "true"),
    "carrying": Flag("every sum carries or borrows; or with no, none does", "true"),
    "remainders": Flag("every division leaves a remainder", "true"),
    "spelling": Flag("words to tell from likely misspellings, with commas between; or a file"),
    "columns": Flag("which is which in a file of questions, such as 'question: B, answer: C'"),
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

_KINDS = "forks", "quiz"
# The flags that only say what form the sums take, with what each is for and an example of that.
_OF_THE_FORM = {
    "missing": ("sums", "--times 7"),
    "range": ("a table or a field of numbers", "--times 7"),
    "carrying": ("sums in columns", "--plus '2 digits'"),
    "remainders": ("division", "--divided-by 2-5"),
}
_OPERATIONS = "times", "plus", "minus", "divided_by"
_PROSE = "rule", "trail", "trail_words"
_OF_A_RULE = {"follow": "numbers", "right": "right", "wrong": "wrong", "rule": "rule"}
_OF_A_TRAIL = {
    "trail": "text",
    "trail_words": "words",
    "trail_from": "from",
    "trail_to": "to",
    "trail_step": "step",
}
_OF_A_COUNT = {"trail_from", "trail_to", "trail_step"}
_A_BOUND = re.compile(r"^(within|up to|to)|digit", re.IGNORECASE)
_FOR_A_LEVEL = re.compile(r"(beginner|easy|medium|hard|expert) *[:=] *(.*)", re.IGNORECASE)


def _apply(command: MazeCommand) -> None:
    """Write the lesson that the flags ask for into the config, and make that a worksheet."""
    if not (lesson := lesson_settings(command.flags)):
        return
    if command.config["output"]["formats"] == ["txt"]:
        raise _mistake("a .txt file cannot hold a lesson. Use .pdf or .png.")
    for flag in _FLAGS:
        command.section.pop(flag, None)
    command.section.update(lesson)
    command.config.setdefault("template", "worksheet")


LESSON_FLAGS = Flags(
    {name: flag._replace(repeats=True) for name, flag in _FLAGS.items()},
    _apply,
    examples=(
        "-o tables.pdf --forks --times 2,5,10 --names class.csv --key list",
        "-o sevens.pdf --follow 'multiples of 7' --shape heart",
    ),
    heading=(
        "lessons",
        "These make worksheets. For one level's own work, give a flag again: --times 'hard: 6-9'.",
    ),
)


def lesson_settings(flags: Mapping[str, Any]) -> dict[str, Any]:
    """For a section. A level's work takes the place of that which names no level."""
    by_level = _by_level(flags)
    shared = by_level.pop("", {})
    form = {flag: shared.pop(flag) for flag in _OF_THE_FORM if flag in shared}
    # --quiz with no file only says what becomes of the sums.
    kinds = [kind for kind in _KINDS if kind in shared] or ["forks"]
    has_work = not by_level or any(shared.values())
    lessons = {"": _lesson(shared, form, kinds)} if has_work else {}
    for level, own in by_level.items():
        work = shared | own if _only_amends(own, shared) else own
        lessons[level] = _lesson(work, form, kinds)
    for flag in (flag for flag in form if not any(_has(each, flag) for each in lessons.values())):
        raise _idle(flag)
    usual = lessons.pop("", {})
    return usual | {"groups": lessons} if lessons else usual


def _only_amends(own: dict[str, str], shared: dict[str, str]) -> bool:
    """Whether a level's flags are details of the shared work, and no work of their own."""
    details = {*_OF_THE_FORM}
    if shared.keys() & _OF_A_COUNT:
        details |= _OF_A_COUNT
    if shared.keys() & _OF_A_RULE:
        details |= {"wrong", "rule"}
    return own.keys() <= details


def _by_level(flags: Mapping[str, Any]) -> dict[str, dict[str, str]]:
    """Those that name no level are under ""."""
    by_level = defaultdict[str, dict[str, str]](dict)
    for flag in _FLAGS:
        for typed in flags.get(flag, ()):
            found = _FOR_A_LEVEL.fullmatch(typed)
            if found and flag in _PROSE and not found[1].islower():
                found = None  # Such as "Easy: only rhymes".
            level, value = (found[1].lower(), found[2]) if found else ("", typed)
            if flag in by_level[level]:
                raise _mistake(f"{_typed(flag)} is given twice. List all in one, or name a level.")
            by_level[level][flag] = value
    return by_level


def _lesson(own: dict[str, str], form: dict[str, str], kinds: list[str]) -> dict[str, Any]:
    """`form` applies where it can, and `kinds` where `own` names none."""
    lesson: dict[str, Any] = {}
    form = form | {flag: own[flag] for flag in _OF_THE_FORM if flag in own}
    span = {"range": form["range"]} if "range" in form else {}
    if trail := {key: own[flag] for flag, key in _OF_A_TRAIL.items() if flag in own}:
        lesson["trail"] = trail
    if rule := {key: own[flag] for flag, key in _OF_A_RULE.items() if flag in own}:
        is_of_numbers = re.match("even|odd|multiples", rule.get("numbers", "").lower())
        lesson["follow"] = rule | (span if is_of_numbers else {})
    sums = {flag: own[flag] for flag in _OPERATIONS if flag in own}
    has_a_table = any(not _A_BOUND.search(typed) for typed in sums.values())
    if sums:
        applies = {
            "range": has_a_table,
            "carrying": sums.keys() & {"plus", "minus"} or _A_BOUND.search(sums.get("times", "")),
            "remainders": "divided_by" in sums,
        }
        sums |= {flag: value for flag, value in form.items() if applies.get(flag, True)}
    words = {"spelling": own["spelling"]} if "spelling" in own else {}
    in_a_file = _columns(own["columns"]) if "columns" in own else {}
    if in_a_file and not (words or any(map(own.get, _KINDS))):
        raise _mistake("--columns is for a file of questions. Add --forks FILE.")
    for kind in [kind for kind in _KINDS if kind in own] or (kinds if sums or words else []):
        file = {"file": own[kind]} | in_a_file if own.get(kind) and in_a_file else own.get(kind)
        spelling = words | in_a_file if words and not file else words
        lesson[kind] = [entry for entry in (sums, spelling, file) if entry]
        if not lesson[kind]:
            raise _mistake(f"--{kind} needs questions. Add a file's name, or such as --times 7.")
    for flag in (flag for flag in _OF_THE_FORM if flag in own and not _has(lesson, flag)):
        raise _idle(flag)
    return lesson


def _columns(typed: str) -> dict[str, Any]:
    """Read --columns as a config reads what follows `columns:`. It may name the sheet too."""
    inside = re.sub(r"^(columns: *)?\{(.*)}$", r"\2", typed.strip())
    try:
        columns = document_of(f"{{{inside}}}", Path("--columns")).data
    except MazeprintError:
        raise _mistake("--columns is not understood. Follow 'question: B, answer: C'.") from None
    sheet = {"sheet": columns.pop("sheet")} if "sheet" in columns else {}
    return {"columns": columns} | sheet


def _has(lesson: dict[str, Any], key: str) -> bool:
    entries = [lesson.get("follow"), *lesson.get("forks", []), *lesson.get("quiz", [])]
    return any(isinstance(entry, dict) and key in entry for entry in entries)


def _idle(flag: str) -> MazeprintError:
    what, example = _OF_THE_FORM[flag]
    return _mistake(f"{_typed(flag)} is for {what}. Add such as {example}, or remove it.")


def _typed(flag: str) -> str:
    return f"--{flag.replace('_', '-')}"


def _mistake(message: str) -> MazeprintError:
    return MazeprintError(Problem(message))
