//! Rush, with the time passed in.

use super::*;
use crate::modes::{Invitation, destination, practice};
use crate::play::{Code, Serial, SeriesCode, SeriesKind};
use crate::session::Arcade;
use crate::testing::{bests, boards_of};
use crate::tui::palette;

pub fn boards(game: Option<Kind>) -> Vec<Code> {
    boards_of(SeriesCode::new(SeriesKind::Rush(game), Serial::seeded("a")))
}

fn begin(arcade: &mut Arcade, game: Option<Kind>) -> Player<'_> {
    let rush = Invitation::to_a_new(SeriesKind::Rush(game), Some("a"), arcade);
    let start = destination::open(arcade, rush).unwrap();
    let mut player = Player::at(arcade, start);
    player.sees("Get ready").pass(3_000);
    player
}

impl Player<'_> {
    /// Lets time pass with no input, and draws.
    pub fn pass(&mut self, milliseconds: u64) -> &mut Self {
        self.wait(milliseconds);
        self.app.run_clock(self.now);
        self.screen();
        self
    }
}

fn in_text() -> (Arcade, TempDir) {
    arcade("display.theme = 'mono'")
}

#[test]
fn a_win_flashes_off_the_clock_and_the_next_board_is_dealt_ahead() {
    let (mut arcade, _folder) = in_text();
    let mut player = begin(&mut arcade, None);
    player
        .sees("3:00")
        .pass(10_000)
        .sees("2:50")
        .key_in(boards(None)[0])
        .sees("+5 seconds")
        .sees("Chain x2");
    player
        .pass(449)
        .sees("Board 1 of")
        .pass(1)
        .sees("Board 2 of")
        .sees("2:55")
        .sees("Score 100");
    player
        .press("g")
        .sees("Chain x2 lost")
        .pass(450)
        .sees("2:45")
        .sees("Board 3 of");
    drop(player);
    assert!(arcade.dealer.is_preparing(boards(None)[3]));
    assert!(arcade.storage.results().is_empty());
}

#[test]
fn a_key_that_was_pressed_before_a_board_never_acts_on_it() {
    let (mut arcade, _folder) = in_text();
    let mut player = begin(&mut arcade, Some(Kind::Hunt));
    let before = player.press("g").now;
    player
        .pass(450)
        .app
        .handle(Input::Key(Key::Enter), before + Duration::from_millis(449));
    player
        .sees("Press Enter again")
        .pass(1_000)
        .sees("Board 2 of")
        .sees("5 left");
}

#[test]
fn a_rush_is_given_up_from_its_pause_and_begun_again() {
    let (mut arcade, _folder) = in_text();
    let mut player = begin(&mut arcade, None);
    player
        .key_in(boards(None)[0])
        .pass(450)
        .press("⎋g")
        .sees("Give up?")
        .go_back()
        .sees("Paused");
    player
        .press("g…g")
        .sees("The rush is over")
        .sees("100 points")
        .go_on()
        .sees("Get ready");
    drop(player);
    assert_eq!(bests(&arcade, SeriesKind::Rush(None)).played, 1);
}

#[test]
fn a_pause_hides_the_board_stops_the_clock_and_asks_for_no_frame() {
    for away in [Input::Key(Key::Esc), Input::Focus(false)] {
        let (mut arcade, _folder) = in_text();
        let mut player = begin(&mut arcade, Some(Kind::Hunt));
        player.pass(2_300);
        assert_eq!(
            player.app.fresh_for(player.now),
            Some(Duration::from_millis(700))
        );
        assert!(
            !player
                .sees("mound")
                .send(away)
                .pass(60_000)
                .sees("Paused")
                .screen()
                .contains("mound")
        );
        assert_eq!(player.app.fresh_for(player.now), None);
        player
            .enter()
            .sees("mound")
            .sees("2:58")
            .go_to_the_menu()
            .sees("2:57 left");
        player.click("Continue").pass(3_000).sees("2:58");
    }
}

#[test]
fn the_ending_counts_once_opens_any_board_and_starts_another_rush() {
    let (mut arcade, _folder) = in_text();
    let mut player = begin(&mut arcade, None);
    player
        .key_in(boards(None)[0])
        .pass(450)
        .pass(1_000)
        .press("g")
        .pass(450)
        .pass(165_000)
        .sees("0:09!");
    player
        .pass(9_000)
        .sees("Time is up!")
        .enter()
        .pass(1_200)
        .sees("That is your best rush!")
        .sees("Board 2: Hidden Chests");
    player
        .press("…v")
        .sees("Replay")
        .go_back()
        .press("r")
        .sees("Practice")
        .go_back();
    player
        .press("c")
        .sees("huntcade play rush-3-")
        .go_back()
        .go_on()
        .sees("Get ready")
        .pass(3_000)
        .pass(30_000)
        .sees("100 behind");
    drop(player);
    assert_eq!(
        crate::modes::rush::GAMES.map(|game| bests(&arcade, SeriesKind::Rush(game)).played),
        [1, 0, 0, 0]
    );
}

