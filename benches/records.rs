//! Times the real binary with 30,000 finished games stored, beside itself with none. Linux only.

mod support;

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};

use huntcade::Trial;
use support::pty::Session;
use support::{GAMES, Outcome, PROGRAM, heading, median, peak_memory, percentile, timed};

const STORED: usize = 30_000;
const DAYS: u64 = 3_650;
const STORED_RUNS: usize = 1_000;
const RUNS: usize = 41;
const DATA: &str = ".local/share/huntcade";
const TINY_FIELD: &str = "mines = { width = 2, height = 2, density = 0 }";

fn main() -> Outcome {
    stored_games()?;
    growth()?;
    the_most()
}

fn stored_games() -> Outcome {
    let homes = [
        tempfile::tempdir()?,
        tempfile::tempdir()?,
        tempfile::tempdir()?,
    ];
    fill(&homes[1].path().join(DATA), 0)?;
    fill(&homes[2].path().join(DATA), STORED_RUNS)?;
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
        "30,000 games and a ten-year streak",
        "ratio",
        "and 1,000 runs",
        "ratio",
    ]);
    let rows = [
        "menu's first frame, ms",
        "a key on the menu, ms",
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
fn fill(data: &Path, stored_runs: usize) -> Outcome {
    fs::create_dir_all(data.join("finished"))?;
    let today = chrono::Local::now().date_naive();
    let (mut results, mut daily) = (
        "huntcade results 2\n".to_owned(),
        "huntcade challenge 1\n".to_owned(),
    );
    for (seed, game) in GAMES.iter().cycle().take(STORED).enumerate() {
        let code = Trial::deal(game, "classic", "", &seed.to_string())?.code();
        fs::write(data.join(format!("finished/{code}.1.txt")), "")?;
        writeln!(results, "{today} {code}.1 won score=12 tips=0 seconds=75;")?;
    }
    for back in (1..=DAYS).rev() {
        let date = today - chrono::Days::new(back);
        GAMES.iter().try_for_each(|game| {
            writeln!(daily, "{date} {game} won score=12 tips=0 seconds=75;")
        })?;
    }
    fs::create_dir_all(data.join("runs/finished"))?;
    let mut runs = "huntcade runs 1\n".to_owned();
    for seed in 0..stored_runs {
        let code = run_code(seed)?;
        fs::write(data.join(format!("runs/finished/{code}.1.txt")), "")?;
        writeln!(
            runs,
            "{today} {code}.1 won score={seed} tips=0 seconds=900;"
        )?;
    }
    fs::write(data.join("runs.txt"), runs)?;
    fs::write(data.join("results.txt"), results)?;
    Ok(fs::write(data.join("challenge.txt"), daily)?)
}

/// What should take time in proportion to its size.
fn growth() -> Outcome {
    let home = tempfile::tempdir()?;
    let data = home.path().join(DATA);
    fs::create_dir_all(&data)?;
    let median_of = |args: &[&str], expected| -> Outcome<f64> {
        let times = (0..9).map(|_| piped(home.path(), args, "", expected));
        Ok(median(&times.collect::<Outcome<Vec<_>>>()?))
    };
    let stats = |count: usize| {
        let mut results = "huntcade results 1\n".to_owned();
        for purse in 1..=count {
            let config = format!("hunt = {{ width = 2, height = 2, purse = {purse} }}");
            let code = Trial::deal("hunt", "classic", &config, "")?.code();
            writeln!(results, "2026-01-01 {code}.1 won score=1 tips=0")?;
        }
        fs::write(data.join("results.txt"), results)?;
        median_of(&["stats"], "Treasure Hunt")
    };
    let review = |moves: usize| {
        // Those results all have the seed of this board, as no player's would.
        fs::write(data.join("results.txt"), "")?;
        let config = "mines = { width = 100, height = 100, density = 0.35 }";
        let code = Trial::deal("mines", "custom", config, "")?.code();
        let walk = "move (0, 1)\nmove (0, 0)\n".repeat(moves / 2);
        fs::write(
            home.path().join("walk.txt"),
            format!("huntcade game 2\ncode {code}\n{walk}give up\n"),
        )?;
        median_of(&["replay", "walk.txt"], "Every move was safe")
    };
    heading(&["", "smaller, ms", "larger, ms", "ratio"]);
    for (name, small, large) in [
        (
            "`stats` on 30,000 and 300,000 results, each with its own settings",
            stats(30_000)?,
            stats(300_000)?,
        ),
        (
            "a replay and review of 1,000 and 4,000 moves, on 100x100 at 35%",
            review(1_000)?,
            review(4_000)?,
        ),
    ] {
        println!(
            "| {name} | {small:.1} | {large:.1} | {:.1} |",
            large / small
        );
    }
    Ok(())
}

/// The most is worked out when a run ends, which in rank 3 takes one board given up.
fn the_most() -> Outcome {
    let (mut begun, mut ended) = (Vec::new(), Vec::new());
    for seed in 0..500 {
        let args = ["expedition", "--rank", "3", "--seed", &seed.to_string()];
        let fresh_run = |typed, wanted| piped(tempfile::tempdir()?.path(), &args, typed, wanted);
        let dealt = fresh_run("go\npath\n", "-quest4-")?;
        ended.push(fresh_run("go\npath\ngive up\ngive up\n", "Most: ")? - dealt);
        begun.push(dealt);
    }
    heading(&[
        "A run of rank 3",
        "median, ms",
        "99th percentile",
        "slowest",
    ]);
    for (name, times) in [
        ("start, and deal its first board", begun),
        ("more to end it, with the most", ended),
    ] {
        let [median, slow, slowest] = [50, 99, 100].map(|percent| percentile(&times, percent));
        println!("| {name} | {median:.1} | {slow:.1} | {slowest:.1} |");
    }
    Ok(())
}

fn run_code(seed: usize) -> Outcome<String> {
    let mut command = Command::new(PROGRAM);
    command
        .args(["expedition", "--seed", &seed.to_string()])
        .env_clear()
        .stdin(Stdio::null());
    let output = String::from_utf8(command.output()?.stdout)?;
    Ok(output
        .lines()
        .find_map(|line| line.strip_prefix("Route: "))
        .ok_or("no route")?
        .into())
}

fn measure(home: &Path) -> Outcome<[f64; 5]> {
    fs::write(home.join("config.toml"), TINY_FIELD)?;
    let mut menu = Session::start(PROGRAM.as_ref(), "", home)?;
    let first_frame = menu.burst(menu.started, 100)?.last;
    let keys = (0..9)
        .map(|_| Ok(menu.press("\x1b[B", 5)?.first))
        .collect::<Outcome<Vec<_>>>()?;
    let stats = piped(home, &["stats", "--json"], "", "streak")?;
    // The dialogue prints the same records and then waits, so its memory can be read.
    let mut dialogue = Session::start(PROGRAM.as_ref(), "--plain", home)?;
    dialogue.burst(dialogue.started, 20)?;
    dialogue.press("stats\n", 300)?;
    let game = piped(home, &["play", "mines"], "e\ns\nw\n", "Result: won")?;
    Ok([
        first_frame,
        median(&keys),
        game,
        stats,
        peak_memory(dialogue.pid()?)?,
    ])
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
