"""The pictures for a shop's listing, to PNG."""

from pathlib import Path

from PIL import Image

from mazeprint.drawing.items import PrintFile
from mazeprint.output import names
from mazeprint.output.pdf import pdf_bytes

PREVIEW_PIXELS = 2000  # Across.
_FINER = 2  # They are rendered this much larger, which smooths the edges of tilted pages.


def write_previews(previews: list[PrintFile], folder: Path) -> None:
    """In a screen's colours, whatever the printer takes."""
    import pypdfium2

    for preview in previews:
        path, scale = folder / names.preview(preview.name), PREVIEW_PIXELS / preview.width
        path.parent.mkdir(exist_ok=True)
        with pypdfium2.PdfDocument(pdf_bytes(preview, None)) as pdf:
            image = pdf[0].render(_FINER * scale, rev_byteorder=True).to_pil()
            size = PREVIEW_PIXELS, round(scale * preview.height)
            image.resize(size, Image.Resampling.LANCZOS).save(path, compress_level=6)
