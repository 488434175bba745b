"""PDFs and pictures such as a publisher brings."""

import re
from pathlib import Path

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from mazeprint.support.files import bundled

FONT = Path(__file__).parents[2] / "templates/fonts/NotoSans-Regular.ttf"


def short_run(folder, printer):
    """Return the settings for this printer's rules, in a book as short as we like."""
    rules = bundled("printers", f"{printer}.yaml").read_text()
    (folder / "press.yaml").write_text(re.sub(r"pages: \d+-", "pages: 2-", rules))
    return {"printer": "press.yaml", "cover": False}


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


def write_raw_pdf(path, content, resources="", *streams, catalog="", page="", size=(612, 792)):
    """Write one page. Each of the streams is its entries and its bytes, and they count from 5.

    With None for its bytes, it is a dictionary.
    """
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>".encode(),
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size[0]} {size[1]}] /Contents 4 0 R "
        f"/Resources << {resources} >> {page} >>".encode(),
    ]
    for entries, data in [("", content), *streams]:
        objects.append(
            f"<< {entries} >>".encode()
            if data is None
            else f"<< {entries} /Length {len(data)} >>\nstream\n".encode() + data + b"\nendstream"
        )
    file, table = b"%PDF-1.5\n", b""
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    count = len(objects) + 1
    end = b"trailer << /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (count, len(file))
    path.write_bytes(file + b"xref\n0 %d\n0000000000 65535 f \n" % count + table + end)
    return path
