// The list of what is wrong, and the way from each problem to its control.

import { h } from "../core/dom.js";
import * as problems from "../core/problems.js";
import { settings } from "../core/saving.js";
import { bookName, set, state } from "../core/state.js";
import { closeDialog, dialog, openDialog } from "../dialogs/dialog.js";
import { showLine } from "./yaml.js";

/** @import { Problem } from "../types.js" */

export function openFindings() {
  /** @param {string} heading @param {string} sort @param {Problem[]} found */
  const list = (heading, sort, found) => {
    const items = found.map((problem) => h(`li.${sort}`, {}, problemWithWay(problem)));
    return found.length > 0 && [h("h3", {}, heading), h("ul.findings", {}, items)];
  };
  openDialog(() =>
    dialog(
      "Worth a look",
      list("To put right before building", "mistake", problems.mistakes()),
      list("Good to know", "warning", problems.warnings()),
    ),
  );
}

/** @param {Problem} problem */
export function problemWithWay(problem) {
  const isInText = problem.file === bookName && problem.line;
  const hasControl = problems.ownerOf(problem) && settings();
  return h(
    "p",
    {},
    problems.besideControl(problem),
    " ",
    (hasControl || isInText) && h("button.link", { onclick: () => show(problem) }, "Show me"),
  );
}

/** @param {Problem} problem */
async function show(problem) {
  await closeDialog();
  const path = problems.ownerOf(problem);
  const isUnknownKey = problem.message.startsWith("unknown key");
  const isForText = !path || !settings() || isUnknownKey || state.tab === problems.YAML_TAB;
  if (isForText && problem.file === bookName) return showLine(problem.line ?? 1);
  const [key, index] = path.split(".");
  await set({
    tab: problems.tabOf(path),
    openSection: key === "sections" && index ? Number(index) : state.openSection,
  });
  const control = document.getElementById(`set-${path}`);
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(control);
  control?.focus();
  document.getElementById(`about-${path}`)?.scrollIntoView({ block: "nearest" });
}
