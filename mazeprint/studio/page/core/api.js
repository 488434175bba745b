// Requests to the server. The cookie that the token set goes with each.

import { bookName, set } from "./state.js";
import { located } from "./words.js";

/** @import { Message, Problem } from "../types.js" */

const STOPPED =
  'The studio has stopped. To go on, run "mazeprint studio" again, and open the address it gives.';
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
export function addressOf(route, query = {}) {
  return `/api/${route}?${new URLSearchParams({ ...query, book: bookName ?? "" })}`;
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
  const response = await fetch(address, options).catch(() => null);
  if (!response || response.status === FORBIDDEN) {
    if (!options.signal?.aborted) set({ serverTrouble: STOPPED });
    throw new Refused([{ message: STOPPED }]);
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
