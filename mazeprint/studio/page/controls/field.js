// What stands around any control: its label, its help, and what is wrong with it.

import { h } from "../core/dom.js";
import { bringUp } from "../core/preview.js";
import { besideControl, isWithin, mistakes, ownerOf, warnings } from "../core/problems.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Slot } from "./slots.js" */

/** @param {Slot} slot */
export function idOf(slot) {
  return `set-${slot.path}`;
}

/** The attributes that tie an input to its label and its notes. @param {Slot} slot */
export function described(slot) {
  const isWrong = mistakes().some((problem) => ownerOf(problem) === slot.path);
  return { id: idOf(slot), "aria-describedby": `about-${slot.path}`, "aria-invalid": isWrong };
}

/** @param {Slot} slot @param {...Child} input */
export function field(slot, ...input) {
  const label = h("label", { for: idOf(slot) }, slot.control.label);
  const oninput = () => slot.control.shows && bringUp(slot.control.shows);
  return h("div.field", { key: slot.path, oninput }, label, input, notes(slot));
}

/** For several inputs under one label. @param {Slot} slot @param {...Child} inputs */
export function fieldset(slot, ...inputs) {
  const props = { key: slot.path, id: idOf(slot), tabindex: -1 };
  const about = { "aria-describedby": `about-${slot.path}` };
  const legend = h("legend", {}, slot.control.label);
  return h("fieldset.field", { ...props, ...about }, legend, h("div", {}, inputs), notes(slot));
}

/** @param {Slot} slot */
export function notes(slot, help = slot.control.help) {
  /** @param {import("../types.js").Problem[]} problems */
  const own = (problems) => problems.filter((problem) => ownerOf(problem) === slot.path);
  return h(
    "div.notes",
    { id: `about-${slot.path}` },
    help && h("p.help", {}, help),
    own(mistakes()).map((problem) => h("p.mistake", { onmount: reveal }, besideControl(problem))),
    own(warnings()).map((problem) => h("p.warning", {}, besideControl(problem))),
  );
}

/** A mistake that was just typed must not appear below the fold. @param {Element} note */
function reveal(note) {
  if (note.closest(".field:focus-within")) note.scrollIntoView({ block: "nearest" });
}

/** @param {string} path */
export function holdsMistake(path) {
  return mistakes().some((problem) => isWithin(ownerOf(problem), path));
}

/**
 * Its controls are folded away, unless one of them has a mistake.
 * @param {string} label
 * @param {boolean} isOpen
 * @param {...Child} controls
 */
export function folded(label, isOpen, ...controls) {
  const summary = h("summary", {}, label);
  return h("details.fold", { key: label, open: isOpen }, summary, h("div", {}, controls));
}
