//! A game's page, where its board is made.

use super::*;

fn config_in(folder: &TempDir) -> String {
    std::fs::read_to_string(folder.path().join("config.toml")).unwrap()
}

#[test]
fn enter_twice_plays_classic_and_the_page_remembers_the_last_choice() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .sees("┏ Le-roy")
        .enter()
        .sees("How to play")
        .enter()
        .is_playing("duck-classic-1-");
    player
        .go_to_the_menu()
        .click("Treasure Hunt")
        .press("→↓→\n")
        .is_playing("hunt-normal-1-");

    let mut arcade = crate::testing::arcade(folder.path());
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Treasure Hunt")
        .sees("‹No-guess›")
        .sees("‹ normal  ›");
}

#[test]
fn the_numbers_take_arrows_digits_and_clicks_and_are_saved_at_once() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Mine Walker")
        .sees("survives 58%")
        .press("↓20↓12↓→→")
        .sees("12%")
        .sees("28 mines");
    player.press("151⌫").sees("36 mines").sees("survives 26%");
    assert!(config_in(&folder).contains("density = 0.15     # the share"));
    let mut arrow = player.find("36 mines");
    arrow.x -= 2;
    player
        .pause()
        .click_at(arrow, Button::Left)
        .sees("16%")
        .press("←\n")
        .is_playing("mines-classic-1-20x12-36-");
}

#[test]
fn a_number_that_is_not_allowed_changes_nothing_and_is_not_played() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Mine Walker")
        .press("↓150")
        .sees("Width can be from 2 to 100")
        .enter()
        .sees("was not taken");
    player.press("↓↓95").sees("Mines can be from 0% to 90%");
    let saved = crate::config::parse(&config_in(&folder), "").unwrap();
    assert_eq!(saved.config, crate::config::Config::default());
    player.press("↓→").sees("easy");
}

#[test]
fn a_digit_is_a_level_in_quest_and_never_an_arrow() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player.click("Mine Walker").press("20");
    player.sees("Choose a number first").press("↓⌫");
    assert!(!folder.path().join("config.toml").exists());
    player
        .press("↑←4")
        .sees("Pairs:")
        .press("3")
        .sees("A pair:");
}

#[test]
fn no_guess_opens_on_a_size_that_has_changed_here_or_in_the_file() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Mine Walker")
        .press("↓20↑→")
        .sees("your own")
        .press("↓←\n")
        .is_playing("mines-hard-");
    player
        .go_to_the_menu()
        .click("Mine Walker")
        .sees("‹  hard   ›")
        .go_back();
    std::fs::write(folder.path().join("config.toml"), "mines.width = 4").unwrap();
    player
        .press("↓↑")
        .click("Mine Walker")
        .sees("your own")
        .sees("takes a width from 5")
        .sees("Classic has these numbers too");
    player
        .enter()
        .sees("cannot take these numbers")
        .press("?")
        .sees("How to play")
        .press("⎋↓↓→\n")
        .is_playing("mines-custom-1-5x10-");
}

#[test]
fn an_unfinished_game_and_a_new_one_are_both_offered() {
    let (mut arcade, _folder) = arcade("mines.density = 0");
    let mut player = Player::at_menu(&mut arcade);
    player
        .choose(Kind::Mines, "Classic")
        .press("→")
        .go_to_the_menu();
    player
        .click("Mine Walker")
        .sees("unfinished game")
        .sees("Enter go on")
        .enter()
        .sees("1 step");
    player
        .go_to_the_menu()
        .click("Mine Walker")
        .press("↑→")
        .sees("Enter play")
        .enter()
        .sees("0 steps");
    // After a change of size, the new game is the one that is wanted.
    player
        .go_to_the_menu()
        .click("Mine Walker")
        .press("↓→")
        .sees("Enter play");
}

#[test]
fn an_error_in_the_file_is_shown_and_leaves_the_arcade_open() {
    let (mut arcade, folder) = arcade("[duck]");
    let edit = |text| std::fs::write(folder.path().join("config.toml"), text).unwrap();
    let mut player = Player::at_menu(&mut arcade);
    edit("[duck]\nwidth = 0");
    player.press("\n\n").sees("did not work").sees("duck.width");
    edit("[duck]\nwidth = 40\nheight = 25");
    player.press("⎋").reads("the duck on 44% of such boards");
}

#[test]
fn every_row_and_the_odds_are_on_the_smallest_screen() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    let screen = text_of(&player.click("Mine Walker").buffer(40, 12));
    for words in ["No-guess", "Width", "Height", "10%", "58%", "Enter play"] {
        assert!(screen.contains(words), "{words}\n{screen}");
    }
}

#[test]
fn settings_has_only_what_is_on_no_games_page() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    assert!(
        !player
            .click("Settings")
            .press("→")
            .sees("colorblind")
            .screen()
            .contains("Width")
    );
    assert!(config_in(&folder).contains("theme = \"colorblind\""));
}
