// The page's only way to Python: over HTTP. The app replaces this file, and no other.

import { Refusal } from "./refusal.js";

const TOKEN_KEY = "cluesolver.token";
const PATIENCE_MS = 60000;
let knownToken = "";

export const IN_BROWSER = false;

export function startTransport({ changedElsewhere }) {
  addEventListener("hashchange", changedElsewhere);
}

function token() {
  const given = /^#([\w-]+)$/.exec(location.hash)?.[1];
  if (given) knownToken = given;
  try {
    if (given) {
      localStorage.setItem(TOKEN_KEY, given);
      history.replaceState(history.state, "", location.pathname);
    }
    return localStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    return knownToken; // with no storage, it stays in the address
  }
}

export async function send(action, payload = {}, { signal, patienceMs = PATIENCE_MS } = {}) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patienceMs);
  signal?.addEventListener("abort", () => request.abort());
  let reply;
  try {
    const response = await fetch(`page/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Cluesolver-Token": token() },
      body: JSON.stringify(payload),
      signal: request.signal,
    });
    reply = await response.json();
  } catch {
    throw new Refusal("offline", "The server cannot be reached.");
  } finally {
    clearTimeout(timer);
  }
  if (reply.error) throw new Refusal(reply.error.kind, reply.error.message);
  return reply;
}
