// The worker that runs Python. It holds no state, so one that crashes or hangs is just replaced.

import { Refusal } from "../refusal.js";

// Python gives up on a question long before this.
const ANSWER_SECONDS = 30;
// This doubles with each failure, as without a cache starting includes the download.
const START_SECONDS = 45;
const LONGEST_PAUSE_MS = 30000;
const IDLE_MS = 1500;

const CANNOT_START = "The solver could not start. It needs a recent browser, and a connection on the first visit.";

export class Engine {
  #notice;
  #worker = null;
  #started = null;
  #awaited = null;
  #failedStarts = 0;
  #idleTimer;

  constructor(notice) {
    this.#notice = notice;
  }

  // Starts the worker if need be. Gives the actions that write, those that are quick, and how
  // long starting took.
  ready() {
    this.#started ??= this.#start();
    return this.#started;
  }

  async answer(action, payload, games) {
    clearTimeout(this.#idleTimer);
    await this.ready();
    this.#worker.postMessage({ action, payload, games });
    const { result, fault } = await this.#nextMessage(ANSWER_SECONDS);
    // The same request would fail again, so this is not a kind that the page retries.
    if (fault) throw new Refusal("internal", `The solver failed on this (${fault}).`);
    return JSON.parse(result);
  }

  // Imports that only some questions need are made while nobody waits.
  warmUpWhenIdle() {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#worker?.postMessage("warm up"), IDLE_MS);
  }

  async #start() {
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * (2 ** this.#failedStarts - 1));
    await new Promise((resolve) => setTimeout(resolve, pause));
    const began = performance.now();
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#awaited?.resolve(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        console.error(`The solver stopped: ${event.message}`);
        this.stop();
      };
      const actions = await this.#nextMessage(START_SECONDS * 2 ** this.#failedStarts);
      this.#failedStarts = 0;
      this.#notice("engine", null);
      performance.mark("engine ready");
      return { ...actions, startMs: performance.now() - began };
    } catch {
      this.stop();
      this.#failedStarts += 1;
      const action = { label: "Reload", run: () => location.reload() };
      if (this.#failedStarts > 1) this.#notice("engine", { text: CANNOT_START, bad: true, action });
      throw new Refusal("offline", CANNOT_START);
    }
  }

  async #nextMessage(seconds) {
    // Ticks are counted, not the clock read: a phone asleep for an hour has not hung for an hour.
    let ticks = 0;
    const watchdog = setInterval(() => {
      ticks += 1;
      if (ticks >= seconds) this.stop();
    }, 1000);
    try {
      return await new Promise((resolve, reject) => {
        this.#awaited = { resolve, reject };
      });
    } finally {
      clearInterval(watchdog);
    }
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#started = null;
    this.#awaited?.reject(new Refusal("offline", "The solver stopped, and is starting again."));
  }
}
