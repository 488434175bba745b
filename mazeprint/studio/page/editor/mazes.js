// What can be asked of one maze on the page: another one, an easier one, or a harder one.

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { nudger } from "../core/preview.js";
import { changeSettings, saved } from "../core/saving.js";
import { say, set, state } from "../core/state.js";
import { capitalised } from "../core/words.js";

/** @import { DrawnMaze, DrawnPage, Settings } from "../types.js" */

/** Where a page has several mazes, each can be chosen. @param {DrawnPage} page */
export function mazeButtons(page) {
  if (page.mazes.length < 2) return null;
  return page.mazes.map((maze) => {
    const [left, top, width, height] = maze.box.map((share) => `${100 * share}%`);
    return h("button.maze-choice", {
      style: `left: ${left}; top: ${top}; width: ${width}; height: ${height}`,
      "aria-label": `Choose ${nameOf(maze)}`,
      "aria-pressed": maze === chosenMaze(),
      onclick: () => set({ chosenMaze: maze.number }),
    });
  });
}

export function mazeBar() {
  const maze = chosenMaze();
  if (!maze) return h("div.maze-bar");
  // Not `disabled`, which would take the keyboard's focus away.
  const isIdle = state.drawing !== "shown" || state.isNudging || maze.isFromFile;
  /** @param {string} wish @param {string} picture @param {string} label */
  const button = (wish, picture, label) => {
    const onclick = () => isIdle || nudge(maze, wish);
    return h("button", { "aria-disabled": isIdle, onclick }, icon(picture), label);
  };
  return h(
    "div.maze-bar",
    { role: "group", "aria-label": "This maze" },
    h(
      "p",
      { "aria-live": "polite" },
      h("strong", {}, nameOf(maze)),
      h("span.hint", {}, capitalised(maze.level), maze.score !== null && `, scores ${maze.score}`),
    ),
    button("another", "again", "Another one"),
    button("easier", "minus", "Easier"),
    button("harder", "plus", "Harder"),
  );
}

function chosenMaze() {
  const mazes = state.page?.mazes ?? [];
  return mazes.find(({ number }) => number === state.chosenMaze) ?? mazes[0];
}

/** @param {DrawnMaze} maze */
function nameOf({ pupil, shown }) {
  return pupil ? `${pupil}, maze ${shown}` : `Maze ${shown}`;
}

/** @param {DrawnMaze} maze @param {string} wish */
async function nudge(maze, wish) {
  set({ isNudging: true, note: null });
  await saved();
  const version = state.book?.version;
  /** @type {Settings | undefined} */
  let changed;
  const problems = await nudger.run("nudge", { maze: maze.number, wish }, ({ settings }) => {
    changed ??= settings;
  });
  if (problems?.[0]) say(capitalised(problems[0].message));
  else if (problems && (version !== state.book?.version || state.unsaved)) {
    say("The book changed meanwhile, so this maze was left as it is.");
  } else if (problems) {
    changeSettings((old) => changed ?? old);
    await saved();
  }
  set({ isNudging: false });
}
