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

/**
 * An imitation of a part of Node. `miss` is told of each member that is sought in vain, which does harm only if an
 * error follows. `lack` is told of a use that would go wrong in silence.
 */
export function watched<Part extends object>(
  part: Part,
  miss: (member: string) => void,
  lack: (what: string) => never,
) {
  return new Proxy(part, {
    get(_, member) {
      const name = String(member);
      // The host gives text, where Node gives bytes.
      if (/^(\d+|length|byteLength)$/.test(name)) lack("Buffer");
      if (!(member in part)) miss(name);
      const value: unknown = Reflect.get(part, member);
      if (typeof value !== "function" || !/^(on|write|writeSync)$/.test(name)) return value;
      return function (this: unknown, ...given: unknown[]) {
        if (given.some(ArrayBuffer.isView)) lack("Buffer");
        const isUnsent = name === "on" && "fd" in part && (given[0] === "readable" || given[0] === "close");
        return isUnsent ? lack(`stdin.on("${given[0]}")`) : value.apply(this, given);
      };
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
