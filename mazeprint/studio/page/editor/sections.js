// The sections, of which one at a time is open.

import { control, moreSettings, slotsOf } from "../controls/control.js";
import { holdsMistake, idOf, notes } from "../controls/field.js";
import { itemButtons } from "../controls/lists.js";
import { asGroup, asList, asText, itemSlot, slotAt, updateList } from "../controls/slots.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { goTo } from "../core/preview.js";
import { focusOn, set, state } from "../core/state.js";
import { plural } from "../core/words.js";

/** @import { Slot } from "../controls/slots.js" */
/** @import { Settings, Value } from "../types.js" */

const MAZES_IN_A_NEW_SECTION = 6;

/** @param {Slot} list */
export function sectionsPanel(list) {
  const count = asList(list.value).length;

  function add() {
    const mazes = state.facts?.pupils.length ? 1 : MAZES_IN_A_NEW_SECTION;
    updateList(list, (old) => [...old, { count: String(mazes) }]);
    follow(count);
    focusOn(`set-sections.${count}.title`);
  }

  const cards = Array.from({ length: count }, (_, index) => sectionCard(list, index));
  return h(
    "div",
    { id: idOf(list), tabindex: -1 },
    notes(list, ""),
    h("div.sections", {}, cards),
    h("button", { onclick: add }, icon("plus"), "Add a section"),
  );
}

/** The change that is being saved will draw the page. @param {number} section */
function follow(section) {
  set({ openSection: section, bookmark: { section } });
}

/** @param {Slot} list @param {number} index */
function sectionCard(list, index) {
  const slot = dropsNudgesOfLostMazes(itemSlot(list, index));
  const isOpen = state.openSection === index;
  const name = asText(asGroup(slot.value).title) || `Section ${index + 1}`;

  function toggle() {
    set({ openSection: isOpen ? null : index });
    if (!isOpen) goTo({ section: index });
  }

  const head = h(
    "button.section-head",
    { id: idOf(slot), "aria-expanded": isOpen, onclick: toggle },
    icon("right"),
    h("strong", {}, name),
    h("span.hint", {}, slot.inForce ? plural(slot.inForce.count, "maze") : ""),
    holdsMistake(slot.path) && h("span.badge", { role: "img", "aria-label": "has a mistake" }),
  );
  return h(
    "div.section",
    { role: "group", "aria-label": name },
    head,
    isOpen && h("div.section-body", {}, itemButtons(list, index, name, follow), controlsOf(slot)),
  );
}

/** @param {Slot} section */
function controlsOf(section) {
  const common = (state.form?.commonInSection ?? []).map((key) => slotAt(section, key));
  const shown = common.map(({ path }) => path);
  return [notes(section, ""), common.map(control), moreSettings(slotsOf(section, shown))];
}

/** When a section is shortened, what was asked of its last mazes goes with them.
 * @param {Slot} slot @returns {Slot} */
function dropsNudgesOfLostMazes(slot) {
  /** @param {Settings} section @param {string} key @param {(item: Value) => unknown} placeOf */
  function prune(section, key, placeOf) {
    const items = asList(section[key]);
    const kept = items.filter((item) => !(Number(placeOf(item)) > Number(section.count)));
    if (kept.length === items.length) return;
    if (kept.length) section[key] = kept;
    else delete section[key];
  }
  /** @type {Slot["update"]} */
  const update = (change, field) =>
    slot.update((old) => {
      const section = { ...asGroup(change(old)) };
      if (section.count !== asGroup(old).count && Number(section.count) > 0) {
        prune(section, "reroll", (place) => place);
        prune(section, "nudge", (nudge) => asGroup(nudge).maze);
      }
      return section;
    }, field);
  return { ...slot, update };
}
