"""Finds the rude words that a wrong spelling might show, or sound like."""

import re
import unicodedata
from functools import cache
from itertools import chain
from typing import Any

from mazeprint.config.document import read_document
from mazeprint.kinds.lessons.real_words import rewrites
from mazeprint.support.files import bundled

_SHORTEST_SOUND_INSIDE = 4  # Letters. Shorter sounds stand inside every other word.


def adds_rudeness(spelling: str, word: str, language: str) -> bool:
    """Whether a spelling shows or sounds like something rude that the word itself does not hold.

    Both are in small letters. They are judged in their own language and in English.
    """
    return any(_adds_rudeness_in(spelling, word, one) for one in dict.fromkeys((language, "en")))


def _adds_rudeness_in(spelling: str, word: str, language: str) -> bool:
    anywhere, alone = _rude_words(language)
    seen, seen_before = _letters(spelling), _letters(word)
    heard, heard_before = _sound(spelling, language), _sound(word, language)
    for rude, sound in anywhere.items():
        if rude in seen and seen.count(rude) > seen_before.count(rude):
            return True
        if sound in heard and sound not in heard_before and len(sound) >= _SHORTEST_SOUND_INSIDE:
            return True
    own_parts = re.findall(r"\w+", word)
    parts = [spelling, *(part for part in re.findall(r"\w+", spelling) if part not in own_parts)]
    sounds = [_sound(part, language) for part in parts]
    return any(
        sound in sounds and (rude not in seen_before or rude in (seen, seen_before))
        for rude, sound in chain(anywhere.items(), alone.items())
    )


def _letters(text: str) -> str:
    """Return the bare letters, since no accent, space or hyphen hides a rude word."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text)))


def _sound(text: str, language: str) -> str:
    """Return a rough sound, which the spellings that are read alike have in common."""
    sound = _letters(text.replace("ç", "ss").replace("ñ", "ny"))
    for pattern, letters in _sound_rules(language):
        sound = pattern.sub(letters, sound)
    return sound


@cache
def _sound_rules(language: str) -> tuple[tuple[re.Pattern[str], str], ...]:
    return rewrites(_data()[language]["sounds"])


@cache
def _rude_words(language: str) -> tuple[dict[str, str], dict[str, str]]:
    """Return the sounds of the words that are rude anywhere, and of those rude only alone."""
    anywhere, alone = (
        {_letters(rude): _sound(rude, language) for rude in _data()[language][key].split()}
        for key in ("anywhere", "alone")
    )
    return anywhere, alone


@cache
def _data() -> Any:
    return read_document(bundled("words", "rude.yaml")).data
