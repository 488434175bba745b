// The difficulty curve: each maze's score, in the order of the book.

import { h, inputOf } from "../core/dom.js";
import { goTo } from "../core/preview.js";
import { state } from "../core/state.js";

const WIDTH = 176;
const HEIGHT = 64;
const EDGE = 5;
const STEP = 20; // Points of score, to which the curve's height is rounded up.
const MOST_DOTS = 40;

/** @param {number[]} scores */
export function curve(scores) {
  const [low, high] = [Math.min(...scores), Math.max(...scores)].map(Math.round);
  const top = STEP * Math.max(2, Math.ceil(Math.max(0, ...scores) / STEP));
  const pitch = (WIDTH - 2 * EDGE) / Math.max(1, scores.length - 1);
  /** @param {number} score */
  const y = (score) => HEIGHT - EDGE - (score / top) * (HEIGHT - 2 * EDGE);
  const points = scores.map((score, index) => ({ cx: EDGE + index * pitch, cy: y(score) }));
  const onPage = state.page?.mazes.flatMap(({ number }) => points[number - 1] ?? []) ?? [];
  const levels = [0, ...state.levelEdges.filter((edge) => edge > 0 && edge <= top)].map(y);

  /** @param {MouseEvent} event */
  function onclick(event) {
    const box = inputOf(event).getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * WIDTH;
    goTo({ maze: 1 + Math.max(0, Math.round((x - EDGE) / pitch)) });
  }

  const range = scores.length ? [...new Set([low, high])].join(" to ") : "";
  const label = range ? `Difficulty curve: scores of ${range}` : "Difficulty is being measured";
  return h(
    "section.curve",
    {},
    h("h3", {}, "Difficulty", h("span.hint", {}, range)),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick },
      levels.map((y1) => h("line", { x1: 0, x2: WIDTH, y1, y2: y1 })),
      h("polyline", { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
      points.length <= MOST_DOTS && points.map((point) => h("circle", { ...point, r: 1.6 })),
      onPage.map((point) => h("circle.is-shown", { ...point, r: 3.5 })),
    ),
  );
}
