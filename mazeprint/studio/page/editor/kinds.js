// Picks a section's kind of maze from pictures.

import { idOf } from "../controls/field.js";
import { fileButton } from "../controls/files.js";
import { asGroup, keyword } from "../controls/slots.js";
import { h } from "../core/dom.js";
import { say, state } from "../core/state.js";
import { closeDialog, dialog, openDialog } from "../dialogs/dialog.js";

/** @import { Slot } from "../controls/slots.js" */
/** @import { MazeKind, Settings, Value } from "../types.js" */

const LABEL = "Kind of maze";
const OFF = ["", "0", "false", "no", "off"];

/** Those whose keys the section has; or else the plain one. @param {Slot} section */
export function kindsOf(section) {
  const kinds = state.form?.kinds ?? [];
  const written = asGroup(section.value);
  const own = kinds.filter(({ key }) => key && !OFF.includes(keyword(written[key])));
  return own.length ? own : kinds.slice(0, 1);
}

/** @param {Slot} section */
export function kindField(section) {
  const kinds = kindsOf(section);
  const title = kinds.map((kind) => kind.title).join(" and ");
  const id = `${idOf(section)}-kind`;
  const onclick = () => openDialog(() => dialog(LABEL, tiles(section, kinds)));
  return h(
    "div.field",
    {},
    h("label", { for: id }, LABEL),
    h(
      "button.picked",
      { id, onclick, "aria-label": `${LABEL}: ${title}` },
      kinds.slice(0, 1).map(pictureOfKind),
      h("span", {}, title),
      h("span.hint", {}, "Change"),
    ),
  );
}

/** @param {Slot} section @param {MazeKind} kind @param {Value} [value] In place of its usual one. */
export function giveKind(section, kind, value) {
  const written = asGroup(section.value);
  /** @type {Settings} */
  const added = { ...kind.sets, ...(value ? { [kind.key]: value } : {}) };
  const list = added[kind.key];
  if (Array.isArray(list)) added[kind.key] = list.slice(0, section.inForce?.count ?? 1);
  // Picked again in a mix, it keeps its setting and loses its company.
  const mixed = !value && kindsOf(section).includes(kind) ? kindsOf(section) : [];
  if (mixed.length) delete added[kind.key];
  const drops = [...kind.drops, ...mixed.filter((own) => own !== kind).map(({ key }) => key)];
  const gone = [...drops, ...broughtBy(drops, written)];
  section.update((old) => {
    const kept = Object.entries(asGroup(old)).filter(([key]) => !gone.includes(key));
    return { ...Object.fromEntries(kept), ...added };
  });
  /** @param {{key: string}} control */
  const isLost = ({ key }) =>
    key in written && (key in added ? added[key] !== written[key] : gone.includes(key));
  const lost = (section.control.fields ?? []).filter(isLost).map(({ label }) => label);
  if (lost.length) say(`Taken out, to suit this kind: ${lost.join(", ")}. Undo brings it back.`);
}

/** The settings that came with these kinds, and are unchanged.
 * @param {string[]} keys @param {Settings} written */
function broughtBy(keys, written) {
  const kinds = (state.form?.kinds ?? []).filter(({ key }) => keys.includes(key) && key in written);
  return kinds.flatMap(({ sets }) => Object.keys(sets).filter((key) => sets[key] === written[key]));
}

/** @param {Slot} section @param {MazeKind[]} current */
function tiles(section, current) {
  /** @param {MazeKind} kind */
  function tile(kind) {
    /** @param {Value} [value] */
    const pick = (value) => {
      closeDialog();
      if (value || current.length > 1 || current[0] !== kind) giveKind(section, kind, value);
    };
    const face = [pictureOfKind(kind), h("strong", {}, kind.title), h("span.hint", {}, kind.about)];
    if (kind.takesFile) return fileButton(face, ({ name }) => pick(name), "tile");
    return h(
      "button.tile",
      { "aria-pressed": current.includes(kind), onclick: () => pick() },
      face,
    );
  }
  return h("div.tiles", { "data-table": "kinds" }, state.form?.kinds.map(tile));
}

/** @param {MazeKind} kind */
function pictureOfKind({ image }) {
  return h("span.picture", {}, image && h("img", { src: image, alt: "" }));
}
