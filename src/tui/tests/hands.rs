//! The mouse, marks, undo, hints and the clock.

use super::*;
use crate::grid::Pos;
use crate::records::Records;
use crate::session::{Arcade, boards};
use crate::tui::mouse::{Gesture, Mouse, Target};

fn chests(arcade: &mut Arcade) -> Player<'_> {
    let board = boards::open(arcade, "hunt-quest4-2-mmq9whce".parse().unwrap()).unwrap();
    let mut player = Player::at(arcade, board.into());
    player.wake();
    player
}

impl Player<'_> {
    pub fn middle_of(&mut self, row: i32, col: i32) -> Position {
        self.screen();
        self.app.drawn.board.middle_of(Pos::new(row, col)).unwrap()
    }

    fn drag(&mut self, button: Button, from: Position, to: Position) -> &mut Self {
        for (stroke, at) in [(Stroke::Down, from), (Stroke::Drag, to), (Stroke::Up, to)] {
            self.send(Input::Mouse(stroke, button, at));
        }
        self
    }

    /// On the board, and not in the legend.
    fn count(&mut self, label: &str) -> usize {
        let buffer = self.buffer(80, 24);
        let board = self.app.drawn.board.area.positions();
        board.filter(|&at| buffer[at].symbol() == label).count()
    }
}

#[test]
fn every_character_of_a_cell_takes_a_click() {
    for (kind, mode) in [
        (Kind::Hunt, Mode::Classic),
        (Kind::Mines, Mode::NORMAL),
        (Kind::Duck, Mode::Quest(crate::games::Level::ALL[1])),
    ] {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::in_game(&mut arcade, kind, mode);
        let size = crate::games::Setup::original(kind, mode).size();
        for (width, height) in [(70, 22), (80, 24), (100, 31), (120, 40), (200, 55)] {
            player.buffer(width, height);
            let drawn = &player.app.drawn;
            let (board, mut mouse) = (drawn.board.area, Mouse::default());
            for at in board.positions() {
                let row = i32::from(at.y - board.y) * size.height / i32::from(board.height);
                let col = i32::from(at.x - board.x) * size.width / i32::from(board.width);
                mouse.follow(Stroke::Down, Button::Left, at, drawn);
                let click = mouse.follow(Stroke::Up, Button::Left, at, drawn);
                assert!(
                    matches!(click, Some(Gesture::Click(Target::Cell(pos), _)) if pos == Pos::new(row, col)),
                    "{kind} {width}x{height} {at}"
                );
            }
        }
    }
}

#[test]
fn a_tip_first_points_out_a_wrong_flag_and_a_safe_mark_comes_off_with_undo() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'");
    let mut player = Player::at_menu(&mut arcade);
    player.learn(Kind::Mines, 1).point_at(2, 4);
    let before = player.press("f…f").screen();
    assert_ne!(player.press("s").screen(), before);
    assert_eq!(player.press("z").screen(), before);
    player
        .press("ftt")
        .sees("is wrong. Take it off")
        .enter()
        .sees("4 left");
}

#[test]
fn a_drag_is_still_one_undo_after_a_resume() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'");
    let mut player = chests(&mut arcade);
    let (left, right) = (player.middle_of(6, 0), player.middle_of(6, 6));
    player
        .drag(Button::Right, left, right)
        .go_to_the_menu()
        .click("Continue");
    assert_eq!([player.count("×"), player.press("z").count("×")], [7, 0]);
}

#[test]
fn a_click_acts_on_release_and_sliding_away_calls_it_off() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
    let (here, there) = (player.middle_of(1, 1), player.middle_of(1, 2));
    player.drag(Button::Left, here, there).sees("100 places");
    player
        .send(Input::Mouse(Stroke::Down, Button::Left, here))
        .sees("100 places");
    player
        .send(Input::Mouse(Stroke::Up, Button::Left, here))
        .sees("1, 1 ");
}

