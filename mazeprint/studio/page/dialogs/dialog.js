// One dialog at a time. The browser keeps the keyboard inside it, and Escape closes it.

import { h } from "../core/dom.js";
import { iconButton } from "../core/icons.js";
import { set, state } from "../core/state.js";

/** @import { Child } from "../core/dom.js" */

let whenClosed = () => {};

/** @param {() => Child} draw @param {() => void} onClose */
export function openDialog(draw, onClose = () => {}) {
  closeDialog();
  whenClosed = onClose;
  set({ dialog: draw });
}

export function closeDialog() {
  document.querySelector("dialog")?.close(); // This gives the focus back to where it was.
  whenClosed();
  whenClosed = () => {};
  return set({ dialog: null });
}

/** @param {string} title @param {...Child} content */
export function dialog(title, ...content) {
  const props = {
    key: state.dialog,
    "aria-labelledby": "dialog-title",
    onmount: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    oncancel: closeDialog,
  };
  const heading = h("h2", { id: "dialog-title" }, title);
  const head = h("header", {}, heading, iconButton("close", "Close", closeDialog));
  return h("dialog", props, head, content, noteBox());
}

/** Nothing outside an open dialog can be seen well or read out, so it holds the note then. */
export function noteBox() {
  const { note } = state;
  return h(
    "div",
    { role: "status" },
    note &&
      h(
        "div.note",
        { class: note.isError && "is-error" },
        h("p", {}, note.text),
        iconButton("close", "Dismiss", () => set({ note: null })),
      ),
  );
}
