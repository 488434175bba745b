"""`mazeprint list art sea`: searches a table of names."""

from collections.abc import Collection, Sequence

from mazeprint.config.values import Vocabulary, plain_word
from mazeprint.shapes.art.library import all_pictures, picture_names, words_for
from mazeprint.support.errors import MazeprintError, Problem, quoted


def matching(table: str, names: Collection[str], words: Sequence[str]) -> list[str]:
    """Return the names that have every word in their name, an alias, their group or a tag."""
    found = [name for name in names if all(_has(name, plain_word(word)) for word in words)]
    if not found:
        typed, groups = " ".join(words), dict.fromkeys(e.group for e in all_pictures().values())
        advice = "Leave the word out to see them all."
        if isinstance(names, Vocabulary):
            advice = names.hint(typed) or f"Try one of: {', '.join(groups)}."
        if table == "art" and (picture := _only_for_gates([typed, *words])):
            advice = f'"{picture}" makes no good "art", but it can stand under "pictures".'
        raise MazeprintError(Problem(f"nothing is listed under {quoted(typed)}. {advice}"))
    return found


def _only_for_gates(words: Sequence[str]) -> str | None:
    """Return the first picture among these words that can only stand at a gate, if any."""
    pictures = filter(None, map(picture_names().find, words))
    return next((name for name in pictures if all_pictures()[name].use == "gate"), None)


def _has(name: str, word: str) -> bool:
    """Whether a name is known by a whole word, singular or plural: "ant" is not in "elephant"."""
    known = f"-{'-'.join(map(plain_word, words_for(name)))}-"
    return any(f"-{form}-" in known for form in (word, f"{word}s", word.removesuffix("s")))
