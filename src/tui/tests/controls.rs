//! Keys, clicks and pastes.

use super::*;

#[test]
fn arrows_alone_take_one_diagonal_step() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Duck, Mode::Classic);
    player
        .press("\n")
        .has_steps(10)
        .press(" ↑↑→→\n")
        .has_steps(9);
    assert_eq!(player.app.caret(), player.middle_of(4, 6));
    player.press("B").sees("Le-roy has been").has_steps(9);
}

#[test]
fn a_held_direction_never_opens_ground_in_a_no_guess_mine_field() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::HARD);
    assert!(!player.press(&"n".repeat(99)).is_at_an_ending());
    player
        .press("⎋nf\n")
        .sees("119 left")
        .sees("You flagged that cell");
}

#[test]
fn only_a_pause_lets_enter_leave_the_ending() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::EASY);
    player.win();
    for key in "yn\ny\nu\n ↑↓←→ftub123\n".chars() {
        assert!(player.wait(500).press(&key.to_string()).is_at_an_ending());
    }
    assert!(!player.press("…\n").is_at_an_ending());
}

#[test]
fn sharing_shows_the_text_to_select_and_claims_no_copy() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::EASY);
    player.win().press("c").screen();
    assert!(
        player
            .app
            .take_clipboard()
            .unwrap()
            .contains("huntcade play hunt-easy-1-")
    );
    player.sees("\nhuntcade play hunt-easy-1-");
    assert!(!player.screen().contains("Copied") && !player.app.wants_mouse());
    player.press("⎋r").sees("Practice");
}

#[test]
fn enter_twice_plays_classic_and_a_games_page_remembers_the_last_choice() {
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
        .press("↓→\n")
        .is_playing("hunt-normal-1-");

    let mut arcade = crate::testing::arcade(folder.path());
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Treasure Hunt")
        .sees("›No-guess")
        .sees("‹normal›");
    player
        .choose(Kind::Mines, "Classic")
        .is_playing("mines-classic-1-");
}

#[test]
fn continue_is_the_unfinished_game_or_else_the_level_above_the_best() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .learn(Kind::Hunt, 8)
        .win()
        .go_to_the_menu()
        .sees("Hidden Chests 9");
    player
        .choose(Kind::Mines, "No-guess")
        .follow_a_tip()
        .go_to_the_menu();
    player.click("Continue").is_playing("mines-easy-1-");
}

#[test]
fn the_menu_rereads_the_config_and_an_error_leaves_the_arcade_open() {
    let (mut arcade, folder) = arcade("[duck]");
    let edit = |text| std::fs::write(folder.path().join("config.toml"), text).unwrap();
    let mut player = Player::at_menu(&mut arcade);
    edit("[duck]\nwidth = 0");
    player.press("\n\n").sees("did not work").sees("duck.width");
    edit("[duck]\nwidth = 40");
    player
        .press("⎋")
        .sees("40x10, 10 steps")
        .sees("max_steps cannot cover");
}

#[test]
fn settings_take_arrows_clicks_and_typed_numbers() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Settings")
        .click("Mine density")
        .press("→→")
        .sees("10x10, 12 mines");
    player
        .press("95%\n")
        .sees("Not changed: allowed")
        .press("151⌫%\n")
        .sees("15 mines");
    let saved = std::fs::read_to_string(folder.path().join("config.toml")).unwrap();
    assert!(saved.contains("density = 0.15     # the share"));
    player.click("›").sees("11x10, 10 steps");
}

#[test]
fn the_screens_show_the_real_bindings_and_a_dead_key_says_so() {
    let keys =
        "[keys]\nnorth = 'w'\nwest = 'a'\nsouth = 's'\neast = 'd'\nsoutheast = 'ж'\ntip = 'F1'";
    let (mut arcade, _folder) = arcade(keys);
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    player.sees("awsd move").sees("F1 tip");
    player
        .press("→я")
        .sees("я does nothing")
        .sees("0 steps")
        .press("Ж")
        .sees("1 step")
        .press("?")
        .sees("ж           move ↘");
}

#[test]
fn a_click_lands_on_its_cell_on_a_scrolled_board_unless_the_mouse_is_off() {
    for (mouse, expected) in [(true, "80, 77 "), (false, "10000 places")] {
        let (mut arcade, _folder) = arcade(&format!(
            "display.mouse = {mouse}\nhunt = {{ width = 100, height = 100 }}"
        ));
        let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
        let cursor = player.press(&"n".repeat(29)).find("]");
        player
            .click_at(Position::new(cursor.x - 5, cursor.y + 1), Button::Left)
            .sees(expected);
    }
}

#[test]
fn a_right_click_flags_and_so_does_a_click_after_the_footers_flag() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::NORMAL);
    let unopened = player.find("■");
    player.click_at(unopened, Button::Right).sees("50 left");
    player
        .click("f flag")
        .click("■")
        .sees("49 left")
        .sees("0 steps");
}

#[test]
fn the_second_of_a_double_click_digs_nothing() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    let entry = player.click("Treasure Hunt").pause().find("Classic   ");
    player
        .click_at(entry, Button::Left)
        .wait(150)
        .sees("100 places");
    player
        .click_at(entry, Button::Left)
        .wait(1000)
        .sees("100 places");
    assert!(
        !player
            .click_at(entry, Button::Left)
            .screen()
            .contains("100 places")
    );
}

#[test]
fn a_paste_is_never_keys_and_its_code_is_offered() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    let paste = |text: &str| Input::Paste(text.into());
    player
        .send(paste("nnq\x1b[31m"))
        .sees("no game code")
        .press("⎋")
        .sees("0 steps");
    player.send(paste(&"duck ".repeat(3000))).sees("over 10 kB");
    player
        .send(paste("Try “huntcade play duck–normal–1–ga2ctfk8”."))
        .sees("Le-roy's Duck, normal");
    player
        .press("\n")
        .is_playing("duck-normal-1-ga2ctfk8")
        .reads("The duck is in a reed bed");
}

#[test]
fn a_replay_steps_both_ways_and_has_its_own_help() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Duck, Mode::EASY);
    let dealt = player.win().press("v").screen();
    player.press("→→").sees("Move 1, at");
    assert_eq!(player.press("←←").screen(), dealt);
    player.press("?").sees("one move back");
}

#[test]
fn the_calendar_opens_a_past_round() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Records")
        .click("Daily")
        .press("↓→↓↑↑")
        .sees("February 2026")
        .enter()
        .sees("daily challenge of 2026-02-24");
}

#[test]
fn a_screen_left_open_is_true_again_by_the_next_key() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player.choose(Kind::Duck, "Quest").sees("0 of 81 stars");
    Player::at_menu(&mut crate::testing::arcade(folder.path()))
        .learn(Kind::Hunt, 1)
        .win();
    player.press("↓").sees("1 of 81 stars");
}
