"""Reads single values as people type them. Each parser raises ValueError with the fix."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import ImageColor

from mazeprint.support.errors import closest, quoted, suggestion

MAX_CELLS = 400_000
MAX_TEXT = 2_000  # Characters.
NOT_A_LIST = "this takes one value, and not a list. Give just one, with no [ ]."
BULLET = re.compile(r"[-•] +")  # At the start of a line.
ON = "true", "yes", "on"
OFF = "false", "no", "off"
POINTS_PER = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, "pt": 1.0}
USUAL_GREYS = 0.299, 0.587, 0.114  # How much red, green and blue each add to a grey.
_MM = POINTS_PER["mm"]
PAPERS = {  # Width and height in points.
    "letter": (612.0, 792.0),
    "half-letter": (396.0, 612.0),
    "legal": (612.0, 1008.0),
    "tabloid": (792.0, 1224.0),
    "a0": (841 * _MM, 1189 * _MM),
    "a1": (594 * _MM, 841 * _MM),
    "a2": (420 * _MM, 594 * _MM),
    "a3": (297 * _MM, 420 * _MM),
    "a4": (210 * _MM, 297 * _MM),
    "a5": (148 * _MM, 210 * _MM),
    "a6": (105 * _MM, 148 * _MM),
}

_NUMBER = r"(\d{1,9}(?:[.,]\d{1,20})?|[.,]\d{1,20})"
_UNIT = r'(mm|cm|inches|inch|in|"|pt)'
_TIMES = r"\s*(?:x|×|\*|by)\s*"

Color = tuple[float, float, float]
_SAME_WORD = 0.75  # Likeness. Among so many names, one is faintly like any word.
_MOST_SUGGESTIONS = 4
_EMOJI_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # Styles and skin tones.


class Size(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


def text(value: object, most: int = MAX_TEXT) -> str:
    """Read a value as text, with its spaces tidied and its invisible marks removed."""
    if isinstance(value, list | tuple):
        raise ValueError(NOT_A_LIST)
    if isinstance(value, dict):
        raise ValueError("expected a single value. If this is text, put it in quotes.")
    if len(str(value)) > most:
        raise ValueError(f"text may have at most {most:,} characters. Shorten it.")
    if re.search("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]", str(value)):
        raise ValueError(f"{quoted(value)} holds an invisible control character. Type it again.")
    # Soft hyphens and zero-width marks arrive with pasted text and print nothing.
    visible = re.sub("[\u00ad\u200b\u200e\u200f\u2060\ufe0f\ufeff]", "", str(value))
    lines = unicodedata.normalize("NFC", visible).strip().splitlines()
    return "\n".join(" ".join(line.split()) for line in lines)


def passage(value: object, most: int = MAX_TEXT) -> str:
    """Read text that may have bullets. With no | before them, YAML gives such lines as a list."""
    if isinstance(value, list | tuple):
        value = "\n".join(f"- {text(item)}" for item in value)
    return text(value, most)


def keyword(value: object) -> str:
    """Return a value in the form of a keyword: in lower case, with hyphens between its words."""
    lower = unicodedata.normalize("NFKC", text(value)).lower().removesuffix(".")
    return re.sub(r"[\s_]+", "-", lower)


def key_name(typed: str) -> str:
    """Return a key in its usual spelling: `Per page` and `per-page` give `per_page`."""
    return re.sub(r"[\s-]+", "_", typed.strip().lower())


def choice(value: object, choices: Iterable[str]) -> str:
    """Return the value as a keyword, and refuse it unless it is one of the choices."""
    word, known = keyword(value), list(choices)
    if word not in known:
        raise ValueError(f"{quoted(value)} is unknown. {suggestion(word, known)}")
    return word


def switch(value: object) -> bool:
    """Read true, yes or on as True, and false, no or off as False."""
    word = keyword(value)
    if word not in ON + OFF:
        raise ValueError(f"{quoted(value)} is neither true nor false. Write one of those.")
    return word in ON


def number(value: object, low: float, high: float) -> float:
    """Read a number from `low` to `high`. It may have a decimal comma or a per cent sign."""
    match = re.fullmatch(rf"([-+]?){_NUMBER} ?(%?)", text(value))
    if not match:
        raise ValueError(f"{quoted(value)} is no number. Write one from {low:,} to {high:,}.")
    result = digits_to_float(match[2]) * (-1 if match[1] == "-" else 1) / (100 if match[3] else 1)
    if not low <= result <= high:
        raise ValueError(f"{quoted(value)} is out of range. Use {low:,} to {high:,}.")
    return result


def whole(value: object, low: int, high: int) -> int:
    if re.search(r"[.,]\d{3}$", text(value)):
        raise ValueError(f"{quoted(value)} can be read two ways. Write it with digits only.")
    result = number(value, low, high)
    if not result.is_integer():
        raise ValueError(f"{quoted(value)} is no whole number. Use {low:,} to {high:,}.")
    return int(result)


def span(value: object) -> range:
    """Read a range such as 1-12, which includes both its ends."""
    match = re.fullmatch(r"(\d{1,4}) ?(?:-|–|\.\.|to) ?(\d{1,4})", text(value).lower())
    if not match or int(match[1]) > int(match[2]):
        raise ValueError(f"{quoted(value)} is no range. Write the lower number first: 1-12.")
    return range(int(match[1]), int(match[2]) + 1)


def length(value: object, low: float, high: float) -> float:
    """Read a length such as 8mm, and return it in points, from `low` to `high`."""
    match = re.fullmatch(rf"{_NUMBER}\s*{_UNIT}|0", text(value).lower())
    if not match:
        raise ValueError(f"{quoted(value)} is no length. Give a unit: 8mm, 1.5cm, 0.5in or 2pt.")
    points = _length_in_points(match[1], match[2]) if match[1] else 0.0
    if not low <= points <= high:
        raise ValueError(f"{quoted(value)} is out of range. Use {low:g}pt to {high:g}pt.")
    return points


def size(value: object) -> Size:
    """Read a maze's columns and rows, such as 20x26, or 20 for 20x20."""
    match = re.fullmatch(rf"(\d{{1,9}})(?:{_TIMES}(\d{{1,9}}))?", text(value).lower())
    if not match:
        raise ValueError(f"{quoted(value)} is no size. Write columns x rows, such as 20x26.")
    result = Size(int(match[1]), int(match[2] or match[1]))
    if min(result) < 2:
        raise ValueError(f"{result} is too small to hold a maze. Use 2x2 or more.")
    if result.columns * result.rows > MAX_CELLS:
        raise ValueError(f"{result} is over the limit of {MAX_CELLS:,} cells. Use a smaller size.")
    return result


