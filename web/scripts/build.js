// Builds the site into `dist`.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { builtinModules } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.js";

const PYTHON_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @type {(name: string, features: string) => void} */
function buildWasm(name, features) {
  const cargo = ["scripts/cargo.js", "build", "--locked", "--release", "--manifest-path=wasm/Cargo.toml", features];
  execFileSync(process.execPath, cargo, { stdio: "inherit" });
  fs.cpSync("../target/web/wasm32-unknown-unknown/release/gridwhy_wasm.wasm", `dist/${name}`);
}

process.chdir(path.join(import.meta.dirname, ".."));
fs.rmSync("dist", { recursive: true, force: true });
buildWasm("boards.wasm", "--no-default-features");
buildWasm("checker.wasm", "--all-features");
for (const name of ["index.html", "icon.svg"]) fs.cpSync(`src/${name}`, `dist/${name}`);
for (const name of PYTHON_FILES) fs.cpSync(`node_modules/pyodide/${name}`, `dist/python/${name}`);
const pythonBytes = PYTHON_FILES.reduce((sum, name) => sum + fs.statSync(`dist/python/${name}`).size, 0);

await build({
  entryPoints: { site: "src/main.ts", worker: "src/worker/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  loader: { ".in": "text", ".py": "text" },
  // Pyodide names these, and uses them only under Node.
  external: ["node:*", "ws"],
  define: {
    NODE_MODULES: JSON.stringify(builtinModules),
    PYTHON_BYTES: `${pythonBytes}`,
    RELEASES: JSON.stringify(process.env.GRIDWHY_RELEASES ?? ""),
  },
  logLevel: "warning",
});
fs.writeFileSync("dist/NOTICES.txt", notices());
