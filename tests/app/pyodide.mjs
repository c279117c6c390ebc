// Usage: node pyodide.mjs VERSION_FOLDER SCRIPT. Runs SCRIPT on the site's own Python and packs.

import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const { startPython } = await import(pathToFileURL(`${folder}/browser/python.js`));
const read = async (path) => new globalThis.Response(readFileSync(path));
const pyodide = await startPython(`${folder}/python/`, read);
pyodide.runPython(readFileSync(script, "utf8"));
const serve = pyodide.globals.get("serve");
process.stdout.write(serve(readFileSync(0, "utf8")));
