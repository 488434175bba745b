"""Which formats of picture are opened, whatever a file is named."""

import struct

import pytest
from PIL import EpsImagePlugin, Image

from mazeprint.shapes.images import open_image

EPS = (
    b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 40 40\n%%EndComments\n5 5 30 30 rectfill\n%%EOF\n"
)


def in_iptc(picture):
    """An IPTC file says that it holds a JPEG, and Pillow opens whatever is there."""
    side = struct.pack(">H", 40)
    fields = (3, 60, b"\1\0"), (3, 20, side), (3, 30, side), (3, 120, b"\5"), (8, 10, picture)
    return b"".join(struct.pack(">BBBH", 0x1C, a, b, len(data)) + data for a, b, data in fields)


@pytest.fixture
def ghostscript_runs(monkeypatch):
    runs = []

    def run(*arguments, **_):
        runs.append(arguments)
        raise OSError

    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", run)
    return runs


@pytest.mark.parametrize("content", [EPS, in_iptc(EPS)], ids=["eps", "iptc"])
@pytest.mark.parametrize(
    ("section", "settings"),
    [
        ({"shape": "a.png"}, {}),
        ({"shape": {"art": "a.png"}}, {}),
        ({"photo": "a.png"}, {}),
        ({"reveal": "a.png"}, {}),
        ({"pictures": {"start": "a.png"}}, {}),
        ({}, {"front": ["a.png"]}),
        ({}, {"cover": {"image": "a.png"}}),
        ({}, {"cover": {"wrap": "a.png"}}),
    ],
)
def test_an_eps_named_png_is_refused(refusal, here, ghostscript_runs, content, section, settings):
    (here / "a.png").write_bytes(content)
    assert "a.png: cannot be read as a picture" in refusal(section, **settings)
    assert ghostscript_runs == []


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP", "PPM", "TGA", "ICO"])
def test_other_formats_open_under_any_name(here, kind):
    Image.new("RGB", (32, 32), "red").save(here / "a.png", kind)
    assert open_image(here / "a.png", 32).getpixel((9, 9)) == pytest.approx((255, 0, 0, 255), abs=3)
