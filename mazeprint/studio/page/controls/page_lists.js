// The control for `front`, `back` and `insert`: ready-made pages and the user's own, in order.

import { h, inputOf } from "../core/dom.js";
import { goTo } from "../core/preview.js";
import { set, typeOver } from "../core/state.js";
import { control, slotsOf } from "./control.js";
import { fieldset, idOf, notes } from "./field.js";
import { fileButton } from "./files.js";
import { itemButtons } from "./lists.js";
import { asGroup, asList, asText, isGroup, itemSlot, keyword, updateList } from "./slots.js";

/** @import { Slot } from "./slots.js" */
/** @import { Value } from "../types.js" */

const OWN_TEXT = "(text)";

/** An empty page is a mistake, so a new one has words to type over. */
export const NEW_TEXT_PAGE = { text: "Your text" };

/** @param {Slot} slot */
export function pageListField(slot) {
  const list = withUsualPages(slot);
  const rows = asList(list.value).map((_, index) => pageRow(list, index));

  /** @param {Event} event */
  function onchange(event) {
    const { value } = inputOf(event);
    inputOf(event).value = "";
    if (!value) return;
    addPage(slot, value === OWN_TEXT ? NEW_TEXT_PAGE : value);
    if (value === OWN_TEXT) typeOver(`set-${slot.path}.${rows.length}.text`);
  }

  const taken = asList(list.value).map(keyword);
  const entries = [
    { value: "", label: "Add a page…" },
    { value: OWN_TEXT, label: "Your own text" },
    ...(slot.control.options ?? []).filter(
      ({ value }) => value === "blank" || !taken.includes(value),
    ),
  ];
  const options = entries.map(({ value, label }) => h("option", { value }, label));
  const menu = h("select", { "aria-label": `Add to: ${slot.control.label}`, onchange }, options);
  const file = fileButton("PDF or picture…", ({ name }) => addPage(slot, { file: name }));
  return fieldset(slot, h("div.items.pages", {}, rows), h("div.row.wraps", {}, menu, file));
}

/** At the end; but a ready-made one goes before any that usually follow it.
 * @param {Slot} slot @param {Value} page */
export function addPage(slot, page) {
  const list = withUsualPages(slot);
  const order = (slot.control.options ?? []).map(({ value }) => value);
  const [pages, rank] = [asList(list.value), order.indexOf(keyword(page))];
  const later = rank < 0 ? -1 : pages.findIndex((own) => order.indexOf(keyword(own)) > rank);
  const index = later < 0 ? pages.length : later;
  updateList(list, (old) => old.toSpliced(index, 0, page));
  set({ bookmark: { entry: `${slot.path}.${index}` } });
}

/** As a section of their own, which opens.
 * @param {Slot} sections @param {number} index @param {Value} pages */
export function insertPages(sections, index, pages) {
  updateList(sections, (old) => old.toSpliced(index, 0, { insert: pages }));
  set({ openSection: index, bookmark: { section: index } });
}

/** While nothing is written, changes start from the template's pages.
 * @param {Slot} slot @returns {Slot} */
function withUsualPages(slot) {
  const usual = asList(slot.inForce).map((page) =>
    isGroup(page) ? Object.fromEntries(Object.entries(page).filter(([, own]) => own)) : page,
  );
  return {
    ...slot,
    value: slot.value ?? usual,
    update: (change, field) => slot.update((old) => change(old ?? usual) ?? "none", field),
  };
}

/** @param {Slot} list @param {number} index */
function pageRow(list, index) {
  const item = itemSlot(list, index);
  const slot = { ...item, control: { ...item.control, shorthand: "file" } };
  const readyMade = list.control.options?.find(({ value }) => value === keyword(slot.value));
  const { title, text, file } = asGroup(slot.value, slot.control);
  const name = readyMade?.label ?? (asText(title) || asText(file) || "Your own page");
  const follow = (/** @type {number} */ to) => set({ bookmark: { entry: `${list.path}.${to}` } });
  const show = h("button.link", { onclick: () => goTo({ entry: slot.path }) }, name);
  const idle = file && !text ? "text" : text && !file ? "file" : "";
  const fields = slotsOf(slot).filter(({ control: { key } }) => key !== idle);
  return h(
    "div.item",
    {
      id: idOf(slot),
      tabindex: -1,
      role: "group",
      "aria-label": name,
      oninput: () => follow(index),
    },
    h("div.item-head", {}, show, itemButtons(list, index, name, follow)),
    notes(slot, ""),
    !readyMade && fields.map(control),
  );
}
