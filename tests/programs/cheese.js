// The recursion needs a large stack.
const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const lines = require("fs").readFileSync(file, "utf8").trim().split("\n");
let board = lines.slice(1).map((line) => line.split(" ").map(Number));
let hours = 0;
for (; board.some((row) => row.includes(1)); hours++) {
  const touched = board.map((row) => row.map(() => 0));
  const flood = (r, c) => {
    if (board[r]?.[c] === undefined || touched[r][c]++ || board[r][c]) return;
    [-1, 1].forEach((step) => [flood(r + step, c), flood(r, c + step)]);
  };
  flood(0, 0);
  board = board.map((row, r) => row.map((cell, c) => (touched[r][c] < 2 ? cell : 0)));
}
console.log(hours);
