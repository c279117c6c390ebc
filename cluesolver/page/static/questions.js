// Questions asked while drawing: the answer is null at first, and a redraw follows when it comes.

import { mayPass } from "./refusal.js";
import { address, redraw, shaped, state, waitingHere } from "./state.js";
import { send } from "./transport.js";
import { keep } from "./vault.js";

const RETRY_MS = 2000;

// Each asker has one question open. A new one cancels the last. A failure is {problem}.
export function asker(action) {
  let open = {};
  return (payload, key = JSON.stringify(payload)) => {
    if (open.key === key && !open.isDue) return open.reply;
    open.controller?.abort();
    const question = { key, reply: open.key === key ? open.reply : null, controller: new AbortController() };
    open = question;
    send(action, payload, { signal: question.controller.signal })
      .catch((error) => {
        if (mayPass(error)) setTimeout(() => askAgain(question), RETRY_MS);
        return { problem: error.message, mayPass: mayPass(error) };
      })
      .then((reply) => {
        question.reply = reply;
        if (open === question) redraw();
      });
    return question.reply;
  };
}

function askAgain(question) {
  question.isDue = true;
  if (!question.controller.signal.aborted) redraw();
}

// For questions about the open game. They wait until all that was entered is in the notes.
export function gameAsker(action) {
  const ask = asker(action);
  return (fields = {}) => {
    if (waitingHere().length) return null;
    const payload = { ...address(), ...fields };
    return ask(payload, JSON.stringify([payload, state.notes.version]));
  };
}

const askAnalysis = gameAsker("analysis");

// Called as a draw begins. Where the exact count is slow, an estimate comes first and the count then replaces it.
export function followAnalysis() {
  const known = state.analysis?.version === state.notes.version ? state.analysis : null;
  if (known && !known.worthCounting) return;
  const reply = askAnalysis({ exact: Boolean(known) });
  if (!reply || reply.mayPass || reply === known) return;
  if (reply.problem) {
    state.analysis = { version: state.notes.version, failure: reply.problem, ...known, worthCounting: false };
  } else if (reply.version === state.notes.version) {
    state.analysis = reply;
    keep({ analysis: shaped(reply) });
  } else {
    return;
  }
  followAnalysis();
}
