//! Times what a player might have to wait for: a board, and a key during a deal or in a long list.

mod support;

use std::fmt::Write;
use std::thread::sleep;
use std::time::Duration;

use support::pty::Session;
use support::{Outcome, PROGRAM, heading, median, percentile};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const FRAME_MS: f64 = 16.0;
const ROUNDS: usize = 3;
/// Longer than a deal, and shorter than a tick of the board's clock.
const QUIET_MS: u64 = 600;

fn main() -> Outcome {
    heading(&["", "times", "within a frame", "median, ms", "slowest, ms"]);
    let (mut boards, mut keys) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        for (game, level) in (0..3).flat_map(|game| (0..9).map(move |level| (game, level))) {
            let home = tempfile::tempdir()?;
            let mut map = Session::start(PROGRAM.as_ref(), "quest", home.path())?;
            map.burst(map.started, 50)?;
            // The cursor begins at the first level, so it goes round by the second.
            let way = DOWN.repeat(level + 1) + &RIGHT.repeat(game);
            map.press(&way, 5)?;
            map.press(UP, 5)?;
            sleep(Duration::from_millis(500));
            boards.push(map.press("\r", QUIET_MS)?.last);
        }
    }
    row("Enter, after half a second on a level", &boards);

    let home = tempfile::tempdir()?;
    let mut map = Session::start(PROGRAM.as_ref(), "quest", home.path())?;
    map.burst(map.started, 50)?;
    map.press(&DOWN.repeat(8), 70)?;
    for key in [RIGHT, UP, RIGHT, DOWN].iter().cycle().take(200) {
        // Each rest is long enough for a deal to begin.
        keys.push(map.press(key, 70)?.first);
    }
    row("A key among the top levels, as they are dealt", &keys);
    row("A key in a list of 10 boards", &list(10)?);
    row("A key in a list of 10,000 boards", &list(10_000)?);
    for game in ["duck", "hunt", "mines"] {
        row(
            &format!("A change in the editor, on the largest board of {game}"),
            &editor(game)?,
        );
    }
    Ok(())
}

fn list(boards: usize) -> Outcome<Vec<f64>> {
    let (home, mut text) = (tempfile::tempdir()?, String::new());
    for number in 0..boards {
        writeln!(text, "huntcade duck 1\ntitle: Walk {number}\nL . . B\n")?;
    }
    std::fs::write(home.path().join("boards.txt"), text)?;
    let mut list = Session::start(PROGRAM.as_ref(), "play boards.txt", home.path())?;
    list.burst(list.started, 200)?;
    let keys = [DOWN, UP].into_iter().cycle().take(200);
    keys.map(|key| Ok(list.press(key, 5)?.last)).collect()
}

fn editor(game: &str) -> Outcome<Vec<f64>> {
    let (width, height, ends, ground, brush) = match game {
        "duck" => (20, 14, ["L", "B"], ".", "#"),
        "hunt" => (20, 20, ["o", "o"], "o", "."),
        _ => (30, 16, ["S", "I"], ".", "*"),
    };
    let (home, mut cells) = (tempfile::tempdir()?, vec![ground; width * height]);
    [cells[0], cells[width * height - 1]] = ends;
    let rows = Vec::from_iter(cells.chunks(width).map(<[_]>::concat)).join("\n");
    std::fs::write(
        home.path().join("board.txt"),
        format!("huntcade {game} 1\n{rows}"),
    )?;
    let mut editor = Session::start(PROGRAM.as_ref(), "edit board.txt", home.path())?;
    editor.burst(editor.started, 200)?;
    let mut times = Vec::new();
    // A spiral out from the middle, with a change in every cell.
    for (length, way) in (1..11).zip([RIGHT, DOWN, "\x1b[D", UP].into_iter().cycle()) {
        for _ in 0..length {
            times.push(editor.press(&(way.to_owned() + brush), 30)?.first);
        }
    }
    Ok(times)
}

fn row(name: &str, times: &[f64]) {
    let quick = times.iter().filter(|&&time| time <= FRAME_MS).count();
    let (count, middle, slowest) = (times.len(), median(times), percentile(times, 100));
    println!("| {name} | {count} | {quick} | {middle:.2} | {slowest:.1} |");
}
