// What `scripts/build.js` provides.

/** The size of Pyodide's large files together. */
declare const PYTHON_BYTES: number;

/** Where the command is released, or empty if the build does not know. */
declare const RELEASES: string;

declare module "*.css";

declare module "*.in" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
/** The names of the modules that Node has built in. */
declare const NODE_MODULES: string[];
