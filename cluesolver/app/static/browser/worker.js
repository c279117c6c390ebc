// Runs the page's handlers in Pyodide. Any error that escapes here has the worker replaced.

import { outcome, startPython } from "./python.js";

const SLOW_IMPORTS = ["numpy.random", "constraint", "networkx"];

const gaveUp = ({ result }) => result && JSON.parse(result).reply.error?.kind === "too-large";

async function start() {
  const pyodide = await startPython(new URL("../python/", import.meta.url).href);
  self.pyodide = pyodide; // for a developer's console, and the benchmark
  const { answer, QUICK, WRITES } = pyodide.pyimport("cluesolver.page.browser");

  function warmUp() {
    while (SLOW_IMPORTS.length) pyodide.runPython(`import ${SLOW_IMPORTS.pop()}`);
  }

  function replyTo(request) {
    const first = outcome(pyodide, () => answer(request.action, request.payload, request.games));
    // On a slow phone, imports alone can use up the time of a question that comes before them.
    if (!SLOW_IMPORTS.length || !gaveUp(first)) return first;
    warmUp();
    return replyTo(request);
  }

  self.onmessage = ({ data }) => (data === "warm up" ? warmUp() : self.postMessage(replyTo(data)));
  self.postMessage({ writes: [...WRITES], quick: [...QUICK] });
}

start();
