//! Boards that are dealt ahead, and the wait for one that is not.

use std::sync::Mutex;

use super::*;
use crate::games::{DealError, Level};
use crate::modes::expedition::Choice;
use crate::modes::quest;
use crate::play::{Code, Playthrough};

/// Quest's map, where the first level cannot be dealt until the `gate` is open.
fn held_up(arcade: &mut Arcade, gate: fn(&Code) -> Result<Playthrough, DealError>) -> Player<'_> {
    arcade.dealer.patience = Duration::ZERO;
    arcade
        .dealer
        .prepare_by(quest::next_code(arcade, Kind::Duck, Level::of(1)), gate);
    Player::at(arcade, Destination::Quest(None))
}

impl Player<'_> {
    fn wait_for(&mut self, text: &str) -> &mut Self {
        for _ in 0..60_000 {
            self.wait(10);
            self.app.run_clock(self.now);
            if self.screen().contains(text) {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        self.sees(text)
    }
}

#[test]
fn a_level_is_dealt_once_the_cursor_rests_on_it_and_is_not_yet_shown() {
    let (mut arcade, _folder) = arcade("");
    let code = quest::next_code(&arcade, Kind::Duck, Level::of(2));
    let mut player = Player::at(&mut arcade, Destination::Quest(None));
    player.press("↓↓↑").pause();
    player.app.run_clock(player.now);
    drop(player);
    assert!(arcade.dealer.is_preparing(code));
    assert!(arcade.storage.names_in_play().is_empty());
}

#[test]
fn a_wait_says_so_answers_keys_and_ends_on_the_board() {
    static GATE: Mutex<()> = Mutex::new(());
    let (mut arcade, _folder) = arcade("");
    let shut = GATE.lock();
    let mut player = held_up(&mut arcade, |&code| {
        drop(GATE.lock());
        Playthrough::deal(code)
    });
    player
        .enter()
        .sees("Getting the board ready")
        .sees("Esc stop");
    player.press("↓").sees("not ready yet");
    drop(shut);
    player.wait_for("Steps left").is_playing("duck-quest1");
}

#[test]
fn esc_ends_a_wait_and_uses_up_no_board() {
    static GATE: Mutex<()> = Mutex::new(());
    let (mut arcade, _folder) = arcade("");
    let shut = GATE.lock();
    let number = arcade.dealer.next_number();
    let mut player = held_up(&mut arcade, |&code| {
        drop(GATE.lock());
        Playthrough::deal(code)
    });
    player.enter().go_back().sees("Masters");
    assert!(!player.screen().contains("Getting the board"));
    drop(player);
    assert!(arcade.storage.names_in_play().is_empty());
    assert_eq!(arcade.dealer.next_number(), number);
    drop(shut);
}

#[test]
fn a_paste_between_two_boards_of_a_run_leaves_the_run_to_go_on_with() {
    static GATE: Mutex<()> = Mutex::new(());
    let (mut arcade, _folder) = arcade("");
    let shut = GATE.lock();
    let Destination::Run(run) = set_out(&mut arcade, Rank::First) else {
        panic!("a run begins at a fork");
    };
    let dare = run.run.board(Choice::Dare);
    arcade.dealer.patience = Duration::ZERO;
    arcade.dealer.prepare_by(dare, |&code| {
        drop(GATE.lock());
        Playthrough::deal(code)
    });
    let mut player = Player::at(&mut arcade, Destination::Run(run));
    player.press("→").enter().sees("Getting the board ready");
    player.send(Input::Paste("some words".into()));
    player.go_back().sees("board 1 of 12");
    drop(shut);
    player
        .enter()
        .wait_for("Prize money")
        .is_playing(&dare.to_string());
}

#[test]
fn a_rush_whose_board_comes_while_the_player_is_away_is_paused() {
    static GATE: Mutex<()> = Mutex::new(());
    let (mut arcade, _folder) = arcade("");
    let shut = GATE.lock();
    let rush = Invitation::to_a_new(SeriesKind::Rush(None), Some("a"), &mut arcade);
    let start = destination::open(&arcade, rush).unwrap();
    arcade.dealer.patience = Duration::ZERO;
    arcade
        .dealer
        .prepare_by(super::rush::boards(None)[1], |&code| {
            drop(GATE.lock());
            Playthrough::deal(code)
        });
    let mut player = Player::at(&mut arcade, start);
    player
        .pass(3_000)
        .press("…g")
        .pass(450)
        .sees("Getting the board ready");
    player.send(Input::Focus(false));
    drop(shut);
    player.wait_for("Paused");
}
