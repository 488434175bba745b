"""Opens the user's pictures as a viewer shows them: what Pillow itself reads, HEIC and SVG."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageOps

from mazeprint.shapes.svg_drawing import draw_svg
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import Snapshot, bundled, read_bytes
from mazeprint.support.processes import TooCostly, contained

_MOST_PIXELS = 100_000_000
_MOST_SVG_BYTES = 10_000_000
_SVG_SECONDS = 8  # To draw an SVG of any size.
_SVG_SECONDS_A_MEGAPIXEL = 3  # On top of that.
_TRIAL_PIXELS = 400  # Along the longer side, to learn a picture's proportions.
_ENOUGH_PIXELS = 6000  # Along the longer side, for any page.
# Pillow goes by a file's content, not its name. It would run an EPS in Ghostscript, and an IPTC
# file may hold one.
_BARRED_FORMATS = "EPS", "IPTC"


def open_image(path: Path, longest: int) -> Image.Image:
    """Open a picture upright, in sRGB with alpha, shrunk to fit `longest`. An SVG fills that."""
    source = BytesIO(_svg_as_png(path, longest)) if is_svg(path) else path
    with _opened(path, source) as opened:
        opened.draft(None, (longest, longest))
        ImageOps.exif_transpose(opened, in_place=True)
        profile, image = opened.info.get("icc_profile"), opened
        if image.mode.startswith(("I", "F")):
            image = _in_eight_bits(image)
        if image.mode != "CMYK":
            image = image.convert("RGBA")
        image.thumbnail((longest, longest))
        return (_in_srgb(image, profile) if profile else image).convert("RGBA")


def pixel_size(path: Path) -> tuple[int, int]:
    """Return a picture's upright width and height. Those of an SVG give only its proportions."""
    return _cached_pixel_size(Snapshot.of(path))


@lru_cache(maxsize=64)
def _cached_pixel_size(file: Snapshot) -> tuple[int, int]:
    return open_image(file.path, _TRIAL_PIXELS if is_svg(file.path) else _ENOUGH_PIXELS).size


def cut_to_fill(path: Path, proportions: float, longest: int) -> Image.Image:
    """Crop a picture's middle to this width over height, with no side much over `longest`."""
    trial = open_image(path, _TRIAL_PIXELS)
    least, most = sorted([trial.width / trial.height, proportions])
    image = open_image(path, round(longest * most / least))
    width = min(image.width, image.height * proportions)
    return ImageOps.fit(image, (max(1, round(width)), max(1, round(width / proportions))))


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Scale a deep grey picture to 8 bits, where Pillow would clip it."""
    deep = np.asarray(image)
    if image.mode.startswith("I;16"):  # Only this has a known white.
        grey = Image.fromarray((deep >> 8).astype(np.uint8))
    else:
        scale = np.float32(255 / max(float(np.nanmax(deep)), 1e-9))
        grey = Image.fromarray((deep.astype(np.float32) * scale).clip(0, 255).astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(deep != image.info["transparency"]))
    return grey


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """Convert a picture from its colour profile to sRGB. Ignore a bad profile, as viewers do."""
    with suppress(ImageCms.PyCMSError, OSError):
        own, srgb = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
        mode = "RGB" if image.mode == "CMYK" else "RGBA"
        return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image


@contextmanager
def _opened(path: Path, source: Path | BytesIO) -> Iterator[Image.Image]:
    """Open `source` with Pillow, and blame `path` if the picture is damaged or too large."""
    from pi_heif import register_heif_opener

    register_heif_opener()
    Image.preinit()  # The usual formats are tried first.
    Image.init()
    formats = [name for name in Image.ID if name not in _BARRED_FORMATS]
    too_large = f"is over the limit of {_MOST_PIXELS // 10**6} megapixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=formats) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise MazeprintError(Problem(too_large, str(path)))
            yield image
    except Image.DecompressionBombError:
        raise MazeprintError(Problem(too_large, str(path))) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        message = "cannot be read as a picture. Save it again as PNG, JPEG or SVG."
        raise MazeprintError(Problem(message, str(path))) from None


def _svg_as_png(path: Path, longest: int) -> bytes:
    """Read an SVG file and draw it as a PNG, or raise an error that names the file."""
    try:
        return _draw_svg_contained(read_bytes(path, _MOST_SVG_BYTES), longest)
    except ValueError as error:
        raise MazeprintError(Problem(str(error), str(path))) from None
    except TooCostly:
        message = "takes too much time or memory to draw. Simplify it, or export it as a PNG."
        raise MazeprintError(Problem(message, str(path))) from None


@lru_cache(maxsize=32)
def _draw_svg_contained(svg: bytes, longest: int) -> bytes:
    """Draw an SVG as a PNG in a process of its own, with limits on its time and memory."""
    fonts = [str(file) for file in sorted(bundled("fonts").glob("NotoSans*.ttf"))]
    seconds = _SVG_SECONDS + _SVG_SECONDS_A_MEGAPIXEL * longest**2 // 10**6
    return contained(draw_svg, svg, longest, fonts, seconds=seconds)
