// Runs the page's handlers in Pyodide. Any error that escapes here has the worker replaced.

import { startPython } from "./python.js";

const SLOW_IMPORTS = ["numpy.random", "constraint", "networkx"];

self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});

// Pyodide waits for ever if its WebAssembly fails to load, and needs the host to name its type.
const instantiateStreaming = WebAssembly.instantiateStreaming.bind(WebAssembly);
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    const headers = { "Content-Type": "application/wasm" };
    return await instantiateStreaming(new Response((await response).body, { headers }), imports);
  } catch (error) {
    self.reportError(error);
    throw error;
  }
};

function outcome(pyodide, work) {
  try {
    return { result: work() };
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError) || error.type === "MemoryError") throw error;
    console.error(error.message);
    return { fault: error.type };
  }
}

async function start() {
  const pyodide = await startPython(new URL("../python/", import.meta.url).href);
  self.pyodide = pyodide; // for a developer's console, and the benchmark
  const { answer, QUICK, WRITES } = pyodide.pyimport("cluesolver.page.browser");
  self.onmessage = ({ data }) => {
    if (data === "warm up") {
      while (SLOW_IMPORTS.length) pyodide.runPython(`import ${SLOW_IMPORTS.pop()}`);
    } else {
      self.postMessage(outcome(pyodide, () => answer(data.action, data.payload, data.games)));
    }
  };
  self.postMessage({ writes: [...WRITES], quick: [...QUICK] });
}

start();
