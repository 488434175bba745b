"""What a PDF holds that no rendering shows: colour spaces, links, bookmarks and metadata."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import NameObject, StreamObject

from mazeprint.check.black_type import black_type_faults
from mazeprint.check.pdf_x import lacking_in_file, lacking_on_page
from mazeprint.check.rules import Fault
from mazeprint.config.printer import Printer
from mazeprint.support.pdf_objects import objects_under

_STRING = re.compile(rb"\((?:\\.|[^\\()])*\)", re.DOTALL)
_RGB = re.compile(
    rb"\s(?:rg|RG)\b|/(?:Device)?RGB\b"
)  # A colour, or the space of an inline picture.
_CMYK = re.compile(rb"\s[kK]\b")
_AS_BUILT = "Upload the file as it was built, without saving it from another program."
_ANEW = "Build the book again, and upload the file as it is."


@dataclass
class _Holdings:
    """Of one page, with all that it draws."""

    streams: list[bytes] = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # Every name that is a value.
    has_soft_mask: bool = False


def structure_faults(path: Path, printer: Printer, *, in_color: bool) -> Iterator[Fault]:
    reader = PdfReader(path)
    if reader.is_encrypted:
        yield Fault(None, "encryption", "the file is encrypted.", _AS_BUILT)
        return
    if printer.megabytes and path.stat().st_size > printer.megabytes * 10**6:
        yield Fault(None, "file size", f"it is over {printer.megabytes} MB.", "Use fewer pictures.")
    if reader.outline:
        yield Fault(None, "bookmarks", f"{printer.name} takes none.", _AS_BUILT)
    facts = reader.metadata
    if printer.pdf_x:
        yield from (Fault(None, "PDF/X", cause, _ANEW) for cause in lacking_in_file(reader))
    elif facts and any((facts.title, facts.author, facts.subject, facts.keywords)):
        yield Fault(None, "metadata", f"{printer.name} takes none.", _AS_BUILT)
    for number, page in enumerate(reader.pages, 1):
        yield from _page_faults(number, page, printer, in_color=in_color)


def _page_faults(
    number: int, page: PageObject, printer: Printer, *, in_color: bool
) -> Iterator[Fault]:
    if page.annotations:
        yield Fault(number, "annotations", "it has links or notes.", _AS_BUILT)
    held = _holdings(page)
    code = _STRING.sub(b"", b"\n".join(held.streams))
    if (not in_color or printer.total_ink) and ("/DeviceRGB" in held.names or _RGB.search(code)):
        needed = "CMYK" if in_color else "black ink alone"
        yield Fault(number, "RGB", f"it uses RGB, where {needed} is needed.", _AS_BUILT)
    most = max((_total(code, match.start()) for match in _CMYK.finditer(code)), default=0)
    if printer.total_ink and most > printer.total_ink:
        cause = f"a colour uses {most:.0%} ink, over {printer.total_ink:.0%}."
        yield Fault(number, "ink", cause, "Use a lighter one.")
    yield from black_type_faults(number, _STRING.sub(b" ", held.streams[0]), printer)
    if held.has_soft_mask:
        yield Fault(number, "transparency", "something is see-through.", "Flatten it.")
    if printer.pdf_x:
        for cause in lacking_on_page(page, held.names):
            yield Fault(number, "PDF/X", cause, _AS_BUILT)


def _holdings(page: PageObject) -> _Holdings:
    contents = page.get_contents()
    held = _Holdings([contents.get_data() if contents is not None else b""])
    for item in objects_under(page.get("/Resources")):
        if isinstance(item, NameObject):
            held.names.add(item)
        elif isinstance(item, dict):
            held.has_soft_mask |= item.get("/SMask", "/None") != "/None"
            held.streams += [stream.get_data() for stream in _drawings_in(item)]
    return held


def _drawings_in(item: Any) -> list[Any]:
    """A form, a tiling pattern, or the glyphs of a Type 3 font."""
    if isinstance(item, StreamObject):
        return [item] if item.get("/Subtype") == "/Form" or "/PaintType" in item else []
    glyphs = item["/CharProcs"].values() if "/CharProcs" in item else ()
    return [glyph.get_object() for glyph in glyphs]


def _total(code: bytes, operator: int) -> float:
    return sum(map(float, re.findall(rb"\d*\.?\d+", code[max(0, operator - 60) : operator])[-4:]))
