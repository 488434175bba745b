"""What a PDF holds that no rendering shows: colour spaces, links, bookmarks and metadata."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from mazeprint.check.claims import Finding
from mazeprint.config.printer import Printer

_STRING = re.compile(rb"\((?:\\.|[^\\()])*\)", re.DOTALL)
_RGB = re.compile(rb"\s(?:rg|RG)\b")
_CMYK = re.compile(rb"\s[kK]\b")
_AS_BUILT = "Upload the file as it was built, without saving it from another program."


def structure_findings(path: Path, printer: Printer, *, in_color: bool) -> Iterator[Finding]:
    reader = PdfReader(path)
    if reader.is_encrypted:
        yield Finding(path.name, None, "encryption", f"the file is encrypted. {_AS_BUILT}")
        return
    if printer.megabytes and path.stat().st_size > printer.megabytes * 10**6:
        yield Finding(
            path.name, None, "file size", f"it is over {printer.megabytes} MB. Use fewer pictures."
        )
    if reader.outline:
        yield Finding(path.name, None, "bookmarks", f"{printer.name} takes none. {_AS_BUILT}")
    facts = reader.metadata
    if facts and any((facts.title, facts.author, facts.subject, facts.keywords)):
        yield Finding(path.name, None, "metadata", f"{printer.name} takes none. {_AS_BUILT}")
    for number, page in enumerate(reader.pages, 1):
        if page.annotations:
            yield Finding(path.name, number, "annotations", f"it has links or notes. {_AS_BUILT}")
        contents = page.get_contents()
        streams = [contents.get_data() if contents is not None else b""]
        spaces = _gather(page.get("/Resources"), streams, set())
        code = _STRING.sub(b"", b"\n".join(streams))
        if (not in_color or printer.total_ink) and ("/DeviceRGB" in spaces or _RGB.search(code)):
            needed = "CMYK" if in_color else "black ink alone"
            yield Finding(
                path.name, number, "RGB", f"it uses RGB, where {needed} is needed. {_AS_BUILT}"
            )
        most = max((_total(code, match.start()) for match in _CMYK.finditer(code)), default=0)
        if printer.total_ink and most > printer.total_ink:
            message = (
                f"a colour uses {most:.0%} ink, over {printer.total_ink:.0%}. Use a lighter one."
            )
            yield Finding(path.name, number, "ink", message)


def _gather(resources: Any, streams: list[bytes], seen: set[int]) -> set[str]:
    """The colour spaces of the images. Adds the streams of the forms."""
    spaces = set()
    for reference in (resources.get_object().get("/XObject", {}) if resources else {}).values():
        if id(item := reference.get_object()) in seen:
            continue
        seen.add(id(item))
        if item["/Subtype"] == "/Form":
            streams.append(item.get_data())
            spaces |= _gather(item.get("/Resources"), streams, seen)
        else:
            spaces.add(str(item.get("/ColorSpace")))
    return spaces


def _total(code: bytes, operator: int) -> float:
    return sum(map(float, re.findall(rb"\d*\.?\d+", code[max(0, operator - 60) : operator])[-4:]))
