"""What PDF/X-1a:2001 asks of a file beyond its pages: the press that it is for, and a label."""

from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from mazeprint.output.inks import PRESS_PROFILE

_DATE = "D:20000101000000+00'00'"  # It asks for dates, and a true one would change every build.


def declare_pdf_x(canvas: Canvas, document: Any, title: str, sheet: tuple[float, float]) -> None:
    """Call it before the first page."""
    canvas.setBleedBox((0, 0, *sheet))
    document.info = _PdfXInfo(title)
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = pdfdoc.PDFArray([_output_intent(document)])


class _PdfXInfo(pdfdoc.PDFInfo):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = " ".join(title.split())

    def format(self, document: Any) -> Any:
        date = pdfdoc.PDFString(_DATE)
        entries = {
            "Title": pdfdoc.PDFString(self.title),
            "Creator": pdfdoc.PDFString("mazeprint"),
            "CreationDate": date,
            "ModDate": date,
            "Trapped": "/False",
            "GTS_PDFXVersion": pdfdoc.PDFString("PDF/X-1:2001"),
            "GTS_PDFXConformance": pdfdoc.PDFString("PDF/X-1a:2001"),
        }
        return pdfdoc.PDFDictionary(entries).format(document)


def _output_intent(document: Any) -> pdfdoc.PDFDictionary:
    profile = pdfdoc.PDFStream(
        pdfdoc.PDFDictionary({"N": 4}), PRESS_PROFILE.read_bytes(), [pdfdoc.PDFZCompress]
    )
    entries = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": pdfdoc.PDFString("FOGRA39"),
        "RegistryName": pdfdoc.PDFString("http://www.color.org"),
        "Info": pdfdoc.PDFString("FOGRA39L Coated"),
        "DestOutputProfile": document.Reference(profile),
    }
    return pdfdoc.PDFDictionary(entries)
