//! Times the real binary with 30,000 finished games stored, beside itself with none. Linux only.

mod support;

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};

use huntcade::Trial;
use support::pty::Session;
use support::{GAMES, Outcome, PROGRAM, heading, median, peak_memory, timed};

const STORED: usize = 30_000;
/// Every game stored is a daily board.
const ROUNDS: u64 = 10_000;
/// The days since a round was last missed. The menu reads further back for a streak of years.
const STREAKS: [u64; 2] = [365, 3_650];
const RUNS: usize = 41;
const DATA: &str = ".local/share/huntcade";
const TINY_FIELD: &str = "mines = { width = 2, height = 2, density = 0 }";

fn main() -> Outcome {
    let homes = [
        tempfile::tempdir()?,
        tempfile::tempdir()?,
        tempfile::tempdir()?,
    ];
    for (home, streak) in homes[1..].iter().zip(STREAKS) {
        fill(&home.path().join(DATA), streak)?;
    }
    let mut runs = homes.each_ref().map(|_| Vec::new());
    for _ in 0..RUNS {
        for (home, runs) in homes.iter().zip(&mut runs) {
            runs.push(measure(home.path())?);
        }
        fs::remove_dir_all(homes[0].path().join(DATA))?;
    }
    heading(&[
        "",
        "no games",
        "30,000 games",
        "ratio",
        "and a ten-year streak",
        "ratio",
    ]);
    let rows = [
        "menu's first frame, ms",
        "a whole short game, ms",
        "`stats`, ms",
        "`stats`, peak MB",
    ];
    for (row, name) in rows.iter().enumerate() {
        let [none, full, long] = runs
            .each_ref()
            .map(|it| median(&it.iter().map(|run| run[row]).collect::<Vec<_>>()));
        println!(
            "| {name} | {none:.2} | {full:.2} | {:.2} | {long:.2} | {:.2} |",
            full / none,
            long / none
        );
    }
    Ok(())
}

/// Writes the files of `docs/files.md`. The games' own files are there only to fill their folder.
fn fill(data: &Path, streak: u64) -> Outcome {
    fs::create_dir_all(data.join("finished"))?;
    let today = chrono::Local::now().date_naive();
    let (mut results, mut daily) = (
        "huntcade results 1\n".to_owned(),
        "huntcade daily 1\n".to_owned(),
    );
    for (seed, game) in GAMES.iter().cycle().take(STORED).enumerate() {
        let code = Trial::deal(game, "classic", "", &seed.to_string())?.code();
        fs::write(data.join(format!("finished/{code}.1.txt")), "")?;
        writeln!(results, "{today} {code}.1 won score=12 tips=0")?;
    }
    for back in (1..=ROUNDS + 1).rev().filter(|&back| back != streak + 1) {
        let date = today - chrono::Days::new(back);
        GAMES
            .iter()
            .try_for_each(|game| writeln!(daily, "{date} {game} won score=12 tips=0"))?;
    }
    fs::write(data.join("results.txt"), results)?;
    Ok(fs::write(data.join("daily.txt"), daily)?)
}

fn measure(home: &Path) -> Outcome<[f64; 4]> {
    fs::write(home.join("config.toml"), TINY_FIELD)?;
    let menu = Session::start(PROGRAM.as_ref(), "", home)?;
    let first_frame = menu.burst(menu.started, 100)?.last;
    let stats = piped(home, &["stats", "--json"], "", "streak")?;
    // The dialogue prints the same records and then waits, so its memory can be read.
    let mut dialogue = Session::start(PROGRAM.as_ref(), "--plain", home)?;
    dialogue.burst(dialogue.started, 20)?;
    dialogue.press("stats\n", 300)?;
    let game = piped(home, &["play", "mines"], "e\ns\nw\n", "Result: won")?;
    Ok([first_frame, game, stats, peak_memory(dialogue.pid()?)?])
}

fn piped(home: &Path, args: &[&str], input: &str, expected: &str) -> Outcome<f64> {
    let mut command = Command::new(PROGRAM);
    command
        .args(args)
        .env_clear()
        .env("HUNTCADE_DATA", home.join(DATA))
        .current_dir(home);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let (output, time) = timed(|| {
        let mut child = command.spawn()?;
        child
            .stdin
            .take()
            .map(|mut stdin| stdin.write_all(input.as_bytes()))
            .transpose()?;
        child.wait_with_output()
    });
    let output = output?;
    if !output.stderr.is_empty() || !String::from_utf8(output.stdout)?.contains(expected) {
        return Err(format!("{args:?} went wrong").into());
    }
    Ok(time)
}
