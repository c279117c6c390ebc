// Runs the page's handlers in Pyodide. Any error that escapes here has the worker replaced.

import { outcome, startPython } from "./python.js";

const SLOW_IMPORTS = ["numpy.random", "constraint", "networkx"];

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
