// A worker: answers the page's requests, one at a time, and runs programs for the checker.

import { loadLibrary } from "./library.ts";
import type { Progress, Reply, Request } from "./protocol.ts";
import { type Input, type Program, type Ran, type Runtime, Unsupported } from "./runtime.ts";

type Message = Reply | { kind: "build"; source: string } | ({ kind: "run"; id: number; kept: Kept } & Input);
/** How many characters of each end of an output the checker wants. */
type Kept = Record<"stdout" | "stderr", number>;

const PROGRESS_EVERY_MS = 60;

const reply: (message: Reply) => void = postMessage.bind(self);
/** The page names a worker for the build of the library that it is to load. */
const library = loadLibrary(`${self.name}.wasm`, hear);
let python: Promise<Runtime> | undefined;
let runtime: Runtime;
let programs: Program[] = [];
let lastProgress = { stage: "", at: 0 };

function hear(message: Message) {
  switch (message.kind) {
    case "build": {
      const built = runtime(message.source);
      return typeof built === "string" ? { complaint: built } : { id: programs.push(built) - 1 };
    }
    case "run": {
      const ran = programs[message.id](message);
      const trim = (whole: Ran) => keepEnds(whole, message.kept);
      return ran instanceof Promise ? ran.then(trim) : trim(ran);
    }
    case "progress":
      return report(message);
    default:
      return reply(message);
  }
}

function keepEnds(ran: Ran, kept: Kept): Ran {
  const ends = (text: string, count: number) =>
    text.length > 2 * count ? `${text.slice(0, count)}\n…\n${text.slice(-count)}` : text;
  return { ...ran, stdout: ends(ran.stdout, kept.stdout), stderr: ends(ran.stderr, kept.stderr) };
}

function report(progress: Progress) {
  const [stage, at] = [progress.stage, performance.now()];
  if (stage === lastProgress.stage && at - lastProgress.at < PROGRESS_EVERY_MS) return;
  lastProgress = { stage, at };
  reply(progress);
}

async function loadRuntime(file: string) {
  if (!file.endsWith(".py")) return (await import("./javascript.ts")).buildJavaScript;
  return (python ??= import("./python.ts").then(({ loadPython }) => loadPython(report)));
}

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  try {
    const [serve, loaded] = await Promise.all([library, request.task === "check" && loadRuntime(request.name)]);
    if (loaded) runtime = loaded;
    await serve(request);
  } catch (error) {
    const isUnsupported = error instanceof Unsupported;
    const detail = isUnsupported ? error.message : `${error}`;
    reply({ kind: "trouble", trouble: isUnsupported ? "unsupported" : "broken", detail });
  }
  programs = [];
});
