//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod pty;

use std::path::PathBuf;
use std::time::Instant;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_huntcade");
pub const GAMES: [&str; 3] = ["duck", "hunt", "mines"];

pub const LEVELS: [&str; 9] = [
    "quest1", "quest2", "quest3", "quest4", "quest5", "quest6", "quest7", "quest8", "quest9",
];

/// What `work` gives, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

/// The least sample that `percent` of them do not exceed.
pub fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

pub fn median(samples: &[f64]) -> f64 {
    percentile(samples, 50)
}

pub fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

/// Starts a Markdown table.
pub fn heading(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

/// A program to compare with, from the PATH or from where Debian puts games.
pub fn peer(name: &str, how_to_install: &str) -> Outcome<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    let found = folders
        .map(|folder| folder.join(name))
        .find(|program| program.is_file());
    found.ok_or_else(|| format!("{name} is needed to compare with: {how_to_install}").into())
}

/// The most memory that a running process has held, in MB. Linux only.
pub fn peak_memory(pid: u32) -> Outcome<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status"))?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .ok_or("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}
