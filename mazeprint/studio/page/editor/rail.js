// The column on the right: how the book stands, its difficulty, and its pages.

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { mistakes, warnings } from "../core/problems.js";
import { state } from "../core/state.js";
import { plural } from "../core/words.js";
import { curve } from "./curve.js";
import { openFindings } from "./findings.js";
import { thumbnails } from "./thumbnails.js";

/** @import { Outline } from "../types.js" */

export function rail() {
  const { outline, scores } = state;
  return h(
    "aside.rail",
    { "aria-label": "The whole book" },
    outline && standing(outline),
    outline && outline.mazes > 1 && curve(scores ?? []),
    outline && thumbnails(outline),
  );
}

/** @param {Outline} outline */
function standing({ pages, mazes, pageLimits }) {
  const count = pages.filter(({ printFile }) => printFile === "main").length;
  const printer = state.facts?.printer;
  return h(
    "section.standing",
    { "aria-label": "How the book stands" },
    h("h3", {}, `${plural(mazes, "maze")}, ${plural(count, "page")}`),
    pageLimits && printer && h("p.hint", {}, `${printer} takes ${pageLimits.join(" to ")}`),
    verdict(),
  );
}

function verdict() {
  const [wrong, doubtful] = [mistakes().length, warnings().length];
  const isSurveyed = state.surveyRevision === state.revision;
  const progress = state.surveyProgress;
  /** @param {string} sort @param {string} words */
  const way = (sort, words) =>
    h(`button.verdict.${sort}`, { onclick: openFindings }, icon("alert"), words);
  if (wrong) return way("is-wrong", `${wrong} to put right`);
  if (state.drawing === "stopped" || state.serverTrouble) return h("p.verdict", {}, "Not checked");
  if (!isSurveyed) {
    const words = progress ? `Maze ${progress.done} of ${progress.total}…` : "Checking…";
    return h("p.verdict", {}, h("span.spinner"), words);
  }
  if (doubtful) return way("is-doubtful", `Ready, with ${plural(doubtful, "note")}`);
  return h("p.verdict.is-ready", {}, icon("tick"), "Ready to build");
}
