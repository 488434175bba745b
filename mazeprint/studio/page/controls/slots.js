// A slot is one place in the settings. It hides the short ways in which that may be written:
// `page: a4` for a group, and `shape: cat` for a list.

import { changeSettings, settings } from "../core/saving.js";
import { state } from "../core/state.js";

/** @import { Control, Settings, Value } from "../types.js" */

/**
 * @typedef {(old: Value | undefined) => Value | undefined} Change Undefined leaves the key out.
 * @typedef {object} Slot
 * @property {string} path Such as "sections.0.count".
 * @property {Control} control
 * @property {Value | undefined} value As it is written.
 * @property {any} inForce What holds, even if nothing is written.
 * @property {(change: Change, field?: string) => void} update
 */

const LAST_KEY = "sections"; // New keys go above it, where a reader of the file looks for them.

/** @param {Control} control @returns {Slot} */
export function rootSlot(control) {
  return {
    path: "",
    control,
    value: settings() ?? {},
    inForce: state.facts?.inForce,
    update: (change, field) =>
      changeSettings((old) => /** @type {Settings} */ (change(old) ?? {}), field),
  };
}

/** @param {Slot} group @param {Control} control One of its fields. @returns {Slot} */
export function fieldSlot(group, control) {
  const { key } = control;
  return {
    path: group.path ? `${group.path}.${key}` : key,
    control,
    value: asGroup(group.value, group.control)[key],
    inForce: group.inForce?.[key],
    update: (change, field) =>
      group.update((old) => {
        const own = asGroup(old, group.control);
        return asWritten(withKey(own, key, change(own[key])), old, group);
      }, field),
  };
}

/** @param {Slot} outer @param {string} path With dots, from there. */
export function slotAt(outer, path) {
  return path.split(".").reduce((slot, key) => {
    const control = slot.control.fields?.find((own) => own.key === key);
    if (!control) throw new Error(`There is no key ${path}.`);
    return fieldSlot(slot, control);
  }, outer);
}

/** @param {Slot} list @param {number} index @returns {Slot} */
export function itemSlot(list, index) {
  const control = list.control.item ?? list.control;
  const blank = control.kind === "group" ? {} : "";
  return {
    path: `${list.path}.${index}`,
    control,
    value: asList(list.value, list.control)[index],
    inForce: list.inForce?.[index],
    update: (change, field) =>
      updateList(list, (items) => items.toSpliced(index, 1, change(items[index]) ?? blank), field),
  };
}

/** @param {Slot} list @param {(items: Value[]) => Value[]} change @param {string} [field] */
export function updateList(list, change, field) {
  list.update((old) => {
    const items = change(asList(old, list.control));
    const isBare =
      !Array.isArray(old) && (old !== undefined || list.control.item?.kind !== "group");
    return items.length > 1 || (items.length && (!isBare || isNone(items[0]))) ? items : items[0];
  }, field);
}

/** @param {Slot} list @param {number} index */
export function removeItem(list, index) {
  const wasSaved = !state.unsaved; // Else the index may not be the file's.
  updateList(list, (old) => old.toSpliced(index, 1));
  if (wasSaved && state.unsaved) state.unsaved.deleted = `${list.path}.${index}`;
}

/** @param {Value | undefined} value @param {Control} [list] @returns {Value[]} */
export function asList(value, list) {
  if (value === undefined || (isNone(value) && list?.mayBeNone !== false)) return [];
  return Array.isArray(value) ? value : [value];
}

/** @param {Value | undefined} value @param {Control} [control] @returns {Settings} */
export function asGroup(value, control) {
  if (isGroup(value)) return value;
  return control?.shorthand && value !== undefined ? { [control.shorthand]: value } : {};
}

/** @param {unknown} value @returns {value is Settings} */
export function isGroup(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {Value | undefined} value */
export function isNone(value) {
  return keyword(value) === "none";
}

/** As the config reads a name: in any case, and with spaces for hyphens. @param {unknown} value */
export function keyword(value) {
  return asText(value)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

/** @param {unknown} value */
export function asText(value) {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

/** @param {Settings} group @param {string} key @param {Value | undefined} value */
function withKey(group, key, value) {
  const entries = Object.entries(group);
  const at = entries.findIndex(([own]) => own === (key in group ? key : LAST_KEY));
  /** @type {[string, Value][]} */
  const entry = value === undefined ? [] : [[key, value]];
  entries.splice(at < 0 ? entries.length : at, key in group ? 1 : 0, ...entry);
  return Object.fromEntries(entries);
}

/** @param {Settings} group @param {Value | undefined} old @param {Slot} slot */
function asWritten(group, old, { control, inForce }) {
  if (!Object.keys(group).length) return undefined;
  // To set only where a ramp ends means that it starts where it did.
  const missing = (control.required ?? []).filter((key) => !(key in group) && old === undefined);
  const known = missing.filter((key) => inForce?.[key]).map((key) => [key, asText(inForce[key])]);
  const whole = { ...Object.fromEntries(known), ...group };
  const [first = "", ...others] = Object.keys(whole);
  return first === control.shorthand && !others.length && !isGroup(old) ? whole[first] : whole;
}
