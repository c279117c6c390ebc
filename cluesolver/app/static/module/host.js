// All that differs between a browser and Node.js: how to start a worker, and what one can reach.

export const IN_BROWSER = !globalThis.process?.versions?.node;

// Gives something with `postMessage` and `terminate`. `onEnd` gets the reason why it stopped.
export async function startWorker(url, onMessage, onEnd) {
  if (IN_BROWSER) {
    const worker = new Worker(fromThisOrigin(url), { type: "module" });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onEnd(event.message ?? `${url} could not be loaded.`);
    };
    return worker;
  }
  const threads = await import("node:worker_threads");
  // A worker would inherit the program's flags, and some, such as --input-type, keep it from starting.
  return new threads.Worker(url, { execArgv: [] })
    .on("message", onMessage)
    .on("error", (error) => onEnd(error.message))
    .on("exit", (code) => onEnd(`Its worker exited with code ${code}.`));
}

// A worker's script must come from the page's own origin, but may import from any other.
function fromThisOrigin(url) {
  if (url.origin === location.origin) return url;
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" }));
}

// For use inside the worker: its end of the channel, and `folder` and `read` for `startPython`.
export async function surroundings(folderUrl) {
  if (IN_BROWSER) return { port: self, folder: folderUrl.href, read: fetch };
  const { parentPort } = await import("node:worker_threads");
  const { readFile } = await import("node:fs/promises");
  const { fileURLToPath } = await import("node:url");
  const read = async (path) => new Response(await readFile(path));
  return { port: parentPort, folder: fileURLToPath(folderUrl), read };
}
