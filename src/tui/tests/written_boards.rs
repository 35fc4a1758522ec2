//! Boards from files and pastes, and the Masters.

use super::*;

const BOARDS: &str = "huntcade duck 1\ntitle: Short \x1b[2J walk\nL . B\n\nhuntcade duck 1\nL # \
                      B\n\nhuntcade mines 1\nS . . .\n. . . I\n";

#[test]
fn a_file_is_listed_and_its_save_and_replay_outlive_it() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("mine.txt");
    let mut player = listing(&mut arcade, &folder, BOARDS);
    player.sees("0 of 3 won").sees("it is easy");
    player
        .press("↓")
        .sees("Bushes block")
        .enter()
        .sees("cannot be played")
        .go_back();
    player
        .press("↑\n")
        .sees("Short \\u{1b}[2J walk")
        .wait(5_000)
        .win()
        .go_on()
        .sees("won, 1 tip")
        .sees("›Board 3");
    player.enter().press("→\n").sees("1 step");
    drop(player);

    std::fs::remove_file(path).unwrap();
    let mut arcade = crate::testing::arcade(folder.path());
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Continue")
        .sees("1 step")
        .win()
        .go_to_the_menu();
    player
        .click("Records")
        .click("Recent")
        .sees("Mine Walker, written board")
        .sees("has no game code")
        .click("Le-roy's Duck, Short \\u{1b}[2J walk")
        .sees("Short \\u{1b}[2J walk  Replay");
}

#[test]
fn a_pasted_board_opens_and_a_second_try_marks_it_won_with_no_time() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .send(Input::Paste("AAB\rAB\rCCC".into()))
        .sees("line 2: this row");
    player
        .send(Input::Paste(BOARDS.replace('\n', "\r")))
        .sees("You pasted 3 boards")
        .enter();
    player
        .enter()
        .give_up()
        .press("r")
        .win()
        .go_on()
        .sees("1 of 3 won");
    assert!(!player.screen().contains("won in"));
}

#[test]
fn a_mistyped_board_keeps_its_row_wherever_it_is_in_the_list() {
    let mistyped = "huntcade mines 1\nS . q\n. . I\n\n";
    for text in [format!("{mistyped}{BOARDS}"), format!("{BOARDS}{mistyped}")] {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::at_menu(&mut arcade);
        player.send(Input::Paste(text)).enter();
        player.sees("0 of 4 won").sees("mistyped");
        player.sees("Mine Walker").sees("4x2");
    }
}

#[test]
fn a_master_is_won_from_the_map_and_can_be_shared_by_its_code() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .open_the_map()
        .press("↑\n")
        .sees("›Master 1")
        .enter()
        .win();
    player
        .press("c")
        .sees("Duck, Master 1")
        .sees("huntcade play duck-board-3-");
    player
        .go_back()
        .go_on()
        .sees("›Master 2")
        .go_back()
        .sees("1 of 20 won")
        .sees("0 of 81 stars");
}

#[cfg(unix)]
#[test]
fn the_path_of_a_device_is_refused_unread() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player.click("Open a code or file").press("/dev/null\n");
    player.reads("/dev/null is not a file");
}

#[test]
fn the_board_in_play_can_be_pasted_to_go_on_with_it_or_to_edit_it() {
    let field = "huntcade mines 1\nS . . .\n. . . I\n";
    for (key, then) in [("\n", "1 step"), ("\t", "Make a board of")] {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::at_menu(&mut arcade);
        player.send(Input::Paste(field.into())).enter().wake();
        player.press("→").go_on().sees("1 step");
        player
            .send(Input::Paste(field.into()))
            .press(key)
            .sees(then);
    }
}

