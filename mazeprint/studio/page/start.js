// The first screen: books to start from, and those in the folder.

import { pictureBox } from "./controls/tiles.js";
import { ask, refusal } from "./core/api.js";
import { h } from "./core/dom.js";
import { icon } from "./core/icons.js";
import { say, state } from "./core/state.js";
import { logo } from "./editor/editor.js";

/** @import { Folder } from "./types.js" */

const ON_LETTER_PAPER = ["US", "CA", "MX", "PH", "CL", "CO"];

let isBeginning = false;

export function startScreen() {
  const { folder } = state;
  return h(
    "main.start",
    {},
    h("p.brand", {}, logo(), "mazeprint"),
    h("h1", {}, "What would you like to make?"),
    folder && [
      h("div.starts", {}, folder.starts.map(startButton)),
      h("h2", {}, folder.books.length ? "Or go on with one of yours" : ""),
      h("ul.books", {}, folder.books.map(bookLink)),
      h("p.help", {}, `Your books are saved in ${folder.folder}`),
    ],
  );
}

/** @param {Folder["starts"][number]} start */
function startButton({ name, title, about, tab }) {
  async function begin() {
    if (isBeginning) return; // A double click makes one book.
    isBeginning = true;
    try {
      const region = new Intl.Locale(navigator.language).maximize().region ?? "";
      const paper = ON_LETTER_PAPER.includes(region) ? "letter" : "a4";
      const { name: book } = await ask("begin", { start: name, paper });
      location.assign(`/?${new URLSearchParams({ book, tab })}`);
    } catch (error) {
      isBeginning = false;
      say(refusal(error).message, { isError: true });
    }
  }
  const words = [h("strong", {}, title), h("span.hint", {}, about)];
  return h("button", { onclick: begin }, pictureBox({ table: "starts", name }), words);
}

/** @param {Folder["books"][number]} book */
function bookLink({ name, changed }) {
  const day = new Date(1000 * changed).toLocaleDateString("en", { dateStyle: "medium" });
  const href = `/?${new URLSearchParams({ book: name })}`;
  return h(
    "li",
    {},
    h("a", { href }, icon("Book"), h("strong", {}, name), h("span.hint", {}, day)),
  );
}
