"""On iOS, Pyodide must compile neither of its modules that use WebAssembly's garbage collector."""

import json

import pytest

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
DEVICES = {
    "iPhone": ("iPhone", f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}", []),
    "iPad": ("MacIntel", f"{MAC} {WEBKIT} Version/18.3 Safari/605.1.15", []),
    "Chrome on an iPad": ("MacIntel", f"{MAC} {WEBKIT} CriOS/133 Version/11.1 Safari/605.1", []),
    "Chrome on a Mac": (
        "MacIntel",
        f"{MAC} AppleWebKit/537.36 Chrome/133.0.0.0 Safari/537.36",
        ["JsvError_Check", "trampoline_call"],
    ),
}
DISGUISE = """
for (const [name, value] of Object.entries(device)) {
  Object.defineProperty(navigator, name, { value });
}
self.compiled = [];
function note(bytes) {
  compiled.push(...(new TextDecoder().decode(bytes).match(/JsvError_Check|trampoline_call/) ?? []));
}
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (call, self, given) => (note(...given), call(...given)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (kind, given) => (note(...given), new kind(...given)),
});
"""
START = """(url) => new Promise((resolve, reject) => {
    globalThis.worker = new Worker(url, { type: "module" });
    Object.assign(worker, { onmessage: () => resolve(), onerror: reject });
})"""


@pytest.mark.parametrize("name", DEVICES)
def test_only_other_devices_use_the_garbage_collector(app_site, static_host, phone, name):
    platform, agent, expected = DEVICES[name]
    version = next(app_site.glob("*/python")).parent.name
    device = json.dumps({"platform": platform, "userAgent": agent})
    added = {
        "blank.html": b"<!doctype html>",
        "disguise.js": f"const device = {device};{DISGUISE}".encode(),
        "both.js": f'import "./disguise.js"; import "./{version}/browser/worker.js";'.encode(),
    }
    host = static_host(app_site)
    host.tamper = lambda path, content: added.get(path.removeprefix(host.prefix), content)
    page = phone(f"{host.url}blank.html").page
    page.evaluate(START, f"{host.url}both.js")
    assert page.workers[0].evaluate("compiled") == expected
