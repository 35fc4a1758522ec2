//! Keys, clicks and pastes.

use super::*;
use crate::modes::MODES;
use crate::session::Storage;
use crate::store::DataFolder;

impl Player<'_> {
    /// Presses two keys, so many milliseconds apart, and lets the wait for a diagonal run out.
    fn press_both(&mut self, first: Key, gap: u64, second: Key) -> &mut Self {
        self.wait(300)
            .send(Input::Key(first))
            .wait(gap)
            .send(Input::Key(second))
            .pass(100)
    }
}

#[test]
fn two_arrows_together_are_one_diagonal_step_and_only_that_is_judged() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Duck, Mode::Classic);
    player
        .enter()
        .press_both(Key::Up, 50, Key::Right)
        .has_steps(9);
    assert_eq!(player.app.caret(), player.middle_of(4, 6));
    player.press("B").reads("Le-roy has been").has_steps(9);
    // The first arrow alone would be a step onto his trail.
    player
        .press("↓")
        .press_both(Key::Left, 0, Key::Down)
        .has_steps(7);
    assert_eq!(player.app.caret(), player.middle_of(6, 5));
    player.press_both(Key::Down, 70, Key::Right).has_steps(5);
}

#[test]
fn a_waiting_step_is_shown_at_once_and_any_other_key_makes_it() {
    let (mut arcade, _folder) = arcade("mines.density = 0");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    let cursor = player
        .send(Input::Key(Key::Right))
        .sees("0 steps")
        .find("┗");
    assert_eq!(
        player.app.drawn.board.cell_at(cursor),
        Some(crate::grid::Pos::new(0, 1))
    );
    assert!(
        player
            .app
            .fresh_for(player.now)
            .is_some_and(|wait| wait.as_millis() <= 60)
    );
    player.press("j").sees("2 steps");
    player.press_both(Key::Right, 10, Key::Left).sees("4 steps");
}

#[test]
fn a_held_arrow_steps_at_once_and_starts_no_diagonal() {
    let (mut arcade, _folder) = arcade("mines.density = 0");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    player
        .send(Input::Key(Key::Down))
        .wait(30)
        .send(Input::Key(Key::Down))
        .sees("2 steps");
    player
        .wait(10)
        .send(Input::Key(Key::Right))
        .pass(100)
        .sees("3 steps");
}

#[test]
fn outside_classic_an_arrow_only_ever_moves_the_cursor() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::HARD);
    player.press("→↓←↑").press(&"n".repeat(9)).sees("0 steps");
    player
        .press("f\n")
        .sees("119 left")
        .reads("You flagged that cell");
    player.press("←↑").go_back().sees("Records");
}

#[test]
fn enter_with_nothing_to_act_on_says_what_to_do() {
    let cases = [
        (Kind::Duck, Mode::EASY, "and a way to it is drawn"),
        (Kind::Mines, Mode::Classic, "press two together"),
        (Kind::Mines, Mode::EASY, "Move the cursor"),
    ];
    for (kind, mode, words) in cases {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::in_game(&mut arcade, kind, mode);
        let before = player.buffer(40, 12);
        let after = player.enter().reads(words).buffer(40, 12);
        assert_ne!(before, after, "{kind}");
    }
}

#[test]
fn the_path_field_takes_every_letter_and_edits_as_a_shell_does() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player.click("Open a code or file");
    for letter in "mirror-apple.txt".chars() {
        player.wait(90).send(Input::Key(Key::Char(letter)));
    }
    player
        .sees("│ mirror-apple.txt ")
        .press("←←←←s")
        .sees("│ mirror-apples.txt ");
    player
        .send(Input::Key(Key::Home))
        .send(Input::Key(Key::Delete))
        .sees("│ irror-apples.txt ");
    player
        .press("→→")
        .send(Input::Edit(tui_input::InputRequest::DeleteTillEnd))
        .sees("│ ir  ");
}

#[test]
fn home_end_and_the_page_keys_move_through_lists() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    let key = Input::Key;
    player
        .send(key(Key::End))
        .sees("‹Records›")
        .send(key(Key::Home))
        .sees("┏ Le-roy");
    player
        .open_the_map()
        .send(key(Key::End))
        .enter()
        .sees("›Master 1 ");
    player
        .send(key(Key::PageDown))
        .sees("›Master 11")
        .send(key(Key::End))
        .sees("›Master 20");
    player
        .send(key(Key::PageUp))
        .sees("›Master 10")
        .send(key(Key::Home))
        .sees("›Master 1 ");
}

#[test]
fn one_key_leads_from_classic_to_the_first_lesson_and_later_to_no_guess() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    player
        .give_up()
        .sees("Tab puzzle")
        .send(Input::Key(Key::Tab))
        .sees("Lesson: First steps")
        .win();
    player
        .choose(Kind::Mines, "Classic")
        .give_up()
        .send(Input::Key(Key::Tab))
        .sees("No-guess, easy");
}

