"""Gives a PDF an identifier that follows from its content."""

import hashlib
import re

_ID = re.compile(rb"/ID\s*\[[^\]]*\]")
_DIGITS = 32


def with_own_id(pdf: bytes) -> bytes:
    """Replace reportlab's identifier, which is the same in every file that has no date.

    It stands in the trailer, so no object moves.
    """
    start = pdf.rindex(b"\ntrailer")
    body, trailer = pdf[:start], pdf[start:]
    digest = hashlib.sha256(body).hexdigest()[:_DIGITS].encode()
    return body + _ID.sub(b"/ID [<%b><%b>]" % (digest, digest), trailer)
