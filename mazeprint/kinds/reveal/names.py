"""The names of the library's pictures that show well when hidden, in every language."""

from functools import cache

from mazeprint.config.values import Vocabulary, plain_word
from mazeprint.shapes.art.library import entries, picture_names, rows_of


@cache
def reveal_names() -> Vocabulary:
    """Those that are known to show well as a hidden picture, by their names in any language."""
    rows = rows_of("reveal.csv")
    translated = {plain_word(word): row["name"] for row in rows[::-1] for word in row.values()}
    return Vocabulary([row["name"] for row in rows], {**translated, **picture_names().aliases})


def name_in(language: str, name: str) -> str:
    """What a key calls this picture. Where that is not known, its emoji stands for it."""
    own = next((row for row in rows_of("reveal.csv") if row["name"] == name), {})
    english = name.replace("-", " ").capitalize() if language == "en" else ""
    return own.get(language) or english or entries()[name].emoji
