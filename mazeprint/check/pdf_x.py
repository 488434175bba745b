"""The parts of PDF/X-1a:2001 that the rules of every commercial printer leave open."""

from collections.abc import Iterator
from typing import Any

from pypdf import PageObject, PdfReader

PDF_X_CHECKED = (
    "Of PDF/X-1a, the label, output intent, page boxes, fonts, colour spaces and transparency "
    "were checked; that is not the whole standard."
)

_NEWEST_HEADER = "%PDF-1.3"
_LABEL = {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}
_FACTS = "/Title", "/CreationDate", "/ModDate"
_BARRED_SPACES = {"/ICCBased", "/CalRGB", "/CalGray", "/Lab"}
_BARRED_FILTERS = {"/LZWDecode", "/JPXDecode", "/JBIG2Decode"}


def lacking_in_file(reader: PdfReader) -> Iterator[str]:
    facts: Any = reader.metadata or {}
    if reader.pdf_header > _NEWEST_HEADER:
        yield "it is newer than PDF 1.3."
    if any(key not in facts or facts[key] != label for key, label in _LABEL.items()):
        yield "it is not labelled as such."
    if not all(map(facts.get, _FACTS)) or facts.get("/Trapped") not in ("/True", "/False"):
        yield "its title, its dates or its note on trapping are missing."
    if "/ID" not in reader.trailer:
        yield "it has no file identifier."
    if sum(map(_names_a_press, _listed(reader.root_object, "/OutputIntents"))) != 1:
        yield "it needs one output intent."
    if reader.root_object.keys() & {"/OpenAction", "/AA", "/Names", "/AcroForm"}:
        yield "it has scripts, forms or attachments."


def lacking_on_page(page: PageObject, names: set[str]) -> Iterator[str]:
    """`names` has every name among the page's resources."""
    if "/TrimBox" not in page or "/BleedBox" not in page:
        yield "its trim or its bleed is not marked."
    elif not (_holds(page.bleedbox, page.trimbox) and _holds(page.mediabox, page.bleedbox)):
        yield "its trim, its bleed and its sheet do not lie within each other."
    if names & _BARRED_SPACES:
        yield "some colours are neither CMYK nor grey."
    if "/Transparency" in names:
        yield "it has a transparency group."
    if names & _BARRED_FILTERS:
        yield "a picture is compressed in a way that it bars."


def _listed(dictionary: Any, key: str) -> list[Any]:
    return [item.get_object() for item in dictionary[key]] if key in dictionary else []


def _names_a_press(intent: Any) -> bool:
    is_defined = "/DestOutputProfile" in intent or "/RegistryName" in intent
    return intent.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in intent and is_defined


def _holds(outer: Any, inner: Any) -> bool:
    gaps = inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]
    return bool(min(gaps) > -0.01)
