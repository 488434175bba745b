// Has the visible page made first, and then the whole book surveyed.

import { JobRunner } from "./api.js";
import { set, state } from "./state.js";

/** @import { Bookmark, Outline, PageName, PlannedPage } from "../types.js" */

export const COVER = { printFile: "cover", number: 1 };
export const COVER_TAB = "Cover";

const REST_MS = 500; // The survey waits this long, in case the user goes on typing.
const STAGE = { width: 0.6, height: 0.85 }; // At most, as shares of the window.
const LEAST_PIXELS = 900;
const MOST_PIXELS = 2400;

const viewer = new JobRunner();
const surveyor = new JobRunner();
export const nudger = new JobRunner();
let restTimer = 0;

/** After any change of the book. */
export function refresh() {
  surveyor.cancel();
  set({ revision: state.revision + 1, surveyProgress: null });
  return drawPage();
}

/** @param {Bookmark} bookmark */
export function goTo(bookmark) {
  set({ bookmark });
  return drawPage();
}

/** @param {PlannedPage} page */
export function turnTo(page) {
  if (state.openSection !== null) set({ openSection: page.section ?? state.openSection });
  return goTo(bookmarkOf(page));
}

/** For a change that is about to be saved, and shows on such a page. @param {string} role */
export function bringUp(role) {
  const page = state.outline?.pages.find((own) => own.role === role);
  if (page && ![role, "cover"].includes(currentPage()?.role ?? ""))
    set({ bookmark: bookmarkOf(page) });
}

/** @param {boolean} isSolved */
export function showSolution(isSolved) {
  set({ isSolved });
  return drawPage();
}

export function stopDrawing() {
  for (const runner of [viewer, surveyor, nudger]) runner.cancel();
  set({ drawing: "stopped", drawingProgress: null, surveyProgress: null });
}

/** Tabs share the workers, and the few connections that a browser allows to one address. */
export function restIfHidden() {
  if (document.hidden) surveyor.cancel();
  else if (state.drawing === "shown") survey();
  set({});
}

export function hasCover() {
  return state.outline?.pages.at(-1)?.printFile === COVER.printFile;
}

/** The page that is on the screen, or on its way there. */
export function currentPage() {
  const [at, pages] = [state.bookmark, state.outline?.pages ?? []];
  const withMazes = pages.filter((page) => page.role === "puzzles");
  const wanted =
    "printFile" in at
      ? pages.find((page) => isSamePage(page, at))
      : withMazes.find((page) =>
          "maze" in at
            ? page.mazes.includes(at.maze)
            : "section" in at && page.section === at.section,
        );
  return wanted ?? pages.find((page) => isSamePage(page, state.page));
}

/** @param {PageName} first @param {PageName | null | undefined} second */
export function isSamePage(first, second) {
  return first.printFile === second?.printFile && first.number === second.number;
}

/** @param {PlannedPage} page @returns {Bookmark} */
function bookmarkOf({ role, mazes: [maze], printFile, number }) {
  return role === "puzzles" && maze ? { maze } : { printFile, number };
}

async function drawPage() {
  const { revision, bookmark: at, isSolved: solved } = state;
  clearTimeout(restTimer);
  set({ drawing: "drawing", drawingProgress: null });
  const mistakes = await viewer.run("view", { at, solved, pixels: pixels() }, (message) => {
    const { facts, outline, page, progress } = message;
    if (facts) set({ facts });
    if (outline) takeOutline(outline, revision);
    if (progress) set({ drawingProgress: progress });
    if (page) set({ page });
  });
  if (!mistakes) return;
  if (state.serverTrouble) {
    set({ drawing: "failed" });
    return;
  }
  set({ pageMistakes: mistakes, drawing: mistakes.length ? "failed" : "shown" });
  if (state.outlineRevision !== revision) set({ surveyMistakes: [] });
  else restTimer = setTimeout(survey, REST_MS);
}

/** @param {Outline} outline @param {number} revision */
function takeOutline(outline, revision) {
  const hadCover = hasCover();
  set({ outline, outlineRevision: revision });
  if (state.tab === COVER_TAB && !hadCover && hasCover()) goTo(COVER);
}

async function survey() {
  const { revision } = state;
  const isDue = state.outlineRevision === revision && state.surveyRevision !== revision;
  if (!isDue || surveyor.isBusy || document.hidden) return;
  const mistakes = await surveyor.run("survey", {}, (news) => {
    const { progress, scores, levelEdges = [], warnings } = news;
    if (progress) set({ surveyProgress: progress });
    if (scores) set({ scores, levelEdges, surveyProgress: null, surveyMistakes: [] });
    if (warnings) set({ surveyWarnings: warnings });
  });
  if (!mistakes || state.serverTrouble) return;
  set({ surveyMistakes: mistakes, surveyRevision: revision, surveyProgress: null });
  if (mistakes.length) set({ surveyWarnings: [] });
}

/** Enough for the longer side of a page that fills the stage. */
function pixels() {
  const side = Math.max(STAGE.width * window.innerWidth, STAGE.height * window.innerHeight);
  // A page that the browser scales down a little has smoother lines.
  const wanted = side * Math.max(1.5, window.devicePixelRatio);
  return Math.round(Math.min(MOST_PIXELS, Math.max(LEAST_PIXELS, wanted)));
}
