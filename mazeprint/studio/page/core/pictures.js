// The small pictures. Drawing the page asks for those that it shows, and the missing are fetched.

import { JobRunner } from "./api.js";
import { set, state } from "./state.js";

/** @import { Message, PageName } from "../types.js" */
/** @typedef {{image: string | null, problem?: string | null}} Picture */

const THUMBNAIL_PIXELS = 260;

const runner = new JobRunner();
/** @type {Map<string, Picture>} */
const pictures = new Map();
/** @type {Map<string, Picture & {revision: number}>} */
const thumbnails = new Map();
/** @type {Map<string, [string, string]>} By key, those that the last drawing lacked. */
const wantedPictures = new Map();
/** @type {Map<string, [string, number]>} */
const wantedThumbnails = new Map();
/** @type {Map<string, string>} By layout, the key of its latest picture. */
const lastCovers = new Map();
/** @type {Set<string>} The keys of those that the running job will bring. */
let coming = new Set();

/** @param {string} table @param {string} name @returns {Picture | undefined} */
export function pictureOf(table, name) {
  const listed = table === "starts" ? state.folder?.starts : state.form?.tables[table];
  const image = listed?.find((entry) => entry.name === name)?.image;
  if (image) return { image };
  return table === "covers" ? coverIn(name) : stored(`${table} ${name}`, table, name);
}

/** @param {string} key @param {string} table @param {string} name */
function stored(key, table, name) {
  if (!pictures.has(key)) wantedPictures.set(key, [table, name]);
  return pictures.get(key);
}

/** The book's own, so the last one stands in while the book changes. @param {string} layout */
function coverIn(layout) {
  const key = `covers ${layout} ${state.revision}`;
  const cover = state.drawing === "drawing" ? pictures.get(key) : stored(key, "covers", layout);
  const last = lastCovers.get(layout);
  if (!cover) return pictures.get(last ?? "");
  if (last && last !== key) pictures.delete(last);
  lastCovers.set(layout, key);
  return cover;
}

/** One from before the last change stands in, until the new one is there. @param {PageName} page */
export function thumbnailOf({ printFile, number }) {
  const found = thumbnails.get(`${printFile} ${number}`);
  // The cover needs every maze, which the survey is making.
  const hasAllMazes = state.surveyRevision === state.revision || state.page?.printFile === "cover";
  const isDue = printFile !== "cover" || hasAllMazes;
  if (found?.revision !== state.revision && isDue) {
    wantedThumbnails.set(`${printFile} ${number} ${state.revision}`, [printFile, number]);
  }
  return { image: found?.image, isStale: found?.revision !== state.revision };
}

/** Call after each drawing of the page. */
export function fetchWanted() {
  const isPageDone = ["shown", "failed"].includes(state.drawing);
  if (state.serverTrouble || document.hidden) stop();
  else if (wantedPictures.size) fetchPictures();
  else if (!isPageDone || state.outlineRevision !== state.revision) stop();
  else if (wantedThumbnails.size) fetchThumbnails();
  else stop();
  wantedPictures.clear();
  wantedThumbnails.clear();
}

function stop() {
  if (coming.size) runner.cancel();
  coming = new Set();
}

function fetchPictures() {
  const [table = ""] = [...wantedPictures.values()][0] ?? [];
  const batch = new Map([...wantedPictures].filter(([, [own]]) => own === table));
  const args = { wanted: [...batch.values()] };
  fetchBatch(
    table === "covers" ? "covers" : "pictures",
    args,
    [...batch.keys()],
    (key, message) => {
      pictures.set(key, message.picture ?? { image: null });
    },
  );
}

function fetchThumbnails() {
  const [batch, { revision }] = [new Map(wantedThumbnails), state];
  const args = { pages: [...batch.values()], pixels: THUMBNAIL_PIXELS };
  fetchBatch("thumbnails", args, [...batch.keys()], (key, { thumbnail }) => {
    thumbnails.set(batch.get(key)?.join(" ") ?? "", { image: thumbnail?.image ?? null, revision });
  });
}

/**
 * @param {string} job
 * @param {object} args
 * @param {string[]} keys In the order in which the job answers.
 * @param {(key: string, message: Message) => void} store
 */
async function fetchBatch(job, args, keys, store) {
  const [next] = coming;
  if (next === keys[0] && keys.every((key) => coming.has(key))) return;
  const own = new Set(keys);
  coming = own;
  const problems = await runner.run(job, args, (message) => {
    const [key] = own;
    if (!key || !(message.picture || message.thumbnail)) return;
    own.delete(key);
    store(key, message);
    set({});
  });
  if (!problems?.length || state.serverTrouble) return;
  for (const key of own) store(key, {}); // Or they would be asked for without end.
  set({});
}
