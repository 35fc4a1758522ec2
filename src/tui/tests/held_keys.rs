//! No move is made that the player did not mean, and no key that was meant is dropped in silence.

use super::*;
use crate::games::Level;
use crate::games::dice::Dice;
use crate::modes::{Invitation, destination, quest, single};
use crate::play::{Rank, SeriesKind};
use crate::records::history;
use crate::session::Arcade;
use crate::testing::open_day;

/// The milliseconds before a held key first repeats, and between its repeats.
const KEYBOARDS: [(u64, u64); 5] = [(250, 15), (250, 200), (500, 120), (900, 15), (900, 200)];
const KEYS: [Key; 3] = [Key::Enter, Key::Char(' '), Key::Char('g')];

/// Takes a new player to a screen.
type Way = fn(&mut Arcade) -> Player;

/// Every screen that leads to a board, and every kind of board.
const WAYS: [(&str, Way); 15] = [
    ("menu", |arcade| Player::at_menu(arcade)),
    ("learn", |arcade| after(Player::at_menu(arcade), "↓")),
    ("hunt's page", |arcade| {
        after(Player::at_menu(arcade), "→\n")
    }),
    ("no-guess", |arcade| after(Player::at_menu(arcade), "→\n→")),
    ("map", |arcade| after(Player::at_menu(arcade), "↓↓\n→")),
    ("lessons", |arcade| after(Player::at_menu(arcade), "↓↓↓↓\n")),
    ("skipping", |arcade| {
        after(Player::at_menu(arcade), "↓↓↓↓\n↓")
    }),
    ("classic", |arcade| {
        Player::in_game(arcade, Kind::Hunt, Mode::Classic)
    }),
    ("a tip", |arcade| {
        after(Player::in_game(arcade, Kind::Mines, Mode::EASY), "tt")
    }),
    ("last move", |arcade| {
        let game = quest::open(arcade, Kind::Duck, Level::ALL[0]).unwrap();
        after(Player::at(arcade, game.into()), "tt")
    }),
    ("daily ending", |arcade| {
        let start = open_day(arcade, None).unwrap();
        after(Player::at(arcade, start), "g…g")
    }),
    ("fork", |arcade| {
        let start = set_out(arcade, Rank::First);
        Player::at(arcade, start)
    }),
    ("camp", |arcade| {
        let start = set_out(arcade, Rank::Second);
        Player::at(arcade, start)
    }),
    ("rush", |arcade| after(in_a_rush(arcade), "\n")),
    ("pause", |arcade| after(in_a_rush(arcade), "⎋")),
];

fn after<'a>(mut player: Player<'a>, keys: &str) -> Player<'a> {
    player.press(keys).screen();
    player
}

fn in_a_rush(arcade: &mut Arcade) -> Player<'_> {
    let rush = Invitation::to_a_new(SeriesKind::Rush(Some(Kind::Hunt)), Some("a"), arcade);
    let start = destination::open(arcade, rush).unwrap();
    Player::at(arcade, start)
}

/// Every move, mark, choice and give-up that has been saved.
fn all_that_was_done(folder: &std::path::Path) -> Vec<String> {
    let places = ["", "runs", "rushes"]
        .map(|kind| ["playing", "finished"].map(|it| folder.join(kind).join(it)));
    let files = places
        .as_flattened()
        .iter()
        .flat_map(std::fs::read_dir)
        .flatten()
        .flatten();
    let text = String::from_iter(files.map(|file| std::fs::read_to_string(file.path()).unwrap()));
    let verb = |line: &str| line.split(' ').next().unwrap().to_owned();
    let quiet = [
        "huntcade", "code", "time", "clock", "daily", "quest", "practice",
    ];
    let mut done = Vec::from_iter(
        text.lines()
            .map(verb)
            .filter(|verb| !quiet.contains(&verb.as_str())),
    );
    done.sort();
    done
}

#[test]
fn a_held_key_loses_and_spends_no_more_than_its_first_press_and_passes_no_ending() {
    for ((name, way), key) in WAYS.into_iter().flat_map(|way| KEYS.map(|key| (way, key))) {
        let hold = |keyboard: Option<(u64, u64)>| {
            let (mut arcade, folder) = arcade("");
            let mut player = way(&mut arcade);
            player.pass(1_100).send(Input::Key(key)).screen();
            let made_an_ending = player.is_at_an_ending();
            if let Some((delay, repeat)) = keyboard {
                player.pass(delay);
                for _ in 0..1_500 / repeat {
                    player.send(Input::Key(key)).pass(repeat);
                }
            }
            assert!(
                !made_an_ending || player.is_at_an_ending(),
                "{name} {key} {keyboard:?}"
            );
            drop(player);
            all_that_was_done(folder.path())
        };
        let by_one_press = hold(None);
        for keyboard in KEYBOARDS {
            assert_eq!(
                hold(Some(keyboard)),
                by_one_press,
                "{name} {key} {keyboard:?}"
            );
        }
    }
}

