// The class: names that are pasted or in a file, and what was understood of them.

import { control, slotsOf } from "../controls/control.js";
import { folded, holdsMistake, idOf, notes } from "../controls/field.js";
import { fileButton } from "../controls/files.js";
import { textInput } from "../controls/inputs.js";
import {
  asGroup,
  asList,
  asText,
  itemSlot,
  removeItem,
  slotAt,
  updateList,
} from "../controls/slots.js";
import { JobRunner } from "../core/api.js";
import { h, inputOf } from "../core/dom.js";
import { iconButton } from "../core/icons.js";
import { say, set, state } from "../core/state.js";
import { capitalised, located, plural } from "../core/words.js";
import { forgetPupils } from "./upkeep.js";

/** @import { Slot } from "../controls/slots.js" */
/** @import { Message, Problem, Pupil, Value } from "../types.js" */

const A_FILE = /\.(csv|tsv|txt|xlsx|xlsm|xls|ods)$/i;

const reader = new JobRunner();
let pasted = "";
/** @type {Message["understood"]} */
let understood;
/** @type {Problem[]} */
let problems = [];

/** @param {Slot} names */
export function pupilsPanel(names) {
  const list = withNamesApart(names);
  const items = asList(list.value).map((_, index) => itemSlot(list, index));
  const count = items.length ? (state.facts?.pupils.length ?? 0) : 0;
  function removeAll() {
    names.update(() => undefined);
    forgetPupils(() => true);
  }
  const clear = h("button.link", { onclick: removeAll }, "Remove all");
  return h(
    "div",
    { id: idOf(names), tabindex: -1 },
    h("p.help", {}, "Each pupil gets mazes of their own, under their name."),
    pasteBox(list),
    items.length > 0 && h("div.item-head", {}, h("h3", {}, plural(count, "pupil")), clear),
    notes(names, items.length ? '"Usual" is the difficulty that is set under Mazes.' : ""),
    h(
      "div.items",
      {},
      items.map((item, index) => pupilRow(list, item, index)),
    ),
    items.some(isFile) && fromFiles(),
  );
}

export function hasNamesToAdd() {
  return Boolean(pasted.trim());
}

/** @param {Slot} names @param {string} file */
export function addClassList(names, file) {
  if (!A_FILE.test(file)) say(`${file} is no class list. Use .xlsx or .csv.`, { isError: true });
  else updateList(withNamesApart(names), (old) => (old.includes(file) ? old : [...old, file]));
}

/** `names: Ava, Ben` is two pupils, but as an item of a list it would be one.
 * @param {Slot} names @returns {Slot} */
function withNamesApart(names) {
  /** @param {Value | undefined} value @returns {Value | undefined} */
  const apart = (value) =>
    value && asList((typeof value === "string" && state.book?.namesApart) || value, names.control);
  /** @type {Slot["update"]} */
  const update = (change, field) => names.update((old) => change(apart(old)), field);
  return { ...names, value: apart(names.value), update };
}

/** @param {string} text */
async function read(text) {
  [pasted, understood, problems] = [text, undefined, []];
  reader.cancel();
  set({});
  if (!text.trim()) return;
  const found = await reader.run("names", { text }, (message) => {
    understood = message.understood;
  });
  if (found) problems = found;
  set({});
}

/** @param {Slot} list */
function pasteBox(list) {
  const pupils = understood?.pupils ?? [];
  function add() {
    updateList(list, (old) => [...old, ...pupils.map(asItem)]);
    read("");
    set({ note: null });
  }
  const oninput = (/** @type {Event} */ event) => read(inputOf(event).value);
  const about = { placeholder: "One name on each line", "aria-describedby": "understood" };
  const label = pupils.length ? `Add ${plural(pupils.length, "pupil")}` : "Add";
  return h(
    "div.field",
    {},
    h("label", { for: "pasted" }, "Paste or type the names"),
    h("textarea", { id: "pasted", rows: 5, value: pasted, oninput, spellcheck: "false", ...about }),
    h(
      "div.notes",
      { id: "understood", "aria-live": "polite" },
      pupils.length > 0 && h("p.understood", {}, pupils.map(called).join(" · ")),
      understood?.leftOut.map((line) => h("p.warning", {}, `Left out, ${line}`)),
      understood?.warnings.map((warning) => h("p.warning", {}, capitalised(warning.message))),
      problems.map((problem) => h("p.mistake", {}, capitalised(located(problem)))),
    ),
    h(
      "div.row",
      {},
      h("button.primary", { disabled: !pupils.length, onclick: add }, label),
      fileButton("Use a class list", ({ name }) => addClassList(list, name)),
    ),
  );
}

/** @param {Pupil} pupil @returns {Value} */
function asItem({ name, level, firstName }) {
  const more = {
    ...(level ? { level: String(level) } : {}),
    ...(firstName ? { first_name: firstName } : {}),
  };
  return Object.keys(more).length > 0 ? { name, ...more } : name;
}

/** @param {Slot} item */
function isFile(item) {
  return A_FILE.test(asText(asGroup(item.value, item.control).name));
}

/** @param {Slot} list @param {Slot} item @param {number} index */
function pupilRow(list, item, index) {
  const [name, level] = [slotAt(item, "name"), slotAt(item, "level")];
  const firstName = slotAt(item, "first_name");
  function remove() {
    const isOnlyOne = state.facts?.pupils.filter((own) => own.name === name.value).length === 1;
    removeItem(list, index);
    if (isOnlyOne) forgetPupils((pupil) => pupil === name.value);
  }
  const others = slotsOf(item, [name.path, level.path]).map(control);
  return h(
    "div",
    {},
    h(
      "div.row",
      {},
      textInput(name, { "aria-label": `Pupil ${index + 1}` }),
      levelChoice(level, asText(name.value)),
      iconButton("close", `Remove ${asText(name.value)}`, remove),
    ),
    [item, name, level].map((slot) => notes(slot, "")),
    !isFile(item) && firstName.value !== undefined && control(firstName),
    isFile(item) && folded("Which columns to read", holdsMistake(item.path), others),
  );
}

/** @param {Slot} slot @param {string} pupil */
function levelChoice(slot, pupil) {
  const value = asText(slot.value);
  const levels = new Set(["", ...(slot.control.options ?? []).map((own) => own.value), value]);
  /** @param {Event} event */
  function onchange(event) {
    slot.update(() => inputOf(event).value || undefined);
    const [maze] = state.outline?.pages.find((page) => page.pupil === pupil)?.mazes ?? [];
    if (maze) set({ bookmark: { maze } });
  }
  return h(
    "select.level",
    { id: idOf(slot), "aria-label": `Level of ${pupil}`, value, onchange },
    [...levels].map((level) => h("option", { value: level }, capitalised(level) || "Usual")),
  );
}

function fromFiles() {
  const { classLists = [], pupils = [] } = state.facts ?? {};
  return h(
    "div.notes",
    { role: "group", "aria-label": "What was understood" },
    classLists.map((line) => h("p.help", {}, line)),
    pupils.length > 0 && h("p.understood", {}, pupils.map(called).join(" · ")),
  );
}

/** @param {Pupil} pupil */
function called({ name, level }) {
  return level === null ? name : `${name} (${level})`;
}