#[test]
fn the_editor_opens_the_board_that_is_listed_and_leads_back_to_the_list_as_it_now_is() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("mine.txt");
    let mut player = listing(&mut arcade, &folder, BOARDS);
    player.sees("4x2");
    std::fs::write(&path, format!("huntcade duck 1\nL . . B\n\n{BOARDS}")).unwrap();
    player.press("↑e").sees("Make a board of Mine Walker");
    player.press("\t↓→\t").sees("4 of 4");
    player.go_back().sees("0 of 4 won").sees("5x2");
}

#[test]
fn a_list_that_begins_with_a_copy_of_a_master_is_not_taken_for_the_masters() {
    let master = &crate::games::board_text::masters(Kind::Duck)[0];
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player.send(Input::Paste(format!("{master}\n{BOARDS}")));
    player.enter().sees("0 of 4 won").go_back().sees("Records");
}

#[test]
fn tab_does_what_its_button_says() {
    let boards = crate::games::board_text::read(BOARDS).unwrap();
    let code = boards[2].share_code().unwrap();
    for (typed, pasted, button, then) in [
        (&*code, None, "Open it in the editor", "of Mine Walker"),
        ("missing.txt", None, "Make a board", "of Le-roy's Duck"),
        ("", Some(BOARDS), "Choose one to edit", "0 of 3 won"),
    ] {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::at_menu(&mut arcade);
        player.click("Open a code or file").press(typed).screen();
        if let Some(text) = pasted {
            player.send(Input::Paste(text.into()));
        }
        player.sees(button).press("\t").sees(then);
    }
}

/// At the list of a file that has this text.
fn listing<'a>(arcade: &'a mut Arcade, folder: &TempDir, text: &str) -> Player<'a> {
    let path = folder.path().join("mine.txt");
    std::fs::write(&path, text).unwrap();
    let mut player = Player::at_menu(arcade);
    let path = format!("{}\n", path.display());
    player.click("Open a code or file").press(&path);
    player
}

#[test]
fn a_list_says_so_once_its_file_has_no_boards() {
    let (mut arcade, folder) = arcade("");
    let mut player = listing(&mut arcade, &folder, BOARDS);
    player.press("e\t↑⌫…⌫…⌫…⌫…⌫…⌫⎋⎋").sees("has been deleted");
    player.press("?").sees("A list of boards").go_back();
    player.press("\n⎋").sees("Open a code or file");
}

#[test]
fn a_pasted_board_that_cannot_be_played_leaves_the_list_as_it_was() {
    let (mut arcade, folder) = arcade("");
    let mut player = listing(&mut arcade, &folder, BOARDS);
    player.send(Input::Text("huntcade duck 1\nL # B\n".into()));
    player.enter().sees("cannot be played");
    player.press("⎋").sees("Open it in the editor");
    player.press("⎋").sees("0 of 3 won");
}

#[test]
fn a_board_from_a_file_is_edited_in_that_file_from_its_ending() {
    let (mut arcade, folder) = arcade("");
    let mut player = listing(&mut arcade, &folder, BOARDS);
    player.press("↓↓\n").give_up().press("e");
    player.sees("saved in mine.txt").sees("3 of 3");
}

#[test]
fn of_two_boards_with_one_layout_the_one_that_was_played_is_edited() {
    let (mut arcade, folder) = arcade("");
    let twins = [9, 3].map(|steps| format!("huntcade duck 1\nsteps: {steps}\nL . . B\n"));
    let mut player = listing(&mut arcade, &folder, &twins.concat());
    player.press("↓\n").give_up().press("e").sees("2 of 2");
}

#[test]
fn a_list_shows_a_change_to_its_file_at_the_next_key() {
    let (mut arcade, folder) = arcade("");
    // Any change in the data folder has every screen read again, so this file lies elsewhere.
    let elsewhere = tempfile::tempdir_in(folder.path()).unwrap();
    let mut player = listing(&mut arcade, &elsewhere, BOARDS);
    player.sees("0 of 3 won");
    let longer = format!("{BOARDS}\nhuntcade duck 1\nL . . B\n");
    std::fs::write(elsewhere.path().join("mine.txt"), longer).unwrap();
    player.press("↓").sees("0 of 4 won");
}

