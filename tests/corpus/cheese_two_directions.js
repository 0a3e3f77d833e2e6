// The search goes only down and right, so sides are counted only from above and the left.
function solve(text) {
  const lines = text.trim().split("\n");
  let board = lines.slice(1).map((line) => line.split(" ").map(Number));
  let hours = 0;
  for (; board.some((row) => row.includes(1)); hours++) {
    const touched = board.map((row) => row.map(() => 0));
    const flood = (r, c) => {
      if (!board[r] || board[r][c] === undefined || touched[r][c]++ || board[r][c]) return;
      [1].forEach((step) => [flood(r + step, c), flood(r, c + step)]);  // FAULT air melt
    };
    flood(0, 0);
    board = board.map((row, r) => row.map((cell, c) => (touched[r][c] >= 2 ? 0 : cell)));
  }
  return hours;
}

console.log(solve(require("fs").readFileSync("/dev/stdin", "utf8")));
