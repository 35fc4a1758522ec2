//! Times the dealers, tips and reviews, beside the Mines of Simon Tatham's puzzles.

mod support;

use std::io::Write;
use std::process::{Command, Stdio};

use huntcade::Trial;
use support::{
    GAMES, LEVELS, Outcome, heading, mean, median, peak_memory, peer, percentile, timed,
};

const BOARDS: usize = 200;
const DAYS: usize = 100;
const PEER_BOARDS: usize = 300;
const PEER_ROUNDS: usize = 5;
/// Boards of each mode on which every tip and step is timed.
const PLAYED_BOARDS: usize = 50;

fn main() -> Outcome {
    // First, while the peak memory of this process is still theirs.
    extremes()?;
    beside_the_peer()?;
    fixed_modes()?;
    challenges()
}

fn deal_times(game: &str, mode: &str, config: &str, boards: usize) -> Outcome<Vec<f64>> {
    let time = |seed: usize| {
        let (trial, time) = timed(|| Trial::deal(game, mode, config, &seed.to_string()));
        Ok(trial.map(|_| time)?)
    };
    (0..boards).map(time).collect()
}

fn extremes() -> Outcome {
    heading(&[
        "Custom board, 100 deals",
        "mean, ms",
        "slowest, ms",
        "peak memory, MB",
    ]);
    let mines = [
        (100, 100, 1),
        (100, 100, 25),
        (100, 100, 35),
        (100, 5, 35),
        (5, 5, 35),
    ];
    let others = [
        ("duck", 6, 6),
        ("duck", 30, 6),
        ("duck", 30, 30),
        ("hunt", 30, 30),
    ];
    let mines = mines.map(|(width, height, percent)| ("mines", width, height, Some(percent)));
    let others = others.map(|(game, width, height)| (game, width, height, None));
    for (game, width, height, percent) in mines.into_iter().chain(others) {
        let density = percent
            .map(|it| format!("density = '{it}%'"))
            .unwrap_or_default();
        let config = format!("[{game}]\nwidth = {width}\nheight = {height}\n{density}");
        let times = deal_times(game, "custom", &config, 100)?;
        let name = percent.map(|it| format!(", {it}%")).unwrap_or_default();
        let (slowest, memory) = (percentile(&times, 100), peak_memory(std::process::id())?);
        println!(
            "| {game} {width}x{height}{name} | {:.1} | {slowest:.1} | {memory:.1} |",
            mean(&times)
        );
    }
    Ok(())
}

fn beside_the_peer() -> Outcome {
    let mut command = Command::new(peer("sgt-mines", "apt install sgt-puzzles")?);
    command.args(["--generate", &PEER_BOARDS.to_string(), "30x16n99"]);
    let config = "[mines]\nwidth = 30\nheight = 16\ndensity = 0.20625";
    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    // In turns, so that a busy spell of the machine falls on both.
    for _ in 0..PEER_ROUNDS {
        let (output, total) = timed(|| command.output());
        if output?.stdout.split(|&byte| byte == b'\n').count() <= PEER_BOARDS {
            return Err("sgt-mines did not deal its boards".into());
        }
        theirs.push(total / PEER_BOARDS as f64);
        ours.push(mean(&deal_times("mines", "custom", config, PEER_BOARDS)?));
    }
    let (theirs, ours) = (median(&theirs), median(&ours));
    heading(&["30x16 with 99 mines", "mean, ms", "ratio"]);
    println!("| sgt-mines, which proves the whole board | {theirs:.2} | 1 |");
    println!(
        "| Huntcade, which proves a route | {ours:.2} | {:.3} |",
        ours / theirs
    );
    Ok(())
}

fn fixed_modes() -> Outcome {
    heading(&[
        "Mode",
        "deal, mean ms",
        "deal, 99th percentile",
        "slowest deal",
        "slowest tip",
        "slowest step and verdict",
    ]);
    for game in GAMES {
        for mode in ["easy", "normal", "hard"].into_iter().chain(LEVELS) {
            let fresh = |seed: usize| Trial::deal(game, mode, "", &seed.to_string());
            let deals: Vec<f64> = (0..BOARDS).map(|seed| timed(|| fresh(seed)).1).collect();
            let (mut tips, mut verdicts) = (Vec::new(), Vec::new());
            for seed in 0..PLAYED_BOARDS {
                let board = fresh(seed)?;
                // The other bots stray from the winning line, where reasoning is hardest.
                for bot in board.bots() {
                    let mut trial = board.clone();
                    loop {
                        let mut probe = trial.clone();
                        tips.push(timed(|| probe.step("reasoner")).1);
                        // In Quest a step is judged as it is made.
                        let (stepped, time) = timed(|| trial.step(bot));
                        verdicts.push(time);
                        if !stepped {
                            break;
                        }
                    }
                }
            }
            let [worst, tip, verdict] =
                [&deals, &tips, &verdicts].map(|times| percentile(times, 100));
            let (mean, slow) = (mean(&deals), percentile(&deals, 99));
            println!(
                "| {game} {mode} | {mean:.2} | {slow:.1} | {worst:.0} | {tip:.1} | {verdict:.1} |"
            );
        }
    }
    println!("\nPeak memory: {:.1} MB", peak_memory(std::process::id())?);
    Ok(())
}

/// Deals every board of the latest challenges, through the program.
fn challenges() -> Outcome {
    let mut times = Vec::new();
    let first = chrono::Local::now().date_naive() - chrono::Days::new(DAYS as u64);
    for day in first.iter_days().take(DAYS) {
        let mut command = Command::new(support::PROGRAM);
        command
            .args(["challenge", "--date", &day.to_string()])
            .env_remove("HUNTCADE_DATA");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        child
            .stdin
            .take()
            .ok_or("no pipe")?
            .write_all("give up\n".repeat(6).as_bytes())?;
        let (output, time) = timed(|| child.wait_with_output());
        if String::from_utf8(output?.stdout)?
            .matches("Result: lost")
            .count()
            != 3
        {
            return Err(format!("the challenge of {day} did not deal").into());
        }
        times.push(time);
    }
    println!(
        "\n{} challenges dealt; the slowest day took {:.0} ms",
        times.len(),
        percentile(&times, 100)
    );
    Ok(())
}
