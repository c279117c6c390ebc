// Usage: node module.mjs SITE < CALLS. Makes all the calls at once, and prints what each gave.

import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

const { load } = await import(pathToFileURL(`${process.argv[2]}/cluesolver.js`));
const clue = await load();
const outcomes = {};

function record(label, promise) {
  return promise.then(
    (reply) => (outcomes[label] = reply),
    (error) => (outcomes[label] = { error: { ...error, message: error.message }, isError: error instanceof Error }),
  );
}

const calls = Object.entries(JSON.parse(readFileSync(0, "utf8")));
await Promise.all([
  record("no notes", clue.solve()),
  record("not JSON", clue.solve("", { top: 1n })),
  ...calls.map(([label, [question, notes, options]]) =>
    record(label, clue[question](notes.bytes ? Buffer.from(notes.bytes) : notes, options)),
  ),
]);

const unanswered = [record("running", clue.review("players: A, B")), record("waiting", clue.solve("players: A, B"))];
await Promise.resolve();
clue.close();
clue.close();
await Promise.all([...unanswered, record("after closing", clue.solve("players: A, B"))]);
process.stdout.write(JSON.stringify({ ...outcomes, methods: Object.keys(clue) }));
