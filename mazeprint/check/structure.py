"""Checks what no rendering of a PDF shows: its inks, links, bookmarks, metadata and PDF/X."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import NameObject, StreamObject

from mazeprint.check.rules import Fault
from mazeprint.config.printer import Printer
from mazeprint.support.pdf_objects import objects_under

_AS_BUILT = "Upload the file as it was built, without saving it from another program."
_ANEW = "Build the book again, and upload the file as it is."

_STRING = re.compile(rb"\((?:\\.|[^\\()])*\)", re.DOTALL)
_RGB = re.compile(rb"\s(?:rg|RG)\b|/(?:Device)?RGB\b")  # A colour, or an inline picture's space.
_CMYK = re.compile(rb"\s[kK]\b")
_OPERATOR = re.compile(rb"(?<=[\s\]>)])(?:q|Q|g|k|rg|Tf|Tj|TJ)(?!\S)")
_NUMBER = re.compile(rb"\d*\.?\d+")
_REACH = 60  # Bytes before an operator, which hold its operands.

# The parts of PDF/X-1a:2001 that the rules of every commercial printer leave open.
_NEWEST_HEADER = "%PDF-1.3"
_LABEL = {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}
_FACTS = "/Title", "/CreationDate", "/ModDate"
_BARRED_SPACES = {"/ICCBased", "/CalRGB", "/CalGray", "/Lab"}
_BARRED_FILTERS = {"/LZWDecode", "/JPXDecode", "/JBIG2Decode"}


@dataclass
class _PageParts:
    """The code and the resources of one page, and of all that it draws."""

    streams: list[bytes] = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # Every name that is a value.
    has_soft_mask: bool = False


def structure_faults(path: Path, printer: Printer, *, in_color: bool) -> Iterator[Fault]:
    """Yield what a commercial printer would refuse in a PDF's metadata, links and inks."""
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
        yield from (Fault(None, "PDF/X", cause, _ANEW) for cause in _pdf_x_faults_of_file(reader))
    elif facts and any((facts.title, facts.author, facts.subject, facts.keywords)):
        yield Fault(None, "metadata", f"{printer.name} takes none.", _AS_BUILT)
    for number, page in enumerate(reader.pages, 1):
        yield from _page_faults(number, page, printer, in_color=in_color)


def _page_faults(
    number: int, page: PageObject, printer: Printer, *, in_color: bool
) -> Iterator[Fault]:
    """Yield what the printer would refuse in one page's links, inks and transparency."""
    if page.annotations:
        yield Fault(number, "annotations", "it has links or notes.", _AS_BUILT)
    parts = _parts_of(page)
    code = _STRING.sub(b"", b"\n".join(parts.streams))
    if (not in_color or printer.total_ink) and ("/DeviceRGB" in parts.names or _RGB.search(code)):
        needed = "CMYK" if in_color else "black ink alone"
        yield Fault(number, "RGB", f"it uses RGB, where {needed} is needed.", _AS_BUILT)
    most = max((sum(_numbers_before(found)[-4:]) for found in _CMYK.finditer(code)), default=0)
    if printer.total_ink and most > printer.total_ink:
        cause = f"a colour uses {most:.0%} ink, over {printer.total_ink:.0%}."
        yield Fault(number, "ink", cause, "Use a lighter one.")
    yield from black_type_faults(number, _STRING.sub(b" ", parts.streams[0]), printer)
    if parts.has_soft_mask:
        yield Fault(number, "transparency", "something is see-through.", "Flatten it.")
    if printer.pdf_x:
        for cause in _pdf_x_faults_of_page(page, parts.names):
            yield Fault(number, "PDF/X", cause, _AS_BUILT)


def _parts_of(page: PageObject) -> _PageParts:
    """Collect the code of a page and of all that it draws, and the names in its resources."""
    contents = page.get_contents()
    parts = _PageParts([contents.get_data() if contents is not None else b""])
    for item in objects_under(page.get("/Resources")):
        if isinstance(item, NameObject):
            parts.names.add(item)
        elif isinstance(item, dict):
            parts.has_soft_mask |= item.get("/SMask", "/None") != "/None"
            parts.streams += [stream.get_data() for stream in _drawings_in(item)]
    return parts


