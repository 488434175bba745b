"""Turns the HTML of flashcards, and raised or lowered text, into plain text."""

import re
from collections.abc import Iterable
from html import unescape
from html.parser import HTMLParser

_RAISED = dict(zip("0123456789+-−=()nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_BLOCKS = {"br", "div", "hr", "li", "ol", "p", "ul"}
_STYLES = {"a", "b", "code", "em", "font", "i", "mark", "s", "small", "span", "strong", "u"}
_TAGS = _BLOCKS | _STYLES | {"img", "sub", "sup"}
_TAG = re.compile(rf"<(/?)({'|'.join(sorted(_TAGS))})(\s+\w+\s*=[^<>]*)?\s*/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w+;")
_SOUND = re.compile(r"\[(sound|anki):[^]]*]")


def raised(text: str) -> str:
    """Write a superscript so that it keeps its meaning: 6², but 1st."""
    if set(text.strip()) <= _RAISED.keys():
        return "".join(_RAISED.get(sign, sign) for sign in text)
    is_an_ending = text.strip().isalpha() and (len(text.strip()) > 1 or text.strip() in "eoa")
    return text if is_an_ending or text.strip() in "°ºª®™" else f"^({text})"


def lowered(text: str) -> str:
    return "".join(_LOWERED.get(sign, sign) for sign in text)


def is_about_html(cells: Iterable[str]) -> bool:
    """Whether tags are the lesson itself, as where "<b>" is an answer."""
    tags = (_TAG.fullmatch(cell.strip()) for cell in cells)
    return any(tag and not tag[3] and tag[2].lower() != "br" for tag in tags)


def without_markup(cell: str) -> str:
    """Return what a flashcard shows as text. "3 < 5" is no markup, and stays."""
    cell = _SOUND.sub("", cell)
    if not _TAG.search(cell):
        return _ENTITY.sub(lambda entity: unescape(entity[0]), cell)
    parser = _TextOfHtml()
    # Only the tags that we know are markup.
    parser.feed(re.sub("<", lambda at: "<" if _TAG.match(cell, at.start()) else "&lt;", cell))
    parser.close()
    return re.sub(r"\s*\n\s*", "\n", "".join(parser.pieces))


class _TextOfHtml(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._shift = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.pieces += ["\n"] if tag in _BLOCKS else []
        self._shift = tag if tag in ("sub", "sup") else self._shift

    def handle_endtag(self, tag: str) -> None:
        self.pieces += ["\n"] if tag in _BLOCKS else []
        self._shift = "" if tag == self._shift else self._shift

    def handle_data(self, data: str) -> None:
        shifted = {"sup": raised, "sub": lowered}.get(self._shift, str)
        self.pieces.append(shifted(data))
