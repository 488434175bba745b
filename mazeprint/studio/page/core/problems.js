// What is wrong with the book, and which control and tab each problem belongs to.

import { bookName, state } from "./state.js";
import { capitalised, located } from "./words.js";

/** @import { Control, Problem } from "../types.js" */

export const YAML_TAB = "YAML";

/** What keeps the book from being built. */
export function mistakes() {
  const isCurrent = state.drawing === "drawing" || state.outlineRevision === state.revision;
  const objections = (isCurrent && state.outline?.objections) || [];
  return distinct([...state.pageMistakes, ...objections, ...state.surveyMistakes]);
}

export function warnings() {
  return distinct([...(state.outline?.warnings ?? []), ...state.surveyWarnings]);
}

/** The path of the innermost control that holds a problem's setting. @param {Problem} problem */
export function ownerOf({ keys = [] }) {
  /** @type {Control | undefined} */
  let control = state.form?.root;
  const path = [];
  for (const key of keys) {
    /** @type {Control | undefined} */
    const inner = typeof key === "number" ? groupIn(control) : fieldOf(control, key);
    if (!inner) return path.join(".");
    control = inner;
    path.push(key);
  }
  if (control?.kind === "group" && control.shorthand) path.push(control.shorthand);
  return path.join(".");
}

/** @param {string} path */
export function tabOf(path) {
  const tabs = state.form?.tabs ?? [];
  const tab =
    tabs.find(({ common }) => common.some((own) => isWithin(path, own))) ??
    tabs.find(({ more }) => more.some((own) => isWithin(path, own))) ??
    tabs[0];
  return path && tab ? tab.name : YAML_TAB;
}

/** @param {string} path @param {string} outer */
export function isWithin(path, outer) {
  return `${path}.`.startsWith(`${outer}.`);
}

/** Without the key that it starts with, which its control makes plain. @param {Problem} problem */
export function besideControl(problem) {
  if (problem.file && problem.file !== bookName) return located(problem);
  const sentence = problem.message.replace(/^[a-z_.]+: /, "");
  return /^\S+\.\w/.test(sentence) ? sentence : capitalised(sentence);
}

/** @param {Control | undefined} control @param {string} key */
function fieldOf(control, key) {
  return control?.kind === "group" ? control.fields?.find((own) => own.key === key) : undefined;
}

/** @param {Control | undefined} list */
function groupIn(list) {
  return list?.item?.kind === "group" ? list.item : undefined;
}

/** @param {Problem[]} problems */
function distinct(problems) {
  return [...new Map(problems.map((problem) => [located(problem), problem])).values()];
}
