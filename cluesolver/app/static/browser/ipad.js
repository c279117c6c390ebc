// Pyodide avoids WebAssembly's garbage collector on iOS, where using it crashes the tab. An iPad
// calls itself a Mac, and Pyodide knows it by `maxTouchPoints`, which a worker does not have.
// So there, Safari on a Mac counts as an iPad. This must run before Pyodide's modules.

const { navigator } = globalThis;
const isSafari = /AppleWebKit\/(?!.*Chrome\/)/.test(navigator?.userAgent);

if (isSafari && navigator.platform === "MacIntel" && !("maxTouchPoints" in navigator)) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
}
