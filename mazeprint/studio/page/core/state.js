// All that the page shows. Change it with `set`, which draws the page again.

/** @import * as T from "../types.js" */
/** @import { Child } from "./dom.js" */

const address = new URLSearchParams(location.search);

/** The config's file name, or null on the first screen. */
export const bookName = address.get("book");

export const state = {
  /** @type {T.Folder | null} */ folder: null,
  /** @type {T.Form | null} */ form: null,

  // The file.
  /** @type {T.BookFile | null} */ book: null,
  /** @type {{settings?: T.Settings, before?: T.Settings, deleted?: string, text?: string} | null} */ unsaved:
    null,
  /** @type {string[]} Earlier texts, for undo. */ past: [],
  /** @type {string[]} */ future: [],
  /** @type {string | null} Why text from the YAML tab is not saved. */ saveTrouble: null,
  /** @type {string | null} Why the file cannot be read. */ fileTrouble: null,
  /** @type {string | null} */ serverTrouble: null,

  // The pages. Each part is the last good one.
  /** @type {T.Facts | null} */ facts: null,
  /** @type {T.Outline | null} */ outline: null,
  /** @type {T.DrawnPage | null} */ page: null,
  /** @type {number[] | null} */ scores: null,
  /** @type {number[]} */ levelEdges: [],
  /** @type {T.Bookmark} */ bookmark: { maze: 1 },
  /** @type {"drawing" | "shown" | "stopped" | "failed"} */ drawing: "drawing",
  /** @type {T.Progress | null} */ drawingProgress: null,
  /** @type {T.Problem[]} */ pageMistakes: [],
  /** Counts the changes of the book. */ revision: 0,
  outlineRevision: -1,
  surveyRevision: -1,
  /** @type {T.Progress | null} */ surveyProgress: null,
  /** @type {T.Problem[]} */ surveyMistakes: [],
  /** @type {T.Problem[]} */ surveyWarnings: [],

  // What the user has open.
  tab: address.get("tab") ?? "Book",
  /** @type {number | null} */ openSection: 0,
  /** @type {number | null} */ chosenMaze: null,
  isSolved: false,
  isNudging: false,
  isDragging: false,
  /** @type {(() => Child) | null} */ dialog: null,
  /** @type {{text: string, isError: boolean} | null} */ note: null,
};

/** @type {(() => void) | null} */
let draw = null;
/** @type {Promise<void> | null} */
let pending = null;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  set({});
}

/**
 * @param {Partial<typeof state>} changes
 * @returns {Promise<void>} Once they are in the document.
 */
export function set(changes) {
  Object.assign(state, changes);
  pending ??= Promise.resolve().then(() => {
    pending = null;
    draw?.();
  });
  return pending;
}

const NOTE_MS = 9000;

/** @param {string} text */
export function say(text, { isError = false } = {}) {
  const note = { text, isError };
  set({ note });
  if (!isError) setTimeout(() => state.note === note && set({ note: null }), NOTE_MS);
}

/** @param {string} id */
export async function focusOn(id) {
  await set({});
  document.getElementById(id)?.focus();
}

/** What is typed next replaces the field's text. @param {string} id */
export async function typeOver(id) {
  await focusOn(id);
  /** @type {HTMLInputElement | null} */ (document.getElementById(id))?.select();
}
