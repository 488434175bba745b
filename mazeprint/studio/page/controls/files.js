// Brings a file of the user's into the studio's folder.

import { refusal, upload } from "../core/api.js";
import { h, inputOf } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { say } from "../core/state.js";

/** @import { Child } from "../core/dom.js" */
/** @typedef {Awaited<ReturnType<typeof upload>>} Kept */

/** @param {File} file @param {(kept: Kept) => void} use */
export async function bringIn(file, use) {
  try {
    use(await upload(file));
  } catch (error) {
    say(refusal(error).message, { isError: true });
  }
}

/** @param {Child} label @param {(kept: Kept) => void} use @param {string} [look] A class. */
export function fileButton(label, use, look) {
  /** @param {Event} event */
  function onchange(event) {
    const input = inputOf(event);
    const file = input.files?.[0];
    input.value = ""; // So that the same file can be chosen again.
    if (file) bringIn(file, use);
  }
  const input = h("input.unseen", { type: "file", onchange });
  return h("label.button", { class: look }, !look && icon("upload"), label, input);
}
