//! Times the real binary in a pseudo-terminal, beside another terminal game. Linux only.

mod support;

use std::path::PathBuf;
use std::time::Duration;

use support::pty::Session;
use support::{Outcome, PROGRAM, heading, median, peak_memory, peer, percentile};

const RUNS: usize = 5;
const STARTS: usize = 9;
const PRESSES: usize = 200;
const RUSHES: usize = 6;
const FLASH_MS: f64 = 450.0;
/// The silence that ends a first frame or a flood.
const QUIET_MS: u64 = 100;
const ARROWS: [&str; 2] = ["\x1b[C", "\x1b[D"];
/// A step by an arrow waits to see whether a second arrow makes it a diagonal. One by a letter does not.
const LETTERS: [&str; 2] = ["l", "h"];
/// Down and Enter, which turn down the offer of lessons.
const NO_LESSONS: &str = "\x1b[B\r";
/// As a terminal sends them once ncurses has asked for application mode.
const CURSES_ARROWS: [&str; 2] = ["\x1bOC", "\x1bOD"];

struct Subject {
    name: &'static str,
    program: PathBuf,
    args: &'static str,
    config: &'static str,
    keys: [&'static str; 2],
    /// Pressed first, and not timed.
    lead: &'static str,
}

fn huntcade(name: &'static str, args: &'static str, config: &'static str) -> Subject {
    Subject {
        name,
        program: PROGRAM.into(),
        args,
        config,
        keys: ARROWS,
        lead: "",
    }
}

fn main() -> Outcome {
    let nbmines = peer("nbmines", "apt install nbsdgames")?;

    let walk = "play mines --seed bench";
    let subjects = [
        Subject {
            program: nbmines,
            keys: CURSES_ARROWS,
            ..huntcade("nbmines", "-l 10 -w 10 -m 10", "")
        },
        Subject {
            keys: ["\x1b[B", "\x1b[A"],
            ..huntcade("Menu", "", "")
        },
        huntcade("Hunt 10x10, cursor", "play hunt", ""),
        huntcade(
            "Hunt 100x100, cursor",
            "play hunt",
            "hunt = { width = 100, height = 100 }",
        ),
        Subject {
            keys: ["\x1b[A", "\x1b[B"],
            lead: "uuuuuuuuu",
            ..huntcade("Duck level 6, plan", "play duck --level 6", "")
        },
        Subject {
            keys: LETTERS,
            ..huntcade("Mines 10x10, saved step", walk, "mines.density = 0")
        },
        Subject {
            keys: LETTERS,
            ..huntcade(
                "Mines 100x100, saved step",
                walk,
                "mines = { width = 100, height = 100, density = 0 }",
            )
        },
    ];
    let mut runs = vec![Vec::new(); subjects.len()];
    for _ in 0..RUNS {
        for (subject, runs) in subjects.iter().zip(&mut runs) {
            runs.push(measure(subject)?);
        }
    }
    heading(&[
        "Program",
        "first frame, ms",
        "key to output, ms",
        "bytes a key",
        "5,000 keys, ms",
        "key after 10,000, ms",
        "peak memory, MB",
        "idle ticks",
    ]);
    for (subject, runs) in subjects.iter().zip(runs) {
        let cell = |(column, places)| {
            format!(
                "{:.places$}",
                median(&runs.iter().map(|run| run[column]).collect::<Vec<_>>())
            )
        };
        let cells: Vec<String> = [2, 3, 0, 1, 3, 1, 0]
            .into_iter()
            .enumerate()
            .map(cell)
            .collect();
        println!("| {} | {} |", subject.name, cells.join(" | "));
    }
    during_an_effect()?;
    rush()
}

/// Skips boards as fast as a rush allows, and then leaves its clock running, and paused.
fn rush() -> Outcome {
    let (mut waits, mut ticks) = (Vec::new(), [0.0; 2]);
    for seed in 0..RUSHES {
        let home = tempfile::tempdir()?;
        let mut session = Session::start(
            PROGRAM.as_ref(),
            &format!("rush --seed {seed}"),
            home.path(),
        )?;
        session.burst(session.started, QUIET_MS)?;

        session.press(NO_LESSONS, QUIET_MS)?;
        // Any key skips the count.
        session.press(" ", QUIET_MS)?;
        for skip in 0..17 {
            // The flash has a frame every 34 ms, and the next board's frame is the last of them.
            waits.push(session.press(["g", "G"][skip % 2], 45)?.last - FLASH_MS);
        }
    }
    let home = tempfile::tempdir()?;
    let mut session = Session::start(PROGRAM.as_ref(), "rush --seed clock", home.path())?;
    session.burst(session.started, QUIET_MS)?;
    session.press(NO_LESSONS, QUIET_MS)?;
    for (key, ticks) in [" ", "\x1b"].into_iter().zip(&mut ticks) {
        session.press(key, 300)?;
        let before = session.cpu_ticks()?;
        std::thread::sleep(Duration::from_secs(10));
        *ticks = session.cpu_ticks()? - before;
    }
    let [middle, slow] = [50, 99].map(|percent| percentile(&waits, percent));
    println!(
        "\nFrom the end of a rush's flash to the next board, over {} boards: {middle:.1} ms, and \
         {slow:.1} ms at the 99th percentile.",
        waits.len()
    );
    println!(
        "CPU ticks of 10 ms in 10 s: {} with the clock running, and {} with it paused.",
        ticks[0], ticks[1]
    );
    Ok(())
}

/// Times an arrow that follows a dig while the sand flies, and one that follows after it has settled.
fn during_an_effect() -> Outcome {
    let home = tempfile::tempdir()?;
    let config = "hunt = { width = 100, height = 100, purse = 1000000 }";
    std::fs::write(home.path().join("config.toml"), config)?;
    let mut session = Session::start(PROGRAM.as_ref(), "play hunt --seed bench", home.path())?;
    session.burst(session.started, QUIET_MS)?;
    session.press(ARROWS[0], QUIET_MS)?;
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..20 {
        // An effect's frames are 34 ms apart.
        for (times, quiet_ms) in times.iter_mut().zip([10, QUIET_MS]) {
            session.press("\r", quiet_ms)?;
            times.push(session.press(ARROWS[0], QUIET_MS)?.first);
        }
    }
    let [during, after] = times.map(|times| median(&times));
    println!("\nKey to output during an effect: {during:.3} ms. After one: {after:.3} ms.");
    Ok(())
}

fn measure(subject: &Subject) -> Outcome<[f64; 7]> {
    let home = tempfile::tempdir()?;
    if !subject.config.is_empty() {
        std::fs::write(home.path().join("config.toml"), subject.config)?;
    }
    let start = || -> Outcome<_> {
        let session = Session::start(&subject.program, subject.args, home.path())?;
        Ok((session.burst(session.started, QUIET_MS)?.last, session))
    };
    let starts: Vec<f64> = (0..STARTS)
        .map(|_| Ok(start()?.0))
        .collect::<Outcome<_>>()?;
    let (_, mut session) = start()?;
    if !subject.lead.is_empty() {
        session.press(subject.lead, QUIET_MS)?;
    }
    let (key, bytes) = presses(&mut session, subject.keys)?;
    let ticks_before = session.cpu_ticks()?;
    std::thread::sleep(Duration::from_secs(2));
    let (ticks, memory) = (
        session.cpu_ticks()? - ticks_before,
        peak_memory(session.pid()?)?,
    );
    let flood = subject.keys.concat().repeat(2_500);
    let flood_time = session.press(&flood, QUIET_MS)?.last;
    session.press(&flood, QUIET_MS)?;
    let (late_key, _) = presses(&mut session, subject.keys)?;
    Ok([
        median(&starts),
        key,
        bytes,
        flood_time,
        late_key,
        memory,
        ticks,
    ])
}

/// The median time from a key to the first output, and the mean bytes written.
fn presses(session: &mut Session, keys: [&str; 2]) -> Outcome<(f64, f64)> {
    let (mut times, mut bytes) = (Vec::new(), 0);
    for key in keys.iter().cycle().take(PRESSES) {
        let burst = session.press(key, 5)?;
        times.push(burst.first);
        bytes += burst.bytes;
    }
    Ok((median(&times), bytes as f64 / PRESSES as f64))
}
