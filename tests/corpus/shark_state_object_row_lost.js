// The cells are objects, and the last row is lost from the input.
const [[n], ...rows] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" ").map(Number));
const state = { board: rows.slice(0, -1).map((row) => row.map((colour) => ({ colour }))), score: 0 };  // FAULT read

const collect = (r, c, colour, group) => {
  const cell = state.board[r]?.[c];
  if (!cell || group.has(cell) || (cell.colour !== 0 && cell.colour !== colour)) return;
  group.add(cell);
  for (const d of [-1, 1]) {
    collect(r + d, c, colour, group);
    collect(r, c + d, colour, group);
  }
};

const bestGroup = () => {
  const done = new Set();
  const groups = [];
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      const cell = state.board[r][c];
      if (cell.colour === null || cell.colour <= 0 || done.has(cell)) continue;
      const group = new Set();
      collect(r, c, cell.colour, group);
      group.forEach((member) => done.add(member));
      const cells = [...group];
      groups.push({ cells, rainbows: cells.filter((member) => member.colour === 0).length, r, c });
    }
  }
  groups.sort((a, b) => b.cells.length - a.cells.length || b.rainbows - a.rainbows || b.r - a.r || b.c - a.c);
  return groups.length > 0 ? groups[0].cells : [];
};

const fall = () => {
  const { board } = state;
  for (let c = 0; c < n; c++) {
    for (let r = n - 2; r >= 0; r--) {
      for (let y = r; y + 1 < n && board[y][c].colour !== -1 && board[y + 1][c].colour === null; y++) {
        [board[y][c], board[y + 1][c]] = [board[y + 1][c], board[y][c]];
      }
    }
  }
};

const rotate = () => {
  state.board = state.board.map((_, r) => state.board.map((row) => row[n - 1 - r]));
};

while (true) {
  const cells = bestGroup();
  if (cells.length < 2) break;
  cells.forEach((cell) => {
    cell.colour = null;
  });
  state.score += cells.length ** 2;
  fall();
  rotate();
  fall();
}
console.log(state.score);
