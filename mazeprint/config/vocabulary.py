"""A table of names that people also call by other words, or by an emoji."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from mazeprint.config import values
from mazeprint.support.errors import closest

_SAME_WORD = 0.75  # Among so many, some name is faintly like any word.
_MOST_SUGGESTIONS = 4
_LOOKS_ONLY = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # An emoji's style or skin tone.


def plain_word(value: object) -> str:
    return _LOOKS_ONLY.sub("", values.keyword(value))


@dataclass(frozen=True)
class Vocabulary(Collection[str]):
    """Holds the names. An alias leads to one, and is not listed."""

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
        """A sentence about the names that may have been meant, or nothing."""
        word = plain_word(value)
        known = {alias: name for alias, name in self.aliases.items() if name in self.names}
        known |= {name: name for name in self.names}
        meant = [known[close]] if (close := closest(word, known, _SAME_WORD)) else []
        meant += [name for part in word.split("-") if (name := known.get(part))]
        meant += [name for alias, name in known.items() if word in alias.split("-")]
        listed = [f'"{name}"' for name in dict.fromkeys(meant)][:_MOST_SUGGESTIONS]
        return f"Did you mean {' or '.join(listed)}?" if listed else ""
