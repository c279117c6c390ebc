// The page's only way to Python. To run the engine elsewhere, replace `send`.

const TOKEN_KEY = "cluesolver.token";

export class Refusal extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

function token() {
  if (location.hash.length > 1) {
    localStorage.setItem(TOKEN_KEY, location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }
  return localStorage.getItem(TOKEN_KEY) ?? "";
}

export async function send(action, payload = {}, patienceMs = 60000) {
  let reply;
  try {
    const response = await fetch(`page/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Cluesolver-Token": token() },
      body: JSON.stringify(payload),
      signal: AbortSignal.timeout(patienceMs),
    });
    reply = await response.json();
  } catch {
    throw new Refusal("offline", "The server cannot be reached.");
  }
  if (reply.error) throw new Refusal(reply.error.kind, reply.error.message);
  return reply;
}
