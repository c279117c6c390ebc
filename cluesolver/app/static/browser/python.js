// Starts Pyodide with the site's packs as its whole library. packs.py describes their format.

import createPyodideModule from "../python/pyodide.asm.js";
import { loadPyodide } from "../python/pyodide.js";

const PACKS = ["libraries.pack", "cluesolver.pack"];
const LIBRARY = "/lib/packs";
const NEWLINE = 10;

async function inflate(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function unpack(FS, bytes) {
  let start = bytes.indexOf(NEWLINE);
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start++)));
  for (const [name, size] of index) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

// `folder` is where the Python files are, and `read` gives the response for one of them.
export async function startPython(folder, read = fetch) {
  const packs = Promise.all(PACKS.map(async (name) => inflate(await read(folder + name))));
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: folder,
    stdLibURL: `${folder}empty.zip`,
    lockFileContents: await (await read(`${folder}pyodide-lock.json`)).json(),
    packageBaseUrl: folder,
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      for (const bytes of await packs) unpack(FS, bytes);
    },
  });
  const [pyodide] = await Promise.all([loading, packs]);
  return pyodide;
}
