// The controls for a list whose items are typed, or are groups of settings.

import { h } from "../core/dom.js";
import { icon, iconButton } from "../core/icons.js";
import { focusOn } from "../core/state.js";
import { capitalised } from "../core/words.js";
import { fieldsOf } from "./control.js";
import { field, fieldset, idOf, notes } from "./field.js";
import { fileButton } from "./files.js";
import { fileInput, textInput, valueInput } from "./inputs.js";
import { asList, isNone, itemSlot, removeItem, updateList } from "./slots.js";

/** @import { Slot } from "./slots.js" */

const ROW_INPUTS = { text: textInput, file: fileInput };
const NEVER_EMPTY = ["sections", "insert"];

/** @param {Slot} slot */
export function listField(slot) {
  const { item, noun, mayBeCount } = slot.control;
  const isCount = slot.value === undefined || /^\d+$/.test(String(slot.value));
  if (mayBeCount && isCount) return countField(slot);
  const isOfGroups = item?.kind === "group";
  const items = asList(slot.value, slot.control).map((_, index) => itemSlot(slot, index));
  const rows = items.map((own, index) => (isOfGroups ? card : row)(slot, own, index));
  const add = () => {
    updateList(slot, (old) => [...old, isOfGroups ? {} : ""]);
    focusOn(idOf(itemSlot(slot, items.length)));
  };
  const adding =
    item?.kind === "file"
      ? fileButton(`Add ${noun}…`, ({ name }) => updateList(slot, (old) => [...old, name]))
      : h("button", { onclick: add }, icon("plus"), `Add ${noun}`);
  return fieldset(slot, h("div.items", {}, rows), h("div.row", {}, adding, noneTick(slot)));
}

/**
 * @param {Slot} list
 * @param {number} index
 * @param {string} name What the item is called.
 * @param {(index: number) => void} follow Gets the place of the item that the user now works on.
 */
export function itemButtons(list, index, name, follow = () => {}) {
  const count = asList(list.value).length;
  /** @param {number} to @param {string} button */
  function move(to, button) {
    updateList(list, (old) => old.toSpliced(index, 1).toSpliced(to, 0, old[index] ?? {}));
    follow(to);
    const isAtEnd = to === (button === "up" ? 0 : count - 1);
    focusOn(`${isAtEnd ? "copy" : button}-${list.path}.${to}`);
  }
  function copy() {
    updateList(list, (old) => old.toSpliced(index + 1, 0, old[index] ?? {}));
    follow(index + 1);
  }
  function remove() {
    removeItem(list, index);
    follow(Math.max(0, index - 1));
    focusOn(idOf(list));
  }
  /** @param {string} button @param {boolean} disabled */
  const props = (button, disabled) => ({ id: `${button}-${list.path}.${index}`, disabled });
  const isLast = index === count - 1;
  return h(
    "div.item-buttons",
    {},
    iconButton("up", `Move ${name} up`, () => move(index - 1, "up"), props("up", !index)),
    iconButton("down", `Move ${name} down`, () => move(index + 1, "down"), props("down", isLast)),
    iconButton("copy", `Copy ${name}`, copy, props("copy", false)),
    iconButton(
      "bin",
      `Delete ${name}`,
      remove,
      props("bin", count < 2 && NEVER_EMPTY.includes(list.control.key)),
    ),
  );
}

/** Such as "Badge 2". @param {Slot} list @param {number} index */
function nameOf(list, index) {
  return `${capitalised(list.control.noun?.replace(/^an? /, "") ?? "")} ${index + 1}`;
}

/** @param {Slot} list @param {Slot} item @param {number} index */
function row(list, item, index) {
  /** @type {typeof valueInput} */
  const input = Reflect.get(ROW_INPUTS, item.control.kind) ?? valueInput;
  const remove = () => removeItem(list, index);
  const name = nameOf(list, index);
  return h(
    "div.row",
    {},
    input(item, { "aria-label": name }),
    iconButton("bin", `Delete ${name}`, remove),
  );
}

/** @param {Slot} list @param {Slot} item @param {number} index */
function card(list, item, index) {
  const name = nameOf(list, index);
  return h(
    "div.item",
    { id: idOf(item), tabindex: -1, role: "group", "aria-label": name },
    h("div.item-head", {}, h("strong", {}, name), itemButtons(list, index, name)),
    notes(item, ""),
    fieldsOf(item),
  );
}

/** Gates are mostly just counted. @param {Slot} slot */
function countField(slot) {
  const count = Number(slot.value ?? slot.inForce?.length ?? 1);
  const list = () => slot.update(() => Array.from({ length: Math.min(count, 26) }, () => ({})));
  const input = valueInput(slot, { type: "number", min: 1, placeholder: count });
  return field(slot, h("div.row", {}, input, h("button", { onclick: list }, "Place each")));
}

/** Where a template or a theme would fill the list in. @param {Slot} slot */
function noneTick(slot) {
  const checked = isNone(slot.value);
  const isFilledIn = slot.value === undefined && slot.inForce?.length > 0;
  if (!slot.control.mayBeNone || !(checked || isFilledIn)) return null;
  const onchange = () => slot.update(() => (checked ? undefined : "none"));
  return h("label.tick", {}, h("input", { type: "checkbox", checked, onchange }), "None at all");
}
