//! How time and peak memory grow with ten times the cells.
//!
//! Criterion cannot weigh a process. And in one process, a small run would reuse the memory of the
//! run before, while a large one has to get it from the system anew. So this program starts itself
//! again for each run. The copy reports its own peak, which it reads from Linux's `/proc`.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs};

use bfs_benches::{noise, walls};
use bfs_core::{Adjacency, Grid, Pos};

struct Job {
    name: &'static str,
    app: fn() -> bfs_cli::App,
    flags: &'static [&'static str],
    grid: fn(usize) -> Grid<bool>,
}

const JOBS: [Job; 3] = [
    Job { name: "ponds", app: ponds::app, flags: &[], grid: |side| noise(side, 400) },
    Job { name: "maze", app: maze::app, flags: &["--print", "steps"], grid: walls },
    Job { name: "nearest-one", app: nearest_one::app, flags: &[], grid: |side| noise(side, 4) },
];

fn main() -> io::Result<ExitCode> {
    if let Some(job) = JOBS.iter().find(|job| env::var("SCALE_JOB").as_deref() == Ok(job.name)) {
        let code = (job.app)().main();
        let status = fs::read_to_string("/proc/self/status")?;
        eprint!("{}", status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or(""));
        return Ok(code);
    }
    if let Some(cols) = env::var("SCALE_STRIP").ok().and_then(|cols| cols.parse().ok()) {
        print!("{}", count_paths(cols));
        return Ok(ExitCode::SUCCESS);
    }
    for cols in [1000, 10_000, 100_000] {
        let mut copy = Command::new(env::current_exe()?);
        copy.env("SCALE_STRIP", cols.to_string());
        let seconds =
            |_| String::from_utf8_lossy(&copy.output()?.stdout).parse().map_err(io::Error::other);
        let mut runs: Vec<f64> = (0..5).map(seconds).collect::<io::Result<_>>()?;
        runs.sort_by(f64::total_cmp);
        println!("counting     {:.4} s at {} cells", runs[2], 100 * cols);
    }
    for job in &JOBS {
        let (small, _) = measure(job, 3162)?;
        let (large, bytes) = measure(job, 10_000)?;
        println!(
            "{:<12} {small:.3} s at 10^7, {large:.3} s at 10^8: {:.1} times; peak {:.1} bytes a cell",
            job.name,
            large / small,
            bytes / 1e8
        );
    }
    Ok(ExitCode::SUCCESS)
}

/// The seconds that it takes to count the shortest paths across an open strip 100 cells high.
fn count_paths(cols: usize) -> f64 {
    const MODULUS: u64 = 1_000_000_007;
    let strip = Grid::new(100, cols, ()).expect("it has cells");
    let (start, goal) = (strip.cell(Pos::new(0, 0)), strip.cell(Pos::new(99, cols - 1)));
    let started = Instant::now();
    let mut search = strip.space(Adjacency::Four, |()| true).search();
    let paths = search.shortest_paths(start, |&cell| Some(cell) == goal).found();
    let count = paths.map(|paths| paths.count_with(1, |a, b| (a + b) % MODULUS));
    let seconds = started.elapsed().as_secs_f64();

    let mut pascal = vec![1; cols];
    for col in (1..100).flat_map(|_| 1..cols) {
        pascal[col] = (pascal[col] + pascal[col - 1]) % MODULUS;
    }
    assert_eq!(count, Some(Ok(pascal[cols - 1])));
    seconds
}

/// The median seconds of five runs, and that run's peak bytes.
fn measure(job: &Job, side: usize) -> io::Result<(f64, f64)> {
    let mut file = tempfile::NamedTempFile::new()?;
    writeln!(file, "{side} {side}")?;
    for row in (job.grid)(side).iter_rows() {
        let digits = row.iter().map(|&cell| b'0' + u8::from(cell));
        file.write_all(&Vec::from_iter(digits.chain([b'\n'])))?;
    }
    let mut runs = (0..5).map(|_| run(job, file.path())).collect::<io::Result<Vec<_>>>()?;
    runs.sort_by(|one, other| one.0.total_cmp(&other.0));
    Ok(runs[2])
}

fn run(job: &Job, input: &Path) -> io::Result<(f64, f64)> {
    let mut command = Command::new(env::current_exe()?);
    command.env("SCALE_JOB", job.name).arg(input).args(job.flags).stdout(Stdio::null());
    let started = Instant::now();
    let output = command.output()?;
    let seconds = started.elapsed().as_secs_f64();
    let said = String::from_utf8_lossy(&output.stderr);
    let kibibytes = said.trim().strip_suffix(" kB").and_then(|number| number.parse::<f64>().ok());
    let kibibytes = kibibytes.filter(|_| output.status.success());
    Ok((seconds, 1024.0 * kibibytes.ok_or_else(|| io::Error::other(said.into_owned()))?))
}
