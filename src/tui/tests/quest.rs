//! Quest, and the tools for thought.

use super::*;
use crate::games::Level;
use crate::grid::Direction;
use crate::modes::expedition::{Choice, Gear};
use crate::modes::quest::Quest;
use crate::modes::{Destination, Invitation, destination, quest, single};
use crate::play::Rank;
use crate::session::Arcade;
use crate::tui::theme;

fn lesson(arcade: &mut Arcade, kind: Kind, level: usize) -> Player<'_> {
    let game = quest::open(arcade, kind, Level::ALL[level - 1]).unwrap();
    let mut player = Player::at(arcade, game.into());
    player.wake();
    player
}

#[test]
fn in_quest_a_direction_only_plans_and_a_walk_stops_when_a_bed_is_ruled_out() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Duck, 2);
    player.press("→→→").has_steps(6).sees("3 at the cursor");
    player.press("↑").sees("N").press("→\n…").has_steps(3);
}

#[test]
fn a_plan_that_cannot_be_walked_says_why_and_costs_nothing() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Duck, 2);
    player
        .press("←\n")
        .sees("A bush blocks the way")
        .has_steps(6);
    player
        .press("→↑↑↑↑↑ →→→→→→\n")
        .sees("more steps than")
        .has_steps(6);
}

#[test]
fn a_guess_ends_the_board_and_rewind_takes_it_back() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Duck, 2);
    player
        .press("y\n…")
        .sees("You lost")
        .reads("Move 1 was a guess. From there, the walk to bed C takes 7");
    player.press("z").has_steps(6).win().sees("★☆☆");
    player.press("…⎋").sees("1 of 81 stars");
}

#[test]
fn up_right_enter_is_one_step_north_east() {
    let (mut arcade, _folder) = arcade("");
    let game = quest::open(&mut arcade, Kind::Duck, Level::ALL[0]).unwrap();
    let mut player = Player::at(&mut arcade, game.into());
    player.press("↑→\n…").has_steps(6);
    assert_eq!(player.app.caret(), player.middle_of(3, 1));
}

#[test]
fn no_slip_of_one_key_gives_up() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Hunt, 1);
    assert!(!player.press("gggg").sees("Giving up").is_at_an_ending());
    assert!(!player.press("←…g").is_at_an_ending());
    player.press("…g").sees("You gave up");
}

#[test]
fn a_new_action_yields_its_key_to_the_config() {
    let (mut arcade, _folder) = arcade("keys.tip = 'g'");
    lesson(&mut arcade, Kind::Hunt, 1)
        .press("gg")
        .reads("This mound is the last");
}

#[test]
fn f_on_a_number_flags_what_it_must_and_enter_then_chords() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Mines, 1);
    player
        .point_at(2, 2)
        .press("f")
        .sees("3 left")
        .press("→\n…\n…")
        .sees("7 steps");
}

#[test]
fn a_lesson_begins_with_the_cursor_on_its_first_step_and_then_stops_speaking_of_it() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Mines, 1);
    player.reads("only as many").sees("Enter do it");
    let screen = player.enter().sees("3 left").sees("4 steps").words();
    assert!(screen.contains("Put a flag") && !screen.contains("only as many"));
}

#[test]
fn a_left_click_on_a_mine_that_is_pointed_out_flags_it() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Mines, 1);
    player.click("!").sees("3 left");
    assert!(!player.is_at_an_ending());
}

#[test]
fn a_run_says_what_a_loss_costs_and_numbers_its_boards() {
    let (mut arcade, _folder) = arcade("");
    let start = set_out(&mut arcade, Rank::First);
    let mut player = Player::at(&mut arcade, start);
    player.sees("A loss costs a life");
    player
        .press("…\n")
        .sees("Board 1 of 12")
        .press("g…g…")
        .sees("Board 1 of 12");
    player.press("\n…\n").sees("Board 2 of 12");
}

#[test]
fn a_review_gives_one_reason_once() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Hunt, 2);
    // Crossing the mound ends the lesson's advice, so that Enter then digs it.
    let screen = player.press("\nf\n…g…g…").screen();
    assert_eq!(screen.matches("would rule").count(), 1, "{screen}");
}

#[test]
fn every_lesson_is_won_by_tips_and_shows_its_idea_first() {
    let (mut arcade, _folder) = arcade("");
    for (kind, level) in quest::levels() {
        let game = quest::open(&mut arcade, kind, level).unwrap();
        assert!(game.first_step().is_some());
        Player::at(&mut arcade, game.into()).sees("Lesson").win();
    }
    assert_eq!(Quest::read(&arcade.storage).stars(), 27);
}

#[test]
fn a_perfect_run_comes_home_and_counts_its_lives_into_the_purse() {
    let (mut arcade, _folder) = arcade("");
    let start = set_out(&mut arcade, Rank::First);
    let mut player = Player::at(&mut arcade, start);
    for _ in 1..=12 {
        player.press("…\n").solve().press("…");

        player.screen();
        player.press("\n");
    }
    player.sees("money $18,900").sees("Your best run");
    player
        .wait(1500)
        .sees("money $21,900")
        .press("←v")
        .sees("Replay");
    player.press("⎋c").sees("★★★ ★★★ ★★★ ★★★");
}

#[test]
fn enter_on_a_tip_makes_only_the_crosses_that_are_still_to_make() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'");
    let mut player = lesson(&mut arcade, Kind::Hunt, 4);
    // The tip names 0, 2 and 1, 2 and 1, 5. One more cross is in the legend.
    assert_eq!(player.press("tt↓f↑\n").screen().matches("×").count(), 4);
}

