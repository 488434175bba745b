// The file's own text.

import { ask, refusal } from "../core/api.js";
import { h, inputOf } from "../core/dom.js";
import { mistakes, YAML_TAB } from "../core/problems.js";
import { changeText, reload } from "../core/saving.js";
import { bookName, say, set, state } from "../core/state.js";
import { located } from "../core/words.js";

export function yamlPanel() {
  const text = state.unsaved?.text ?? state.book?.text ?? "";
  const own = mistakes().filter(({ file }) => file === bookName);
  const wrong = new Set(own.map(({ line }) => line));
  const lines = text.split("\n");
  const numbers = lines.map((_, n) => h("span", { class: wrong.has(n + 1) && "is-wrong" }, n + 1));
  const area = h("textarea", {
    id: "yaml",
    "aria-label": `The text of ${bookName}`,
    "aria-describedby": "about-yaml",
    value: text,
    rows: lines.length + 1,
    wrap: "off",
    spellcheck: "false",
    readonly: state.unsaved?.settings !== undefined,
    oninput: (/** @type {Event} */ event) => changeText(inputOf(event).value),
  });
  return h(
    "div.yaml",
    {},
    h("h2", {}, YAML_TAB),
    h("p.help", {}, `This is ${bookName} itself. It and the controls change each other.`),
    h("div.code", {}, h("div.line-numbers", { "aria-hidden": true }, numbers), area),
    h(
      "div.notes",
      { id: "about-yaml" },
      own.map((problem) => h("p.mistake", {}, located(problem))),
    ),
  );
}

/** @param {number} line From 1. */
export async function showLine(line) {
  await set({ tab: YAML_TAB });
  const area = document.getElementById("yaml");
  if (!(area instanceof HTMLTextAreaElement)) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, own) => length + own.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "center" });
}

/** Neither the file nor what was typed here may be lost. */
export function unsavedBanner() {
  async function keepBoth() {
    try {
      const { name } = await ask("save-copy", { version: "", text: state.unsaved?.text });
      say(`What you typed is in ${name}.`);
      await reload();
    } catch (error) {
      say(refusal(error).message, { isError: true });
    }
  }
  return h(
    "div.banner",
    { role: "alert" },
    h("p", {}, state.saveTrouble),
    h("button", { onclick: keepBoth }, "Save mine as a copy"),
    h("button", { onclick: reload }, "Discard mine"),
  );
}
