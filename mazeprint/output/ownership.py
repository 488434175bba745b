"""Tells a file that is still as mazeprint wrote it from one that the user has made their own."""

from pathlib import Path

from mazeprint.support.files import stream_digest

_HEADER_BYTES = 80
_PDF_END = b"\n%%EOF\n"
_OUR_NAME = b"/Creator (mazeprint)"
# Some printers refuse a PDF with metadata, so theirs have this date and no name.
_NO_NAME = b"/CreationDate (D:20000101000000+00'00') /Creator ()"


def is_plain_file(path: Path) -> bool:
    """Return whether a file is there that is no link. mazeprint never writes a link."""
    return path.is_file() and not path.is_symlink()


def digest_of(path: Path) -> str:
    """Return a digest of a file, which stays the same if git changes its line endings."""
    with path.open("rb") as stream:
        return stream_digest(stream)


def is_untouched_pdf(path: Path) -> bool:
    """Return whether mazeprint wrote this PDF, and no other program has saved it since.

    A program that saves a PDF either writes a new header, or adds to the end.
    """
    with path.open("rb") as stream:
        if b"ReportLab Generated PDF" not in stream.read(_HEADER_BYTES):
            return False
        content = stream.read()
    ends_once = content.endswith(_PDF_END) and content.count(b"\nstartxref") == 1
    return ends_once and (_OUR_NAME in content or _NO_NAME in content)
