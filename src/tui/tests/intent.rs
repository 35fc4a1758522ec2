//! No move is made that the player did not mean.

use super::*;
use crate::arcade::daily;

impl Player<'_> {
    /// Presses Enter, and holds it for two seconds.
    fn hold_enter(&mut self) -> &mut Self {
        self.pause().send(Input::Key(Key::Enter)).wait(470);
        for _ in 0..50 {
            self.wait(30).send(Input::Key(Key::Enter)).screen();
        }
        self
    }
}

#[test]
fn a_held_or_doubled_enter_at_an_ending_digs_nothing_on_the_next_board() {
    for is_held in [true, false] {
        let (mut arcade, _folder) = arcade("");
        let start = daily::open(&arcade, Some(crate::testing::date("2026-03-04"))).unwrap();
        let mut player = Player::at(&mut arcade, start);
        player.win();
        if is_held {
            player.hold_enter()
        } else {
            player.press("…\n\n")
        };
        player.is_playing("hunt-quest4").sees("7 left");
        drop(player);
        assert!(crate::arcade::history::unfinished(&arcade.storage).is_empty());
    }
}

#[test]
fn a_held_enter_wins_a_board_and_stays_at_its_ending() {
    let (mut arcade, _folder) = arcade("");
    let game =
        crate::arcade::quest::open(&mut arcade, Kind::Duck, crate::games::Level::ALL[0]).unwrap();
    let mut player = Player::at(&mut arcade, game.into());
    player
        .ask_for_a_tip()
        .hold_enter()
        .sees("You won")
        .sees("Press Enter again");
    assert!(!player.wait(300).enter().is_at_an_ending());
}

#[test]
fn every_enter_on_a_new_run_is_answered_and_the_first_chooses_nothing() {
    let (mut arcade, _folder) = arcade("");
    let start = set_out(&mut arcade, Rank::First);
    let mut player = Player::at(&mut arcade, start);
    let before = player.screen();
    assert_ne!(
        player.wait(400).enter().sees("Path, easier").screen(),
        before
    );
    player.wait(400).enter().sees("Board 1 of 12");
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
