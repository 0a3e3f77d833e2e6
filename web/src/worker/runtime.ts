// What the checker needs of a language.

export interface Input {
  stdin: string;
  files: [name: string, text: string][];
  milliseconds: number;
}

export interface Ran {
  /** `overflowed` is a crash for want of stack. */
  end: "exited" | "late" | "flooded" | "overflowed";
  status: number;
  stdout: string;
  stderr: string;
}

export type Program = (input: Input) => Ran | Promise<Ran>;

/** Builds a source, or gives the compiler's complaint. */
export type Runtime = (source: string) => Program | string;

/** What a host gave for a run, and what the site saw of it. */
export interface Seen extends Omit<Ran, "end"> {
  isLate: boolean;
  /** Even if the program caught that. */
  hasOverflowed: boolean;
  /** What it needed and a browser does not have. */
  lacked?: string | null;
}

/** The hosts' statuses for a run that printed too much, and for one that did something which they cannot see. */
const FLOODED = -1;
export const UNHELD = -2;

/** Throws `Unsupported` if the run might have gone otherwise at the judge. */
export function conclude({ status, stdout, stderr, isLate, hasOverflowed, lacked }: Seen): Ran {
  if (lacked || status === UNHELD) throw new Unsupported(lacked ?? "");
  const end = isLate ? "late" : status === FLOODED ? "flooded" : hasOverflowed ? "overflowed" : "exited";
  return { end, status, stdout, stderr };
}

/** The program needs something that this browser lacks, which is no fault of its own. */
export class Unsupported extends Error {}
