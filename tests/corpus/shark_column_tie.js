// The smaller column wins a tie.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n] = lines[0].split(" ").map(Number);
let board = lines.slice(1).map((line) => line.split(" ").map(Number));

const [EMPTY, BLACK, RAINBOW] = [-2, -1, 0];
const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];

function bfs(row, col, visited) {
  const colour = board[row][col];
  const blocks = [[row, col]];
  visited[row][col] = true;
  for (let head = 0; head < blocks.length; head++) {
    const [r, c] = blocks[head];
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr < 0 || nc < 0 || nr >= n || nc >= n || visited[nr][nc]) continue;
      if (board[nr][nc] !== colour && board[nr][nc] !== RAINBOW) continue;
      visited[nr][nc] = true;
      blocks.push([nr, nc]);
    }
  }
  const rainbows = blocks.filter(([r, c]) => board[r][c] === RAINBOW);
  for (const [r, c] of rainbows) visited[r][c] = false;
  return { blocks, rainbows: rainbows.length, row, col };
}

function gravity() {
  for (let c = 0; c < n; c++) {
    for (let r = n - 2; r >= 0; r--) {
      if (board[r][c] <= BLACK) continue;
      for (let k = r; k + 1 < n && board[k + 1][c] === EMPTY; k++) {
        board[k + 1][c] = board[k][c];
        board[k][c] = EMPTY;
      }
    }
  }
}

let score = 0;
while (true) {
  const visited = Array.from({ length: n }, () => Array(n).fill(false));
  const groups = [];
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (board[r][c] > RAINBOW && !visited[r][c]) groups.push(bfs(r, c, visited));
    }
  }
  groups.sort((a, b) => b.blocks.length - a.blocks.length || b.rainbows - a.rainbows || b.row - a.row || a.col - b.col);  // FAULT remove
  if (groups.length === 0 || groups[0].blocks.length < 2) break;
  score += groups[0].blocks.length ** 2;
  for (const [r, c] of groups[0].blocks) board[r][c] = EMPTY;
  gravity();
  board = board.map((_, r) => board.map((row) => row[n - 1 - r]));
  gravity();
}
console.log(score);
