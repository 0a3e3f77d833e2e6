// The hours start at one.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const board = lines.slice(1).map((line) => line.split(" ").map(Number));

const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];

function findMelting() {
  const touched = Array.from({ length: n }, () => Array(m).fill(0));
  const queue = [[0, 0]];
  const melting = [];
  touched[0][0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const [r, c] = queue[head];
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
      touched[nr][nc]++;
      if (board[nr][nc] === 0 && touched[nr][nc] === 1) queue.push([nr, nc]);
      if (board[nr][nc] === 1 && touched[nr][nc] === 2) melting.push([nr, nc]);
    }
  }
  return melting;
}

let hours = 1;  // FAULT answer
while (true) {
  const melting = findMelting();
  if (melting.length === 0) break;
  for (const [r, c] of melting) board[r][c] = 0;
  hours++;
}
console.log(hours);
