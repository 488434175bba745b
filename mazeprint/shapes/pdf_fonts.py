"""Tells whether a font of the user's PDF can go into our file."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_letters
from typing import Any

from mazeprint.shapes.pdf_viewer import dictionary_at, entry

_PROGRAMS = {"/FontFile", "/FontFile2", "/FontFile3"}
_SUBSET = re.compile(r"/[A-Z]{6}\+")
_BLOCK = re.compile(rb"beginbf(char|range)(.*?)endbf", re.DOTALL)
_PAIR = re.compile(rb"<(\w+)>\s*<(\w*)>")
_RANGE = re.compile(rb"<(\w+)>\s*<(\w+)>\s*(?:<(\w*)>|\[([^\]]*)\])")
_LONGEST_RANGE = 256


def is_embedded(font: Any) -> bool:
    """Whether the file has the font's outlines. A Type 3 font, which is drawn, has none."""
    inner = entry(font, "/DescendantFonts", [font])[0]
    return bool(font and _PROGRAMS & dictionary_at(inner.get_object(), "/FontDescriptor").keys())


def telltale_letters(font: Any) -> set[str]:
    """Return the letters that a font holds only because the document once used them.

    Many programs number them in the order of their first use, which all but spells out the text.
    """
    if not _SUBSET.match(str(entry(font, "/BaseFont"))) or not dictionary_at(font, "/ToUnicode"):
        return set()
    mapped = dict(_mapped(font["/ToUnicode"].get_data()))
    if all(mapped.get(ord(letter)) == letter for letter in ascii_letters):
        return set()  # It lists a whole encoding, whatever was used.
    return letters_in("".join(mapped.values()))


def letters_in(text: str) -> set[str]:
    return set(filter(str.isalnum, unicodedata.normalize("NFKD", text)))


def _mapped(table: bytes) -> Iterator[tuple[int, str]]:
    """Yield each code of a map of characters, with its text."""
    for kind, block in _BLOCK.findall(table):
        if kind == b"char":
            yield from ((int(code, 16), _text(text)) for code, text in _PAIR.findall(block))
            continue
        for first, last, start, listed in _RANGE.findall(block):
            codes = range(int(first, 16), int(last, 16) + 1)[:_LONGEST_RANGE]
            texts = re.findall(rb"<(\w*)>", listed) or [
                b"%0*x" % (len(start), int(start or b"0", 16) + n) for n in range(len(codes))
            ]
            yield from zip(codes, map(_text, texts), strict=False)


def _text(digits: bytes) -> str:
    return bytes.fromhex(digits.decode().zfill(4)).decode("utf-16-be", "ignore")
