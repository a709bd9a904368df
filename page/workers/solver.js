// Carries the table's requests to a few workers, made as they are needed.

import { siteFile } from "../files.js";

/** @import { SolverRequest } from "../protocol.js" */

const MOST_WORKERS = 3;

export class Solvers {
  /** @type {SolverRequest[]} */
  #queue = [];
  /** @type {Map<Worker, number | null>} The ticket that each is on. */
  #workers = new Map();
  /** @type {Set<number>} The tickets whose replies are still wanted. */
  #wanted = new Set();
  #onReply;

  /** @param {(ticket: number, words: number[] | null) => void} onReply The words are null if a worker failed. */
  constructor(onReply) {
    this.#onReply = onReply;
  }

  /** Starts a worker ahead of need. */
  prepare() {
    if (!this.#workers.size) this.#newWorker();
  }

  /**
   * @param {SolverRequest[]} asked
   * @param {{ ticket: number, hung: boolean }[]} cancelled
   */
  update(asked, cancelled) {
    this.#queue.push(...asked);
    for (const { ticket } of asked) this.#wanted.add(ticket);
    for (const { ticket } of cancelled) this.#wanted.delete(ticket);
    // A search cannot be interrupted, so a cancelled one is left to run out. But once a request is overdue, any
    // of those may be what it waited behind.
    if (cancelled.some(({ hung }) => hung)) {
      for (const [worker, ticket] of this.#workers)
        if (ticket !== null && !this.#wanted.has(ticket)) this.#end(worker);
    }
    this.#queue = this.#queue.filter(({ ticket }) => this.#wanted.has(ticket));
    this.#dispatch();
  }

  #dispatch() {
    while (this.#queue.length) {
      const idle = [...this.#workers.keys()].find((worker) => this.#workers.get(worker) === null);
      if (!idle && this.#workers.size === MOST_WORKERS) return;
      const { ticket, engine, words } = /** @type {SolverRequest} */ (this.#queue.shift());
      const worker = idle ?? this.#newWorker();
      if (worker) {
        this.#workers.set(worker, ticket);
        worker.postMessage({ engine, words });
      } else this.#reply(ticket, null);
    }
  }

  /** Gives nothing where the browser forbids workers. */
  #newWorker() {
    try {
      const worker = new Worker(siteFile("worker.js"));
      worker.onmessage = ({ data }) => this.#finish(worker, data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.#finish(worker, null);
      };
      this.#workers.set(worker, null);
      return worker;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Worker} worker
   * @param {number[] | null} words
   */
  #finish(worker, words) {
    const ticket = this.#workers.get(worker);
    if (ticket === undefined) return;
    if (words) this.#workers.set(worker, null);
    else this.#end(worker);
    this.#dispatch();
    if (ticket !== null) this.#reply(ticket, words);
  }

  /**
   * @param {number} ticket
   * @param {number[] | null} words
   */
  #reply(ticket, words) {
    if (this.#wanted.delete(ticket)) this.#onReply(ticket, words);
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#workers.delete(worker);
  }
}
