//! The input is the nine tiles row by row, with `0` for the blank. The goal is 123804765.

const BLANK: char = '0';
const GOAL: Board = ['1', '2', '3', '8', BLANK, '4', '7', '6', '5'];
