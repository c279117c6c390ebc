// Starts Pyodide with the site's packs as its whole library. packs.py describes their format.

import "./ipad.js";
import createPyodideModule from "../python/pyodide.asm.js";
import { loadPyodide } from "../python/pyodide.js";

const PACKS = ["libraries.pack", "cluesolver.pack"];
const LIBRARY = "/lib/packs";
const NEWLINE = 10;

// A browser tells the page of an exception in a worker, but not of a rejected promise.
globalThis.addEventListener?.("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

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

// Pyodide waits for ever if its WebAssembly fails to load, and needs the host to name its type.
function watchWebAssembly(onFailure) {
  const instantiateStreaming = WebAssembly.instantiateStreaming.bind(WebAssembly);
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      const headers = { "Content-Type": "application/wasm" };
      return await instantiateStreaming(new Response((await response).body, { headers }), imports);
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
}

// `folder` is where the Python files are, and `read` gives the response for one of them.
export async function startPython(folder, read = fetch) {
  const failure = new Promise((_, reject) => watchWebAssembly(reject));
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
  const [pyodide] = await Promise.all([Promise.race([loading, failure]), packs]);
  return pyodide;
}

// The result of a call into Python, or the name of its exception. Any other error is thrown, and
// leaves this Python unfit for use.
export function outcome(pyodide, work) {
  try {
    return { result: work() };
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError) || error.type === "MemoryError") throw error;
    console.error(error.message);
    return { fault: error.type };
  }
}
