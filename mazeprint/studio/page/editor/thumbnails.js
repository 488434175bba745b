// The pages in small, as they face each other in a book. Only the rows in view are drawn.

import { h, inputOf } from "../core/dom.js";
import { thumbnailOf } from "../core/pictures.js";
import { currentPage, turnTo } from "../core/preview.js";
import { set, state } from "../core/state.js";
import { pageName } from "./stage.js";

/** @import { Outline, PlannedPage } from "../types.js" */

const WIDTH = 84; // Of a page, in pixels.
const TALLEST = 2; // Times its width.
const UNDER_A_PAGE = 28;

let scrolled = 0;
let lastShown = "";

/** @param {Outline} outline */
export function thumbnails({ pages, sheet: [width, height] }) {
  const [rows, current] = [rowsOf(pages), currentPage()];
  const tall = Math.round(WIDTH * Math.min(TALLEST, height / width));
  const pitch = tall + UNDER_A_PAGE;
  const first = Math.max(0, Math.floor(scrolled / pitch) - 1);
  const inView = rows.slice(first, first + Math.ceil(window.innerHeight / pitch) + 1);
  if (current && pageName(current) !== lastShown) {
    lastShown = pageName(current);
    const top = pitch * rows.findIndex((row) => row.includes(current));
    set({}).then(() => bringIntoView(top, pitch));
  }

  /** @param {Event} event */
  function onscroll(event) {
    scrolled = inputOf(event).scrollTop;
    set({});
  }

  const style = `--tall: ${tall}px; height: ${rows.length * pitch}px; padding-top: ${first * pitch}px`;
  const drawn = inView.map((row) =>
    h(
      "div.spread",
      { style: `height: ${pitch}px` },
      row.map((page) => thumbnail(page, current)),
    ),
  );
  const props = { id: "thumbnails", "aria-label": "Pages", onscroll };
  return h("nav.thumbnails", props, h("div", { style }, drawn));
}

/** A book's first page stands alone, on the right. Loose sheets are simply shown in pairs. */
function isBound() {
  return state.outline?.pages[0]?.role !== "puzzles";
}

/** The cover comes first, as it does on a shelf. @param {PlannedPage[]} pages */
function rowsOf(pages) {
  /** @type {PlannedPage[][]} */
  const rows = [];
  for (const page of pages) {
    const startsARow = page.number === 1 || page.number % 2 === (isBound() ? 0 : 1);
    if (page.printFile === "cover") rows.unshift([page]);
    else if (startsARow) rows.push([page]);
    else rows.at(-1)?.push(page);
  }
  return rows;
}

/** @param {PlannedPage} page @param {PlannedPage | undefined} current */
function thumbnail(page, current) {
  const [{ image, isStale }, name] = [thumbnailOf(page), pageName(page)];
  const side =
    page.printFile === "cover" ? "is-cover" : page.number === 1 && isBound() && "is-alone";
  const aria = {
    "aria-label": name,
    title: page.pupil,
    "aria-current": page === current ? "page" : null,
  };
  return h(
    "button.thumbnail",
    { ...aria, class: side, onclick: () => turnTo(page) },
    h("span", {}, image && h("img", { src: image, alt: "", class: isStale && "is-stale" })),
    h("small", {}, page.pupil ?? name.replace("Page ", "")),
  );
}

/** @param {number} top @param {number} height */
function bringIntoView(top, height) {
  const list = document.getElementById("thumbnails");
  if (!list) return;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
}
