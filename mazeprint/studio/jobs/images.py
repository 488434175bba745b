"""Pages and pictures as the browser gets them: always pixels, and never markup."""

from base64 import b64encode
from io import BytesIO

import pypdfium2
from PIL import Image

from mazeprint.config.book import Book
from mazeprint.drawing.items import PrintFile
from mazeprint.output.pdf import pdf_bytes


def rendered(page: PrintFile, book: Book, longest: int) -> Image.Image:
    """From a PDF that is written as the book's is, so the two cannot differ."""
    with pypdfium2.PdfDocument(pdf_bytes(page, book)) as pdf:
        scale = longest / max(page.width, page.height)
        image: Image.Image = pdf[0].render(scale, rev_byteorder=True).to_pil()
        return image


def data_url(image: Image.Image) -> str:
    image.save(png := BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
