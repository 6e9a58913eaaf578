//! Running a binary so that nothing but its case decides what it prints.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{ensure, Context, Result};
use tempfile::tempfile;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MOST_MEBIBYTES: u64 = 16;

/// What a program needs of the environment to start and to make temporary files.
const INHERITED: [&str; 4] = ["SYSTEMROOT", "TEMP", "TMP", "TMPDIR"];

pub struct Output {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub code: i32,
}

/// Runs `binary` in `folder`, with the file `input` as its standard input.
pub fn run(binary: &Path, args: &[String], input: &Path, folder: &Path) -> Result<Output> {
    // The binary is called by its bare name, so that its path cannot appear in what it prints.
    let (home, name) = binary.parent().zip(binary.file_stem()).context("the binary has no name")?;
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([home.to_owned()].into_iter().chain(env::split_paths(&path)))?;

    // Unlike pipes, files never fill up, so no thread has to drain them.
    let (stdout, stderr) = (tempfile()?, tempfile()?);
    let mut child = Command::new(name)
        .args(args)
        .current_dir(folder)
        .env_clear()
        .envs(INHERITED.into_iter().filter_map(|name| Some((name, env::var_os(name)?))))
        .envs([("NO_COLOR", "1"), ("COLUMNS", "100")])
        .env("PATH", path)
        .stdin(File::open(input).with_context(|| format!("cannot read {}", input.display()))?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?)
        .spawn()
        .with_context(|| format!("cannot start {}", binary.display()))?;

    let code = wait(&mut child, [&stdout, &stderr]).inspect_err(|_| {
        let _ = child.kill();
        let _ = child.wait();
    })?;
    Ok(Output { stdout: contents(stdout)?, stderr: contents(stderr)?, code })
}

fn wait(child: &mut Child, outputs: [&File; 2]) -> Result<i32> {
    let start = Instant::now();
    loop {
        let status = child.try_wait()?;
        for output in outputs {
            let length = output.metadata()?.len();
            ensure!(length <= MOST_MEBIBYTES << 20, "printed more than {MOST_MEBIBYTES} MiB");
        }
        if let Some(status) = status {
            return status.code().with_context(|| format!("crashed with {status}"));
        }
        ensure!(start.elapsed() < TIME_LIMIT, "still running after {TIME_LIMIT:?}");
        thread::sleep(Duration::from_millis(2));
    }
}

fn contents(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
