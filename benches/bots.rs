//! Has every bot play every game, mode and level, and prints the tables in `docs/bots.md`.

mod support;

use huntcade::Trial;
use support::{GAMES, LEVELS, Outcome, heading, mean};

const BOARDS: usize = 2_000;
const TEXT_BOARDS: usize = 200;
const SIMPLEST: [&str; 3] = ["In reach", "Last mound", "One number"];
const MODES: [&str; 5] = ["classic", "easy", "normal", "hard", "custom"];

fn main() -> Outcome {
    table(&MODES)?;
    let played = table(&LEVELS)?;
    let undecided: usize = played.iter().map(Trial::undecided).sum();
    println!(
        "\nMoves that Quest's judges could not decide, in {} games: {undecided}",
        played.len()
    );
    depths()
}

/// Writes boards as text and reads them back, and prints how deep `check` finds them.
fn depths() -> Outcome {
    heading(&[&["Game"], &LEVELS[..]].concat());
    for game in GAMES {
        let mut means = Vec::new();
        for level in LEVELS {
            let mut depths = Vec::new();
            for seed in 0..TEXT_BOARDS {
                let dealt = Trial::deal(game, level, "", &seed.to_string())?;
                let read = Trial::read(&dealt.text().ok_or("a level has no text")?)?;
                let ends = [&dealt, &read]
                    .map(|board| play_out(std::slice::from_ref(board), "reasoner").remove(0));
                if read.text() != dealt.text() || !ends.iter().all(Trial::is_won) {
                    return Err(format!("{} differs as text", dealt.code()).into());
                }
                let ideas = read.ideas().ok_or("tips cannot explain a level")?.iter();
                let depth: u32 = ideas
                    .filter(|(name, _)| !SIMPLEST.contains(name))
                    .map(|(_, uses)| uses)
                    .sum();
                depths.push(depth.into());
            }
            means.push(format!("{:.1}", mean(&depths)));
        }
        println!("| {game} | {} |", means.join(" | "));
    }
    Ok(())
}

/// Prints how often each bot wins, and gives the games that they played.
fn table(modes: &[&str]) -> Outcome<Vec<Trial>> {
    heading(&[&["Game", "Bot"], modes].concat());
    let mut played = Vec::new();
    for game in GAMES {
        let mut columns = Vec::new();
        for mode in modes {
            let deal = |seed: usize| Trial::deal(game, mode, "", &seed.to_string());
            columns.push((0..BOARDS).map(deal).collect::<Result<Vec<_>, _>>()?);
        }
        // The last level has every twist, and so every bot.
        for bot in columns[modes.len() - 1][0].bots() {
            let games: Vec<Vec<Trial>> =
                columns.iter().map(|boards| play_out(boards, bot)).collect();
            let rates: Vec<String> = games.iter().map(|games| win_rate(games)).collect();
            println!("| {game} | {bot} | {} |", rates.join(" | "));
            played.extend(games.into_iter().flatten());
        }
    }
    Ok(played)
}

fn play_out(boards: &[Trial], bot: &str) -> Vec<Trial> {
    let play = |mut trial: Trial| {
        while trial.step(bot) {}
        trial
    };
    boards
        .iter()
        .filter(|board| board.bots().contains(&bot))
        .cloned()
        .map(play)
        .collect()
}

fn win_rate(games: &[Trial]) -> String {
    if games.is_empty() {
        return "-".into();
    }
    let wins = games.iter().filter(|game| game.is_won()).count();
    // Two places, so that one loss in 2,000 cannot round to 100.
    format!("{:.2}%", wins as f64 * 100.0 / games.len() as f64)
}
