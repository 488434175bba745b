// The inputs for one or several of a few words.

import { h, inputOf } from "../core/dom.js";
import { focusOn, state } from "../core/state.js";
import { described, field, fieldset, idOf } from "./field.js";
import { valueInput } from "./inputs.js";
import { asList, asText, fieldSlot, isGroup, keyword } from "./slots.js";

/** @import { Slot } from "./slots.js" */

const OTHER = "(other)";
const RANGE = "(range)";

/** @type {Map<string, string>} By path, where OTHER or RANGE is chosen but nothing is typed yet. */
const begun = new Map();

/** @param {Slot} slot */
export function choiceField(slot) {
  const { isOpen, other = "", unset = "", fields } = slot.control;
  const options = optionsOf(slot);
  if (options.length === 1 && !isOpen && slot.value === undefined) return null; // No choice.
  const listed = options.find(({ value }) => keyword(value) === keyword(slot.value))?.value;
  const written = isGroup(slot.value) && fields ? RANGE : slot.value && (listed ?? OTHER);
  const chosen = begun.get(slot.path) ?? written ?? "";

  /** @param {Event} event */
  function onchange(event) {
    const { value } = inputOf(event);
    begun.delete(slot.path);
    if (value === OTHER || value === RANGE) begun.set(slot.path, value);
    else slot.update(() => value || undefined);
    focusOn(idOf(slot));
  }

  const usual = options.find(({ value }) => value === asText(slot.inForce))?.label ?? slot.inForce;
  const entries = [
    { value: "", label: slot.value === undefined && usual ? `${usual} (auto)` : unset },
    ...options,
    ...(isOpen || chosen === OTHER ? [{ value: OTHER, label: `${other}…` }] : []),
    ...(fields ? [{ value: RANGE, label: "Growing from maze to maze…" }] : []),
  ];
  const list = entries.map(({ value, label }) => h("option", { value }, label));
  return field(
    slot,
    h("select", { ...described(slot), value: chosen, onchange }, list),
    chosen === OTHER && typedValue(slot, written === OTHER),
    chosen === RANGE &&
      h(
        "div.row",
        {},
        fields?.map((end) => rangeEnd(fieldSlot(slot, end))),
      ),
  );
}

/** @param {Slot} slot A list of choices. */
export function ticksField(slot) {
  const options = slot.control.item?.options ?? [];
  const order = options.map(({ value }) => value);
  const ticked = asList(slot.value ?? slot.inForce).map(keyword);

  /** @param {string} word */
  function toggle(word) {
    const later = ticked.findIndex((own) => order.indexOf(own) > order.indexOf(word));
    const words = ticked.includes(word)
      ? ticked.filter((own) => own !== word)
      : ticked.toSpliced(later < 0 ? ticked.length : later, 0, word);
    slot.update(() => (words.length ? words : slot.control.mayBeNone ? "none" : undefined));
  }

  const ticks = options.map(({ value, label }) => {
    const props = { type: "checkbox", checked: ticked.includes(value) };
    return h("label.tick", {}, h("input", { ...props, onchange: () => toggle(value) }), label);
  });
  return fieldset(slot, ticks);
}

/** @param {Slot} slot */
function optionsOf({ path, control }) {
  if (path !== "printer.paper") return control.options ?? [];
  return state.facts?.papers ?? [];
}

/** @param {Slot} slot @param {boolean} isWritten */
function typedValue(slot, isWritten) {
  /** @type {Slot["update"]} */
  function update(change) {
    begun.delete(slot.path);
    slot.update(change);
  }
  const own = { ...slot, value: isWritten ? slot.value : "", update };
  const label = `${slot.control.label}: ${slot.control.other}`;
  return valueInput(own, { id: `other-${slot.path}`, "aria-label": label });
}

/** @param {Slot} end */
function rangeEnd(end) {
  return valueInput(end, { "aria-label": end.control.help, placeholder: end.control.label });
}
