import { h, patch } from "./core/dom.js";
import { fetchWanted } from "./core/pictures.js";
import { bookName, drawWith, state } from "./core/state.js";
import { keepToken } from "./core/token.js";
import { keepWatching } from "./core/watching.js";
import { noteBox } from "./dialogs/dialog.js";
import { editor, openEditor } from "./editor/editor.js";
import { startScreen } from "./start.js";

// The token should not be left in the address bar or in a bookmark.
keepToken();
history.replaceState(null, "", bookName ? `/?${new URLSearchParams({ book: bookName })}` : "/");

drawWith(() => {
  patch(document.getElementById("studio") ?? document.body, [
    state.serverTrouble && h("div.banner", { role: "alert" }, h("p", {}, state.serverTrouble)),
    bookName ? editor() : startScreen(),
    state.dialog ? state.dialog() : noteBox(),
  ]);
  fetchWanted();
});
if (bookName) openEditor();
keepWatching();
