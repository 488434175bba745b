// Shows what was made of a dropped file, and asks what it is for.

import { addPage, insertPages } from "../controls/page_lists.js";
import { asGroup, asList, itemSlot, rootSlot, slotAt } from "../controls/slots.js";
import { pictureBox } from "../controls/tiles.js";
import { h } from "../core/dom.js";
import { pictureOf } from "../core/pictures.js";
import { COVER, COVER_TAB, currentPage, hasCover } from "../core/preview.js";
import { settings } from "../core/saving.js";
import { say, set, state } from "../core/state.js";
import { giveKind } from "../editor/kinds.js";
import { addClassList } from "../editor/pupils.js";
import { closeDialog, dialog, openDialog } from "./dialog.js";

/** @import { Kept } from "../controls/files.js" */
/** @import { Slot } from "../controls/slots.js" */
/** @typedef {{label: string, table: string, apply: () => void}} Use */

/** @param {Kept} file */
export function useDropped({ name, sort }) {
  if (!state.form || !settings()) {
    say(`${name} is in the folder. Put the file's text right, and drop it again to use it.`);
    return;
  }
  const root = rootSlot(state.form.root);
  if (sort === "list") {
    addClassList(slotAt(root, "names"), name);
    set({ tab: "Pupils" });
    return;
  }
  if (sort === "lock") {
    slotAt(root, "avoid").update((old) => [...asList(old), name]);
    say(`No maze of ${name} will come again in this book.`);
    set({ tab: "Book" });
    return;
  }
  if (sort === "pdf") {
    const buttons = placesForPages(root, name).map(({ label, apply }) => {
      const onclick = () => {
        closeDialog();
        apply();
      };
      return h("button", { onclick }, label);
    });
    openDialog(() => dialog(`Where do the pages of ${name} go?`, h("footer", {}, buttons)));
    return;
  }
  const uses = sort === "font" ? usesOfFont(root, name) : usesOfPicture(root, name);
  openDialog(() =>
    dialog(
      `What is ${name} for?`,
      h(
        "div.tiles.uses",
        {},
        uses.map((use) => choice(use, name)),
      ),
      h(
        "div.notes",
        {},
        problemsOf(uses, name).map((text) => h("p.warning", {}, text)),
      ),
    ),
  );
}

/** The one that is on the screen or open, unless that is an insert. @param {Slot} root */
function sectionInHand(root) {
  const sections = asList(slotAt(root, "sections").value);
  const hasMazes = (/** @type {number} */ n) => !("insert" in asGroup(sections[n]));
  return [currentPage()?.section ?? state.openSection ?? 0, ...sections.keys()].find(hasMazes) ?? 0;
}

/** @param {Slot} root @param {string} key @param {string} file */
function addToPages(root, key, file) {
  addPage(slotAt(root, key), { file });
  set({ tab: "Book" });
}

/** @param {Slot} root @param {string} name */
function placesForPages(root, name) {
  const index = sectionInHand(root) + 1;
  function insert() {
    insertPages(slotAt(root, "sections"), index, name);
    set({ tab: "Mazes" });
  }
  return [
    { label: "At the front", apply: () => addToPages(root, "front", name) },
    { label: `After section ${index}`, apply: insert },
    { label: "At the back", apply: () => addToPages(root, "back", name) },
  ];
}

/** @param {Slot} root @param {string} name @returns {Use[]} */
function usesOfFont(root, name) {
  /** @param {string} label @param {string} path @param {import("../controls/slots.js").Change} change */
  const use = (label, path, change) => {
    const apply = () => {
      slotAt(root, path).update(change);
      set({ tab: "Look" });
    };
    return { label, table: "fonts", apply };
  };
  return [
    use("The headings", "style.heading_font", () => name),
    use("All other text", "style.body_font", () => name),
    use("Letters that the other fonts lack", "style.fonts", (old) => [...asList(old), name]),
  ];
}

/** @param {Slot} root @param {string} name @returns {Use[]} */
function usesOfPicture(root, name) {
  const index = sectionInHand(root);
  const section = itemSlot(slotAt(root, "sections"), index);
  /** @param {string} key @param {import("../controls/slots.js").Change} change */
  const inSection = (key, change) => () => {
    slotAt(section, key).update(change);
    set({ tab: "Mazes", openSection: index, bookmark: { section: index } });
  };
  /** @param {string} gate */
  const atGate = (gate) =>
    inSection("pictures", (old) => {
      const pairs = asList(old).map((pair) => ({ ...asGroup(pair), [gate]: name }));
      return pairs.length > 1 ? pairs : (pairs[0] ?? { [gate]: name });
    });
  function onCover() {
    slotAt(root, "cover.image").update(() => name);
    set({ tab: COVER_TAB, bookmark: COVER });
  }
  /** @param {import("../types.js").MazeKind} kind */
  const asKind = (kind) => ({
    label: kind.fromPicture,
    table: kind.tables[0] ?? `${kind.key} of`,
    apply() {
      giveKind(section, kind, name);
      set({ tab: "Mazes", openSection: index, bookmark: { section: index } });
    },
  });
  return [
    {
      label: "A maze through it",
      table: "maze through",
      apply: inSection("shape", () => ({ art: name })),
    },
    { label: "A maze in its outline", table: "maze inside", apply: inSection("shape", () => name) },
    ...(state.form?.kinds ?? []).filter((kind) => kind.fromPicture).map(asKind),
    { label: "The start", table: "pictures", apply: atGate("start") },
    { label: "The finish", table: "pictures", apply: atGate("finish") },
    { label: "A page at the back", table: "pictures", apply: () => addToPages(root, "back", name) },
    ...(hasCover() ? [{ label: "The cover", table: "pictures", apply: onCover }] : []),
  ];
}

/** @param {Use} use @param {string} name */
function choice({ label, table, apply }, name) {
  const onclick = () => {
    closeDialog();
    apply();
  };
  const disabled = Boolean(pictureOf(table, name)?.problem);
  return h("button.tile", { onclick, disabled }, pictureBox({ table, name }), label);
}

/** @param {Use[]} uses @param {string} name */
function problemsOf(uses, name) {
  return [...new Set(uses.flatMap(({ table }) => pictureOf(table, name)?.problem ?? []))];
}
