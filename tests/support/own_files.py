"""PDFs and pictures such as a publisher brings."""

from pathlib import Path

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FONT = Path(__file__).parents[2] / "templates/fonts/NotoSans-Regular.ttf"


def write_pdf(path, pages=2, size=(612, 792), *, embedded=True, left=90, dpi=300, draw=None):
    """Each page has "Own page N" in red, a blue rule, and a green picture one inch wide."""
    pdfmetrics.registerFont(TTFont("own", FONT))
    canvas = Canvas(str(path), pagesize=size)
    for number in range(1, pages + 1):
        canvas.setFont("own" if embedded else "Helvetica", 20)
        canvas.setFillColorRGB(0.8, 0, 0)
        canvas.drawString(left, size[1] - 120, f"Own page {number}")
        canvas.setStrokeColorRGB(0, 0, 0.8)
        canvas.line(left, size[1] - 130, left + 150, size[1] - 130)
        canvas.drawImage(ImageReader(Image.new("RGB", (dpi, dpi), "green")), 100, 100, 72, 72)
        if draw:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return path


def write_picture(path, size=(2400, 1500)):
    Image.new("RGB", size, "orange").save(path)
    return path
