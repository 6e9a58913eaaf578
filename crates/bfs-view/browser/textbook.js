// An independent search of the gallery's small maze, to hold its replays against.

const MAZE = [
  "....#.......",
  ".##.#.####..",
  ".#..#....#..",
  ".#.####..#.#",
  "...#.....#..",
  ".#...###.##.",
  ".####..#....",
  "......##.#..",
];

/** The frontier of a textbook search of MAZE after each push, pop and skip. With `estimate`, it is A*. */
export function* textbookFrontiers(estimate) {
  const waiting = [{ row: 0, col: 0, g: 0 }];
  const best = new Map([["0,0", 0]]);
  const total = (entry) => entry.g + estimate(entry);
  const shown = () =>
    waiting.map((at) => `(${at.row}, ${at.col}): ${at.g}${estimate ? `+${estimate(at)}` : ""}`);
  const isGoal = ({ row, col }) => row === 7 && col === 11;
  yield shown();
  for (;;) {
    const from = waiting.shift();
    yield shown();
    if (isGoal(from)) return;
    for (const [down, right] of [
      [-1, 0],
      [0, 1],
      [1, 0],
      [0, -1],
    ]) {
      const next = { row: from.row + down, col: from.col + right, g: from.g + 1 };
      const key = `${next.row},${next.col}`;
      if (MAZE[next.row]?.[next.col] !== ".") continue;
      if (best.get(key) <= next.g) {
        yield shown();
        continue;
      }
      best.set(key, next.g);
      if (estimate) waiting.unshift(next);
      else waiting.push(next);
      if (estimate) waiting.sort((first, second) => total(first) - total(second));
      yield shown();
      if (!estimate && isGoal(next)) return;
    }
  }
}

export const manhattan = ({ row, col }) => 7 - row + (11 - col);
