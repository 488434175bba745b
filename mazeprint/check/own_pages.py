"""Tells a fault on a page of the user's own as one of their file, with what they can do."""

from mazeprint.check.claims import ClaimedOwnPage, Finding
from mazeprint.check.rules import Fault

_AS_A_PICTURE = "export the page as a PNG of 300 dpi."
_FIXES = {  # In place of those that suit the pages which mazeprint draws.
    "font": "Export it again with its fonts embedded.",
    "bleed": "Export it with a bleed, or keep it inside the margins.",
    "transparency": f"Export it flattened, as PDF/X-1a; or {_AS_A_PICTURE}",
    "colour": f"Take out its gradients and spot colours, or {_AS_A_PICTURE}",
    "RGB": f"Take out its gradients, patterns and drawn fonts, or {_AS_A_PICTURE}",
    "PDF/X": f"Export it as PDF/X-1a, or {_AS_A_PICTURE}",
}


def own_finding(fault: Fault, own: ClaimedOwnPage) -> Finding:
    fix = _FIXES.get(fault.kind, fault.fix)
    if fault.kind == "margin":
        fix += " A browser's or a word processor's header and footer count too."
    message = f"{fault.cause} {fix} It is page {own.page} of the book."
    return Finding(own.file, own.file_page, fault.kind, message)
