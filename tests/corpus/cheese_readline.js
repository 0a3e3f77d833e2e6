// The input comes through readline, and the game runs in its callback on a flat typed array.
const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.trim()))
  .on("close", () => {
    const [n, m, ...cells] = lines.join(" ").trim().split(" ").map(Number);
    const board = Uint8Array.from(cells);
    let hours = 0;
    while (board.includes(1)) {
      const air = new Uint8Array(n * m);
      const stack = [0];
      air[0] = 1;
      while (stack.length > 0) {
        const at = stack.pop();
        for (const to of [at - 1, at + 1, at - m, at + m]) {
          if (board[to] === 0 && !air[to]) {
            air[to] = 1;
            stack.push(to);
          }
        }
      }
      for (let at = m; at < (n - 1) * m; at++) {
        if (air[at - 1] + air[at + 1] + air[at - m] + air[at + m] >= 2) board[at] = 0;
      }
      hours++;
    }
    console.log(hours);
    process.exit();
  });
