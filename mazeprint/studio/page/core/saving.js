// Every change is saved at once, since the file is the one truth. Undo saves an earlier text.

import { ask, refusal } from "./api.js";
import { withLocksIds, withNewIds } from "./ids.js";
import { refresh } from "./preview.js";
import { say, set, state } from "./state.js";

/** @import { BookFile, Settings } from "../types.js" */

const CONFLICT = 409;
const TYPING_MS = 20; // A pause this long saves...
const ONE_STEP_MS = 1500; // ...and one this long starts a new step for undo.
const MOST_STEPS = 200;

/** @type {Promise<void>} Saves go one after another. */
let queue = Promise.resolve();
let timer = 0;
let lastTyped = { field: "", at: 0 };
let startsAStep = false;

/** With the changes that are on their way to the file. */
export function settings() {
  return state.unsaved?.settings ?? state.book?.settings ?? null;
}

/**
 * @param {(old: Settings) => Settings} change
 * @param {string} [field] Names the field, if this is one keystroke of many.
 */
export function changeSettings(change, field) {
  const old = settings();
  if (!old || state.unsaved?.text !== undefined) return;
  const isOutlined = !state.unsaved && state.outlineRevision === state.revision;
  const ids = isOutlined && state.outline?.ids;
  const before = ids ? withLocksIds(old, ids) : old;
  const after = change(before);
  if (after.sections === before.sections && old.sections) {
    keep({ settings: { ...after, sections: old.sections } }, field);
  } else keep({ settings: withNewIds(after, before), ...(ids && { before }) }, field);
}

/** @param {string} text */
export function changeText(text) {
  keep({ text }, "yaml");
}

/** Resolves when all that has been changed is in the file, or has failed to get there. */
export function saved() {
  clearTimeout(timer);
  return inTurn(saveUnsaved);
}

/** @param {"past" | "future"} from */
export function travel(from) {
  saved();
  return inTurn(async () => {
    const [text, left] = [state[from].at(-1), state.book?.text];
    if (text === undefined || left === undefined || state.unsaved) return;
    if (!(await save({ text }))) return;
    const to = from === "past" ? "future" : "past";
    lastTyped = { field: "", at: 0 };
    set({ [from]: state[from].slice(0, -1), [to]: [...state[to], left] });
  });
}

/** Shows the file as it is. Undo would overwrite what was changed elsewhere, so it starts anew. */
export async function reload() {
  try {
    /** @type {BookFile} */
    const book = await ask("book");
    set({ book, unsaved: null, saveTrouble: null, fileTrouble: null, past: [], future: [] });
    lastTyped = { field: "", at: 0 };
    refresh();
  } catch (error) {
    const { status, message } = refusal(error);
    if (status) set({ fileTrouble: message });
  }
}

/** @param {() => Promise<void>} work Runs while no save does. */
export function inTurn(work) {
  queue = queue.then(work, work);
  return queue;
}

/** @param {NonNullable<typeof state.unsaved>} unsaved @param {string} [field] */
function keep(unsaved, field) {
  const at = Date.now();
  startsAStep ||= field !== lastTyped.field || at - lastTyped.at > ONE_STEP_MS;
  lastTyped = { field: field ?? "", at };
  set({ unsaved });
  clearTimeout(timer);
  timer = setTimeout(saved, field ? TYPING_MS : 0);
}

async function saveUnsaved() {
  const [change, before, isNewStep] = [state.unsaved, state.book?.text, startsAStep];
  if (!change || before === undefined) return;
  startsAStep = false;
  if (!(await save(change))) return;
  if (state.unsaved === change) set({ unsaved: null });
  if (state.book?.text === before) startsAStep ||= isNewStep;
  else if (isNewStep || !state.past.length) {
    set({ past: [...state.past, before].slice(-MOST_STEPS), future: [] });
  }
}

/** @param {NonNullable<typeof state.unsaved>} change @returns {Promise<boolean>} */
async function save(change) {
  try {
    const version = state.book?.version;
    set({ book: await ask("save", { version, ...change }), saveTrouble: null });
    if (state.book?.version !== version) refresh();
    return true;
  } catch (error) {
    const { status, message } = refusal(error);
    // Text that was typed is never thrown away.
    if (status && state.unsaved?.text !== undefined) set({ saveTrouble: message });
    else if (status) {
      say(message, { isError: true });
      if (status === CONFLICT) await reload();
      else set({ unsaved: null });
    }
    return false;
  }
}
