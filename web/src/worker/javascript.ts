// Runs JavaScript in the command's own host, with a guard that stops it at its time.

import { createHost, Exit } from "#language/javascript/host.cjs";
import { GUARD, guarded, SEE } from "./guard.ts";
import { CAN_WAIT } from "./library.ts";
import { format, requireOther, watched } from "./node.ts";
import { conclude, type Program, type Ran, type Seen, UNHELD, Unsupported } from "./runtime.ts";

/** Reading the clock costs far more than a turn of a loop. */
const TURNS_BETWEEN_LOOKS = 500;

interface Run extends Omit<Seen, "status" | "stdout" | "stderr"> {
  files: Map<string, string>;
  deadline: number;
  hasExited?: boolean;
  /** The last member of Node's that was sought in vain. */
  missed?: string;
  rejection?: unknown;
}

let turnsLeft = 0;
let running: Run;

/** Once the run is over it throws every time, so that no `catch` keeps a loop going. */
function guard() {
  if (--turnsLeft > 0) return;
  running.isLate ||= !running.hasExited && performance.now() > running.deadline;
  if (running.isLate || running.hasExited) throw new Exit();
  turnsLeft = TURNS_BETWEEN_LOOKS;
}

function see(thrown: unknown) {
  if (thrown instanceof Exit) [running.hasExited, turnsLeft] = [true, 0];
  else if (thrown instanceof Error) seeError(`${thrown}`);
}

function seeError(text: string) {
  running.hasOverflowed ||= /Maximum call stack|too much recursion/.test(text);
  running.lacked ??= /ReferenceError: .*\b(Buffer)\b/.exec(text)?.[1];
  if (text.includes("TypeError")) running.lacked ??= running.missed;
}

function lack(what: string): never {
  running.lacked ??= what;
  throw new Exit();
}

function readFile(path: string) {
  const text = running.files.get(path.replace(/^\.\//, ""));
  if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  return text;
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
Object.defineProperties(globalThis, { [GUARD]: { value: guard }, [SEE]: { value: see } });
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!(event.reason instanceof Exit)) running.rejection ??= event.reason;
});

export function buildJavaScript(source: string): Program | string {
  const require = (name: string) => requireOther(name, () => lack(`require("${name}")`));
  const present = <Part extends object>(part: Part) => watched(part, (member) => (running.missed = member), lack);
  let run: ReturnType<typeof createHost>;
  try {
    run = createHost(guarded(source), { format, readFile, require, present });
  } catch (error) {
    if (error instanceof SyntaxError) return complaint(source, error);
    throw error;
  }

  return ({ stdin, files, milliseconds }) => {
    const deadline = performance.now() + milliseconds;
    running = { files: new Map(files), deadline, isLate: false, hasOverflowed: false };
    const result = run(stdin);
    if (!(result instanceof Promise)) return judge(result);
    if (!CAN_WAIT) throw new Unsupported("async");
    return result.then(judge);
  };
}

function judge({ status, stdout, stderr }: Omit<Ran, "end">) {
  const { rejection } = running;
  if (rejection && status === 0)
    [status, stderr] = [1, `${stderr}${rejection instanceof Error ? rejection.stack : rejection}\n`];
  // An error that nothing caught is there, and so is one that a promise's `catch` printed.
  seeError(stderr);
  // The site's own calls are no part of the program's trace.
  if (status) stderr = stderr.replace(/^.*https?:\/\/.*:\d+:\d+\)?\n/gm, "");
  if (status === UNHELD) running.lacked ??= "timers";
  return conclude({ ...running, status, stdout, stderr });
}

/** As Node words it. */
function complaint(source: string, error: SyntaxError & { loc?: { line: number; column: number } }) {
  const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
  if (!error.loc) return message;
  const { line, column } = error.loc;
  return `main.js:${line}\n${source.split("\n")[line - 1]}\n${" ".repeat(column)}^\n\n${message}\n`;
}
