// A value that is picked by its picture, and that picture.

import { h } from "../core/dom.js";
import { pictureOf } from "../core/pictures.js";
import { asWords } from "../core/words.js";
import { asText, isGroup, keyword } from "./slots.js";

/** @import { Control, Value } from "../types.js" */
/** @typedef {{value: Value, table: string, name: string, label: string}} Tile */

export const WORDS = "words"; // In place of a table, for a shape that is text.

/** @param {Value} value @param {Control} control @returns {Tile} */
export function tileOf(value, { table = "", options = [] }) {
  if (isGroup(value) && "text" in value) {
    return { value, table: WORDS, name: asText(value.text), label: `“${asText(value.text)}”` };
  }
  const typed = asText(isGroup(value) ? value.art : value);
  const name = typed.includes(".") ? typed : keyword(typed);
  const label = options.find((option) => option.value === name)?.label ?? asWords(name);
  return { value, table: isGroup(value) ? "art" : table, name, label };
}

/** @param {{table: string, name: string}} tile */
export function pictureBox({ table, name }) {
  if (table === WORDS) return h("span.picture.words", { "aria-hidden": true }, "Aa");
  const picture = pictureOf(table, name);
  return h(
    "span.picture",
    { class: picture ? null : "is-coming", "data-table": table, title: picture?.problem },
    picture?.image && h("img", { src: picture.image, alt: "" }),
  );
}
