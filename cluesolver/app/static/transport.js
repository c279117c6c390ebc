// The app's way to Python, in place of the served page's: a worker, and games in IndexedDB.

import { Engine } from "./browser/engine.js";
import { LOST, commit, onChangeElsewhere, readGames } from "./browser/games.js";
import { install } from "./browser/install.js";
import { askToPersist } from "./browser/persistence.js";
import { Refusal } from "./refusal.js";

export const IN_BROWSER = true;

const WATCH_MS = 100;
const queue = [];
let working = false;
let installed = false;
let isLost = false;
let notice;
let engine;
let lastGames = null; // as they were last read or written, and so as the page knows them

export async function startTransport(page) {
  notice = page.notice;
  engine = new Engine(notice);
  onChangeElsewhere(page.changedElsewhere);
  // On a first visit the engine waits for the cache, or both would download the same files.
  await install(notice);
  installed = true;
  work();
}

export function send(action, payload = {}, { signal } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = { action, payload: JSON.stringify(payload), signal, resolve, reject };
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
  if (working || !installed) return;
  working = true;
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

async function answerNext({ writes, quick, startMs }) {
  const waiting = (actions) => queue.find(({ action }) => actions.includes(action));
  const urgent = waiting([...writes, ...quick]);
  if (urgent) {
    await replyFromStore(takeFromQueue(urgent)).then(urgent.resolve, urgent.reject);
  } else if (queue.length) {
    await answerQuestion(queue.shift(), () => waiting(writes), startMs);
  }
}

// Only ending the worker interrupts Python. That is worth it once a turn has waited behind a
// question for as long as starting again takes.
async function answerQuestion(question, isInTheWay, startMs) {
  let waitedMs = 0;
  const watch = setInterval(() => {
    if (isInTheWay()) waitedMs += WATCH_MS;
    if (waitedMs < startMs) return;
    clearInterval(watch);
    engine.stop();
  }, WATCH_MS);
  try {
    lastGames ??= (await readGames().catch(offerReload)).games;
    const { reply } = await engine.answer(question.action, question.payload, JSON.stringify(lastGames));
    question.resolve(unlessRefused(reply));
  } catch (error) {
    if (waitedMs >= startMs && !question.signal?.aborted) queue.push(question);
    else question.reject(error);
  } finally {
    clearInterval(watch);
  }
}

// WebKit may refuse every new connection until the page is loaded again.
function offerReload(error) {
  isLost = error.message === LOST;
  if (isLost) notice("storage", { text: LOST, bad: true, action: { label: "Reload", run: () => location.reload() } });
  throw error;
}

// If another tab wrote while Python was at work, the change is worked out again on top of that.
async function replyFromStore({ action, payload }) {
  for (;;) {
    const { games, revision } = await readGames().catch(offerReload);
    if (isLost) notice("storage", null);
    isLost = false;
    const { reply, changed } = await engine.answer(action, payload, JSON.stringify(games));
    if (Object.keys(changed).length) {
      if (!(await commit(changed, revision))) continue;
      askToPersist(notice);
    }
    lastGames = [...Object.values(changed).filter(Boolean), ...games.filter(({ name }) => !(name in changed))];
    return unlessRefused(reply);
  }
}

function unlessRefused(reply) {
  if (reply.error) throw new Refusal(reply.error.kind, reply.error.message);
  return reply;
}
