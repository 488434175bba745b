// The controls for what is picked by its picture: themes, shapes, fonts and the like.

import { h } from "../core/dom.js";
import { icon, iconButton } from "../core/icons.js";
import { state } from "../core/state.js";
import { openPicker } from "../dialogs/picker.js";
import { described, field, fieldset, idOf } from "./field.js";
import { asList, removeItem, updateList } from "./slots.js";
import { pictureBox, tileOf } from "./tiles.js";

/** @import { Slot } from "./slots.js" */
/** @import { Value } from "../types.js" */

/** @param {Slot} slot */
export function picturedField(slot) {
  const { control, value } = slot;
  const shown = value ?? slot.inForce;
  const tile = shown ? tileOf(shown, control) : null;
  const onclick = () =>
    openPicker(control, shown ? [shown] : [], ([picked]) => slot.update(() => picked));
  const button = h(
    "button.picked",
    {
      ...described(slot),
      onclick,
      "aria-label": `${control.label}: ${tile?.label ?? "Automatic"}`,
    },
    tile && pictureBox(tile),
    h("span", {}, tile?.label ?? "Automatic"),
    h("span.hint", {}, "Change"),
  );
  const reset = () => slot.update(() => undefined);
  const isWritten = value !== undefined;
  return field(
    slot,
    h("div.row", {}, button, isWritten && iconButton("close", `Reset: ${control.label}`, reset)),
  );
}

/** @param {Slot} slot A list of such. */
export function picturedListField(slot) {
  const control = { ...(slot.control.item ?? slot.control), label: slot.control.label };
  // An option, such as the theme's own pictures, is what holds while none is picked.
  const [unpicked] = control.options ?? [];
  const items = asList(slot.value).filter((item) => item !== unpicked?.value);
  /** @param {Value[]} picked */
  const use = (picked) =>
    picked.length || !unpicked ? updateList(slot, () => picked) : slot.update(() => unpicked.value);
  const chips = items.map((item, index) => {
    const tile = tileOf(item, control);
    const remove = () =>
      unpicked ? use(items.filter((_, n) => n !== index)) : removeItem(slot, index);
    const label = h("span", {}, tile.label);
    return h(
      "li",
      {},
      pictureBox(tile),
      label,
      iconButton("close", `Remove ${tile.label}`, remove),
    );
  });
  // A section with one maze has no use for a second shape.
  const section =
    state.facts?.inForce.sections[slot.path.match(/^sections\.(\d+)\.\w+$/)?.[1] ?? -1];
  const isSeveral = section?.count !== 1;
  const onclick = () => openPicker(control, items, use, { isSeveral });
  const props = { id: `${idOf(slot)}-pick`, "aria-label": `Pick: ${control.label}`, onclick };
  const pick = h("button", props, icon("plus"), "Pick");
  const hint = (slot.value && unpicked?.label) || "Automatic for now";
  const automatic = !items.length && h("span.hint", {}, hint);
  return fieldset(slot, h("ul.chips", {}, chips), h("div.row", {}, pick, automatic));
}
