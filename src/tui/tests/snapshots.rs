//! Each screen at 80x24.

use insta::assert_snapshot;

use super::*;

#[test]
fn the_menu_and_its_pages() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    assert_snapshot!("menu", player.screen());
    assert_snapshot!("overview", player.press("?").screen());
    assert_snapshot!("settings", player.press("⎋↑\n").screen());
    player.press("⎋").click("Daily round");
    for _ in Kind::ALL {
        player.sees("How to play").press("\n").win().press("p");
    }
    assert_snapshot!("round", player.screen());
    assert_snapshot!("records", player.press("⎋").click("Records").screen());
    player
        .press("⎋")
        .click("Treasure Hunt")
        .press("\n\n⎋")
        .sees("Continue");
    assert_snapshot!("recent", player.click("Recent games").screen());
    assert_snapshot!("replay", player.press("↓↓\n→→→→x").screen());
}

#[test]
fn each_game_from_its_card_to_its_ending() {
    for &kind in Kind::ALL {
        for mode in [Mode::Classic, Mode::HARD] {
            let (mut arcade, _folder) = arcade("");
            let mut player = Player::in_game(&mut arcade, kind, mode);
            let mut screens = vec![player.press("?").screen(), player.press("\n\nt").screen()];
            let mut dice = crate::games::dice::Dice::new(1);
            while !player.is_at_an_ending() {
                player
                    .press(["→\n", "↓\n", "←\n", "↑\n", "u\n", "n\n", "b\n", "y\n"][dice.below(8)]);
            }
            screens.push(player.screen());
            assert_snapshot!(format!("{kind}-{mode}"), screens.join("\n\n"));
        }
    }
}

#[test]
fn a_large_board_scrolls() {
    let (mut arcade, _folder) = arcade("mines = { width = 100, height = 100, density = 0 }");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    assert_snapshot!("scrolled", player.press(&"n".repeat(40)).screen());
}
