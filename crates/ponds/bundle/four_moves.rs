/// Each move as (rows down, columns right): up, right, down and left.
const MOVES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
