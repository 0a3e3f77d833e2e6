// Makes any system look like the judge's Linux, where programs read /dev/stdin instead of a file.

const fs = require("node:fs");

const { readFileSync } = fs;
/** @type {(path: import("node:fs").PathOrFileDescriptor, options?: any) => any} */
const readStandardInput = (path, options) => readFileSync(path === "/dev/stdin" ? 0 : path, options);
fs.readFileSync = readStandardInput;
Object.defineProperty(process, "platform", { value: "linux" });
