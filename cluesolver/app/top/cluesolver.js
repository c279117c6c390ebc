// The way in for other programs. The build puts VERSION above this.
// A bundler sees this file alone: the worker and Python stay in the folder, and load from there.
/* global VERSION */

const HERE = import.meta.url;

function addressOf(folder) {
  if (folder === undefined) return new URL(`${VERSION}/module/solver.js`, HERE);
  const withSlash = String(folder).replace(/\/?$/, "/");
  return new URL(`${withSlash}cluesolver.js`, globalThis.document?.baseURI ?? globalThis.location?.href);
}

export async function load({ folder } = {}) {
  let solver;
  try {
    solver = await import(/* @vite-ignore */ /* webpackIgnore: true */ addressOf(folder).href);
  } catch (cause) {
    const message = `${cause.message}. With a bundler, serve the solver's folder as it is, and call load({ folder }).`;
    throw Object.assign(new Error(message, { cause }), { name: "ClueError", kind: "internal", line: null });
  }
  return solver.load();
}
