// Requests that add, open or remove a game. They do not go through the outbox: the player waits.

import { hint, problem } from "../controls.js";
import { closePanels } from "../panel.js";
import { mayPass } from "../refusal.js";
import { adopt } from "../saving/sync.js";
import { author, newId, redraw } from "../state.js";
import { send } from "../transport.js";

const PATIENCE_MS = 10000;
let attempt = {};

export const isBusy = () => Boolean(attempt.busy);
export const attemptReport = () => (attempt.busy ? hint("One moment…") : problem(attempt.problem));
export const forgetProblem = () => (attempt = { ...attempt, problem: null });

// Asking for the same thing after a lost reply repeats its id, so it is still done only once.
export async function request(action, fields) {
  if (attempt.busy) return null;
  const key = JSON.stringify([action, fields]);
  attempt = { key, id: attempt.key === key ? attempt.id : newId(), busy: true };
  redraw();
  try {
    const reply = await send(action, { ...fields, id: attempt.id, author }, { patienceMs: PATIENCE_MS });
    attempt = {};
    return reply;
  } catch (error) {
    attempt = { ...(mayPass(error) && attempt), busy: false, problem: error.message };
    return null;
  } finally {
    redraw();
  }
}

export async function openGame(action, fields) {
  const reply = await request(action, fields);
  if (reply && !reply.isGrid && !reply.question) {
    adopt(reply.notes ?? reply);
    closePanels();
  }
  return reply;
}
