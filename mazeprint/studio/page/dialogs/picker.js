// Picks one or several from a table of pictures, which can be searched.

import { fileButton } from "../controls/files.js";
import { pictureBox, tileOf, WORDS } from "../controls/tiles.js";
import { h, inputOf } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { closeDialog, dialog, openDialog } from "./dialog.js";

/** @import { Tile } from "../controls/tiles.js" */
/** @import { Control, Value } from "../types.js" */

const TAKE_FILES = ["shapes", "art", "pictures", "fonts"];

/** Whether a table is a kind's own. Such a one takes files and words too. @param {string} table */
function isOfKind(table) {
  return Boolean(state.form?.kinds.some((kind) => kind.tables.includes(table)));
}

/** Returns the tables that a control can pick from, with their titles, if it has several.
 * @param {string} table */
function sortsOf(table) {
  if (table === "shapes") return { shapes: "Outlines", art: "Illustrated", [WORDS]: "Words" };
  return isOfKind(table) ? { [table]: "Pictures", [WORDS]: "Words" } : null;
}

/**
 * @param {Control} control
 * @param {Value[]} before
 * @param {(picked: Value[]) => void} use
 */
export function openPicker(control, before, use, { isSeveral = false } = {}) {
  const picker = new Picker(control, before, use, isSeveral);
  openDialog(() => picker.draw());
}

class Picker {
  /**
   * @param {Control} control
   * @param {Value[]} before
   * @param {(picked: Value[]) => void} use
   * @param {boolean} isSeveral
   */
  constructor(control, before, use, isSeveral) {
    this.control = control;
    this.use = use;
    this.isSeveral = isSeveral;
    this.picked = before.map((value) => tileOf(value, control));
    this.offered = [...this.picked]; // The user's own files and words are in no table.
    this.table = this.picked[0]?.table ?? control.table ?? "";
    this.typed = "";
  }

  draw() {
    const tiles = this.tiles().map((tile, index) => {
      const props = { "aria-pressed": this.has(tile), onclick: () => this.pick(tile) };
      return h("button.tile", { ...props, tabindex: index ? -1 : 0 }, pictureBox(tile), tile.label);
    });
    const nothing = this.table !== WORDS && h("p.help", {}, "Nothing has that name. Try another.");
    const upload = fileButton("Your own file", ({ name }) => this.pickOwn(name));
    const names = this.picked.map(({ label }) => label).join(", ");
    return dialog(
      this.control.label,
      h(
        "div.picker-bar",
        {},
        this.sorts(),
        this.textBox(),
        (TAKE_FILES.includes(this.table) || isOfKind(this.table)) && upload,
      ),
      h(
        "div.tiles",
        { key: this.table, "data-table": this.table, onkeydown: moveAmongTiles },
        tiles.length ? tiles : nothing,
      ),
      this.isSeveral &&
        h(
          "footer",
          {},
          h("p.hint", {}, names || "Pick as many as you like. With none, it is automatic."),
          h("button.primary", { onclick: () => this.finish() }, "Use these"),
        ),
    );
  }

  sorts() {
    const sorts = sortsOf(this.control.table ?? "");
    if (!sorts) return null;
    const buttons = Object.entries(sorts).map(([table, label]) => {
      const onclick = () => {
        this.typed = [table, this.table].includes(WORDS) ? "" : this.typed;
        this.table = table;
        set({});
      };
      return h("button", { "aria-pressed": table === this.table, onclick }, label);
    });
    return h("div.segments", { role: "group", "aria-label": "Sort of shape" }, buttons);
  }

  /** It searches; or for words, it takes them. */
  textBox() {
    const isWords = this.table === WORDS;
    const label = isWords ? "Words for the maze, such as a name" : "Search";
    return h("input", {
      type: isWords ? "text" : "search",
      "aria-label": label,
      placeholder: label,
      autofocus: true,
      value: this.typed,
      oninput: (/** @type {Event} */ event) => {
        this.typed = inputOf(event).value;
        set({});
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const [first] = this.tiles();
        if (event.key !== "Enter" || !first || !this.typed) return;
        event.preventDefault();
        this.pick(first);
      },
    });
  }

  /** @returns {Tile[]} */
  tiles() {
    const own = this.offered.filter(({ table }) => table === this.table);
    const typed = this.typed.trim();
    if (this.table === WORDS) return distinct([...(typed ? [this.tileFor(typed)] : []), ...own]);
    const wanted = typed.toLowerCase().split(/\s+/);
    const listed = state.form?.tables[this.table] ?? [];
    const found = listed.filter(({ words }) => wanted.every((word) => startsAWord(word, words)));
    const byName = found.filter(({ name }) => startsAWord(typed.toLowerCase(), name));
    const unlisted = own.filter((tile) => !typed && !listed.some(({ name }) => name === tile.name));
    return distinct([...unlisted, ...[...byName, ...found].map(({ name }) => this.tileFor(name))]);
  }

  /** @param {string} name */
  tileFor(name) {
    const key = { art: "art", [WORDS]: "text" }[this.table];
    return tileOf(key ? { [key]: name } : name, this.control);
  }

  /** @param {Tile} tile */
  has(tile) {
    return this.picked.some((own) => idOf(own) === idOf(tile));
  }

  /** @param {string} name */
  pickOwn(name) {
    this.typed = "";
    if (!this.has(this.tileFor(name))) this.pick(this.tileFor(name));
  }

  /** @param {Tile} tile */
  pick(tile) {
    const others = this.picked.filter((own) => idOf(own) !== idOf(tile));
    this.picked = this.isSeveral ? (this.has(tile) ? others : [...others, tile]) : [tile];
    this.offered.push(tile);
    if (this.isSeveral) set({});
    else this.finish();
  }

  finish() {
    closeDialog();
    this.use(this.picked.map(({ value }) => value));
  }
}

/** Hundreds of tiles are one stop for Tab, and the arrows move among them.
 * @param {KeyboardEvent} event */
function moveAmongTiles(event) {
  const grid = inputOf(event);
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const tiles = [...grid.querySelectorAll("button")];
  tiles[tiles.findIndex((tile) => tile.matches(":focus")) + step]?.focus();
}

/** "ant" is not in "elephant". @param {string} start @param {string} words */
function startsAWord(start, words) {
  const all = ` ${words.replaceAll("-", " ")}`;
  return [start, start.replace(/(?<=..)s$/, " ")].some((own) =>
    `${all} `.includes(` ${own.replaceAll("-", " ")}`),
  );
}

/** @param {Tile} tile */
function idOf({ table, name }) {
  return `${table} ${name}`;
}

/** @param {Tile[]} tiles */
function distinct(tiles) {
  return [...new Map(tiles.map((tile) => [idOf(tile), tile])).values()];
}
