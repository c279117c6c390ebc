// Stands in for the page: it gives the tests the transport, and records what that shows.

import { send, startTransport } from "./transport.js";

const notices = {};
const shown = [];
const app = { notices, shown, send, changesElsewhere: 0 };
globalThis.app = app;

app.ask = (action, payload) => send(action, payload).catch(({ kind, message }) => ({ error: { kind, message } }));

startTransport({
  notice(key, content) {
    notices[key] = content;
    if (content) shown.push(content);
  },
  changedElsewhere() {
    app.changesElsewhere += 1;
  },
});
