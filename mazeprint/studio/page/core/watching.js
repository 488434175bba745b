// Notices a change made in another editor or tab, and a server that has stopped.

import { ask, refusal } from "./api.js";
import { refresh } from "./preview.js";
import { inTurn, reload, saved } from "./saving.js";
import { bookName, say, set, state } from "./state.js";

const EVERY_MS = 800;

/** How the book's other files were when last looked at. */
let seen = { files: "", stamp: "" };

export async function keepWatching() {
  try {
    await inTurn(bookName ? lookAtBook : lookAtFolder);
    if (state.serverTrouble) {
      set({ serverTrouble: null });
      if (bookName) saved().then(refresh);
    }
  } catch (error) {
    const { status, message } = refusal(error);
    if (status) set({ fileTrouble: message });
  }
  setTimeout(keepWatching, EVERY_MS);
}

async function lookAtFolder() {
  set({ folder: await ask("folder") });
}

async function lookAtBook() {
  const used = state.facts?.otherFiles ?? [];
  const blamed = state.pageMistakes.flatMap(({ file }) => (file && file !== bookName ? file : []));
  const watched = [...new Set([...used, ...blamed])];
  const files = watched.join("\n");
  if (files !== seen.files)
    seen = { files, stamp: blamed.length ? "" : (state.facts?.stamp ?? "") };
  const { version, stamp } = await ask("watch", watched);
  const othersChanged = seen.stamp && stamp !== seen.stamp;
  seen = { files, stamp };
  if (state.unsaved?.text !== undefined) saved(); // It will say if it still cannot be.
  if (version === state.book?.version) {
    if (othersChanged || state.fileTrouble) refresh();
    if (state.fileTrouble) set({ fileTrouble: null });
  } else if (!state.unsaved) {
    if (state.book) say(`${bookName} was changed elsewhere. This is how it is now.`);
    await reload();
  }
}
