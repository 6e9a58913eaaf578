#![doc = include_str!("../README.md")]

#[cfg(target_family = "wasm")]
mod job;

use bfs_cli::App;

/// The seven commands, in the order of their lessons.
pub fn apps() -> [App; 7] {
    [
        ponds::app(),
        maze::app(),
        nearest_one::app(),
        side_jump::app(),
        magic_board::app(),
        word_transform::app(),
        eight_puzzle::app(),
    ]
}
