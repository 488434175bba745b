"""Tells which pages of the user's PDFs were printed as pictures, and why."""

from collections import defaultdict
from itertools import groupby
from typing import Any

from mazeprint.user_pdfs.page import PICTURE_DPI


def pages_as_pictures(report: dict[str, Any]) -> list[str]:
    """Return sentences that say which of the user's PDF pages a report has as pictures, and why."""
    pages = defaultdict[tuple[str, str], set[int]](set)
    for paper in filter(None, [report, report.get("also")]):
        for own in paper["own_pages"]:
            if own["as_picture"]:
                pages[own["file"], own["as_picture"]].add(own["file_page"])
    return [
        f"{file}, page {min(numbers)}: printed as a picture of {PICTURE_DPI} dpi, since it {why}."
        if len(numbers) == 1
        else f"{file}, pages {_as_ranges_text(numbers)}: printed as pictures of {PICTURE_DPI} dpi, "
        f"since each {why}."
        for (file, why), numbers in pages.items()
    ]


def _as_ranges_text(numbers: set[int]) -> str:
    grouped = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in grouped)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
