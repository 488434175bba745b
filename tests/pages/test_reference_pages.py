"""Pages against their pictures and text in reference/. The mazes are locked, so they stay put.

After a change that is meant, renew the pictures, and look at each one that changed:

    pytest tests/pages/test_reference_pages.py --renew
"""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from scipy import ndimage
from support import pixels_of, type_on

import mazeprint
from mazeprint.lock.order_list import lock_path, order_list_for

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
    "printed": {
        "title": ("printed.pdf", 1),
        "how-to": ("printed.pdf", 2),
        "left-hand": ("printed.pdf", 6),
        "six-to-a-page": ("printed.pdf", 20),
        "nine-keys": ("printed.pdf", 24),
        "cover": ("printed-cover.pdf", 1),
    },
    "class": {"center": ("class.pdf", 1), "numbers": ("class.pdf", 2)},
    "art": {"tints": ("art.pdf", 1), "crossings": ("art.pdf", 2), "keys": ("art.pdf", 3)},
    "lessons": {
        "forks": ("lessons.pdf", 1),
        "follow": ("lessons.pdf", 2),
        "list": ("lessons-solutions.pdf", 1),
    },
    "extras": {
        "dedication": ("extras.pdf", 1),
        "text": ("extras.pdf", 2),
        "progress": ("extras.pdf", 3),
        "certificate": ("extras.pdf", 5),
    },
    "kids": {"pictures": ("kids.pdf", 1)},
    "large-print": {"question": ("large-print.pdf", 1)},
    "card": {"star": ("card.pdf", 1)},
}


def differing_pixels(first, second):
    """Blurred a little first, so that another renderer's smoothing of edges does not count."""
    if np.array_equal(first, second):
        return 0
    blurred = ndimage.uniform_filter(first.astype(float) - second, (3, 3, 1))
    return np.count_nonzero(np.abs(blurred).max(axis=2) > 16)


def facts_of(built):
    """What no picture shows, a line for each: the report, and every page's text and links."""
    report = built.report | {"warnings": [w.split(".yaml:")[-1] for w in built.report["warnings"]]}
    lines = [{key: value for key, value in report.items() if key != "puzzles"}]
    lines += [
        puzzle
        | {
            "outline": [ring[:3] for ring in puzzle["outline"]],
            "wall_points": puzzle["wall_points"][:3],
        }
        for puzzle in report["puzzles"]
    ]
    for pdf in sorted(built.folder.glob("*.pdf")):
        reader = PdfReader(pdf)
        lines.append([pdf.name, bookmarks(reader, reader.outline)])
        for number, page in enumerate(reader.pages, 1):
            links = [link.get_object() for link in page.annotations or []]
            targets = [
                [
                    reader.get_page_number(link["/Dest"][0].get_object()) + 1,
                    *map(float, link["/Rect"]),
                ]
                for link in links
            ]
            lines.append([number, [text for text, _, _ in type_on(pdf, number)], targets])
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def bookmarks(reader, entry):
    if isinstance(entry, list):
        return [bookmarks(reader, each) for each in entry]
    return f"{entry.title}: {reader.get_destination_page_number(entry) + 1}"


def with_sorted_keys(jsonl):
    return [json.dumps(json.loads(line), sort_keys=True) for line in jsonl.splitlines()]


def assert_same_but_for_rounding(found, expected):
    decimal = re.compile(r"-?\d+\.\d+")
    for line, old in zip(with_sorted_keys(found), with_sorted_keys(expected), strict=True):
        assert decimal.sub("#", line) == decimal.sub("#", old)
        numbers, old_numbers = (list(map(float, decimal.findall(text))) for text in (line, old))
        assert numbers == pytest.approx(old_numbers, abs=0.02)


@pytest.mark.parametrize("config", PAGES)
def test_pages_look_as_they_did(here, request, config):
    built = mazeprint.build(REFERENCE / f"{config}.yaml", here)
    order_list = order_list_for(mazeprint.load(REFERENCE / f"{config}.yaml"))
    lock = lock_path(order_list.book.document.path)
    assert len(order_list.kept) == len(order_list.orders) or not lock.exists()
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
    facts = REFERENCE / f"{config}.jsonl"
    if request.config.getoption("renew"):
        facts.write_bytes(facts_of(built).encode())
    assert not changed, f"the new pages are in {here}"
    assert_same_but_for_rounding(facts_of(built), facts.read_text("utf-8"))


def test_the_tolerance_passes_other_smoothing_but_not_a_missing_dot():
    with Image.open(REFERENCE / "book-several-gates.png") as image:
        page = np.array(image)
    assert differing_pixels(page, 255 * (page / 255) ** 1.1) == 0
    dotted = page.copy()
    dotted[10:12, 10:12] = 0
    assert differing_pixels(page, dotted) > 4
