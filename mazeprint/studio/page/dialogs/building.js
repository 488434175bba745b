// Building and locking, with their progress and their results.

import { JobRunner, linkTo } from "../core/api.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { refresh } from "../core/preview.js";
import { saved } from "../core/saving.js";
import { say, set, state } from "../core/state.js";
import { capitalised, plural } from "../core/words.js";
import { problemWithWay } from "../editor/findings.js";
import { hasNamesToAdd } from "../editor/pupils.js";
import { closeDialog, dialog, openDialog } from "./dialog.js";

/** @import { Built, Message, Progress } from "../types.js" */

const PDFS = {
  "": "The pages",
  "-solutions": "The key",
  "-cover": "The cover",
  "-booklet": "A booklet to fold",
};
const LOCKING =
  "The mazes are stored beside the book. They stay the same when you change its words or its " +
  "look, and in later versions of mazeprint. Unlocking may give you other mazes.";

const runner = new JobRunner();

export async function build() {
  if (hasNamesToAdd()) {
    set({ tab: "Pupils" });
    say("The names in the box are not added yet. Press Add, or empty the box.", { isError: true });
    return;
  }
  set({ note: null });
  const { built } = await withProgress("build", "Building", "Nothing was built");
  if (!built) return;
  const pdfs = await Promise.all(built.pdfs.map(withLinks));
  openDialog(() => result(built, pdfs));
}

/** @param {boolean} isLocked */
export function lock(isLocked) {
  if (!isLocked) return changeLock("lock", "Locking");
  const unlock = h("button", { onclick: () => changeLock("unlock", "Unlocking") }, "Unlock");
  const keep = h("button.primary", { onclick: closeDialog }, "Keep it locked");
  return openDialog(() =>
    dialog("This book is locked", h("p", {}, LOCKING), h("footer", {}, unlock, keep)),
  );
}

/** @param {string} job @param {string} title */
async function changeLock(job, title) {
  const { note } = await withProgress(job, title, "The lock is as it was");
  if (!note) return;
  closeDialog();
  say(note);
  refresh();
}

/**
 * To close the dialog cancels the job.
 * @param {string} job
 * @param {string} title
 * @param {string} failure
 * @returns {Promise<Message>} The job's last message, or nothing if it did not succeed.
 */
async function withProgress(job, title, failure) {
  /** @type {Message} */
  let last = {};
  const draw = () => progressDialog(title, last.progress);
  openDialog(draw, () => runner.cancel());
  await saved();
  if (state.dialog !== draw) return {};
  const problems = state.unsaved
    ? [{ message: "Your last change is not saved, so the file is not what you see." }]
    : await runner.run(job, {}, (message) => {
        last = message;
        set({});
      });
  if (problems?.length) {
    const items = problems.map((problem) => h("li.mistake", {}, problemWithWay(problem)));
    openDialog(() => dialog(failure, h("ul.findings", {}, items)));
  }
  return problems?.length === 0 ? last : {};
}

/** @param {string} title @param {Progress | undefined} progress */
function progressDialog(title, progress) {
  const isCounted = progress && progress.done < progress.total;
  const words = isCounted ? `${progress.stage}: ${progress.done} of ${progress.total}` : "Working…";
  const bar = { "aria-label": title, key: Boolean(isCounted) };
  return dialog(
    title,
    h("progress", isCounted ? { ...bar, max: progress.total, value: progress.done } : bar),
    h("footer", {}, h("p.hint", {}, words), h("button", { onclick: closeDialog }, "Cancel")),
  );
}

/** @typedef {Awaited<ReturnType<typeof withLinks>>} LinkedPdf */

/** @param {Built["pdfs"][number]} pdf */
async function withLinks(pdf) {
  const { name } = pdf;
  const toPrint = await linkTo("pdf", { name });
  return { ...pdf, toPrint, toDownload: await linkTo("pdf", { name, download: "" }) };
}

/** @param {Built} built @param {LinkedPdf[]} pdfs */
function result({ folder, pictures, pages, mazes, checked, warnings }, pdfs) {
  const advice = checked
    ? `Every maze was proved solvable, and the files passed the check for ${checked.printer}. ` +
      `When you upload them, choose ${checked.order}.`
    : 'Print at "actual size".';
  return dialog(
    "Ready to print",
    h("p", {}, `${plural(mazes, "maze")} on ${plural(pages, "page")}. `, advice),
    h("ul.pdfs", {}, pdfs.map(pdfRow)),
    h(
      "div.notes",
      {},
      warnings.map((warning) => h("p.warning", {}, warning)),
    ),
    h("p.help", {}, `All the files are also in ${folder}`),
    pictures.length > 0 && h("p.help", {}, `Look there for the folder ${pictures.join(" and ")}.`),
  );
}

/** Such as "The key, on A4". @param {string} ending */
function pdfLabel(ending) {
  const part = Object.keys(PDFS).findLast((own) => ending.endsWith(own)) ?? "";
  const paper = ending.slice(1, ending.length - part.length);
  return `${Reflect.get(PDFS, part)}${paper && `, on ${capitalised(paper)}`}`;
}

/** @param {LinkedPdf} pdf */
function pdfRow({ name, ending, bytes, toPrint, toDownload }) {
  const size = `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
  const print = {
    href: toPrint,
    target: "_blank",
    "aria-label": `Print ${name}`,
  };
  const download = { href: toDownload, download: name };
  return h(
    "li",
    {},
    h("p", {}, h("strong", {}, pdfLabel(ending)), h("span.hint", {}, `${name}, ${size}`)),
    h("a.button", print, icon("Print"), "Print"),
    h(
      "a.button.primary",
      { ...download, "aria-label": `Download ${name}` },
      icon("download"),
      "Download",
    ),
  );
}
