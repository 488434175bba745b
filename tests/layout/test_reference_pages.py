"""Pages against the pictures in reference/. Their mazes are locked, so only the layout moves them.

After a change that is meant, renew the pictures, and look at each one that changed:

    pytest tests/layout/test_reference_pages.py --renew
"""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage
from support import pixels_of

import mazeprint

REFERENCE = Path(__file__).with_name("reference")
ZOOM = 1.5
# For each config: the name of a picture, and the PDF and the page that it shows.
PAGES = {
    "book": {
        "title": ("book.pdf", 1),
        "copyright": ("book.pdf", 2),
        "belongs-to": ("book.pdf", 3),
        "how-to": ("book.pdf", 4),
        "contents": ("book.pdf", 5),
        "opener": ("book.pdf", 6),
        "several-gates": ("book.pdf", 7),
        "two-to-a-page": ("book.pdf", 8),
        "keys": ("book.pdf", 11),
        "cover": ("book-cover.pdf", 1),
    },
    "worksheet": {
        "quizzes": ("worksheet.pdf", 1),
        "trail": ("worksheet.pdf", 2),
        "keys": ("worksheet-solutions.pdf", 1),
    },
    "kids": {"pictures": ("kids.pdf", 1)},
    "large-print": {"question": ("large-print.pdf", 1)},
    "card": {"star": ("card.pdf", 1)},
}


def differing_pixels(first, second):
    """Blurred a little first, so that another renderer's smoothing of edges does not count."""
    blurred = ndimage.uniform_filter(first.astype(float) - second, (3, 3, 1))
    return np.count_nonzero(np.abs(blurred).max(axis=2) > 16)


@pytest.mark.parametrize("config", PAGES)
def test_pages_look_as_they_did(here, request, config):
    built = mazeprint.build(REFERENCE / f"{config}.yaml", here)
    assert not any("afresh" in warning for warning in built.report["warnings"])
    changed = []
    for name, (pdf, page) in PAGES[config].items():
        file, pixels = f"{config}-{name}.png", pixels_of(here / pdf, page, ZOOM)
        if request.config.getoption("renew"):
            Image.fromarray(pixels).save(REFERENCE / file, optimize=True)
        with Image.open(REFERENCE / file) as image:
            expected = np.array(image)
        if pixels.shape != expected.shape or differing_pixels(pixels, expected) > 4:
            Image.fromarray(pixels).save(here / file)
            changed.append(file)
    assert not changed, f"the new pages are in {here}"


def test_the_tolerance_passes_other_smoothing_but_not_a_missing_dot():
    with Image.open(REFERENCE / "book-several-gates.png") as image:
        page = np.array(image)
    assert differing_pixels(page, 255 * (page / 255) ** 1.1) == 0
    dotted = page.copy()
    dotted[10:12, 10:12] = 0
    assert differing_pixels(page, dotted) > 4
