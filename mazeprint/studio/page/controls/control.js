// The table of the kinds of control.

import { h } from "../core/dom.js";
import { choiceField, ticksField } from "./choices.js";
import { field, fieldset, folded, holdsMistake, notes } from "./field.js";
import * as inputs from "./inputs.js";
import { listField } from "./lists.js";
import { pageListField } from "./page_lists.js";
import { picturedField, picturedListField } from "./pictured.js";
import { fieldSlot } from "./slots.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Slot } from "./slots.js" */

const MOST_SIDE_BY_SIDE = 2;

/** @type {Record<string, (slot: Slot) => Child>} */
const BY_KIND = {
  number: (slot) => field(slot, inputs.numberInput(slot)),
  length: (slot) => field(slot, inputs.lengthInput(slot)),
  color: (slot) => field(slot, inputs.colorInput(slot)),
  file: (slot) => field(slot, inputs.fileInput(slot)),
  switch: (slot) => inputs.switchField(slot),
  choice: (slot) => choiceField(slot),
  pictured: (slot) => picturedField(slot),
  group: (slot) => groupField(slot),
  list: (slot) => listField(slot),
  pages: (slot) => pageListField(slot),
  "list of choice": (slot) => ticksField(slot),
  "list of pictured": (slot) => picturedListField(slot),
};

/** Any kind that is not in the table is typed as text. @param {Slot} slot @returns {Child} */
export function control(slot) {
  const { kind, item } = slot.control;
  const draw = BY_KIND[`${kind} of ${item?.kind}`] ?? BY_KIND[kind];
  return draw ? draw(slot) : field(slot, inputs.textInput(slot));
}

/** @param {Slot} group @param {string[]} shown Paths that have their controls elsewhere. */
export function slotsOf(group, shown = []) {
  const slots = (group.control.fields ?? []).map((own) => fieldSlot(group, own));
  return slots.filter(({ path }) => !shown.includes(path));
}

/** @param {Slot} group @returns {Child[]} */
export function fieldsOf(group) {
  return slotsOf(group).map(control);
}

/** @param {Slot[]} slots */
export function moreSettings(slots) {
  const isWrong = slots.some(({ path }) => holdsMistake(path));
  return slots.length > 0 && folded("More settings", isWrong, slots.map(control));
}

/** @param {Slot} slot @returns {Child} */
function groupField(slot) {
  const fields = fieldsOf(slot);
  if (fields.length <= MOST_SIDE_BY_SIDE) return fieldset(slot, h("div.pair", {}, fields));
  return folded(slot.control.label, holdsMistake(slot.path), notes(slot), fields);
}
