// Requests to the server. The token goes with each.

import { bookName, set } from "./state.js";
import { signed, token } from "./token.js";
import { located } from "./words.js";

/** @import { Message, Problem } from "../types.js" */

const STOPPED =
  'The studio has stopped. To go on, run "mazeprint studio" again, and open the address it gives.';
const SHUT_OUT =
  'To use the studio here, open the whole address that "mazeprint studio" printed in the terminal.';
const FORBIDDEN = 403;

export class Refused extends Error {
  /** @param {Problem[]} problems @param {number} status 0 if there was no answer. */
  constructor(problems, status = 0) {
    super(problems.map(located).join(" "));
    this.problems = problems;
    this.status = status;
  }
}

/** @param {unknown} error @returns {Refused} Any other error is a fault, and is thrown on. */
export function refusal(error) {
  if (error instanceof Refused) return error;
  throw error;
}

/** @param {string} route @param {Record<string, string>} query */
function addressOf(route, query = {}) {
  return `/api/${route}?${new URLSearchParams({ ...query, book: bookName ?? "" })}`;
}

/**
 * Returns an address for a link, which cannot send the token.
 * @param {string} route
 * @param {Record<string, string>} query
 */
export function linkTo(route, query) {
  return signed(addressOf(route, query));
}

/**
 * @param {string} route
 * @param {unknown} [body] With one, the request is a POST.
 * @returns {Promise<any>}
 */
export async function ask(route, body) {
  const options = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  return (await answer(addressOf(route), options)).json();
}

/** @param {File} file @returns {Promise<{name: string, sort: "pdf" | "lock" | "picture" | "font" | "list"}>} */
export async function upload(file) {
  const { name, size } = file;
  // A browser that is refused halfway through sending reports only that the server has gone.
  await ask("may-upload", { name, size });
  return (await answer(addressOf("upload", { name }), { method: "POST", body: file })).json();
}

/** @param {string} address @param {RequestInit} options */
async function answer(address, options) {
  const headers = { "Mazeprint-Token": token() };
  const response = await fetch(address, { ...options, headers }).catch(() => null);
  if (!response || response.status === FORBIDDEN) {
    const message = response ? SHUT_OUT : STOPPED;
    if (!options.signal?.aborted) set({ serverTrouble: message });
    throw new Refused([{ message }]);
  }
  if (response.ok) return response;
  const fault = {
    problems: [{ message: "mazeprint has a fault. The terminal shows the details." }],
  };
  throw new Refused((await response.json().catch(() => fault)).problems, response.status);
}

/** Runs one job at a time: a new one overtakes the one before. */
export class JobRunner {
  /** @type {AbortController | null} */
  #running = null;

  get isBusy() {
    return this.#running !== null;
  }

  cancel() {
    this.#running?.abort();
    this.#running = null;
  }

  /**
   * @param {string} job
   * @param {object} args
   * @param {(message: Message) => void} hear
   * @returns {Promise<Problem[] | null>} Empty if all went well, and null if it was cancelled.
   */
  async run(job, args, hear) {
    this.cancel();
    const own = new AbortController();
    this.#running = own;
    /** @type {Problem[]} */
    let problems = [];
    try {
      const options = { method: "POST", body: JSON.stringify(args), signal: own.signal };
      for await (const message of messagesIn(await answer(addressOf(`jobs/${job}`), options))) {
        if (own.signal.aborted) break;
        if (message.problems) problems = message.problems;
        else hear(message);
      }
    } catch (error) {
      problems = refusal(error).problems;
    } finally {
      if (this.#running === own) this.#running = null;
    }
    return own.signal.aborted ? null : problems;
  }
}

/** @param {Response} response @returns {AsyncGenerator<Message>} */
async function* messagesIn(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const chunk = await reader.read().catch(() => {
      throw new Refused([{ message: STOPPED }]);
    });
    if (chunk.done) return;
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