def _drawings_in(item: Any) -> list[Any]:
    """Return the streams that a resource draws: a form, a pattern, or a Type 3 font's glyphs."""
    if isinstance(item, StreamObject):
        return [item] if item.get("/Subtype") == "/Form" or "/PaintType" in item else []
    glyphs = item["/CharProcs"].values() if "/CharProcs" in item else ()
    return [glyph.get_object() for glyph in glyphs]


def black_type_faults(number: int, code: bytes, printer: Printer) -> Iterator[Fault]:
    """Yield a fault if a page has small type in colour, where the printer wants black alone. `code`
    is the page's own, which leaves out any PDF of the user's that it shows."""
    if not printer.black_type:
        return
    if (size := min(_colored_sizes(code), default=math.inf)) <= printer.black_type:
        cause = (
            f"some of {size:.1f}pt is in colour, and {printer.name} asks for black ink alone up "
            f"to {printer.black_type:g}pt."
        )
        yield Fault(number, "small type", cause, "Build the book again.")


def _colored_sizes(code: bytes) -> Iterator[float]:
    """Yield the size of each piece of text that a page's code prints in colour."""
    size, is_colored, saved = 0.0, False, []
    for found in _OPERATOR.finditer(code):
        match found[0]:
            case b"q":
                saved.append((size, is_colored))
            case b"Q" if saved:
                size, is_colored = saved.pop()
            case b"g" | b"rg":
                is_colored = found[0] == b"rg"
            case b"k":
                is_colored = any(_numbers_before(found)[-4:-1])
            case b"Tf":
                size = [0.0, *_numbers_before(found)][-1]
            case b"Tj" | b"TJ" if is_colored:
                yield size


def _numbers_before(operator: re.Match[bytes]) -> list[float]:
    """Return the numbers just before an operator in a page's code. The last are its operands."""
    before = operator.string[max(0, operator.start() - _REACH) : operator.start()]
    return list(map(float, _NUMBER.findall(before)))


def _pdf_x_faults_of_file(reader: PdfReader) -> Iterator[str]:
    """Yield each way in which the file as a whole falls short of PDF/X-1a."""
    facts: Any = reader.metadata or {}
    if reader.pdf_header > _NEWEST_HEADER:
        yield "it is newer than PDF 1.3."
    if any(key not in facts or facts[key] != label for key, label in _LABEL.items()):
        yield "it is not labelled as such."
    if not all(map(facts.get, _FACTS)) or facts.get("/Trapped") not in ("/True", "/False"):
        yield "its title, its dates or its note on trapping are missing."
    if "/ID" not in reader.trailer:
        yield "it has no file identifier."
    if sum(map(_names_a_press, _pdf_array_at_key(reader.root_object, "/OutputIntents"))) != 1:
        yield "it needs one output intent."
    if reader.root_object.keys() & {"/OpenAction", "/AA", "/Names", "/AcroForm"}:
        yield "it has scripts, forms or attachments."


def _pdf_x_faults_of_page(page: PageObject, names: set[str]) -> Iterator[str]:
    """Yield each way in which a page falls short of PDF/X-1a. `names` are from its resources."""
    if "/TrimBox" not in page or "/BleedBox" not in page:
        yield "its trim or its bleed is not marked."
    elif not (_box_holds(page.bleedbox, page.trimbox) and _box_holds(page.mediabox, page.bleedbox)):
        yield "its trim, its bleed and its sheet do not lie within each other."
    if names & _BARRED_SPACES:
        yield "some colours are neither CMYK nor grey."
    if "/Transparency" in names:
        yield "it has a transparency group."
    if names & _BARRED_FILTERS:
        yield "a picture is compressed in a way that it bars."


def _pdf_array_at_key(dictionary: Any, key: str) -> list[Any]:
    return [item.get_object() for item in dictionary[key]] if key in dictionary else []


def _names_a_press(intent: Any) -> bool:
    """Whether this output intent is for PDF/X, and says what printing condition it means."""
    is_defined = "/DestOutputProfile" in intent or "/RegistryName" in intent
    return intent.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in intent and is_defined


def _box_holds(outer: Any, inner: Any) -> bool:
    gaps = inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]
    return bool(min(gaps) > -0.01)
