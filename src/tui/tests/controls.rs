//! Keys and clicks.

use super::*;

#[test]
fn arrows_alone_take_one_diagonal_step() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Duck, Mode::Classic);
    player
        .press("\n")
        .sees("10 of 10")
        .press(" ↑↑→→\n")
        .sees("9 of 10")
        .sees("1  at 4, 6");
    player
        .press("B")
        .sees("Le-roy has been there")
        .sees("9 of 10");
}

#[test]
fn a_held_direction_never_opens_ground_in_a_fair_mine_field() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::HARD);
    assert!(!player.press(&"n".repeat(99)).is_at_an_ending());
    player
        .press("⎋")
        .sees("Around X")
        .press("nf\n")
        .sees("1 flag")
        .sees("You flagged that cell");
}

#[test]
fn no_key_used_in_play_leaves_the_ending() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::EASY);
    let ending = player.win().screen();
    assert_eq!(player.press("yn\n ↑↓←→ftub123").screen(), ending);
    player.press("c").sees("Copied");
    assert!(
        player
            .0
            .take_clipboard()
            .unwrap()
            .starts_with("huntcade play hunt-easy-1-")
    );
    player.press("r").sees("Practice");
}

#[test]
fn a_card_comes_once_a_run_and_escape_keeps_the_game() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player.press("⎋→↓\n").sees("How to play").press("\nt\n");
    let board = player.screen();
    player.press("⎋⎋⎋").sees("Treasure Hunt, easy").press("\n");
    assert_eq!(player.screen().lines().next(), board.lines().next());
    player
        .press("⎋")
        .click("Treasure Hunt")
        .sees("Pick a place");
    drop(player);
    assert_eq!(arcade.last_mode(), Mode::EASY);
}

#[test]
fn the_config_is_read_for_each_new_game_and_an_error_leaves_the_arcade_open() {
    let (mut arcade, folder) = arcade("[duck]");
    let edit = |text| std::fs::write(folder.path().join("config.toml"), text).unwrap();
    let mut player = Player::at_menu(&mut arcade);
    edit("[duck]\nwidth = 0");
    player.press("\n").sees("did not work").sees("duck.width");
    edit("[duck]\nwidth = 40");
    player
        .press("\n")
        .sees("max_steps cannot cover")
        .press("\n\n")
        .sees("duck-classic-1-40x10-10-");
}

#[test]
fn settings_change_the_preview_the_file_and_the_next_game() {
    let (mut arcade, folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Settings")
        .click("density")
        .press("→→")
        .sees("10x10, 12 mines");
    player
        .press("\n")
        .sees("Numbers are not typed")
        .sees("10x10, 12 mines");
    let saved = std::fs::read_to_string(folder.path().join("config.toml")).unwrap();
    assert!(saved.contains("density = 0.12     # the share"));
    player
        .click("Esc menu")
        .click("Mine Walker")
        .click("hides")
        .sees("12 mines");
}

#[test]
fn the_screens_show_the_real_bindings() {
    let keys =
        "[keys]\nnorth = 'w'\nwest = 'a'\nsouth = 's'\neast = 'd'\nsoutheast = 'ж'\ntip = 'F1'";
    let (mut arcade, _folder) = arcade(keys);
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    player
        .sees("wasd move")
        .sees("F1 tip")
        .sees("b   s   ж")
        .sees("press ж,")
        .sees("or Space s d Enter");
    player
        .press("n→")
        .sees("0 steps")
        .press("Ж")
        .sees("at 1, 1")
        .press("?")
        .sees("SE ж");
}

#[test]
fn a_click_lands_on_its_cell_on_a_scrolled_board_unless_the_mouse_is_off() {
    for (mouse, expected) in [(true, "80,77 "), (false, "Pick a place")] {
        let (mut arcade, _folder) = arcade(&format!(
            "display.mouse = {mouse}\nhunt = {{ width = 100, height = 100 }}"
        ));
        let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
        let cursor = player.press(&"n".repeat(29)).find("[##]");
        player
            .0
            .point(Mouse::Left(Position::new(cursor.x - 7, cursor.y + 1)));
        player.sees(expected);
    }
}

#[test]
fn a_right_click_flags() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::NORMAL);
    let unopened = player.find("■");
    player.0.point(Mouse::Right(unopened));
    assert_eq!(player.sees("1 flag").buffer(80, 24)[unopened].symbol(), "F");
}