def paper(value: object) -> tuple[float, float]:
    """Read a paper's name or a size such as 6x9in, and return its width and height in points."""
    typed = text(value).lower()
    if (name := re.sub(r"^(us|din)-?", "", keyword(typed))) in PAPERS:
        return PAPERS[name]
    match = re.fullmatch(rf"{_NUMBER}\s*{_UNIT}?{_TIMES}{_NUMBER}\s*{_UNIT}", typed)
    if not match:
        raise ValueError(
            f"{quoted(value)} is no page size. {suggestion(typed, PAPERS)} "
            "Or give one with a unit, such as 6x9in."
        )
    sides = _length_in_points(match[1], match[2] or match[4]), _length_in_points(match[3], match[4])
    if min(sides) < 2 * 72 or max(sides) > 200 * 72:
        raise ValueError(f"{quoted(value)} is out of range. Each side may be 2in to 200in.")
    return sides


def color(value: object) -> Color:
    """Read a colour's name or hex code, and return its red, green and blue from 0 to 1."""
    try:
        channels = ImageColor.getrgb(text(value).replace(" ", ""))
    except ValueError:
        hint = 'Write a name such as navy, or "#1b4d89" in quotes.'
        raise ValueError(f"{quoted(value)} is no colour. {hint}") from None
    red, green, blue = (min(channel, 255) / 255 for channel in channels[:3])
    return red, green, blue


def luminance(color: Color) -> float:
    red, green, blue = USUAL_GREYS
    return red * color[0] + green * color[1] + blue * color[2]


def digits_to_float(digits: str) -> float:
    """Convert digits that may have a decimal comma in place of the point."""
    return float(digits.replace(",", "."))


def _length_in_points(digits: str, unit: str) -> float:
    return digits_to_float(digits) * POINTS_PER.get(unit, 72.0)


def plain_word(value: object) -> str:
    """Return a value as a keyword to look up, with no emoji's style or skin tone."""
    return _EMOJI_MODIFIERS.sub("", keyword(value))


@dataclass(frozen=True)
class Vocabulary(Collection[str]):
    """A table of names, which people may also call by an alias or an emoji. Those are unlisted."""

    names: Collection[str]
    aliases: Mapping[str, str] = field(default_factory=dict)

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def __contains__(self, name: object) -> bool:
        return name in self.names

    def find(self, value: object) -> str | None:
        word = plain_word(value)
        name = word if word in self.names else self.aliases.get(word)
        return name if name in self.names else None

    def hint(self, value: object) -> str:
        """Return a "Did you mean" sentence with the names that are like this one, or ""."""
        word = plain_word(value)
        known = {alias: name for alias, name in self.aliases.items() if name in self.names}
        known |= {name: name for name in self.names}
        meant = [known[close]] if (close := closest(word, known, _SAME_WORD)) else []
        meant += [name for part in word.split("-") if (name := known.get(part))]
        meant += [name for alias, name in known.items() if word in alias.split("-")]
        listed = [f'"{name}"' for name in dict.fromkeys(meant)][:_MOST_SUGGESTIONS]
        return f"Did you mean {' or '.join(listed)}?" if listed else ""
