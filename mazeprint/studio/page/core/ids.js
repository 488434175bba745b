// A locked book's sections and entries get their ids before any of them is changed, so that the
// lock never has to ask which is which.

/** @import { Settings, Value } from "../types.js" */

const ID_LETTERS = 8;

/**
 * @param {Settings} settings
 * @param {Record<string, string>} ids By paths such as "sections.0".
 * @returns {Settings}
 */
export function withLocksIds(settings, ids) {
  return eachItem(settings, (item, path) =>
    "id" in item || !ids[path] ? item : { ...item, id: ids[path] },
  );
}

/**
 * A new id goes to a copy, and to what is added among others that have ids.
 * @param {Settings} after
 * @param {Settings} before
 */
export function withNewIds(after, before) {
  const old = itemsIn(before);
  if (itemsIn(after).length <= old.length) return after;
  const allHaveIds = old.every((item) => "id" in item);
  const seen = new Set();
  return eachItem(after, (item, path) => {
    const own = `${path.replace(/\d+$/, "")} ${item.id}`;
    const isCopy = "id" in item && seen.has(own);
    const isAdded = !("id" in item) && allHaveIds;
    seen.add(own);
    if (!(isCopy || isAdded)) return item;
    return { ...item, id: `mazes-${crypto.randomUUID().slice(0, ID_LETTERS)}` };
  });
}

/** @param {Settings} settings */
function itemsIn(settings) {
  /** @type {Settings[]} */
  const items = [];
  eachItem(settings, (item) => {
    items.push(item);
    return item;
  });
  return items;
}

/**
 * Changes each section that has mazes, and each of its entries.
 * @param {Settings} settings
 * @param {(item: Settings, path: string) => Settings} change
 */
function eachItem(settings, change) {
  return inList(settings, "sections", (section, index) => {
    if ("insert" in section) return section;
    const path = `sections.${index}`;
    return inList(change(section, path), "mazes", (entry, n) =>
      change(entry, `${path}.mazes.${n}`),
    );
  });
}

/**
 * A list of one may be written without its dash.
 * @param {Settings} group
 * @param {string} key
 * @param {(item: Settings, index: number) => Settings} change
 * @returns {Settings}
 */
function inList(group, key, change) {
  /** @param {Value} item @param {number} index */
  const changed = (item, index) =>
    typeof item === "object" && item && !Array.isArray(item) ? change(item, index) : item;
  const list = group[key];
  if (list === undefined) return group;
  return { ...group, [key]: Array.isArray(list) ? list.map(changed) : changed(list, 0) };
}
