// The tabs on the left, and the controls of the one that is open.

import { control, moreSettings, slotsOf } from "../controls/control.js";
import { notes } from "../controls/field.js";
import { rootSlot, slotAt } from "../controls/slots.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { COVER, COVER_TAB, currentPage, goTo, hasCover } from "../core/preview.js";
import { mistakes, ownerOf, tabOf, YAML_TAB } from "../core/problems.js";
import { settings } from "../core/saving.js";
import { focusOn, set, state } from "../core/state.js";
import { pupilsPanel } from "./pupils.js";
import { sectionsPanel } from "./sections.js";
import { yamlPanel } from "./yaml.js";

/** @import { Slot } from "../controls/slots.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Form, Tab } from "../types.js" */

/** @type {Record<string, (slot: Slot) => Child>} The keys that have more than a plain control. */
const OWN_PANELS = { sections: sectionsPanel, names: pupilsPanel };
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

export function tabList() {
  const names = state.form ? [...state.form.tabs.map(({ name }) => name), YAML_TAB] : [];
  const wrong = mistakes().map((problem) => tabOf(ownerOf(problem)));

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = Reflect.get(STEPS, event.key);
    const next = step && names.at((names.indexOf(state.tab) + step) % names.length);
    if (!next) return;
    event.preventDefault();
    openTab(next);
    focusOn(`tab-${next}`);
  }

  const tabs = names.map((name) => {
    const isOpen = name === state.tab;
    const aria = { role: "tab", "aria-selected": isOpen, "aria-controls": "panel" };
    return h(
      "button",
      { ...aria, id: `tab-${name}`, tabindex: isOpen ? 0 : -1, onclick: () => openTab(name) },
      icon(name),
      name,
      wrong.includes(name) && h("span.badge", { role: "img", "aria-label": "has a mistake" }),
    );
  });
  const aria = { role: "tablist", "aria-label": "Settings", "aria-orientation": "vertical" };
  return h("div.tabs", { ...aria, onkeydown }, tabs);
}

export function panel() {
  const props = { id: "panel", key: state.tab, role: "tabpanel", "aria-label": state.tab };
  return h("section.panel", props, state.form && state.book && content(state.form));
}

/** @param {string} name */
function openTab(name) {
  set({ tab: name });
  if (name === COVER_TAB && hasCover()) goTo(COVER);
  if (name === "Mazes" && currentPage()?.printFile === COVER.printFile) goTo({ maze: 1 });
}

/** @param {Form} form */
function content(form) {
  const tab = form.tabs.find(({ name }) => name === state.tab);
  if (!tab) return yamlPanel();
  if (!settings() || state.saveTrouble) {
    const open = h("button", { onclick: () => openTab(YAML_TAB) }, "Open the YAML tab");
    const why = "The controls come back when the file's text has been put right.";
    return [h("h2", {}, tab.name), h("p.help", {}, why), open];
  }
  const root = rootSlot(form.root);
  const common = tab.common.map((path) => slotAt(root, path));
  const groups = tab.more.map((key) => slotAt(root, key)).filter(isGroupSlot);
  return [
    h("h2", {}, tab.name),
    h(
      "div",
      { inert: state.unsaved?.text !== undefined },
      groups.map((group) => notes(group, "")),
      common.map((slot) => (OWN_PANELS[slot.path] ?? control)(slot)),
      moreSettings(otherSlots(root, tab, form)),
    ),
  ];
}

/** The keys of this tab that no tab shows among its common ones.
 * @param {Slot} root @param {Tab} tab @param {Form} form */
function otherSlots(root, tab, form) {
  const shown = form.tabs.flatMap(({ common }) => common);
  return slotsOf(root, shown)
    .filter(({ path }) => tabOf(path) === tab.name)
    .flatMap((slot) =>
      tab.more.includes(slot.path) && isGroupSlot(slot) ? slotsOf(slot, shown) : [slot],
    );
}

/** @param {Slot} slot */
function isGroupSlot(slot) {
  return slot.control.kind === "group";
}
