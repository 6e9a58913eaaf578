//! Writes a replay of every scene and every engine, small and huge, into a folder.
//! The browser test opens these.
//!
//! `cargo run -p bfs-view --example gallery -- FOLDER`

mod maps;
mod puzzles;

use std::path::PathBuf;
use std::{env, fs, io};

use bfs_core::Engine::{AStar, Bfs, Bidirectional, Dijkstra, IdaStar};
use bfs_core::Outcome;
use bfs_view::Recorder;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).unwrap_or("gallery".into()));
    fs::create_dir_all(&folder)?;
    let save = |name: &str, page: String| fs::write(folder.join(format!("{name}.html")), page);

    let engines = [("queue", Bfs), ("queues", Bidirectional), ("heap", AStar)];
    for (name, engine) in engines {
        save(&format!("maze-{name}"), maps::maze(&maps::small_maze(), engine))?;
    }
    save("maze-queue-wide", maps::maze(&maps::scattered(28, 28, 0), Bfs))?;
    save("maze-queue-huge", maps::maze(&maps::scattered(1000, 1000, 28), Bfs))?;
    for (name, engine) in engines.into_iter().chain([("stack", IdaStar)]) {
        save(&format!("boards-{name}"), puzzles::tiles(*b"413726 58", engine))?;
        save(&format!("boards-{name}-huge"), puzzles::tiles(*b"8672543 1", engine))?;
    }
    save("maze-dijkstra", maps::maze(&maps::small_maze(), Dijkstra))?;
    save("maze-shut", maps::maze(&maps::scattered(6, 6, 100), Bfs))?;
    save("floods", maps::floods(&maps::scattered(12, 18, 55)))?;
    save("floods-huge", maps::floods(&maps::scattered(1300, 1300, 68)))?;
    save("distances", maps::distances(&maps::scattered(12, 18, 3)))?;
    save("distances-huge", maps::distances(&maps::scattered(1000, 1000, 1)))?;
    save("distances-crowded", maps::distances(&maps::scattered(400, 400, 10)))?;
    save("lanes", maps::road(&[0, 1, 2, 3, 0, 2, 0, 1, 3, 0]))?;
    save("lanes-huge", maps::road(&maps::long_road(500_000)))?;
    save("text", puzzles::rewriting("Rewriting abab", "abab", "bbbbaa"))?;
    save("text-huge", puzzles::rewriting("Long strings", &("c".repeat(100_000) + "abab"), "d"))?;

    let markup = "</script><!--<script>\u{2028}<img src=x>";
    save("text-markup", puzzles::rewriting(&format!("{markup}\n<!-- script -->"), markup, "d"))?;
    save(
        "nothing",
        Recorder::<u8>::new(bfs_view::Scene::text(u8::to_string)).page_saying(
            "",
            Outcome::Unreachable,
            "",
        ),
    )
}
