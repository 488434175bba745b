"""Unpacks a font file with fontTools. Call it through `contained`, since WOFF is compressed."""

from io import BytesIO

DAMAGED = (
    "cannot be embedded: it is damaged, or is no font. Download it again, or use another .ttf, "
    ".otf, .woff or .woff2 file."
)


def unpack_font(data: bytes, most_bytes: int) -> bytes:
    """Return the same tables as a plain OpenType file. Raises ValueError, with the fix."""
    from fontTools.ttLib import TTFont

    try:
        opened = TTFont(BytesIO(data), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
        opened.flavor = None
        opened.save(plain := BytesIO())
    except MemoryError:
        raise
    except Exception:  # The parser fails in many ways on a file that is no font.
        raise ValueError(DAMAGED) from None
    if len(unpacked := plain.getvalue()) > most_bytes:
        raise ValueError(f"unpacks to over {most_bytes // 1_000_000} MB. Use a smaller font.")
    return unpacked
