// The little of Node that solutions use and the host leaves to its platform.

const join = (...parts: string[]) => parts.join("/").replace(/^(\.\/+)+/, "");

/** `lack` is told when a module that Node has, and a browser does not, is put to use. */
export function requireOther(name: string, lack: () => never) {
  const plainName = name.replace(/^node:/, "");
  if (plainName === "path") return { join, resolve: join };
  if (!NODE_MODULES.includes(plainName)) throw new Error(`Cannot find module '${name}'`);
  // Editors add imports that nothing uses, so taking a member does no harm.
  const absent: object = new Proxy(Object.bind(null), {
    get: (_, member) => (member === "EOL" ? "\n" : typeof member === "symbol" ? lack() : absent),
    apply: lack,
    construct: lack,
  });
  return absent;
}

/** An imitation of a part of Node, which tells `miss` of each member that is sought in vain. */
export function watched<Part extends object>(part: Part, miss: (member: string) => void) {
  return new Proxy(part, {
    get(_, member) {
      if (!(member in part)) miss(String(member));
      return Reflect.get(part, member);
    },
  });
}

/** What `console.log` prints. Numbers and strings are exact, since an answer is made of them. */
export function format(...values: unknown[]) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => show(value)).join(" ");
  const filled = first.replace(/%[dis]/g, (blank) => (rest.length ? `${rest.shift()}` : blank));
  return [filled, ...rest.map((value) => show(value))].join(" ");
}

function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error) return value.stack ?? `${value}`;
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";
  if (Array.isArray(value)) return value.length ? `[ ${value.map((item) => show(item, depth + 1)).join(", ")} ]` : "[]";
  const members = Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth + 1)}`);
  return members.length ? `{ ${members.join(", ")} }` : "{}";
}
