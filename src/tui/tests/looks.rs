//! What every screen looks like.

use ratatui::style::{Color, Modifier};

use super::tour::tour;
use super::*;

const SIZES: [(u16, u16); 6] = [(40, 12), (50, 30), (79, 23), (80, 24), (120, 15), (200, 55)];

/// The relative luminance of one of the colours 16 to 255, as WCAG defines it.
fn luminance(colour: Color) -> f64 {
    let Color::Indexed(index @ 16..) = colour else {
        panic!("{colour:?} differs between terminals")
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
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
            // These two name the config's folder, which differs from run to run.
            if !name.starts_with("menu") && name != "settings" {
                let small = text_of(&player.buffer(40, 12));
                insta::assert_snapshot!(name, format!("{}\n\n{small}", player.screen()));
            }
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
                    !matches!(colour, Color::Indexed(_) | Color::Rgb(..) | Color::DarkGray),
                    "{name}"
                );
            }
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
fn every_fixed_board_is_whole_at_80x24() {
    for &kind in Kind::ALL {
        for &mode in Mode::NAMED {
            let setup = crate::games::Setup::original(kind, mode);
            let game = crate::play::code::Code::seeded(setup, "any")
                .deal()
                .unwrap();
            let look = crate::tui::board_view::games::of(
                game.scene(Default::default()),
                crate::tui::board_view::games::Shade::On,
                None,
            );
            let room = Rect::new(0, 0, 80, 22);
            let arrangement = crate::tui::board_view::layout::Arrangement::of(
                setup.size(),
                look.label_width(),
                room,
            );
            assert!(
                arrangement.extent.width <= arrangement.main.width,
                "{kind} {mode}"
            );
            assert!(
                arrangement.extent.height <= arrangement.main.height,
                "{kind} {mode}"
            );
        }
    }
}