#[test]
fn a_rush_is_practice_if_it_is_a_second_try_or_a_board_of_it_was_seen() {
    let (mut arcade, _folder) = in_text();
    practice::as_text(&mut arcade, boards(None)[1]).unwrap();
    arcade.secret = crate::games::Secret::Hidden;
    let mut player = begin(&mut arcade, None);
    assert!(!player.screen().contains("practice"));
    player
        .press("g")
        .pass(450)
        .sees("of 30, practice")
        .pass(200_000)
        .pass(1_200)
        .sees("This was practice");
}

#[test]
fn the_ending_counts_the_boards_that_were_won_and_those_that_were_not() {
    let (mut arcade, _folder) = in_text();
    let mut player = begin(&mut arcade, Some(Kind::Hunt));
    for &code in &boards(Some(Kind::Hunt))[..17] {
        player.key_in(code).pass(450);
    }
    for _ in 0..13 {
        player.press("→g").pass(450);
    }
    player
        .pass(2_000)
        .reads("You won 17 boards, and lost or skipped 13.");
}

#[test]
fn the_pause_calls_a_rush_saved_only_once_it_can_be_gone_on_with() {
    let (mut arcade, _folder) = in_text();
    let rush = Invitation::to_a_new(SeriesKind::Rush(None), Some("a"), &mut arcade);
    let start = destination::open(&arcade, rush).unwrap();
    let mut player = Player::at(&mut arcade, start);
    assert!(!player.press("⎋").sees("Paused").screen().contains("saved"));
    player
        .press("\n")
        .pass(0)
        .pass(2_000)
        .press("⎋")
        .sees("saved");
}

#[test]
fn a_rush_or_a_run_that_is_opened_in_recent_leads_back_there() {
    let (mut arcade, _folder) = in_text();
    let start = set_out(&mut arcade, Rank::Third);
    let mut player = Player::at(&mut arcade, start);
    player
        .wake()
        .enter()
        .wake()
        .enter()
        .wake()
        .give_up()
        .go_on();
    player.sees("new run");
    drop(player);
    let mut player = begin(&mut arcade, None);
    player.pass(180_000).pass(2_000).sees("The rush is over");
    player.go_to_the_menu().click("Records").click("Recent");
    for (row, ending) in [("0 points", "The rush is over"), ("rank 3", "new run")] {
        player.click(row).sees(ending).press("⎋").sees("Recent");
    }
}

#[test]
fn recent_does_not_colour_a_rush_as_a_loss() {
    let (mut arcade, _folder) = arcade("");
    begin(&mut arcade, None).pass(180_000).pass(2_000);
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
    player.give_up().go_to_the_menu();
    player.click("Records").click("Recent");
    // The row that is chosen has a colour of its own.
    let [lost, rush] = ["lost", "0 points"].map(|words| {
        let (chosen, at) = (player.app.caret(), player.find(words));
        player.press(if chosen.y == at.y { "↓" } else { "" });
        player.buffer(80, 24)[at].fg
    });
    assert_eq!(
        (lost, rush),
        (palette::CORAL.into(), palette::SILVER.into())
    );
}

#[test]
fn recent_keeps_its_row_after_a_board_of_that_rush_is_practised() {
    let (mut arcade, _folder) = in_text();
    begin(&mut arcade, None).pass(180_000).pass(2_000);
    let mut player = Player::at_menu(&mut arcade);
    player.click("Records").click("Recent").click("0 points");
    player.pause().press("r").give_up().go_back();
    player.pause().press("⎋");
    player.sees("lost, practice").sees("›Rush");
}

#[test]
fn the_word_to_wait_goes_once_the_board_is_there() {
    let (mut arcade, _folder) = in_text();
    let rush = Invitation::to_a_new(SeriesKind::Rush(None), Some("a"), &mut arcade);
    let start = destination::open(&arcade, rush).unwrap();
    let mut player = Player::at(&mut arcade, start);
    player.press("g").sees("Wait for the board").pass(3_000);
    assert_eq!(player.app.fresh_for(player.now), Some(Duration::ZERO));
    assert!(!player.screen().contains("Wait for the board"));
}
