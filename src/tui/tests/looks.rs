//! What every screen looks like.

use ratatui::style::{Color, Modifier};

use super::tour::tour;
use super::*;
use crate::grid::Pos;

const SIZES: [(u16, u16); 6] = [(40, 12), (50, 30), (79, 23), (80, 24), (120, 15), (200, 55)];

/// Relative luminance, as WCAG defines it.
fn luminance(colour: Color) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match colour {
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Indexed(index @ 16..) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        _ => panic!("{colour:?} differs between terminals"),
    };
    let linear = channels.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[test]
fn screens_match_their_snapshots() {
    tour(
        "display = { theme = 'mono', ascii = true }",
        |name, player| {
            let screens = format!(
                "{1}\n\n{0}",
                text_of(&player.buffer(40, 12)),
                player.screen()
            );
            // The config's folder differs from run to run.
            let without_path = |line: &str| {
                ["Changes are saved to"]
                    .iter()
                    .find_map(|words| {
                        line.find(words)
                            .map(|at| line[..at + words.len()].to_owned())
                    })
                    .unwrap_or(line.into())
            };
            let lines: Vec<String> = screens
                .lines()
                .filter(|line| !line.trim_start_matches([' ', '|']).starts_with('/'))
                .map(without_path)
                .collect();
            insta::assert_snapshot!(name, lines.join("\n"));
        },
    );
}

#[test]
fn in_the_painted_themes_every_letter_and_digit_has_contrast() {
    for theme in ["default", "colorblind"] {
        tour(&format!("display.theme = '{theme}'"), |name, player| {
            for (width, height) in SIZES {
                for cell in &player.buffer(width, height).content {
                    let paper = luminance(cell.bg) + 0.05;
                    if cell.symbol().contains(char::is_alphanumeric) {
                        let ink = luminance(cell.fg) + 0.05;
                        assert!(
                            (ink / paper).max(paper / ink) >= 4.5,
                            "{theme} {name}: {cell:?}"
                        );
                    }
                    assert!(!cell.modifier.contains(Modifier::DIM), "{name}");
                }
            }
        });
    }
}

#[test]
fn the_terminal_theme_keeps_to_sixteen_colours_and_mono_to_none() {
    tour(
        "display = { theme = 'terminal', ascii = true }",
        |name, player| {
            let buffer = player.buffer(120, 40);
            assert!(text_of(&buffer).is_ascii(), "{name}");
            for colour in buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]) {
                assert!(
                    [Color::Reset, Color::Green, Color::Yellow, Color::Cyan].contains(&colour),
                    "{name}"
                );
            }
            assert!(
                buffer
                    .content
                    .iter()
                    .all(|cell| !cell.modifier.contains(Modifier::DIM)),
                "{name}"
            );
        },
    );
    tour("display.theme = 'mono'", |name, player| {
        let buffer = player.buffer(80, 24);
        assert!(
            buffer
                .content
                .iter()
                .all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]),
            "{name}"
        );
    });
}

#[test]
fn no_size_of_window_panics_or_is_left_blank() {
    let widths = [0, 1, 5, 39, 40, 41, 42, 43, 61, 67, 99, 100, 141, 500];
    tour("", |name, player| {
        for width in widths {
            for height in [0, 1, 11, 12, 13, 15, 18, 20, 22, 33, 47] {
                let text = text_of(&player.buffer(width, height));
                assert_eq!(
                    text.trim().is_empty(),
                    width == 0 || height == 0,
                    "{name} {width}x{height}"
                );
            }
        }
        assert!(text_of(&player.buffer(39, 12)).contains("--plain"));
        player.buffer(80, 24);
    });
}

#[test]
fn every_fixed_board_and_level_is_whole_at_80x24() {
    let levels = crate::games::Level::ALL.map(Mode::Quest);
    for &kind in Kind::ALL {
        for &mode in Mode::NAMED.iter().chain(&levels) {
            let (mut arcade, _folder) = arcade("");
            let player = Player::in_game(&mut arcade, kind, mode);
            let size = crate::games::Setup::original(kind, mode).size();
            let corners = [Pos::new(0, 0), Pos::new(size.height - 1, size.width - 1)];
            assert!(
                corners
                    .iter()
                    .all(|&pos| player.app.drawn.board.middle_of(pos).is_some()),
                "{kind} {mode}"
            );
        }
    }
}

/// The words of a screen in order, whatever panel they are wrapped in, if it is at the right or the foot.
fn words_of(screen: &str) -> String {
    let inside = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
    Vec::from_iter(inside.flat_map(str::split_whitespace)).join(" ")
}

#[test]
fn every_level_shows_its_rules_and_twists_at_80x24_before_and_after_a_move() {
    for (kind, level) in crate::progress::quest::levels() {
        let setup = crate::games::Setup::original(kind, Mode::Quest(level));
        let (mut arcade, _folder) = arcade("");
        let lesson = crate::arcade::quest::open(&mut arcade, kind, level).unwrap();
        for game in [
            lesson,
            single::deal(&mut arcade, kind, setup.mode()).unwrap(),
        ] {
            let mut player = Player::at(&mut arcade, game.into());
            for screen in [player.screen(), player.follow_a_tip().pause().screen()] {
                let has_rules = words_of(&screen).contains(&setup.rules_in_brief().join(" "));
                // One move wins the first Duck.
                assert!(
                    has_rules || level.number() == 1 && screen.contains("You won"),
                    "{screen}"
                );
                assert!(screen.contains(&setup.mode_title()), "{screen}");
            }
        }
    }
}

/// Every word of a tip is on the smallest screen, in order.
#[test]
fn no_tip_is_cut_at_40x12() {
    for (kind, level) in crate::progress::quest::levels() {
        let (mut arcade, _folder) = arcade("");
        let game = crate::arcade::quest::open(&mut arcade, kind, level).unwrap();
        let play = crate::play::playthrough::Playthrough::deal(game.code()).unwrap();
        let mut player = Player::at(&mut arcade, game.into());
        let tip = play.game().tip().unwrap();

        for pointer in [&tip.hint].into_iter().chain(&tip.pages) {
            let screen = text_of(&player.press("t").buffer(40, 12)).replace('│', " ");
            let words = pointer.to_string();
            assert!(
                Vec::from_iter(screen.split_whitespace())
                    .join(" ")
                    .contains(&words),
                "{words}\n{screen}"
            );
        }
    }
}

#[test]
fn the_bed_table_has_its_rows_in_a_low_window() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    let screen = text_of(&player.learn(Kind::Duck, 4).buffer(90, 17));
    assert!(
        screen.contains("steps to beds") && (screen.contains("A:") || screen.contains(" steps")),
        "{screen}"
    );
}
