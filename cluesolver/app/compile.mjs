// Run by packs.py beside Pyodide's files: turns sources.zip into bytecode.zip.

import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "./pyodide.mjs";

const COMPILE = `
import importlib.util, marshal, zipfile

HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as bytecode:
    for name in sorted(sources.namelist()):
        code = compile(sources.read(name), name, "exec", optimize=2)
        bytecode.writestr(name + "c", HEADER + marshal.dumps(code))
`;

const env = {
  // The same sources then give the same bytes, which no phone downloads twice.
  PYTHONHASHSEED: "0",
  // Tracebacks keep their lines but not their columns, which would add a megabyte.
  PYTHONNODEBUGRANGES: "1",
};

try {
  // Left to itself, Pyodide reads its folder off a stack trace, which parentheses in a path break.
  const pyodide = await loadPyodide({ env, indexURL: process.cwd() });
  pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
  pyodide.runPython(COMPILE);
  writeFileSync("bytecode.zip", pyodide.FS.readFile("bytecode.zip"));
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
}
