// Runs a learner's program many times, with nothing kept between runs. It uses nothing of Node's, and imitates the few
// parts that solutions do, so it runs in a browser too.

/** @typedef {{status: number, stdout: string, stderr: string}} Result */
/**
 * @typedef {object} Platform
 * @property {(...values: any[]) => string} format what `console.log` makes of its arguments
 * @property {(path: string) => string} readFile
 * @property {(name: string) => any} require for the modules that are not imitated
 * @property {<Part extends object>(part: Part) => Part} [present] sees each imitation before the program does
 */
/** @typedef {(...values: any[]) => any} Listener */

const MAX_OUTPUT = 16 << 20;
/** The status of a run that printed more than that. */
const FLOODED = -1;
/** The status of a run that did something which a host cannot see. */
const UNHELD = -2;
const TIMERS = ["setTimeout", "setInterval", "setImmediate", "queueMicrotask"];
const STANDARD_INPUT = ["0", "/dev/stdin", "./dev/stdin", "dev/stdin"];

/** What a program can leave changed: by a variable that it never declares, or a helper that it adds. */
const SHARED = [globalThis, Math, ...[Array, Map, Number, Object, Set, String].flatMap((type) => [type, type.prototype])];

/** Thrown to unwind the program. */
class Exit {}

/** Returns a function that puts the shared objects back as they are now. */
function rememberShared() {
  const saved = SHARED.map((/** @type {any} */ object) => {
    const properties = Object.entries(Object.getOwnPropertyDescriptors(object));
    const writable = properties.filter(([, property]) => property.writable);
    return { object, names: new Set(properties.map(([name]) => name)), writable };
  });
  return () => {
    for (const { object, names, writable } of saved) {
      for (const [name, { value }] of writable) if (object[name] !== value) object[name] = value;
      for (const name of Object.getOwnPropertyNames(object)) if (!names.has(name)) delete object[name];
    }
  };
}

/** As much of an event emitter as reading input needs. */
function emitter() {
  /** @type {[string, Listener][]} */
  const listeners = [];
  return {
    on(/** @type {string} */ event, /** @type {Listener} */ listener) {
      listeners.push([event, listener]);
      return this;
    },
    /** @type {(event: string, ...values: any[]) => void} */
    emit: (event, ...values) => listeners.forEach(([name, listener]) => name === event && listener(...values)),
  };
}

/**
 * @param {string} board
 * @param {(() => void)[]} later what happens once the program's own code has run
 */
function lineReader(board, later) {
  const lines = board.split("\n").slice(0, -1);
  const reader = emitter();
  let isOpen = true;
  let next = 0;
  const close = () => {
    if (!isOpen) return;
    isOpen = false;
    reader.emit("close");
  };
  // Node has the whole board in one chunk, and gives the rest of its lines even after `close`.
  later.push(() => lines.forEach((line) => reader.emit("line", line)), close);
  const iterator = () => ({ next: async () => ({ done: next >= lines.length, value: lines[next++] }) });
  return Object.assign(reader, { close, [Symbol.asyncIterator]: iterator });
}

/**
 * The names that Node gives a program, for one run.
 * @param {string} board
 * @param {Platform} platform
 * @param {Result} result
 * @param {(() => void)[]} later
 */
function imitateNode(board, platform, result, later) {
  const { present = (part) => part } = platform;
  // A `catch` or a `finally` still runs after an exit here, and must change nothing.
  let hasExited = false;
  /** @type {(status?: number) => never} */
  const exit = (status = process.exitCode) => {
    if (!hasExited) result.status = Number(status) % 256;
    hasExited = true;
    throw new Exit();
  };
  /** @param {"stdout" | "stderr"} name */
  const stream = (name) => ({
    write(/** @type {string} */ text) {
      if (typeof text !== "string") throw new TypeError('The "chunk" argument must be of type string');
      if (result[name].length > MAX_OUTPUT) exit(FLOODED);
      if (!hasExited) result[name] += text;
    },
  });
  const [stdout, stderr] = [present(stream("stdout")), present(stream("stderr"))];
  /** @type {(to: typeof stdout) => Listener} */
  const printer = (to) => (...values) => to.write(`${platform.format(...values)}\n`);
  const [log, error] = [printer(stdout), printer(stderr)];

  const stdin = present(Object.assign(emitter(), { fd: 0, setEncoding() {}, resume() {} }));
  later.push(() => stdin.emit("data", board), () => stdin.emit("end"));
  /** @type {(path: string | number, options?: any) => any} */
  const readFileSync = (path, options) => {
    const text = STANDARD_INPUT.includes(`${path}`) ? board : platform.readFile(`${path}`);
    return typeof options === "string" || (options && options.encoding) ? text : present({ toString: () => text });
  };
  const fs = {
    readFileSync,
    createReadStream: (/** @type {string} */ path) => (readFileSync(path), stdin),
    writeSync: (/** @type {number} */ fd, /** @type {string} */ text) => (fd === 1 ? stdout : stderr).write(text),
  };
  const process = { platform: "linux", argv: ["node", "main.js"], env: {}, stdin, stdout, stderr, exit, exitCode: 0 };
  /** @type {Record<string, object>} */
  const modules = { fs, process, readline: { createInterface: () => present(lineReader(board, later)) } };
  const module = { exports: {} };
  const startTimer = () => exit(UNHELD);
  const require = (/** @type {string} */ name) => {
    if (/^(node:)?timers/.test(name)) startTimer();
    const imitation = modules[name.replace(/^node:/, "")];
    return imitation ? present(imitation) : platform.require(name);
  };
  return {
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    module,
    __filename: "main.js",
    __dirname: ".",
    process: present(process),
    timers: TIMERS.map(() => startTimer),
    console: present({ log, info: log, debug: log, table: log, error, warn: error }),
  };
}

/**
 * @param {string} source
 * @param {Platform} platform
 * @returns {(board: string) => Result | Promise<Result>} a promise only for a program that may wait
 */
function createHost(source, platform) {
  // Two functions, so that the program may declare a `process` or `console` of its own. Its lines keep their numbers.
  const wrapped = `(process, console, ${TIMERS}) => function (exports, require, module, __filename, __dirname) {${source.replace(/^#!/, "//")}\n}`;
  const program = (0, eval)(`${wrapped}\n//# sourceURL=main.js`);
  const restoreShared = rememberShared();
  const waits = /\b(async|then|Promise)\b/.test(source);
  return (board) => {
    const result = { status: 0, stdout: "", stderr: "" };
    /** @type {(() => void)[]} */
    const later = [];
    const node = imitateNode(board, platform, result, later);
    const goesOn = attempt(result, () => {
      const main = program(node.process, node.console, ...node.timers);
      main.call(node.exports, node.exports, node.require, node.module, node.__filename, node.__dirname);
      for (const event of later) event();
    });
    const finish = () => {
      if (goesOn) attempt(result, node.process.exit);
      restoreShared();
      return result;
    };
    return goesOn && waits ? new Promise((resume) => (globalThis.setImmediate || setTimeout)(resume)).then(finish) : finish();
  };
}

/**
 * Runs a part of a program, and returns whether it goes on.
 * @param {Result} result
 * @param {() => void} part
 */
function attempt(result, part) {
  try {
    part();
    return true;
  } catch (thrown) {
    if (thrown instanceof Exit) return false;
    const stack = (thrown instanceof Error && thrown.stack) || "";
    result.status = 1;
    // Only V8 puts the message in the stack.
    result.stderr += stack.includes(String(thrown)) ? `${stack}\n` : `${String(thrown)}\n${stack}`;
    return false;
  }
}

module.exports = { createHost, Exit };
