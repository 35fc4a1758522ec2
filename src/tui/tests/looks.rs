//! What every screen looks like.

use ratatui::style::{Color, Modifier};

use super::contrast::contrast;
use super::tour::tour;
use super::*;
use crate::games::Level;
use crate::grid::Pos;
use crate::modes::{quest, single};
use crate::play::Code;
use crate::session::boards;

const SIZES: [(u16, u16); 6] = [(40, 12), (50, 30), (79, 23), (80, 24), (120, 15), (200, 55)];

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
            let folder = std::env::temp_dir().display().to_string();
            let before_the_path =
                |line: &str| line.split(&folder).next().unwrap().trim_end().to_owned();
            let lines = Vec::from_iter(screens.lines().map(before_the_path));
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
                    if cell.symbol().contains(char::is_alphanumeric) {
                        assert!(
                            contrast(cell.fg, cell.bg) >= 4.5,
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
    for kind in Kind::ALL {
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

#[test]
fn every_level_shows_its_rules_and_twists_at_80x24_before_and_after_a_move() {
    for (kind, level) in quest::levels() {
        let setup = crate::games::Setup::original(kind, Mode::Quest(level));
        let (mut arcade, _folder) = arcade("");
        let lesson = quest::open(&mut arcade, kind, level).unwrap();
        for game in [
            lesson,
            single::deal(&mut arcade, kind, setup.mode()).unwrap(),
        ] {
            let mut player = Player::at(&mut arcade, game.into());
            for moves in 0..2 {
                if moves > 0 {
                    player.follow_a_tip().pause();
                }
                let screen = player.screen();
                let has_rules = player.words().contains(&setup.rules_in_brief().join(" "));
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
    let boards = |(kind, level)| {
        [
            Code::of_lesson(kind, level),
            crate::testing::code(kind, Mode::Quest(level), "a"),
        ]
    };
    for code in quest::levels().flat_map(boards) {
        let (mut arcade, _folder) = arcade("");
        let game = crate::session::boards::open(&arcade, code).unwrap();
        let play = crate::play::Playthrough::deal(code).unwrap();
        let mut player = Player::at(&mut arcade, game.into());
        let tip = play.game().tip().unwrap();

        // A lesson has given its hint already.
        let has_a_hint = !code.is_lesson();
        for pointer in has_a_hint
            .then_some(&tip.hint)
            .into_iter()
            .chain(&tip.pages)
        {
            let buffer = player.press("t").buffer(40, 12);
            let shown = words_of(&buffer, player.app.drawn.board.area);
            assert!(
                shown.contains(&pointer.to_string()),
                "{pointer}\n{}",
                text_of(&buffer)
            );
        }
    }
}

#[test]
fn the_bed_table_has_its_rows_in_a_low_window() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    let screen = text_of(&player.learn(Kind::Duck, 4).press("↑").buffer(90, 18));
    let rows = screen
        .lines()
        .skip_while(|line| !line.contains("Bed Scent Steps"));
    assert!(
        rows.skip(1)
            .take(5)
            .filter(|row| row.contains(" S"))
            .count()
            == 5,
        "{screen}"
    );
}

#[test]
fn a_classic_board_scrolls_only_if_its_smallest_cells_do_not_fit() {
    let windows = [(40, 12), (80, 24), (120, 40), (200, 55)];
    for (width, height) in [
        (2, 2),
        (10, 10),
        (11, 11),
        (18, 10),
        (20, 12),
        (30, 16),
        (38, 21),
        (58, 37),
        (100, 100),
    ] {
        for kind in Kind::ALL {
            let (mut arcade, _folder) = arcade(&format!(
                "{kind} = {{ width = {width}, height = {height} }}"
            ));
            let mut player = Player::in_game(&mut arcade, kind, Mode::Classic);
            for (columns, rows) in windows {
                player.buffer(columns, rows);
                let is_whole =
                    player.app.drawn.board.shown() == crate::grid::Size::new(width, height);
                // The row numbers and a margin take four columns, and the footer and one more line two rows.
                let fits = 2 * width + 4 <= columns.into() && height + 2 <= rows.into();
                assert!(
                    is_whole || !fits,
                    "{kind} {width}x{height} in {columns}x{rows}"
                );
            }
            player.screen();
            assert!(
                width != 11 || player.app.drawn.board.cell.height == 2,
                "{kind}"
            );
        }
    }
}

#[test]
fn a_tip_moves_neither_the_board_nor_a_panel() {
    for kind in Kind::ALL {
        for mode in [
            Mode::Classic,
            Mode::EASY,
            Mode::HARD,
            Mode::Quest(crate::games::Level::ALL[3]),
        ] {
            let (mut arcade, _folder) = arcade("");
            let mut player = Player::in_game(&mut arcade, kind, mode);
            let mut places = |keys| {
                let screen = player.press(keys).screen();
                let headings = [
                    "Steps left ─",
                    "Treasure ─",
                    "Chests ─",
                    "Mines ─",
                    "Clues ─",
                    "Rules ─",
                ];
                let row_of = |heading| screen.lines().position(|line| line.contains(heading));
                (player.app.drawn.board.area, headings.map(row_of))
            };
            let ((board, before), (board_after, after)) = (places(""), places("tt"));
            assert_eq!(board, board_after, "{kind} {mode}");
            // One may be covered, where there is no other room.
            assert!(
                before
                    .iter()
                    .zip(after)
                    .all(|(was, is)| is.is_none() || *was == is),
                "{kind} {mode}"
            );
        }
    }
}

#[test]
fn the_key_lists_what_is_on_this_board() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::EASY);
    assert!(
        !player
            .sees("up/down clue")
            .sees("plain mound")
            .screen()
            .contains("dug hole")
    );
    player.follow_a_tip().pause().press("?").sees("dug hole");
}

#[test]
fn the_key_explains_a_kind_of_mound_even_when_all_of_that_kind_are_ruled_out() {
    let (mut arcade, _folder) = arcade("");
    let board = boards::open(&arcade, "hunt-normal-1-4apaqdrn".parse().unwrap()).unwrap();
    let mut player = Player::at(&mut arcade, board.into());
    player.follow_a_tip().follow_a_tip().follow_a_tip();
    for words in [
        "2 mounds may hide it",
        "up/down clue",
        "side clue",
        "empty mound",
        "costs $100",
    ] {
        player.sees(words);
    }
}

#[test]
fn two_signs_that_face_each_other_have_a_line_each() {
    let (mut arcade, _folder) = arcade("");
    let board = boards::open(&arcade, "hunt-quest8-2-y53qynvv".parse().unwrap()).unwrap();
    let mut player = Player::at(&mut arcade, board.into());
    let mut marked_from = |sign: Pos| {
        player.buffer(80, 24);
        let at = player.app.drawn.board.middle_of(sign).unwrap();
        let buffer = player.pause().click_at(at, Button::Left).buffer(80, 24);
        [(1, 5), (4, 2), (6, 0)].map(|(row, col)| {
            let place = player.app.drawn.board.place_of(Pos::new(row, col)).unwrap();
            place.positions().any(|at| buffer[at].symbol() == "◆")
        })
    };
    assert_eq!(marked_from(Pos::new(5, 1)), [true, true, false]);
    assert_eq!(marked_from(Pos::new(2, 4)), [false, true, true]);
}

#[test]
fn a_classic_step_that_waits_for_a_second_arrow_brings_no_close_up() {
    let (mut arcade, _folder) = arcade("mines = { width = 30, height = 14, density = 0 }");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    let screen = player.send(Input::Key(Key::Right)).sees("[]").screen();
    assert!(!screen.contains("Close-up"), "{screen}");
}

#[test]
fn a_tip_on_the_smallest_cells_is_drawn_again_larger() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::HARD);
    player.sees("Close-up").sees("ice cream");
    let screen = player.ask_for_a_tip().sees("Close-up").screen();
    // The cell to go to is marked on the board, in the close-up and in the words.
    assert_eq!(screen.matches('★').count(), 3, "{screen}");
    assert!(!text_of(&player.buffer(200, 50)).contains("Close-up"));
}

#[test]
fn a_board_keeps_its_cells_when_the_duck_is_picked_up_and_at_the_end() {
    for (width, height) in [(80, 30), (70, 20), (80, 24)] {
        let (mut arcade, _folder) = arcade("");
        let lesson = quest::open(&mut arcade, Kind::Duck, Level::of(8)).unwrap();
        let mut player = Player::at(&mut arcade, lesson.into());
        let mut sizes = Vec::new();
        loop {
            player.buffer(width, height);
            sizes.push(player.app.drawn.board.cell);
            if player.is_at_an_ending() {
                break;
            }
            player.follow_a_tip();
        }
        sizes.dedup();
        assert_eq!(sizes.len(), 1, "{width}x{height}: {sizes:?}");
    }
}

#[test]
fn records_keep_their_place_behind_the_help() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    let before = player.click("Records").press("↓↓").screen();
    assert_eq!(player.press("?").go_back().screen(), before);
    assert!(text_of(&player.buffer(40, 12)).contains("Recent"));
}

#[test]
fn a_code_that_is_too_long_for_its_line_breaks_after_a_hyphen() {
    let (mut arcade, _folder) = arcade("hunt.purse = 2000");
    Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic)
        .give_up()
        .sees("Code: hunt-classic-1-10x10-2000-50-\n");
}

#[test]
fn a_narrow_header_still_says_that_a_game_is_practice() {
    let (mut arcade, _folder) = arcade("duck = { width = 12, height = 11 }");
    Player::in_game(&mut arcade, Kind::Duck, Mode::Classic)
        .give_up()
        .press("r")
        .sees("Le-roy's Duck  Practice");
}
