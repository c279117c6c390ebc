// Usage: node pyodide.mjs VERSION_FOLDER probes.py CALLS. Runs them on the site's own Python.

import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [folder, script, calls] = process.argv.slice(2);
const { startPython } = await import(pathToFileURL(`${folder}/browser/python.js`));
const read = async (path) => new globalThis.Response(readFileSync(path));
const pyodide = await startPython(`${folder}/python/`, read);
pyodide.runPython(readFileSync(script, "utf8"));
const serve = pyodide.globals.get("serve");
process.stdout.write(serve(readFileSync(calls, "utf8")));
