// The screen on which a book is shaped.

import { bringIn } from "../controls/files.js";
import { JobRunner } from "../core/api.js";
import { h } from "../core/dom.js";
import { icon, iconButton } from "../core/icons.js";
import { refresh, restIfHidden } from "../core/preview.js";
import { YAML_TAB } from "../core/problems.js";
import { travel } from "../core/saving.js";
import { bookName, say, set, state } from "../core/state.js";
import { build, lock } from "../dialogs/building.js";
import { useDropped } from "../dialogs/dropped.js";
import { panel, tabList } from "./panel.js";
import { rail } from "./rail.js";
import { stage, turnPage } from "./stage.js";
import { unsavedBanner } from "./yaml.js";

const PAGE_KEYS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };

export async function openEditor() {
  document.title = `${bookName} · mazeprint studio`;
  window.addEventListener("keydown", onKey);
  window.addEventListener("beforeunload", (event) => state.unsaved && event.preventDefault());
  // A file that was missing may have been put in the folder meanwhile.
  window.addEventListener("focus", () => state.pageMistakes.length && refresh());
  document.addEventListener("visibilitychange", restIfHidden);
  listenForDrops();
  const problems = await new JobRunner().run("form", {}, ({ form }) => form && set({ form }));
  if (problems?.[0]) say(problems[0].message, { isError: true });
}

export function editor() {
  const home = h("a.button", { href: "/" }, "See all books");
  return h(
    "div.editor",
    { class: state.tab === YAML_TAB && "is-yaml" },
    header(),
    h(
      "div.banners",
      {},
      state.fileTrouble && h("div.banner", { role: "alert" }, h("p", {}, state.fileTrouble), home),
      state.saveTrouble && unsavedBanner(),
    ),
    state.book && [tabList(), panel(), stage(), rail()],
    state.isDragging && h("div.drop-here", {}, "Drop a picture, a font or a class list"),
  );
}

function header() {
  const { past, future, unsaved, outline } = state;
  const isStuck = state.serverTrouble || state.saveTrouble;
  // A lock that stops the book must still be possible to take off.
  const isStopped = state.drawing === "failed" && state.outlineRevision !== state.revision;
  const isLocked = isStopped ? state.facts?.hasLock : outline && outline.locked === outline.mazes;
  const lockLabel = isLocked
    ? "Locked"
    : (outline?.locked ?? null) !== null
      ? "Lock again"
      : "Lock";
  const about = "Stores the mazes, so that they stay the same in every later edition";
  const disabled = !state.book || Boolean(state.serverTrouble);
  return h(
    "header.top",
    {},
    h("a.brand", { href: "/", title: "All books" }, logo(), "mazeprint"),
    h("h1", {}, bookName),
    h("span.hint", {}, state.book && (!unsaved ? "Saved" : isStuck ? "Not saved" : "Saving…")),
    iconButton("undo", "Undo", () => travel("past"), { "aria-disabled": !past.length }),
    iconButton("redo", "Redo", () => travel("future"), { "aria-disabled": !future.length }),
    h(
      "button",
      { title: about, disabled, onclick: () => lock(Boolean(isLocked)) },
      icon(isLocked ? "locked" : "unlocked"),
      lockLabel,
    ),
    h("button.primary", { disabled, onclick: build }, "Build the PDF"),
  );
}

export function logo() {
  return h("img", { src: "/page/logo.svg", alt: "" });
}

/** Inside a field, these keys keep their usual meaning. @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (state.dialog || target.matches("textarea, input:not([type=checkbox])")) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "future" : "past");
  } else if (event.key in PAGE_KEYS && !event.altKey && !target.closest(".panel")) {
    event.preventDefault();
    turnPage(Reflect.get(PAGE_KEYS, event.key));
  }
}

function listenForDrops() {
  window.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (!state.isDragging) set({ isDragging: true });
  });
  window.addEventListener(
    "dragleave",
    (event) => event.relatedTarget || set({ isDragging: false }),
  );
  window.addEventListener("drop", (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    set({ isDragging: false });
    if (!file) return;
    event.preventDefault();
    if (others.length) say("Drop one file at a time.", { isError: true });
    else bringIn(file, useDropped);
  });
}
