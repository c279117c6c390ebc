// What `cluesolver.js` loads: the questions of the HTTP API, answered one at a time by a worker.

import { startWorker } from "./host.js";

const CLOSED = { kind: "cancelled", message: "The solver was closed." };

export async function load() {
  const solver = new Solver();
  const clue = { close: () => solver.close() };
  for (const question of await solver.start()) {
    clue[question] = (notes, options) => solver.ask(question, notes, options);
  }
  return clue;
}

class Solver {
  #worker = null;
  #awaited = null;
  #queue = Promise.resolve();
  #closed = false;

  // Gives the names of the questions.
  async start() {
    const stopped = (reason) => {
      if (worker === this.#worker) this.#stop({ kind: "internal", message: `The solver stopped: ${reason}` });
    };
    const url = new URL("worker.js", import.meta.url);
    const worker = await startWorker(url, (message) => this.#awaited.resolve(message), stopped);
    this.#worker = worker;
    const ready = this.#nextMessage();
    if (this.#closed) this.#stop(CLOSED);
    return ready;
  }

  async ask(question, notes, options) {
    const request = { question, notes: contentOf(notes), options: jsonOf(options ?? {}, "options") };
    const reply = this.#queue.then(() => this.#exchange(request));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  close() {
    this.#closed = true;
    this.#stop(CLOSED);
  }

  // The worker holds no state, so after a crash the next question just starts another.
  async #exchange(request) {
    if (!this.#worker && !this.#closed) await this.start();
    if (this.#closed) throw failure(CLOSED);
    this.#worker.postMessage(request);
    const { result, fault } = await this.#nextMessage();
    if (fault) throw failure({ kind: "internal", message: `The solver failed on this (${fault}).` });
    const { error, ...reply } = JSON.parse(result);
    if (error) throw failure({ ...reply, ...error });
    return reply;
  }

  #nextMessage() {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }

  #stop(error) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#awaited.reject(failure(error));
  }
}

function failure({ message, ...fields }) {
  return Object.assign(new Error(message), { name: "ClueError", line: null }, fields);
}

function contentOf(notes) {
  if (typeof notes === "string") return notes;
  return notes instanceof Uint8Array ? new Uint8Array(notes) : jsonOf(notes, "notes");
}

function jsonOf(value, name) {
  const refusal = (why) => failure({ kind: "input", message: `The ${name} ${why}` });
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (type !== "Object") throw refusal(`cannot be of type ${type}.`);
  try {
    return JSON.stringify(value);
  } catch (error) {
    throw refusal(`cannot be written as JSON: ${error.message}`);
  }
}
