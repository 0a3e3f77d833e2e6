// One search goes on from hour to hour, from a queue of the cells that have just melted.
const [[n, m], ...board] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" ").map(Number));
const air = board.map((row) => row.map(() => false));
const touched = board.map((row) => row.map(() => 0));

function spread(queue) {
  const melting = [];
  for (const [r, c] of queue) air[r][c] = true;
  for (const [r, c] of queue) {
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (y < 0 || x < 0 || y >= n || x >= m || air[y][x]) continue;
      if (board[y][x] === 0) {
        air[y][x] = true;
        queue.push([y, x]);
      } else if (++touched[y][x] === 2) {
        melting.push([y, x]);
      }
    }
  }
  return melting;
}

let hours = 0;
let melting = spread([[0, 0]]);
while (melting.length > 0) {
  for (const [r, c] of melting) board[r][c] = 0;
  hours++;
  melting = spread(melting);
}
console.log(hours);
