//! Any size, any theme and any input.

use ratatui::style::Color;

use super::*;
use crate::games::dice::Dice;

/// Calls `look` at every screen and overlay in turn.
fn tour(config: &str, mut look: impl FnMut(&mut Player)) {
    let (mut arcade, _folder) = arcade(config);
    let mut player = Player::at_menu(&mut arcade);
    for keys in ["", "?", "⎋↑\n", "↑", "⎋↑\n", "⎋↑\n", "⎋↑\n", "\nt"] {
        look(player.press(keys));
    }
    for keys in ["p\n", "p\n", "p"] {
        look(player.win());
        look(player.press("v→"));
        look(player.press("⎋").press(keys));
    }
    for kind in Kind::ALL {
        look(player.press("⎋").click(kind.title()).press("\n\n"));
    }
    look(player.press("⎋⎋").click("Records"));
}

#[test]
fn every_screen_draws_at_every_size_and_comes_back_as_it_was() {
    let widths = [0, 1, 2, 40, 79, 80, 81, 84, 99, 120, 251];
    tour("", |player| {
        let before = player.screen();
        for (width, height) in widths
            .iter()
            .flat_map(|&w| [0, 1, 2, 23, 24, 25, 31, 40, 70].map(|h| (w, h)))
        {
            let text: String = player
                .buffer(width, height)
                .content
                .iter()
                .map(|it| it.symbol())
                .collect();
            let too_small = width < 80 || height < 24;
            assert!(width < 40 || height == 0 || text.contains("needs 80x24") == too_small);
        }
        player.buffer(1, 1);
        assert_eq!(player.press("\n→").screen(), before);
    });
}

#[test]
fn ascii_and_mono_leave_no_other_glyph_and_no_colour() {
    tour("display = { ascii = true, theme = 'mono' }", |player| {
        for cell in [
            player.buffer(80, 24).content,
            player.buffer(120, 40).content,
        ]
        .concat()
        {
            assert!(cell.symbol().is_ascii(), "{}", cell.symbol());
            assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
        }
    });
}

#[test]
fn the_colorblind_theme_has_no_red_or_green() {
    tour("display.theme = 'colorblind'", |player| {
        let unsafe_colours = [Color::Red, Color::LightRed, Color::Green, Color::LightGreen];
        for cell in player.buffer(80, 24).content {
            assert!(!unsafe_colours.contains(&cell.fg) && !unsafe_colours.contains(&cell.bg));
        }
    });
}

#[test]
fn every_fixed_mode_fits_the_smallest_window_without_scrolling() {
    for &kind in Kind::ALL {
        for mode in [Mode::Classic, Mode::EASY, Mode::NORMAL, Mode::HARD] {
            let (mut arcade, _folder) = arcade("");
            let mut player = Player::in_game(&mut arcade, kind, mode);
            let mut dice = Dice::new(1);
            for _ in 0..60 {
                let screen = player
                    .press(["t\n", "t\n", "j\n", "l\n", "u\n", "h\n"][dice.below(6)])
                    .screen();
                assert!(
                    !screen.contains(" more →") && !screen.contains(" more ↓"),
                    "{screen}"
                );
                if player.is_at_an_ending() {
                    player.press("p");
                }
            }
        }
    }
}

#[test]
fn a_hundred_thousand_random_keys_clicks_and_resizes_cause_no_panic() {
    let keys: Vec<char> = "↑↓←→↑↓←→\n\n\n\n\n yubn19ftttxprvc?⎋Ж\0".chars().collect();
    let (mut arcade, _folder) = arcade("");
    let (mut dice, mut size) = (Dice::new(2026), (80, 24));
    let mut player = Player::at_menu(&mut arcade);
    for _ in 0..100_000 {
        let at = Position::new(dice.below(size.0 + 2) as u16, dice.below(size.1 + 2) as u16);
        match dice.below(200) {
            0 => size = (dice.below(90), dice.below(30)),
            1..=4 => size = (80 + dice.below(70), 24 + dice.below(30)),
            5..=20 => player.0.point(Mouse::Left(at)),
            21..=24 => player.0.point(Mouse::Right(at)),
            25 => player.0.point(Mouse::WheelDown),
            26 => _ = player.press("⎋⎋⎋"),
            _ => _ = player.press(&dice.pick(&keys).unwrap().to_string()),
        }
        if dice.below(10) == 0 {
            player.buffer(size.0 as u16, size.1 as u16);
        }
    }
    drop(player);
    assert!(
        arcade.recent_games(999).len() > 50,
        "the test hardly played"
    );
    assert_eq!(arcade.notices.take(), [""; 0]);
}
