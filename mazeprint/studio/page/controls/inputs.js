// The inputs for single values that are typed or ticked.

import { h, inputOf } from "../core/dom.js";
import { iconButton } from "../core/icons.js";
import { described, notes } from "./field.js";
import { fileButton } from "./files.js";
import { asText, keyword } from "./slots.js";

/** @import { Slot } from "./slots.js" */

const MM_A_POINT = 25.4 / 72;
const THIN_POINTS = 20;
const UNKNOWN_COLOR = "#e2ddd4";

let emptied = ""; // The path of the field that is being typed in, if it is empty.

/** Words show on the page as they are typed. @param {Slot} slot @param {object} props */
export function textInput(slot, props = {}) {
  const isProse = slot.control.kind === "prose" || asText(slot.value).includes("\n");
  /** @param {Event} event */
  function oninput(event) {
    const { value } = inputOf(event);
    emptied = value ? "" : slot.path;
    slot.update(() => value, slot.path);
  }
  // The key goes only now, so that it keeps its place and its comment while it is typed anew.
  function onblur() {
    if (emptied === slot.path) slot.update(() => undefined, slot.path);
    emptied = "";
  }
  const own = {
    ...described(slot),
    value: asText(slot.value),
    placeholder: usual(slot),
    oninput,
    onblur,
  };
  return isProse ? h("textarea", { ...own, rows: 5, ...props }) : h("input", { ...own, ...props });
}

/** Half a number or a length means something else, so this waits for Enter or for the user to
 * leave it. @param {Slot} slot @param {object} props */
export function valueInput(slot, props = {}) {
  return h("input", {
    ...described(slot),
    value: asText(slot.value),
    placeholder: usual(slot),
    onchange: (/** @type {Event} */ event) =>
      slot.update(() => inputOf(event).value.trim() || undefined),
    ...props,
  });
}

/** @param {Slot} slot */
export function numberInput(slot) {
  const { least, most, isWhole } = slot.control;
  // A browser would show nothing for "50%", or for a mistake that was typed in the file.
  if (Number.isNaN(Number(asText(slot.value)))) return valueInput(slot);
  return valueInput(slot, { type: "number", min: least, max: most, step: isWhole ? 1 : "any" });
}

/** @param {Slot} slot */
export function lengthInput(slot) {
  const points = Number(slot.inForce);
  const isOfType = points < THIN_POINTS && !slot.path.endsWith("corridor");
  const length = isOfType ? `${+points.toFixed(1)}pt` : `${+(points * MM_A_POINT).toFixed(1)}mm`;
  return valueInput(slot, { placeholder: points ? length : "With a unit, such as 8mm" });
}

/** @param {Slot} slot */
export function colorInput(slot) {
  /** @type {number[] | undefined} */
  const shares = slot.inForce;
  const digits = shares?.map((share) => (256 + Math.round(255 * share)).toString(16).slice(1));
  const written = asText(slot.value);
  const swatch = h("input", {
    type: "color",
    "aria-label": `Pick: ${slot.control.label}`,
    value: /^#[\da-f]{6}$/.test(written) ? written : digits ? `#${digits.join("")}` : UNKNOWN_COLOR,
    oninput: (/** @type {Event} */ event) => slot.update(() => inputOf(event).value, slot.path),
  });
  return h("div.row", {}, swatch, valueInput(slot, { placeholder: "Automatic" }));
}

/** @param {Slot} slot @param {object} props */
export function fileInput(slot, props = {}) {
  return h(
    "div.row",
    {},
    valueInput(slot, { placeholder: "No file", ...props }),
    fileButton("Choose…", ({ name }) => slot.update(() => name)),
    slot.value && iconButton("close", "Use no file", () => slot.update(() => undefined)),
  );
}

/** @param {Slot} slot */
export function switchField(slot) {
  const input = h("input.switch", {
    ...described(slot),
    type: "checkbox",
    role: "switch",
    checked: ["true", "yes", "on"].includes(keyword(slot.value ?? slot.inForce)),
    onchange: (/** @type {Event} */ event) => slot.update(() => String(inputOf(event).checked)),
  });
  const label = h("label.beside", {}, slot.control.label, input);
  return h("div.field", { key: slot.path }, label, notes(slot));
}

/** What holds while the key is left out. @param {Slot} slot */
function usual({ value, inForce }) {
  return value === undefined && typeof inForce !== "object" && inForce ? String(inForce) : "";
}
