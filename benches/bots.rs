//! Has every bot play every game and mode, and prints the table in `docs/games.md`.

mod support;

use huntcade::Trial;
use support::{GAMES, Outcome, heading};

const BOARDS: usize = 2_000;
const MODES: [&str; 5] = ["classic", "easy", "normal", "hard", "custom"];

fn main() -> Outcome {
    heading(&[&["Game", "Bot"], &MODES[..]].concat());
    for game in GAMES {
        let mut columns = Vec::new();
        for mode in MODES {
            let deal = |seed: usize| Trial::deal(game, mode, "", &seed.to_string());
            columns.push((0..BOARDS).map(deal).collect::<Result<Vec<_>, _>>()?);
        }
        for bot in columns[1][0].bots() {
            let rates: Vec<String> = columns.iter().map(|boards| win_rate(boards, bot)).collect();
            println!("| {game} | {bot} | {} |", rates.join(" | "));
        }
    }
    Ok(())
}

fn win_rate(boards: &[Trial], bot: &str) -> String {
    if !boards[0].bots().contains(&bot) {
        return "-".into();
    }
    let wins = boards.iter().filter(|&board| {
        let mut trial = board.clone();
        while trial.step(bot) {}
        trial.is_won()
    });
    // Two places, so that one loss in 2,000 cannot round to 100.
    format!("{:.2}%", wins.count() as f64 * 100.0 / boards.len() as f64)
}