#[test]
fn a_first_daily_offers_the_lessons_that_are_not_learned_and_then_begins() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .learn(Kind::Hunt, 5)
        .win()
        .go_to_the_menu()
        .click("Daily");
    assert!(
        !player
            .sees("First walk")
            .sees("First steps")
            .screen()
            .contains("Hidden Chests")
    );
    player
        .go_on()
        .sees("Lesson: First walk")
        .give_up()
        .press("r")
        .win();
    assert!(!player.go_on().screen().contains("First walk"));
    player
        .go_on()
        .sees("Lesson: First steps")
        .win()
        .go_on()
        .go_on()
        .sees("Lesson: In reach")
        .win()
        .go_on()
        .go_on()
        .sees("Daily 1 of 3");
}

#[test]
fn an_ending_gives_the_true_reason() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Duck, 7);
    player.press("yyhh\n…").sees("You lost").sees("trail");
    assert!(!player.screen().contains("In fog"));
}

#[test]
fn back_on_the_map_the_cursor_is_on_the_level_just_played() {
    let (mut arcade, _folder) = arcade("");
    Player::at_menu(&mut arcade)
        .learn(Kind::Hunt, 5)
        .win()
        .press("…⎋")
        .sees("›5 Three lines");
}

#[test]
fn an_arrow_never_answers_the_offer_of_lessons_and_a_skip_is_remembered() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Rush")
        .press("←→↓↑fя↓")
        .sees("›Skip them")
        .enter()
        .sees("Get ready");
    player.go_to_the_menu().click("Rush").sees("Get ready");
    drop(player);
    assert_eq!(Quest::read(&arcade.storage).stars(), 0);
}

#[test]
fn a_flawless_win_spares_the_lessons_below_it_and_gives_no_star() {
    let (mut arcade, _folder) = arcade("");
    let game = single::deal(&mut arcade, Kind::Duck, Mode::Quest(Level::ALL[2])).unwrap();
    let mut player = Player::at(&mut arcade, game.into());
    let offer = player
        .solve()
        .go_to_the_menu()
        .sees("0 of 81 stars")
        .click("Rush")
        .screen();
    assert!(
        offer.contains("First steps") && !offer.contains("Le-roy's Duck"),
        "{offer}"
    );
}

#[test]
fn le_roy_says_why_he_stopped_short_of_the_plan() {
    let (mut arcade, _folder) = arcade("");
    lesson(&mut arcade, Kind::Duck, 2)
        .press("→→→↑→\n…")
        .reads("because the scent rules out a bed");
}

#[test]
fn a_fork_does_not_say_that_the_dare_pays_more_when_gear_has_raised_the_path() {
    let (mut arcade, _folder) = arcade("");
    let run = Invitation::find("expedition-rank2-3-jehc9a35").unwrap();
    let Destination::Run(mut run) = destination::open(&arcade, run).unwrap() else {
        panic!("no run")
    };
    run.choose(Choice::Buy(Gear::Sieve)).unwrap();
    let first = run.run.board(Choice::Path);
    let mut player = Player::at(&mut arcade, Destination::Run(run));
    player.press("…\n").key_in(first);
    player.go_on().reads("here it pays less");
}

#[test]
fn a_message_hides_no_bed_of_the_table_in_silence() {
    let (mut arcade, _folder) = arcade("");
    let game = crate::session::boards::open(&arcade, "duck-quest8-2-x1djwcxm".parse().unwrap());
    let mut player = Player::at(&mut arcade, game.unwrap().into());
    let rows = |screen: &str| {
        let scents = Direction::ALL.map(|way| format!("{} {} ", theme::arrow(way), way.letters()));
        let is_a_row = |line: &&str| scents.iter().any(|scent| line.contains(scent));
        screen.lines().filter(is_a_row).count()
    };
    let beds = rows(&player.screen());
    player.wake().enter().reads("Move the cursor");
    let mut cut_short = 0;
    for (width, height) in (12..24).flat_map(|height| [60, 70, 80].map(|width| (width, height))) {
        let screen = text_of(&player.buffer(width, height));
        if screen.contains("From Le-roy") && rows(&screen) < beds {
            let more = format!("and {} more", beds - rows(&screen));
            assert!(screen.contains(&more), "{screen}");
            cut_short += 1;
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn the_first_tip_of_a_lesson_is_the_reason_and_not_a_hint() {
    for (kind, reason) in [
        (Kind::Hunt, "would rule them all out"),
        (Kind::Duck, "numbered way"),
    ] {
        let (mut arcade, _folder) = arcade("");
        let mut player = lesson(&mut arcade, kind, 2);
        player
            .sees("t explains")
            .press("t")
            .sees(" Tip ")
            .reads(reason);
    }
}

#[test]
fn a_lesson_does_not_say_that_enter_digs_where_it_crosses_out() {
    let (mut arcade, _folder) = arcade("");
    let mut player = lesson(&mut arcade, Kind::Hunt, 2);
    player.reads("Enter does it for you. After that, Enter digs");
    assert!(!player.enter().words().contains("for you"));
}

#[test]
fn a_run_is_given_up_between_its_boards_and_counts_once() {
    let (mut arcade, _folder) = arcade("");
    let start = set_out(&mut arcade, Rank::Second);
    let mut player = Player::at(&mut arcade, start);
    player
        .press("g")
        .sees("not set out yet")
        .press("…\n…g")
        .reads("Giving up loses");
    player
        .press("⎋")
        .sees("Path")
        .press("g…g")
        .sees("Over at board");
    player.press("…\n").sees("never played");
    drop(player);
    let runs = crate::testing::bests(&arcade, SeriesKind::Expedition(Rank::Second));
    assert_eq!((runs.played, runs.won), (1, 0));
    assert!(arcade.storage.names_in_play().is_empty());
    assert_eq!(arcade.storage.take_notices(), [""; 0]);
}
