/**
 * Returns what is called before each statement. It stands above the learner's program.
 * @param {typeof import("fs")} fs
 */
function gridwhyProbe(fs) {
  const [height, width, fuel, timeLimit, ...shown] = fs.readFileSync("gridwhy.probe", "utf8").split(" ").map(Number);
  const [visits, lastSeen, spent] = [0, 1, 2].map(() => shown.map(() => 0));
  const snapshots = new Map();
  const began = Date.now();
  const side = Math.max(height, width) + 2;
  let [step, previous, then, reported, ran] = [0, 0, began, 0, ""];

  /**
   * @param {any} value
   * @param {number} depth how many things it is within
   * @param {number} most how many items it may have
   * @returns {unknown}
   */
  function describe(value, depth, most) {
    if (typeof value === "number" || typeof value === "boolean") return Number(value);
    if (typeof value === "string") {
      // A row of digits, or a key such as "3,4".
      const numbers = /^\d+$/.test(value) ? Array.from(value) : /^-?\d+(\D\d+)?$/.test(value) ? value.split(/\b\D/) : [];
      return numbers.length > 1 ? numbers.slice(0, side).map(Number) : numbers.length ? Number(value) : null;
    }
    if (!value || typeof value !== "object" || depth > 3) return null;
    if (Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map) {
      const items = [];
      for (const item of /** @type {Iterable<unknown>} */ (value)) {
        const described = describe(item, depth + 1, side);
        if (Array.isArray(described) && described.length > 4) most = side;
        if (items.push(described) >= most) break;
      }
      return items;
    }
    const names = Object.keys(value);
    if (/^\d+\D\d+$/.test(names[0])) return describe(Object.entries(value), depth, most);
    // One with many fields is a module.
    return names.length > 12 ? null : Object.fromEntries(names.map((name) => [name, describe(value[name], most > side ? depth + 1 : 4, most)]));
  }

  /**
   * Returns whether the variables are wanted.
   * @param {number} site
   */
  function visit(site) {
    visits[site]++;
    const isFresh = lastSeen[site] <= reported;
    const isShown = visits[site] <= shown[site];
    lastSeen[site] = ++step;
    if (timeLimit) {
      const now = Date.now();
      spent[previous] += now - then;
      [previous, then] = [site, now];
    }
    if (step > fuel || then - began > timeLimit || (height && shown[site] && !isShown)) {
      process.stderr.write(`\n@@! ${visits.map((count, at) => [count, lastSeen[at], spent[at]]).join(";")}\n`);
      process.exit(0);
    }
    if (isShown) {
      process.stderr.write(`\n@@ ${site}${ran}\n`);
      [ran, reported] = ["", step];
    } else if (isFresh) {
      ran += ` ${site}`;
    }
    return isShown && height > 0;
  }

  /**
   * @param {string} label
   * @param {() => any} read throws if the variable is not yet set
   */
  function show(label, read) {
    let value;
    try {
      value = read();
    } catch (_) {
      return;
    }
    if (typeof value !== "object") return;
    const snapshot = JSON.stringify(describe(value, 0, side * side));
    if (snapshots.get(label) !== snapshot) process.stderr.write(`@@= ${label} ${snapshot}\n`);
    snapshots.set(label, snapshot);
  }

  return { visit, show };
}
