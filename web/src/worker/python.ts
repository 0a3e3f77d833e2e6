// Runs Python on Pyodide, in the command's own host.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import host from "#language/python/host.py";
import browser from "./browser.py";
import type { Progress } from "./protocol.ts";
import { endOf, type Runtime, Unsupported } from "./runtime.ts";

const SIGINT = 2;
/** Python asks for signals far more often than the clock is worth reading. */
const ASKS_BETWEEN_LOOKS = 20;

export async function loadPython(report: (progress: Progress) => void): Promise<Runtime> {
  const indexURL = new URL("python/", import.meta.url).href;
  const settings = { indexURL, createPyodideModule, env: { PYTHONHASHSEED: "0" }, jsglobals: {} };
  const pyodide = await countingFetches(report, () => loadPyodide(settings));
  pyodide.FS.writeFile("host.py", host);
  pyodide.FS.writeFile("browser.py", browser);
  const { build } = pyodide.pyimport("browser");
  const standardModules = new Set<string>(pyodide.pyimport("sys").stdlib_module_names);

  /** What a crash shows the program to need, if Python has that elsewhere. */
  function lackedIn(stderr: string) {
    const module = /^ModuleNotFoundError: [^']*'(\w+)/m.exec(stderr)?.[1] ?? "";
    return standardModules.has(module) ? `import ${module}` : /UnsupportedOperation: (fileno)/.exec(stderr)?.[1];
  }

  // This is meant to be memory that another thread writes, which needs special headers. A clock does as well.
  let [deadline, asks, isLate] = [Infinity, 0, false];
  const signals = Object.defineProperty({}, 0, {
    get: () => (++asks % ASKS_BETWEEN_LOOKS === 0 && performance.now() > deadline ? ((isLate = true), SIGINT) : 0),
    set: () => {},
  });
  pyodide.setInterruptBuffer(signals as Int32Array);

  return (source) => {
    const run = build(source);
    if (typeof run === "string") return run;
    return ({ stdin, files, milliseconds }) => {
      [deadline, isLate] = [performance.now() + milliseconds, false];
      try {
        const ran = run(stdin, JSON.stringify(files));
        const [status, stdout, stderr] = ran.toJs();
        ran.destroy();
        const lacked = status && lackedIn(stderr);
        if (lacked) throw new Unsupported(lacked);
        const hasOverflowed = status !== 0 && stderr.includes("RecursionError: Stack overflow");
        return { end: endOf(status, isLate, hasOverflowed), status, stdout, stderr };
      } catch (error) {
        // Calls that pass through C use the browser's stack, and Pyodide does not survive its end.
        throw error instanceof RangeError ? new Unsupported(error.message) : error;
      } finally {
        deadline = Infinity;
      }
    };
  };
}

/** Pyodide fetches its own files and tells of no progress, nor of a fetch that fails. */
async function countingFetches<Loaded>(report: (progress: Progress) => void, load: () => Promise<Loaded>) {
  const plainFetch = fetch;
  let done = 0;
  const count = (chunk: Uint8Array, next: TransformStreamDefaultController) => {
    done += chunk.length;
    const isWhole = done >= PYTHON_BYTES;
    report({ kind: "progress", stage: isWhole ? "starting" : "fetching", done, of: isWhole ? 0 : PYTHON_BYTES });
    next.enqueue(chunk);
  };
  const fetchWhole = async (address: RequestInfo | URL) => {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`${response.status} ${address}`);
    const bytes = await new Response(response.body?.pipeThrough(new TransformStream({ transform: count }))).blob();
    // Not every server knows the type, which compiling needs.
    return new Response(
      bytes,
      `${address}`.endsWith(".wasm") ? { headers: { "Content-Type": "application/wasm" } } : {},
    );
  };
  try {
    return await new Promise<Loaded>((resolve, reject) => {
      globalThis.fetch = (address) => new Promise((fetched) => fetchWhole(address).then(fetched, reject));
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = plainFetch;
  }
}
