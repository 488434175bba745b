"""The flags of `mazeprint maze` that make a lesson, and the settings that they stand for."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from pathlib import Path
from typing import Any

from mazeprint.config.document import document_of, read_document
from mazeprint.config.labels import SUMS
from mazeprint.puzzles.kind import MazeCommand
from mazeprint.support.errors import MazeprintError, Problem

_FLAGS = tuple(read_document(Path(__file__).with_suffix(".yaml")).data["flags"])
_ASKING_KINDS = "forks", "quiz"
# The flags that only say what form the sums take, with what each is for and an example of that.
_OF_THE_FORM = {
    "missing": ("sums", "--times 7"),
    "range": ("a table or a field of numbers", "--times 7"),
    "carrying": ("sums in columns", "--plus '2 digits'"),
    "remainders": ("division", "--divided-by 2-5"),
}
_PROSE = "rule", "trail", "trail_words"  # Free text, which may begin like a level.
# The key that each flag sets under `follow`, or under `trail`.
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


def apply_lesson_flags(command: MazeCommand) -> None:
    """Write the lesson that the flags ask for into the config, and make that a worksheet."""
    if not (lesson := lesson_settings(command.flags)):
        return
    if command.config["output"]["formats"] == ["txt"]:
        raise _usage_error("a .txt file cannot hold a lesson. Use .pdf or .png.")
    for flag in _FLAGS:
        command.section.pop(flag, None)
    command.section.update(lesson)
    command.config.setdefault("template", "worksheet")


def lesson_settings(flags: Mapping[str, Any]) -> dict[str, Any]:
    """Return the keys of a section that the lesson flags stand for.

    Flags that name a level go under `groups`, and take the place of the others for that level.
    """
    by_level = _flags_by_level(flags)
    shared = by_level.pop("", {})
    form = {flag: shared.pop(flag) for flag in _OF_THE_FORM if flag in shared}
    # --quiz with no file only says what becomes of the sums.
    kinds = [kind for kind in _ASKING_KINDS if kind in shared] or ["forks"]
    has_work = not by_level or any(shared.values())
    lessons = {"": _settings_for_level(shared, form, kinds)} if has_work else {}
    for level, own in by_level.items():
        work = shared | own if _only_amends(own, shared) else own
        lessons[level] = _settings_for_level(work, form, kinds)
    _require_used(form, lessons.values())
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


def _flags_by_level(flags: Mapping[str, Any]) -> dict[str, dict[str, str]]:
    """Group the flags' values by the level that each names, with "" for those that name none."""
    by_level = defaultdict[str, dict[str, str]](dict)
    for flag in _FLAGS:
        for typed in flags.get(flag, ()):
            found = _FOR_A_LEVEL.fullmatch(typed)
            if found and flag in _PROSE and not found[1].islower():
                found = None  # Such as "Easy: only rhymes".
            level, value = (found[1].lower(), found[2]) if found else ("", typed)
            if flag in by_level[level]:
                raise _usage_error(
                    f"{_dashed_flag(flag)} is given twice. List all in one, or name a level."
                )
            by_level[level][flag] = value
    return by_level


def _settings_for_level(
    own: dict[str, str], form: dict[str, str], kinds: list[str]
) -> dict[str, Any]:
    """Return the keys of a section for one level's flags.

    The flags in `form` apply where they can. Sums go to `kinds`, unless `own` names a kind.
    """
    lesson: dict[str, Any] = {}
    form = form | {flag: own[flag] for flag in _OF_THE_FORM if flag in own}
    span = {"range": form["range"]} if "range" in form else {}
    if trail := {key: own[flag] for flag, key in _OF_A_TRAIL.items() if flag in own}:
        lesson["trail"] = trail
    if rule := {key: own[flag] for flag, key in _OF_A_RULE.items() if flag in own}:
        is_of_numbers = re.match("even|odd|multiples", rule.get("numbers", "").lower())
        lesson["follow"] = rule | (span if is_of_numbers else {})
    sums = {flag: own[flag] for flag in SUMS if flag in own}
    has_a_table = any(not _A_BOUND.search(typed) for typed in sums.values())
    if sums:
        applies = {
            "range": has_a_table,
            "carrying": sums.keys() & {"plus", "minus"} or _A_BOUND.search(sums.get("times", "")),
            "remainders": "divided_by" in sums,
        }
        sums |= {flag: value for flag, value in form.items() if applies.get(flag, True)}
    words = {"spelling": own["spelling"]} if "spelling" in own else {}
    in_a_file = _parse_columns(own["columns"]) if "columns" in own else {}
    if in_a_file and not (words or any(map(own.get, _ASKING_KINDS))):
        raise _usage_error("--columns is for a file of questions. Add --forks FILE.")
    for kind in [kind for kind in _ASKING_KINDS if kind in own] or (kinds if sums or words else []):
        file = {"file": own[kind]} | in_a_file if own.get(kind) and in_a_file else own.get(kind)
        spelling = words | in_a_file if words and not file else words
        lesson[kind] = [entry for entry in (sums, spelling, file) if entry]
        if not lesson[kind]:
            raise _usage_error(
                f"--{kind} needs questions. Add a file's name, or such as --times 7."
            )
    _require_used(own, [lesson])
    return lesson


def _parse_columns(typed: str) -> dict[str, Any]:
    """Read --columns as a config reads what follows `columns:`. It may name the sheet too."""
    inside = re.sub(r"^(columns: *)?\{(.*)}$", r"\2", typed.strip())
    try:
        columns = document_of(f"{{{inside}}}", Path("--columns")).data
    except MazeprintError:
        raise _usage_error(
            "--columns is not understood. Follow 'question: B, answer: C'."
        ) from None
    sheet = {"sheet": columns.pop("sheet")} if "sheet" in columns else {}
    return {"columns": columns} | sheet


def _require_used(flags: Container[str], lessons: Iterable[dict[str, Any]]) -> None:
    """Raise an error if one of these flags, such as --missing, has found nothing to apply to."""
    keys = set[str]()
    for lesson in lessons:
        entries = [lesson.get("follow"), *lesson.get("forks", []), *lesson.get("quiz", [])]
        keys.update(*(entry for entry in entries if isinstance(entry, dict)))
    for flag, (what, example) in _OF_THE_FORM.items():
        if flag in flags and flag not in keys:
            message = f"{_dashed_flag(flag)} is for {what}. Add such as {example}, or remove it."
            raise _usage_error(message)


def _dashed_flag(flag: str) -> str:
    return f"--{flag.replace('_', '-')}"


def _usage_error(message: str) -> MazeprintError:
    return MazeprintError(Problem(message))
