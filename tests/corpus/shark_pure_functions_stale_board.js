// Every step returns a new board, and the one from before the fall is turned.
const EMPTY = -2;
const [[n], ...input] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" ").map(Number));

function bestGroup(board) {
  const done = new Set();
  let best = new Set();
  let bestRank = 0;
  for (let start = 0; start < n * n; start++) {
    const colour = board[Math.floor(start / n)][start % n];
    if (colour <= 0 || done.has(start)) continue;
    const group = new Set([start]);
    let rank = 0;
    for (const at of group) {
      const [r, c] = [Math.floor(at / n), at % n];
      done.add(at);
      rank += board[r][c] === 0 ? 1001 : 1000;
      for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (board[y]?.[x] === 0 || board[y]?.[x] === colour) group.add(y * n + x);
      }
    }
    if (rank >= bestRank) [best, bestRank] = [group, rank];
  }
  return best;
}

function fallen(board) {
  const next = board.map((row) => row.map((block) => (block === -1 ? -1 : EMPTY)));
  for (let c = 0; c < n; c++) {
    let floor = n - 1;
    for (let r = n - 1; r >= 0; r--) {
      if (board[r][c] === -1) floor = r - 1;
      else if (board[r][c] !== EMPTY) next[floor--][c] = board[r][c];
    }
  }
  return next;
}

function play(board, score) {
  const group = bestGroup(board);
  if (group.size < 2) return score;
  const removed = board.map((row, r) => row.map((block, c) => (group.has(r * n + c) ? EMPTY : block)));
  const dropped = fallen(removed);
  const turned = removed.map((_, r) => removed.map((row) => row[n - 1 - r]));  // FAULT fall rotate
  const settled = fallen(turned);
  return play(settled, score + group.size ** 2);
}

console.log(play(input, 0));
