// Runs Python on Pyodide, in the command's own host.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import host from "#language/python/host.py";
import browser from "./browser.py";
import guard from "./guard.py";
import lacks from "./lacks.py";
import type { Progress } from "./protocol.ts";
import { conclude, type Runtime, type Seen, Unsupported } from "./runtime.ts";

export async function loadPython(report: (progress: Progress) => void): Promise<Runtime> {
  const indexURL = new URL("python/", import.meta.url).href;
  const settings = { indexURL, createPyodideModule, env: { PYTHONHASHSEED: "0" }, jsglobals: {} };
  const pyodide = await countingFetches(report, () => loadPyodide(settings));
  for (const [name, text] of Object.entries({ host, guard, lacks, browser })) pyodide.FS.writeFile(`${name}.py`, text);
  const { build } = pyodide.pyimport("browser");

  // The host has streams of its own, so a program that reaches these has gone round it.
  let bypassed: string | undefined;
  pyodide.setStdin({ read: () => ((bypassed = "stdin"), 0) });
  pyodide.setStdout({ write: ({ length }) => ((bypassed = "stdout"), length) });

  return (source) => {
    const run = build(source);
    if (typeof run === "string") return run;
    return ({ stdin, files, milliseconds }) => {
      try {
        bypassed = undefined;
        const seen: Seen = JSON.parse(run(stdin, JSON.stringify(files), milliseconds / 1000));
        return conclude({ ...seen, lacked: seen.lacked ?? bypassed });
      } catch (error) {
        // Calls that pass through C use the browser's stack, and Pyodide does not survive its end.
        throw error instanceof RangeError ? new Unsupported(error.message) : error;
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