#[test]
fn the_enter_that_started_the_program_digs_nothing_and_one_a_second_later_digs() {
    for (wait, places) in [(900, true), (1_000, false)] {
        let (mut arcade, _folder) = arcade("");
        let game = single::deal(&mut arcade, Kind::Hunt, Mode::Classic).unwrap();
        let mut player = Player::at(&mut arcade, game.into());
        let screen = player.wait(wait).enter().screen();
        assert_eq!(screen.contains("100 places"), places);
        assert_eq!(screen.contains("Press Enter again to dig here"), places);
        player.wait(250).enter().sees("5, 5 ");
    }
}

#[test]
fn for_its_first_second_an_ending_answers_the_keys_that_leave_it() {
    for key in ["\n", " ", "p", "r", "z", "⎋"] {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::EASY);
        player
            .press("g…g")
            .wait(499)
            .press(key)
            .wait(500)
            .press(key)
            .sees("You lost")
            .sees("Wait, then press");
        assert!(!player.wait(250).press(key).is_at_an_ending(), "{key}");
    }
}

#[test]
fn in_a_rush_each_press_skips_or_says_why_not_and_arrows_are_never_held_back() {
    let (mut arcade, _folder) = arcade("");
    let mut player = after(in_a_rush(&mut arcade), "\n");
    for press in 0..8 {
        let answer = ["Skipped", "Press g again to skip"][press % 2];
        player.pass(450).pass(150).press("g").sees(answer);
    }
    player
        .pass(600)
        .press("g→")
        .sees("Wait for the board")
        .pass(450)
        .press("→")
        .wait(60)
        .press("→")
        .screen();
    let cursor = player.app.drawn.board.cell_at(player.app.caret()).unwrap();
    assert_eq!(cursor.col, player.app.drawn.board.shown().middle().col + 2);
    player
        .press("⎋…\n")
        .pass(500)
        .enter()
        .sees("Press Enter again to dig here");
}

#[test]
fn a_held_mark_key_marks_once() {
    for (delay, repeat) in KEYBOARDS {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::HARD);
        player.press("nnnnnnf").wait(delay);
        for _ in 0..3 {
            player.press("f").sees("119 left").wait(repeat);
        }
        player.sees("again to change the mark").wait(250);
        player.press("f").sees("120 left");
        player.press("→f→f").sees("118 left");
    }
}

#[test]
fn at_fifteen_keys_a_second_each_key_acts_or_is_answered() {
    let (mut arcade, _folder) = arcade("display.motion = false");
    let mut player = Player::at_menu(&mut arcade);
    let mut dice = Dice::new(1);
    for (kind, mode) in [
        (Kind::Hunt, "Classic"),
        (Kind::Mines, "No-guess"),
        (Kind::Duck, "No-guess"),
    ] {
        player.choose(kind, mode).press("nn");
        for _ in 0..60 {
            // Each arrow is undone by the next, so that the cursor never meets the edge.
            for key in dice
                .pick(&["→←", "↓↑", "f", "m", "\n", " ", "v", "z", "g"])
                .unwrap()
                .chars()
            {
                if player.is_at_an_ending() {
                    player.go_on().press("nn");
                }
                let before = player.wait(67).buffer(80, 24);
                let is_unchanged = player.press(&key.to_string()).buffer(80, 24) == before;
                // An answer that is on the screen already answers the key again.
                let has_an_answer = before
                    .content
                    .iter()
                    .any(|cell| cell.fg == crate::tui::palette::CORAL.into());
                let words = player.words();
                let has_advice = ["Move the cursor", "The way is kept"]
                    .iter()
                    .any(|it| words.contains(it));
                assert!(
                    !is_unchanged || has_an_answer || has_advice,
                    "{key:?}\n{}",
                    player.screen()
                );
            }
        }
    }
    drop(player);
    assert!(!history::recent(&arcade.storage, 9).is_empty());
}

#[test]
fn the_click_that_raises_a_window_digs_nothing() {
    for says_that_it_has_focus in [true, false] {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
        let cell = player.middle_of(1, 1);
        player.send(Input::Focus(false)).pause();
        if says_that_it_has_focus {
            player.send(Input::Focus(true)).wait(20);
        }
        player.click_at(cell, Button::Left).sees("100 places");
        player.wait(300).click_at(cell, Button::Left).sees("1, 1 ");
    }
}

#[test]
fn a_quick_answer_to_a_question_is_told_to_wait() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
    player.pause().press("g").sees("if you mean it");
    player.press("g").sees("Wait, then press g to give up");
    player.wait(250).press("g").sees("You lost");
}
