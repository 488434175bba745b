"""Times the studio in Chromium, on the KDP example: python tests/bench/studio.py

Each time runs from the key or the click until the new page is decoded on the screen.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from support import CONFIGS
from support.studio import Studio, launch

WATCH = """() => {
    const before = document.getElementById("page").src;
    let start;
    for (const sort of ["keydown", "click"]) {
        addEventListener(sort, () => { start ??= performance.now(); }, { capture: true });
    }
    window.timed = new Promise((resolve) => new MutationObserver(async (_, observer) => {
        const image = document.getElementById("page");
        if (image.src === before) return;
        observer.disconnect();
        await image.decode();
        resolve((performance.now() - start) / 1000);
    }).observe(document.body, { subtree: true, attributes: true }));
}"""
TIMES, PAUSE_MS = 15, 1500  # The pause lets the survey start again, as it does for a user.


def timed(page, act):
    page.wait_for_timeout(PAUSE_MS)
    page.evaluate(WATCH)
    act()
    return page.evaluate("window.timed")


def report(name, times):
    print(f"{name:34} median {median(times):.2f} s, most {max(times):.2f} s", flush=True)


def wording(page, name, tab, label):
    page.get_by_role("tab", name=tab).click()
    field = page.get_by_label(label, exact=True)
    field.press("End")
    expect(page.locator(".sheet.is-shown")).to_be_visible()
    report(name, [timed(page, lambda: field.press("i")) for _ in range(TIMES)])


def other_mazes(page):
    times, number = [], page.get_by_label("Page number")
    for wanted in range(10, 111, 7):
        number.fill(str(wanted))
        number.press("Enter")
        expect(page.get_by_alt_text(f"Page {wanted}", exact=True)).to_be_visible()
        if (button := page.get_by_role("button", name="Another one")).count():
            times.append(timed(page, button.click))
    report("another maze", times)


def main():
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["MAZEPRINT_CACHE"] = f"{folder}/cache"
        shutil.copy(CONFIGS / "kdp.yaml", folder)
        page = launch(playwright).new_page(viewport={"width": 1440, "height": 900})
        start = time.perf_counter()
        with Studio(folder, "kdp.yaml") as studio:
            page.goto(studio.address)
            for name, sign in ("first page", "#page"), ("all surveyed", ".verdict.is-ready"):
                expect(page.locator(sign)).to_be_visible()
                print(f"cold, from the command to {name}: {time.perf_counter() - start:.1f} s")
            wording(page, "new wording, on the title page", "Book", "Subtitle")
            other_mazes(page)
            wording(page, "new wording, on the cover", "Cover", "Words on the back")


if __name__ == "__main__":
    main()
