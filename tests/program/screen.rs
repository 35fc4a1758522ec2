//! Whole games on the full screen, from the menu.

use crate::support::window::Window;
use crate::support::{Home, NO_MINES};

const DOWN: &str = "\x1b[B";

/// A revealed board, from the menu and past its card.
fn from_the_menu(home: &Home, game: usize) -> Window {
    let mut window = home.open("--reveal");
    window
        .sees("Daily round")
        .press(&DOWN.repeat(game))
        .press("\r")
        .sees("How to play");
    window.press("\r").sees("Practice").sees("q quit");
    window
}

/// Left-clicks the first cell of the board that shows `label`.
fn click(window: &mut Window, label: &str) {
    let column = |row: &str| {
        let (margin, rest) = row.split_once('│')?;
        let board = rest.split('│').next()?;
        Some(margin.len() + 1 + board[..board.find(label)?].chars().count())
    };
    let text = window.text();
    let found = text
        .lines()
        .enumerate()
        .find_map(|(y, row)| Some((column(row)?, y)));
    let (x, y) = found.unwrap_or_else(|| panic!("no {label} in\n{text}"));
    window.press(&format!("\x1b[<0;{};{}M", x + 1, y + 1));
}

#[test]
fn duck_is_won_and_lost() {
    let home = Home::with_config("duck = { width = 3, height = 3, max_steps = 1 }");
    let mut window = from_the_menu(&home, 0);
    click(&mut window, "D");
    window.sees("You won").sees("started on the duck");
    // From the middle, one of two opposite steps must miss. The duck may be in the middle itself.
    for keys in ["\r\x1b[A", "\r\x1b[B"].iter().cycle() {
        if window.text().contains("You lost") {
            break;
        }
        window
            .press("p")
            .sees("Pick where")
            .press(keys)
            .sees("play again")
            .sees("You ");
    }
    window.sees("used up his 1 step");
}

#[test]
fn hunt_is_won_and_lost() {
    let home = Home::with_config("hunt = { width = 5, height = 5, purse = 1 }");
    let mut window = from_the_menu(&home, 1);
    click(&mut window, "$$");
    window.sees("You won").sees("You dug up");
    while !window.text().contains("You lost") {
        let dig_all = format!("yyyy{}", ["\rl\rl\rl\rl\rjhhhh"; 5].concat());
        window
            .press("p")
            .sees("Pick a place")
            .press(&dig_all)
            .sees("play again")
            .sees("You ");
    }
    window.sees("$$, was at");
}

#[test]
fn mines_is_won_and_then_lost_after_an_edit_to_the_config() {
    let home = Home::with_config("mines = { width = 2, height = 2, density = 0 }");
    let mut window = from_the_menu(&home, 2);
    window.press("\x1b[C\x1b[B\x1b[D").sees("You won");
    home.write(
        "config.toml",
        "mines = { width = 2, height = 2, density = 0.5 }",
    );
    window.press("p").sees("2 mines").sees("t tip");
    click(&mut window, "*");
    window
        .sees("You lost")
        .sees("Boom! Dead!")
        .press("c")
        .sees("Copied");
    assert!(String::from_utf8_lossy(&window.output).contains("\x1b]52;c;aHVudGNhZGUgcGxheSBt"));
}

#[test]
fn five_thousand_keys_in_one_write_are_all_handled_and_saved() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.open("play mines --seed saves");
    window
        .sees("0 steps")
        .press(&"\x1b[B\x1b[A".repeat(2500))
        .sees("5000 steps");
    crate::terminal::signal(&window, "KILL");
    window.exit_code();
    home.open("resume").sees("5000 steps");
}