#[test]
fn a_drag_marks_as_its_first_cell_was_marked_and_is_one_undo() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'");
    let mut player = chests(&mut arcade);
    let (left, right) = (player.middle_of(6, 0), player.middle_of(6, 6));
    let third = player.middle_of(6, 2);
    assert_eq!(player.click_at(third, Button::Right).count("×"), 1);
    assert_eq!(player.drag(Button::Right, left, right).count("×"), 7);
    assert_eq!(player.drag(Button::Right, right, third).count("×"), 2);
    assert_eq!(player.press("z").count("×"), 7);
    assert_eq!(player.press("z").count("×"), 1);
    assert_eq!(
        player
            .click("f cross")
            .drag(Button::Left, left, right)
            .count("×"),
        7
    );
}

#[test]
fn a_drag_that_leaves_the_board_and_comes_back_marks_only_the_cells_it_passed() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'");
    let mut player = chests(&mut arcade);
    let (left, right) = (player.middle_of(6, 0), player.middle_of(6, 6));
    for (stroke, at) in [
        (Stroke::Down, left),
        (Stroke::Drag, Position::ORIGIN),
        (Stroke::Drag, right),
        (Stroke::Up, right),
    ] {
        player.send(Input::Mouse(stroke, Button::Right, at));
    }
    assert_eq!(player.count("×"), 2);
}

#[test]
fn the_clock_stops_while_the_window_is_too_small_to_show_the_board() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::EASY);
    for (seconds, width) in [(5, 20), (60, 80)] {
        player.wait(seconds * 1000);
        player
            .app
            .resize(ratatui::layout::Size::new(width, 24), player.now);
    }
    player.win().sees("You won in 0:05");
}

#[test]
fn a_maybe_shades_what_it_would_rule_out_and_undo_never_takes_a_move_back() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'");
    let mut player = chests(&mut arcade);
    player.press("↑m");
    assert_eq!([player.count("?"), player.count("~")], [1, 6]);
    assert_eq!(player.press("z").count("~"), 0);
    player
        .follow_a_tip()
        .follow_a_tip()
        .follow_a_tip()
        .sees("6 left")
        .press("zzzz")
        .press("z")
        .sees("no mark to take")
        .sees("6 left");
}

#[test]
fn a_hint_and_its_tip_count_as_one() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Duck, Mode::EASY);
    player
        .press("t")
        .sees("Hint")
        .press("tt")
        .sees("Tip")
        .give_up();
    assert_eq!(Records::read(&arcade.storage).history[0].2.tips, 1);
}

#[test]
fn a_direction_plans_in_every_no_guess_duck() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Duck, Mode::NORMAL);
    assert!(!player.press("↑←↓↓→→").screen().contains("Scents"));
    player.sees("Enter walk");
}

#[test]
fn the_clock_stops_while_the_window_is_not_in_focus() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::EASY);
    player
        .wait(5000)
        .send(Input::Focus(false))
        .wait(60_000)
        .send(Input::Focus(true));
    player.wait(2000).win().sees("You won in 0:07");
}

#[test]
fn a_loss_by_a_wrong_flag_says_so() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    // The 1 at 2, 3 has its mine at 1, 3, and none at 2, 4.
    player
        .learn(Kind::Mines, 1)
        .point_at(2, 3)
        .enter()
        .press("→f←");
    player.go_on().sees("You lost").reads("this flag");
}

#[test]
fn walking_over_open_ground_to_look_at_a_hint_costs_no_second_tip() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::NORMAL);
    player
        .press("t↓\n")
        .sees("1 step")
        .press("t")
        .sees("Tip")
        .give_up();
    assert_eq!(Records::read(&arcade.storage).history[0].2.tips, 1);
}

#[test]
fn one_key_clears_all_marks_as_one_undo_and_gives_way_to_the_config() {
    let (mut arcade, _folder) = arcade("display.theme = 'mono'\nkeys.tip = 'delete'");
    let mut player = chests(&mut arcade);
    let (left, right) = (player.middle_of(6, 0), player.middle_of(6, 6));
    player.drag(Button::Right, left, right).press("↑m⌫");
    assert_eq!([player.count("×"), player.count("?")], [0, 0]);
    player.press("⌫").reads("no mark to take off").press("z");
    assert_eq!([player.count("×"), player.count("?")], [7, 1]);
    player.send(Input::Key(Key::Delete)).sees("Hint");
}
