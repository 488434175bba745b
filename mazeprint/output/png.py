"""Encodes a drawn page's pixels as a PNG, in a third of the time that Pillow takes.

Pillow tries several filters on each row. On a page of flat colours, nearly every byte equals the
one above it, so that one filter leaves little but runs of zeros.
"""

import struct
import zlib
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_COLOR_TYPES = {1: 0, 3: 2}  # By the number of channels: grey, and RGB.
_UP = 2  # The filter that takes each byte from the one above it.
_METRES_AN_INCH = 0.0254
_IN_METRES = 1
_BAND_BYTES = 500_000  # So many stay in the processor's cache.
_MEMORY_LEVEL = 6  # zlib's quickest here.


def png_bytes(pixels: NDArray[np.uint8], dpi: int) -> bytes:
    """Return a PNG of these rows of grey or RGB pixels."""
    height, width, channels = np.atleast_3d(pixels).shape
    packer = zlib.compressobj(1, memLevel=_MEMORY_LEVEL, strategy=zlib.Z_RLE)
    data = [*map(packer.compress, _filtered_bands(pixels.reshape(height, -1))), packer.flush()]
    to_a_metre = round(dpi / _METRES_AN_INCH)
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", width, height, _BITS, _COLOR_TYPES[channels]),
        b"pHYs": struct.pack(">IIB", to_a_metre, to_a_metre, _IN_METRES),
        b"IDAT": b"".join(data),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(name, content) for name, content in chunks.items())


def _filtered_bands(rows: NDArray[np.uint8]) -> Iterator[memoryview]:
    """Yield some rows at a time, each as the filter's number and its differences from above."""
    step, above = 1 + _BAND_BYTES // rows.shape[1], np.zeros_like(rows[0])
    for start in range(0, len(rows), step):
        own = rows[start : start + step]
        band = np.empty((len(own), 1 + rows.shape[1]), dtype=np.uint8)
        band[:, 0] = _UP
        np.subtract(own[0], above, out=band[0, 1:])
        np.subtract(own[1:], own[:-1], out=band[1:, 1:])
        above = own[-1]
        yield band.data


def _chunk(name: bytes, content: bytes) -> bytes:
    checksum = zlib.crc32(content, zlib.crc32(name))
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", checksum)
