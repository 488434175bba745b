// The centre of the screen: the page, and the way to the others.

import { h, inputOf } from "../core/dom.js";
import { iconButton } from "../core/icons.js";
import * as preview from "../core/preview.js";
import { mistakes } from "../core/problems.js";
import { state } from "../core/state.js";
import { plural } from "../core/words.js";
import { dialog, openDialog } from "../dialogs/dialog.js";
import { openFindings, problemWithWay } from "./findings.js";
import { mazeBar, mazeButtons } from "./mazes.js";

/** @import { PageName } from "../types.js" */

const PRINT_FILES = { main: "Pages", solutions: "Key", cover: "Cover" };

export function stage() {
  const { page, drawing } = state;
  const sheet =
    page &&
    h(
      "div.sheet",
      { style: `--shape: ${page.shape}`, class: `is-${drawing}` },
      h("img", { id: "page", src: page.image, alt: pageName(page) }),
      mazeButtons(page),
    );
  const enlarge =
    page && iconButton("enlarge", "Enlarge the page", openLarge, { class: "enlarge" });
  return h(
    "main.stage",
    {},
    toolbar(),
    mistakeBanner(),
    h("div.desk", { "aria-busy": drawing === "drawing" }, sheet, activity(), enlarge),
    mazeBar(),
  );
}

/** @param {PageName} page */
export function pageName({ printFile, number }) {
  return printFile === "cover" ? "Cover" : `${printFile === "main" ? "Page" : "Key"} ${number}`;
}

/** @param {number} step */
export function turnPage(step) {
  const next = neighbour(step);
  if (next) preview.turnTo(next);
}

/** @param {number} step */
function neighbour(step) {
  const [pages, current] = [state.outline?.pages ?? [], preview.currentPage()];
  return current && pages[pages.indexOf(current) + step];
}

function openLarge() {
  openDialog(() => {
    const name = state.page ? pageName(state.page) : "";
    return dialog(
      name,
      h("div.large", { tabindex: 0 }, h("img", { src: state.page?.image, alt: name })),
    );
  });
}

function toolbar() {
  const [pages, current] = [state.outline?.pages ?? [], preview.currentPage()];
  const own = pages.filter(({ printFile }) => printFile === current?.printFile);
  const firsts = pages.filter(({ number }) => number === 1);

  /** @param {Event} event */
  function goToNumber(event) {
    const page = own[Math.min(Math.max(1, Number(inputOf(event).value)), own.length) - 1];
    if (page) preview.turnTo(page);
  }

  const printFiles = firsts.map((first) => {
    const props = { "aria-pressed": first.printFile === current?.printFile };
    const label = Reflect.get(PRINT_FILES, first.printFile);
    return h("button", { ...props, onclick: () => preview.turnTo(first) }, label);
  });
  const number = { "aria-label": "Page number", inputmode: "numeric", onchange: goToNumber };
  const solution = h("input.switch", {
    type: "checkbox",
    role: "switch",
    checked: state.isSolved,
    onchange: () => preview.showSolution(!state.isSolved),
  });
  return h(
    "div.toolbar",
    {},
    h("div", {}, firsts.length > 1 && h("div.segments", { role: "group" }, printFiles)),
    h(
      "div.pager",
      { hidden: !current },
      iconButton("left", "Previous page", () => turnPage(-1), { "aria-disabled": !neighbour(-1) }),
      h("input", { ...number, value: String(current?.number ?? "") }),
      h("span.hint", {}, `of ${own.length}`),
      iconButton("right", "Next page", () => turnPage(1), { "aria-disabled": !neighbour(1) }),
    ),
    h("label.beside", {}, "Solution", solution),
  );
}

function mistakeBanner() {
  const [first, ...others] = mistakes();
  if (!first || state.serverTrouble) return null;
  const more = `and ${plural(others.length, "more mistake")}`;
  return h(
    "div.alert",
    { role: "alert" },
    problemWithWay(first),
    others.length > 0 && h("button.link", { onclick: openFindings }, more),
  );
}

/** It fades in late, so that a quick change shows none. */
function activity() {
  const { drawing, drawingProgress: progress, page } = state;
  if (drawing === "stopped") {
    const again = h("button.link", { onclick: preview.refresh }, "Try again");
    return h("div.activity", { key: drawing, role: "status" }, "Stopped.", again);
  }
  if (drawing === "failed") {
    const words = page ? "This is the last good page." : "There is no page to show yet.";
    return h("div.activity", { key: drawing }, words);
  }
  if (drawing !== "drawing" && !state.isNudging) return null;
  const isCounted = progress && progress.total > 1;
  return h(
    "div.activity.is-late",
    { key: "drawing", role: "status" },
    h("span.spinner"),
    isCounted ? `${progress.stage}: ${progress.done} of ${progress.total}` : "Drawing…",
    h("button.link", { onclick: preview.stopDrawing }, "Stop"),
  );
}
