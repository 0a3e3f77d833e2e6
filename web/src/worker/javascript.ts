// Runs JavaScript in the command's own host, with a guard that stops it at its time.

import { createHost, Exit } from "#language/javascript/host.cjs";
import { GUARD, guarded } from "./guard.ts";
import { CAN_WAIT } from "./library.ts";
import { format, requireOther, watched } from "./node.ts";
import { endOf, type Program, type Ran, Unsupported } from "./runtime.ts";

/** Reading the clock costs far more than a turn of a loop. */
const TURNS_BETWEEN_LOOKS = 500;

let turnsLeft = 0;
let deadline = Infinity;
let isLate = false;
let rejection: unknown;

/** Once late it throws every time, so that no `catch` keeps a loop going. */
function guard() {
  if (--turnsLeft > 0) return;
  isLate ||= performance.now() > deadline;
  if (isLate) throw new Exit();
  turnsLeft = TURNS_BETWEEN_LOOKS;
}

/** A timer would wait 4 ms for each board. The second hop lets a rejection be heard first. */
function setImmediate(resume: () => void) {
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = () => port2.postMessage(null);
  port1.onmessage = () => {
    port1.close();
    resume();
  };
  port1.postMessage(null);
}

Object.assign(globalThis, { global: globalThis, setImmediate });
Object.defineProperty(globalThis, GUARD, { value: guard });
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!(event.reason instanceof Exit)) rejection ??= event.reason;
});

export function buildJavaScript(source: string): Program | string {
  let files = new Map<string, string>();
  let lacked: string | undefined;
  let missed: string | undefined;
  const readFile = (path: string) => {
    const text = files.get(path.replace(/^\.\//, ""));
    if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return text;
  };
  const require = (name: string) =>
    requireOther(name, () => {
      lacked = `require("${name}")`;
      throw new Exit();
    });
  const present = <Part extends object>(part: Part) => watched(part, (member) => (missed = member));
  let run: ReturnType<typeof createHost>;
  try {
    run = createHost(guarded(source), { format, readFile, require, present });
  } catch (error) {
    if (error instanceof SyntaxError) return complaint(source, error);
    throw error;
  }

  function judge({ status, stdout, stderr }: Omit<Ran, "end">): Ran {
    if (rejection) [status, stderr] = [1, `${stderr}${rejection instanceof Error ? rejection.stack : rejection}\n`];
    lacked ??= /ReferenceError: (Buffer) is not/.exec(stderr)?.[1];
    if (status && stderr.includes("TypeError")) lacked ??= missed;
    if (lacked) throw new Unsupported(lacked);
    const hasOverflowed = status !== 0 && /Maximum call stack|too much recursion/.test(stderr);
    const end = endOf(status, isLate, hasOverflowed);
    // The site's own calls are no part of the program's trace.
    return { end, status, stdout, stderr: status ? stderr.replace(/^.*https?:\/\/.*:\d+:\d+\)?\n/gm, "") : stderr };
  }

  return (input) => {
    files = new Map(input.files);
    [deadline, isLate, rejection, missed] = [performance.now() + input.milliseconds, false, undefined, undefined];
    const result = run(input.stdin);
    if (!(result instanceof Promise)) return judge(result);
    if (!CAN_WAIT) throw new Unsupported("async");
    return result.then(judge);
  };
}

/** As Node words it. */
function complaint(source: string, error: SyntaxError & { loc?: { line: number; column: number } }) {
  const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
  if (!error.loc) return message;
  const { line, column } = error.loc;
  return `main.js:${line}\n${source.split("\n")[line - 1]}\n${" ".repeat(column)}^\n\n${message}\n`;
}
