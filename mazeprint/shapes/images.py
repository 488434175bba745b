"""Opens the user's pictures: whatever Pillow reads, and SVG."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageOps

from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import bundled, read_bytes

MAX_PICTURE_PIXELS = 100_000_000
MAX_SVG_BYTES = 10_000_000
MAX_SVG_DEPTH = 100

_SELF_CONTAINED = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])")


def open_image(path: Path, longest: int) -> Image.Image:
    """Upright, in RGBA, and with no side over `longest`. An SVG is drawn at just that size."""
    source = BytesIO(_draw_svg(path, longest)) if is_svg(path) else path
    with _opened(path, source) as opened:
        opened.draft(None, (longest, longest))
        ImageOps.exif_transpose(opened, in_place=True)
        image = opened
        if image.mode.startswith(("I", "F")):  # Converting these would clip them, not scale them.
            deep = np.asarray(image, dtype=np.float32)
            image = Image.fromarray(
                (deep * (255 / max(float(deep.max()), 1e-9))).clip(0).astype(np.uint8)
            )
        image = image.convert("RGBA")
        image.thumbnail((longest, longest))
        return image


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


@contextmanager
def _opened(path: Path, source: Path | BytesIO) -> Iterator[Image.Image]:
    too_large = f"is over the limit of {MAX_PICTURE_PIXELS // 10**6} megapixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source) as image:
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise _error(path, too_large)
            yield image
    except Image.DecompressionBombError:
        raise _error(path, too_large) from None
    except (OSError, ValueError, SyntaxError):
        raise _error(
            path, "cannot be read as a picture. Save it again as PNG, JPEG or SVG."
        ) from None


def _draw_svg(path: Path, longest: int) -> bytes:
    from resvg_py import svg_to_bytes

    try:
        root = ElementTree.fromstring(read_bytes(path, MAX_SVG_BYTES))
        _check_svg(root, path)
        return bytes(
            svg_to_bytes(
                ElementTree.tostring(root, encoding="unicode"),
                width=longest,
                height=longest,
                dpi=96,
                skip_system_fonts=True,
                font_files=[str(file) for file in sorted(bundled("fonts").glob("NotoSans*.ttf"))],
                font_family="Noto Sans",
                serif_family="Noto Sans",
                sans_serif_family="Noto Sans",
            )
        )
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise _error(path, f"cannot be read as an SVG ({error}). Export it again.") from None


def _check_svg(root: ElementTree.Element, path: Path) -> None:
    """The renderer would follow a link to any file on this machine."""
    elements = [(root, 0)]
    for element, depth in elements:
        if depth > MAX_SVG_DEPTH:
            raise _error(path, f"nests more than {MAX_SVG_DEPTH} deep. Ungroup it, or use a PNG.")
        elements += [(child, depth + 1) for child in element]
        for name, link in element.attrib.items():
            is_link = name.rpartition("}")[2] == "href" and element.tag.rpartition("}")[2] != "a"
            if is_link and not _SELF_CONTAINED.match(link):
                raise _error(
                    path, f"links to {quoted(link)}, which is never read. Embed it as a PNG."
                )


def _error(path: Path, message: str) -> MazeprintError:
    return MazeprintError(Problem(message, str(path)))
