// Small pieces of wording.

/** @import { Problem } from "../types.js" */

/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name such as "fairy-tale", or a file's, as it is shown. @param {string} name */
export function asWords(name) {
  return name.includes(".") ? name : capitalised(name.replaceAll("-", " "));
}

/** As a sentence of its own, with the file that it is about. @param {Problem} problem */
export function located({ message, file, line }) {
  if (!file) return capitalised(message);
  return line ? `${file}, line ${line}: ${message}` : `${file} ${message}`;
}
