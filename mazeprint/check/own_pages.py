"""Tells a fault on a page of the user's own as one of their file, with what they can do."""

from mazeprint.check.claims import ClaimedOwnPage, Finding
from mazeprint.check.rules import Fault

_FIXES = {  # In place of those that suit the pages which mazeprint draws.
    "font": "Export it again with its fonts embedded.",
    "bleed": "Export it with a bleed, or keep it inside the margins.",
}


def own_finding(fault: Fault, own: ClaimedOwnPage) -> Finding:
    message = (
        f"{fault.cause} {_FIXES.get(fault.kind, fault.fix)} It is page {own.page} of the book."
    )
    return Finding(own.file, own.file_page, fault.kind, message)
