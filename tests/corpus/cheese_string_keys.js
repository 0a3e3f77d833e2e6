// The cheese and the air are sets of "row,column" strings.
const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const cheese = new Set();
rows.forEach((row, r) => {
  row.split(" ").forEach((cell, c) => {
    if (Number(cell) === 1) cheese.add(`${r},${c}`);
  });
});

const around = (key) => {
  const [r, c] = key.split(",").map(Number);
  const sides = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]];
  return sides.filter(([y, x]) => y >= 0 && x >= 0 && y < n && x < m).map(String);
};

const outside = () => {
  const air = new Set(["0,0"]);
  for (const key of air) {
    for (const side of around(key)) if (!cheese.has(side)) air.add(side);
  }
  return air;
};

let hours = 0;
while (cheese.size > 0) {
  const air = outside();
  for (const key of cheese) {
    if (around(key).filter((side) => air.has(side)).length >= 2) cheese.delete(key);
  }
  hours++;
}
console.log(hours);