#[test]
fn continue_names_a_written_board_by_the_start_of_its_title() {
    let (mut arcade, folder) = arcade("");
    let field = "huntcade mines 1\ntitle: The long way to the ice cream\nS . . .\n. . . I\n";
    let mut player = listing(&mut arcade, &folder, field);
    player.wake().press("→\n").go_to_the_menu();
    player.sees("Mine Walker, The long way to the ...");
}

#[test]
fn a_list_and_the_records_have_help_of_their_own() {
    let (mut arcade, folder) = arcade("");
    let mut player = listing(&mut arcade, &folder, BOARDS);
    player.press("?").reads("open it in the editor");
    player.go_back().sees("0 of 3 won");
    player.go_to_the_menu().click("Records");
    player.press("?").sees("About Records");
}

#[test]
fn a_list_opens_no_board_but_the_one_that_it_shows() {
    for key in ["\n", "e"] {
        let (mut arcade, folder) = arcade("");
        let mut player = listing(&mut arcade, &folder, BOARDS);
        player.wake().screen();
        let renamed = BOARDS.replace("Short \x1b[2J walk", "Renamed");
        std::fs::write(folder.path().join("mine.txt"), renamed).unwrap();
        player.press(key).sees("has been changed in its file");
        player.press(key).sees("Renamed");
        assert!(!player.screen().contains("0 of 3 won"));
    }
}

#[test]
fn a_list_keeps_to_its_board_when_another_is_written_above_it() {
    let (mut arcade, folder) = arcade("");
    let write = |above: &str| {
        let text = format!("{above}\n{BOARDS}");
        std::fs::write(folder.path().join("mine.txt"), text).unwrap();
    };
    let mut player = listing(&mut arcade, &folder, BOARDS);
    player.press("↓↓").sees("›Board 3");
    write("huntcade duck 1\nL . . B\n");
    player.enter().sees("Mine Walker").sees("0 steps");
    write("huntcade duck 1\nL . . B\n\nhuntcade duck 1\nL . . . B\n");
    player.go_back().sees("›Board 5");
}

#[test]
fn a_list_keeps_to_its_board_beside_another_with_the_same_layout() {
    let (mut arcade, folder) = arcade("");
    let board = |title| format!("huntcade duck 1\ntitle: {title}\nL . . B\n\n");
    let mut player = listing(&mut arcade, &folder, &(board("One") + &board("Twin")));
    player
        .sees("›One")
        .press("e#⎋")
        .sees("›One")
        .press("↓")
        .sees("›Twin");
    let longer = ["New", "One", "Twin"].map(board).concat();
    std::fs::write(folder.path().join("mine.txt"), longer).unwrap();
    player.enter().sees("Le-roy's Duck  Practice  Twin");
}

#[test]
fn a_list_has_room_for_a_title_in_wide_characters() {
    let (mut arcade, folder) = arcade("");
    let boards = BOARDS.replace("Short \x1b[2J walk", "池の鴨 pond");
    listing(&mut arcade, &folder, &boards).sees(" pond");
}

#[test]
fn a_list_finds_its_board_under_a_new_title_and_as_others_come_and_go() {
    let (mut arcade, folder) = arcade("");
    let board = |(title, row)| format!("huntcade duck 1\ntitle: {title}\n{row}\n\n");
    let [one, two, three] = [("One", "L B"), ("Two", "L . B"), ("Three", "L . . B")].map(board);
    let mut player = listing(&mut arcade, &folder, &[&*one, &two, &three].concat());
    player.press("↓").sees("›Two");
    let now = two.replace("Two", "Second") + &three;
    std::fs::write(folder.path().join("mine.txt"), now).unwrap();
    player.press("x").sees("›Second");
    let swapped = one + &two.replace("Two", "Second");
    std::fs::write(folder.path().join("mine.txt"), swapped).unwrap();
    player.press("x").sees("One").sees("›Second");
}
