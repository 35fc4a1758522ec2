//! A bot that plays over plain mode, by asking for a tip and doing as it says.
use std::io::{BufRead, BufReader, Result, Write};
use std::process::{Command, Stdio};

/// Plays until the program leaves, and returns the results.
pub fn play(command: &mut Command) -> Result<Vec<String>> {
    let mut game = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
    let (mut line, mut tip, mut results) = (String::new(), None, Vec::new());
    // A prompt ends in ": " with no newline, so read a word at a time.
    for word in BufReader::new(output).split(b' ') {
        line += &(String::from_utf8_lossy(&word?) + " ");
        while let Some((whole, rest)) = line.clone().split_once('\n') {
            results.extend(whole.strip_prefix("Result: ").map(String::from));
            // The first sentence is the move: `Step NE`, `Dig at 3, 4` or `Move X 1, Y 0`.
            tip = whole
                .strip_prefix("Tip: ")
                .and_then(|it| it.split('.').next())
                .map(moved)
                .or(tip);
            line = rest.into();
        }
        match line
            .split([':', ' '])
            .next()
            .filter(|_| line.ends_with(": "))
        {
            Some("Press") => writeln!(input)?,
            Some("Would") => writeln!(input, "n")?,
            Some("Start" | "Direction" | "Enter" | "Move") => {
                writeln!(input, "{}", tip.take().unwrap_or("tip".into()))?
            }
            _ => {}
        }
    }
    game.wait().map(|_| results)
}

fn moved(sentence: &str) -> String {
    let numbers = || sentence.replace(|c: char| c.is_alphabetic(), "");
    sentence
        .strip_prefix("Step ")
        .map_or_else(numbers, String::from)
}

fn main() -> Result<()> {
    play(Command::new("huntcade").args(std::env::args().skip(1))).map(|it| println!("{it:?}"))
}
