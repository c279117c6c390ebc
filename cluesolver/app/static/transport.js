// The app's way to Python, in place of the served page's: a worker, and games in IndexedDB.

import { Engine } from "./browser/engine.js";
import { commit, onChangeElsewhere, readGames } from "./browser/games.js";
import { install } from "./browser/install.js";
import { askToPersist } from "./browser/persistence.js";
import { Refusal } from "./refusal.js";

export const IN_BROWSER = true;

const queue = [];
let working = false;
let notice;
let engine;
let allowWork;
const mayWork = new Promise((resolve) => {
  allowWork = resolve;
});

export function startTransport(page) {
  notice = page.notice;
  engine = new Engine(notice);
  onChangeElsewhere(page.changedElsewhere);
  // On a first visit the engine waits for the cache, or both would download the same files.
  install(notice).then(() => {
    allowWork();
    work();
  });
}

export function send(action, payload = {}, { signal } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = { action, payload: JSON.stringify(payload), resolve, reject };
    queue.push(request);
    signal?.addEventListener("abort", () => {
      if (queue.includes(request)) takeFromQueue(request).reject(signal.reason);
    });
    work();
  });
}

function takeFromQueue(request) {
  return queue.splice(queue.indexOf(request), 1)[0];
}

async function work() {
  if (working) return;
  working = true;
  await mayWork;
  do {
    try {
      await answerNext(await engine.ready());
    } catch (error) {
      for (const request of queue.splice(0)) request.reject(error);
    }
  } while (queue.length);
  working = false;
  engine.warmUpWhenIdle();
}

async function answerNext(urgentActions) {
  if (!queue.length) return;
  const request = takeFromQueue(queue.find(({ action }) => urgentActions.has(action)) ?? queue[0]);
  await replyTo(request).then(request.resolve, request.reject);
}

// If another tab wrote while Python was at work, the change is worked out again on top of that.
async function replyTo({ action, payload }) {
  for (;;) {
    const { games, revision } = await readGames();
    const { reply, changed } = await engine.answer(action, payload, JSON.stringify(games));
    if (Object.keys(changed).length) {
      if (!(await commit(changed, revision))) continue;
      askToPersist(notice);
    }
    if (reply.error) throw new Refusal(reply.error.kind, reply.error.message);
    return reply;
  }
}