#[test]
fn a_game_that_was_left_gives_way_on_the_menu_once_another_is_finished() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .sees("Learn")
        .choose(Kind::Hunt, "Classic")
        .enter()
        .go_to_the_menu()
        .sees("Continue");
    // Files are dated by a clock that ticks a few hundred times a second.
    std::thread::sleep(Duration::from_millis(30));
    player
        .learn(Kind::Mines, 1)
        .win()
        .go_to_the_menu()
        .sees("Learn")
        .sees("Mine Walker 2");
    player.click("Treasure Hunt").sees("unfinished game");
}

#[test]
fn a_game_that_is_well_begun_stays_on_the_menu() {
    let (mut arcade, _folder) = arcade("mines = { width = 100, density = 0 }");
    let mut player = Player::at_menu(&mut arcade);
    player.choose(Kind::Mines, "Classic").press("lhlhlh");
    std::thread::sleep(Duration::from_millis(30));
    player.go_to_the_menu().learn(Kind::Mines, 1).win();
    player.go_to_the_menu().sees("Continue").sees("6 moves");
}

#[test]
fn the_menu_has_the_new_day_at_midnight_with_no_key() {
    let (mut arcade, folder) = arcade("");
    let today = std::rc::Rc::new(std::cell::Cell::new(arcade.storage.today()));
    let (clock, store) = (today.clone(), DataFolder::at(folder.path().into()));
    arcade.storage = Storage::new(Some(store), MODES, move || clock.get());
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Daily")
        .skip_the_lessons()
        .give_up()
        .go_to_the_menu()
        .sees("the same for everyone");
    player.app.run_clock(player.now);
    assert!(!player.app.needs_drawing());
    today.set(today.get().succ_opt().unwrap());
    player.app.run_clock(player.now);
    assert!(player.app.needs_drawing());
    player.sees("Finish yesterday's");
}

#[test]
fn quitting_says_that_a_game_was_saved_only_if_one_was() {
    for (keys, is_saved) in [("", false), ("\n", true), ("…g…g", false)] {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
        player.press(keys).press("q");
        player.app.close(player.now);
        assert_eq!(
            arcade
                .exit_text
                .is_some_and(|text| text.contains("is saved")),
            is_saved,
            "{keys}"
        );
    }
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
    player.press("⎋…r").sees("Practice");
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
fn the_screens_show_the_real_bindings_and_a_dead_key_says_so() {
    let keys =
        "[keys]\nnorth = 'w'\nwest = 'a'\nsouth = 's'\neast = 'd'\nsoutheast = 'ж'\ntip = 'F1'";
    let (mut arcade, _folder) = arcade(keys);
    let mut player = Player::in_game(&mut arcade, Kind::Mines, Mode::Classic);
    player.sees("awsd step").sees("F1 tip");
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
    let unopened = player.find("□");
    player.click_at(unopened, Button::Right).sees("50 left");
    player
        .click("f flag")
        .click("□")
        .sees("49 left")
        .sees("0 steps");
}

#[test]
fn the_second_of_a_double_click_digs_nothing() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    let entry = player.click("Treasure Hunt").pause().find("Enter play");
    player
        .click_at(entry, Button::Left)
        .wait(150)
        .sees("100 places");
    let entry = player.middle_of(1, 1);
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
    player.open_the_map().sees("0 of 81 stars");
    Player::at_menu(&mut crate::testing::arcade(folder.path()))
        .learn(Kind::Hunt, 1)
        .win();
    player.press("↓").sees("1 of 81 stars");
}

#[test]
fn a_double_click_does_not_confirm_giving_up() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Treasure Hunt")
        .pause()
        .click("Enter play")
        .pause()
        .enter()
        .pause();
    let screen = text_of(&player.buffer(160, 40));
    let footer = screen.lines().last().unwrap();
    let button = Position::new(
        footer[..footer.find("give up").unwrap()].chars().count() as u16,
        39,
    );
    let mut click_after = |milliseconds| {
        player.wait(milliseconds).click_at(button, Button::Left);
        text_of(&player.buffer(160, 40))
    };
    assert!(click_after(0).contains("counts as a loss"));
    assert!(!click_after(150).contains("You lost"));
    assert!(click_after(2000).contains("You lost"));
}

#[test]
fn the_footer_says_what_esc_does_while_giving_up_is_asked() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
    player
        .press("g")
        .sees("Esc stay")
        .press("⎋")
        .sees("Esc menu");
}

#[test]
fn the_help_of_an_ending_lists_its_own_keys() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
    player.give_up().sees("c share").press("?");
    let card = text_of(&player.buffer(120, 80));
    let has = |words| card.contains(words);
    let keys = [
        "step through your moves",
        "needs no luck",
        "It asks first",
        "in the editor",
    ];
    assert_eq!(keys.map(has), [true, true, false, false], "{card}");
}

#[test]
fn a_code_that_is_pasted_in_two_lines_is_found_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r", "\\\r"] {
        let (mut arcade, _folder) = arcade("");
        let text = format!("Code: duck-classic-1-{end}12x11-12-wk0h3ve2");
        Player::at_menu(&mut arcade)
            .send(Input::Paste(text))
            .sees("classic: 12x11, 12 steps");
    }
}
