// What must change along with a setting, so that the book stays as the user sees it.

import { asGroup, asList, asText } from "../controls/slots.js";
import { changeSettings } from "../core/saving.js";
import { state } from "../core/state.js";

/** @import { Slot } from "../controls/slots.js" */
/** @import { Settings, Value } from "../types.js" */

/** @param {Slot} slot A section. @returns {Slot} */
export function keptInOrder(slot) {
  /** @type {Slot["update"]} */
  const update = (change, field) =>
    slot.update((old) => {
      const [before, after] = [asGroup(old), asGroup(change(old))];
      return withoutLostMazes(withItsMazes(after, before), before);
    }, field);
  return { ...slot, update };
}

/** A pupil's name must not stay behind in a nudge. @param {(name: string) => boolean} isGone */
export function forgetPupils(isGone) {
  /** @param {Value} section */
  const forget = (section) =>
    without(asGroup(section), "nudge", (nudge) => {
      const { pupil } = asGroup(nudge);
      return pupil !== undefined && isGone(asText(pupil));
    });
  changeSettings((settings) => {
    const { sections } = settings;
    if (!sections) return settings;
    return {
      ...settings,
      sections: Array.isArray(sections) ? sections.map(forget) : forget(sections),
    };
  });
}

/** A title is part of the mazes' seeds, so the old one stays on as the section's seed.
 * @param {Settings} section @param {Settings} before */
function withItsMazes(section, before) {
  const wouldChange = section.title !== before.title && section.seed === undefined;
  return wouldChange && !state.facts?.hasLock ? { ...section, seed: before.title ?? "" } : section;
}

/** When a section is shortened, what was asked of its last mazes goes with them.
 * @param {Settings} section @param {Settings} before */
function withoutLostMazes(section, before) {
  const count = countOf(section);
  if (!(count > 0 && count < countOf(before))) return section;
  const kept = without(section, "reroll", (place) => Number(place) > count);
  return without(kept, "nudge", (nudge) => Number(asGroup(nudge).maze) > count);
}

/** With no count, the longest list of entries, questions and so on sets it. @param {Settings} section */
function countOf(section) {
  const kinds = (state.form?.kinds ?? []).filter((kind) => kind.listSetsCount);
  const lists = [section.mazes, ...kinds.map(({ key }) => section[key])];
  return Number(section.count ?? Math.max(1, ...lists.map((list) => asList(list).length)));
}

/** @param {Settings} section @param {string} key @param {(item: Value) => boolean} goes */
function without(section, key, goes) {
  const { [key]: list, ...others } = section;
  const kept = asList(list).filter((item) => !goes(item));
  if (kept.length === asList(list).length) return section;
  return kept.length ? { ...section, [key]: kept } : others;
}
