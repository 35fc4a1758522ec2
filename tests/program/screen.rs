//! Whole games on the full screen, on seeded boards.

use crate::support::window::Window;
use crate::support::{Home, NO_MINES};

/// With no pictures, every cell has a letter to click.
const LETTERS: &str = "display.ascii = true\n";

/// Left-clicks the first `label` on the board, which is below the header and left of the panels.
fn click(window: &mut Window, label: &str) {
    let text = window.sees("q quit").text();
    let side = text
        .lines()
        .nth(1)
        .and_then(|row| row.find(char::is_alphabetic));
    let found = text
        .lines()
        .enumerate()
        .skip(1)
        .find_map(|(y, row)| Some((row.find(label).filter(|&x| Some(x) < side)?, y)));
    let (x, y) = found.unwrap_or_else(|| panic!("no {label} in\n{text}"));
    window.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
}

#[test]
fn the_menu_leads_through_the_rules_to_a_board() {
    let home = Home::new();
    let mut window = home.open("");
    window
        .sees("Expedition")
        .press("\x1b[C\r")
        .sees("How to play Treasure Hunt");
    window.settle(std::time::Duration::from_millis(150));
    window.press("\r").sees("Classic").sees("100 places");
}

#[test]
fn duck_is_won_and_lost() {
    let home = Home::with_config(&format!("{LETTERS}duck.max_steps = 1"));
    let mut window = home.open("play duck --seed a --reveal");
    click(&mut window, "o<");
    window.sees("You won").sees("Le-roy started on the");
    window
        .press_later("r")
        .sees("1 o ")
        .press("x\r\x1b[A")
        .sees("You lost");
}

#[test]
fn hunt_is_won_and_lost() {
    let home = Home::with_config(&format!("{LETTERS}hunt.purse = 1"));
    let mut window = home.open("play hunt --seed a --reveal");
    click(&mut window, "$$");
    window.sees("You won").sees("You dug up");
    window
        .press_later("r")
        .sees("100 places")
        .press(&["\rk".repeat(5), "\rh".repeat(5)].concat())
        .sees("You lost");
}

#[test]
fn mines_is_won_and_then_lost_after_an_edit_to_the_config() {
    let field =
        |density| format!("{LETTERS}mines = {{ width = 2, height = 2, density = {density} }}");
    let home = Home::with_config(&field(0.0));
    let mut window = home.open("play mines --seed a --reveal");
    window.sees("0 steps").press("ljh").sees("You won");
    home.write("config.toml", field(0.5));
    window
        .press_later("p")
        .sees("2 hidden")
        .settle(std::time::Duration::from_millis(100));
    click(&mut window, "*");
    window
        .sees("You lost")
        .sees("Boom! Dead!")
        .press("c")
        .sees("huntcade play mines-classic");
    assert!(String::from_utf8_lossy(&window.output).contains("\x1b]52;c;"));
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

#[test]
fn no_part_of_a_paste_or_a_terminals_answer_is_a_key() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.open("play mines --seed saves");
    assert!(window.sees("0 steps").parser.screen().bracketed_paste());
    window.press("\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\\x1b[?62;22c\x1bP>|jjj\x1b\\\x1b\x0e");
    window
        .press("\x1b[200~jjq\x1b[201~")
        .sees("no game code")
        .press("\x1b")
        .sees("0 steps");
}

#[test]
fn the_key_after_alt_a_split_arrow_or_an_unmarked_paste_acts_and_they_do_not() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.open("play mines --seed saves");
    window
        .sees("0 steps")
        .press("lunch at 12")
        .sees("Text is not taken");
    for (steps, alt) in (1..).zip("XP]_^ .".chars()) {
        let key = ["k", "j"][steps % 2];
        window
            .press(&format!("\x1b{alt}"))
            .press(key)
            .sees(&format!("{steps} step"));
    }
    window
        .press("\x1b")
        .settle(std::time::Duration::from_millis(20));
    window.press("[A").sees("8 steps");
}

#[test]
fn two_arrows_in_one_write_are_one_diagonal_step_and_quitting_says_that_it_is_saved() {
    let home = Home::with_config(NO_MINES);
    let mut window = home.open("play mines --seed saves");
    window.sees("0 steps").press("\x1b[B\x1b[C").sees("1 step ");
    window
        .press("\x1b[A")
        .sees("2 steps")
        .press("q")
        .sees("Your game is saved");
    let saves = std::fs::read_dir(home.path("data/playing"))
        .unwrap()
        .flatten();
    let text = String::from_iter(saves.map(|save| std::fs::read_to_string(save.path()).unwrap()));
    assert!(
        text.contains("move (1, 1)") && text.contains("move (0, 1)"),
        "{text}"
    );
}

#[test]
fn a_board_that_can_be_saved_nowhere_is_printed_on_quitting() {
    // The editor is left by Esc, by quitting, and before its change has been drawn.
    for (change, leaving) in [("#", "\x1b"), ("#", "q"), ("#\x03", "")] {
        let (home, board) = (Home::new(), "huntcade duck 1\nL . . . B\n");
        home.write("own.txt", board);
        let mut window = home.shell("ulimit -f 0; exec \"$0\" edit own.txt");
        window.sees("Make a board").press(change);
        if !leaving.is_empty() {
            window.sees("Not saved").press(leaving);
        }
        if leaving == "\x1b" {
            window.sees("Expedition").press("q");
        }
        assert_eq!(window.exit_code(), 0);
        window.sees("could not be saved").sees("L . # . B");
        assert_eq!(home.read("own.txt"), board);
    }
}
