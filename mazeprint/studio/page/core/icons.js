// Line icons, on a grid of 24.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const PATHS = {
  Book: "M5 19V6a2 2 0 0 1 2-2h12v13H7a2 2 0 0 0 0 4h12M9 8h6",
  Mazes: "M9 4h11v16M15 20H4V4M4 9h11v6M9 14v6",
  Look: "M12 3c3 4 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7 12 3zM9.5 15a2.5 2.5 0 0 0 2.5 2.5",
  Pupils:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20a6 6 0 0 1 12 0M16 5.5a3 3 0 0 1 0 5M18 15a6 6 0 0 1 3 5",
  Print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  Cover: "M3 5h18v14H3zM11 5v14M14.5 9.5h3M14.5 13h3",
  YAML: "M8 8l-4 4 4 4M16 8l4 4-4 4M13.5 6l-3 12",
  undo: "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  locked: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  unlocked: "M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 0 1 6.8-1",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  up: "M12 19V5M6.5 10.5L12 5l5.5 5.5",
  down: "M12 5v14M6.5 13.5L12 19l5.5-5.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  again: "M19 12a7 7 0 1 1-2.3-5.2L19 9M19 4v5h-5",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  alert: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V13M12 16.4v.1",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14",
};

/** A tab that has no icon of its own gets the book's. @param {string} name */
export function icon(name) {
  const d = Reflect.get(PATHS, name) ?? PATHS.Book;
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} props
 * @returns {Child}
 */
export function iconButton(name, label, onclick, props = {}) {
  return h("button.bare", { "aria-label": label, title: label, onclick, ...props }, icon(name));
}
