// The sections, of which one at a time is open.

import { control, moreSettings, slotsOf } from "../controls/control.js";
import { holdsMistake, idOf, notes } from "../controls/field.js";
import { fileButton } from "../controls/files.js";
import { itemButtons } from "../controls/lists.js";
import { insertPages, NEW_TEXT_PAGE } from "../controls/page_lists.js";
import { asGroup, asList, asText, itemSlot, slotAt, updateList } from "../controls/slots.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { goTo } from "../core/preview.js";
import { focusOn, set, state, typeOver } from "../core/state.js";
import { plural } from "../core/words.js";
import { kindField, kindsOf } from "./kinds.js";
import { keptInOrder } from "./upkeep.js";

/** @import { Slot } from "../controls/slots.js" */
/** @import { Value } from "../types.js" */

const IDLE_IF_DROPPED = ["shape", "grid"];
const SEED_LETTERS = 8;
const MAZES_IN_A_NEW_SECTION = 6;

/** @param {Slot} list */
export function sectionsPanel(list) {
  const count = asList(list.value).length;

  function add() {
    const mazes = state.facts?.pupils.length ? 1 : MAZES_IN_A_NEW_SECTION;
    const seed = crypto.randomUUID().slice(0, SEED_LETTERS);
    updateList(list, (old) => [...old, { count: String(mazes), seed }]);
    follow(count);
    focusOn(`set-sections.${count}.title`);
  }

  /** After the open section. @param {Value} page */
  function insert(page) {
    const index = Math.min((state.openSection ?? count) + 1, count);
    insertPages(list, index, [page]);
    return index;
  }

  function insertText() {
    typeOver(`set-sections.${insert(NEW_TEXT_PAGE)}.insert.0.text`);
  }

  const cards = Array.from({ length: count }, (_, index) => sectionCard(list, index));
  return h(
    "div",
    { id: idOf(list), tabindex: -1 },
    notes(list, ""),
    h("div.sections", {}, cards),
    h(
      "div.row.wraps",
      {},
      h("button", { onclick: add }, icon("plus"), "Add a section"),
      h("button", { onclick: insertText }, icon("plus"), "Insert text"),
      fileButton("Insert a PDF or picture…", ({ name }) => insert({ file: name })),
    ),
  );
}

/** The change that is being saved will draw the page. @param {number} section */
function follow(section) {
  set({ openSection: section, bookmark: { section } });
}

/** @param {Slot} list @param {number} index */
function sectionCard(list, index) {
  const item = itemSlot(list, index);
  const isInsert = "insert" in asGroup(item.value);
  const slot = isInsert ? item : keptInOrder(item);
  const isOpen = state.openSection === index;
  const name =
    asText(asGroup(slot.value).title) || (isInsert ? "Inserted pages" : `Section ${index + 1}`);
  const controls = () =>
    isInsert ? [notes(slot, ""), control(slotAt(slot, "insert"))] : controlsOf(slot, index);

  function toggle() {
    set({ openSection: isOpen ? null : index });
    if (!isOpen) goTo({ section: index });
  }

  const head = h(
    "button.section-head",
    { id: idOf(slot), "aria-expanded": isOpen, onclick: toggle },
    icon("right"),
    h("strong", {}, name),
    h("span.hint", {}, slot.inForce && !isInsert ? plural(slot.inForce.count, "maze") : ""),
    holdsMistake(slot.path) && h("span.badge", { role: "img", "aria-label": "has a mistake" }),
  );
  return h(
    "div.section",
    { role: "group", "aria-label": name },
    head,
    isOpen && h("div.section-body", {}, itemButtons(list, index, name, follow), controls()),
  );
}

/** @param {Slot} section @param {number} index */
function controlsOf(section, index) {
  const kinds = kindsOf(section);
  const own = kinds.flatMap(({ key }) => key || []);
  // What a kind has no use for moves to the other settings, unless it has been set.
  const isIdle = (/** @type {string} */ key) =>
    IDLE_IF_DROPPED.includes(key) &&
    kinds.some(({ drops }) => drops.includes(key)) &&
    !(key in asGroup(section.value));
  const [first = "", ...others] = (state.form?.commonInSection ?? []).filter((key) => !isIdle(key));
  const ofAGroup = slotAt(section, "groups.easy").control.fields ?? [];
  if (ofAGroup.some(({ key }) => own.includes(key)) || asGroup(section.value).groups) {
    own.push("groups");
  }
  const common = [first, ...own, ...others].map((key) => slotAt(section, key));
  const [title, ...rest] = common.map(control);
  const shown = [...common.map(({ path }) => path), `${section.path}.insert`];
  return [
    notes(section, ""),
    title,
    kindField(section),
    state.facts?.questionLists[index]?.map((line) => h("p.understood", {}, line)),
    rest,
    moreSettings(slotsOf(section, shown)),
  ];
}
