//! Making a board, playing it, and sending it.

use std::fs;

use super::*;
use crate::games::board_text::{self, TextBoard};
use crate::modes::draft::Draft;
use crate::modes::files;
use crate::session::Collection;

pub fn editing<'a>(arcade: &'a mut Arcade, path: &std::path::Path) -> Player<'a> {
    let draft = Draft::of_file(&arcade.storage, path).unwrap();
    Player::at(arcade, Destination::Editor(draft.into()))
}

#[test]
fn a_board_of_each_puzzle_is_made_mended_played_and_sent_to_another_home() {
    for (keys, flaw, mending) in [
        ("↑↑→→#↓#→#", "Bushes block every way", "."),
        ("\t→\t↑↑←←←o↓→→o↓→→o↓←←←o", "Row 4 has no mound", "↓→→o"),
        ("\t←\t↑↑↑→→→*↓*→*", "Mines block every way", "⌫↑←."),
    ] {
        let (mut maker, _folder) = arcade("display.theme = 'mono'");
        let mut player = Player::at_menu(&mut maker);
        player.click("Make a board");
        player
            .press(keys)
            .reads(flaw)
            .press("c")
            .sees("Mend the board first");
        player
            .press(mending)
            .sees("Ready to play")
            .press("p")
            .sees("Practice")
            .win()
            .go_on();
        player
            .press("z")
            .sees("Make a board of")
            .press(mending.get(mending.len() - 1..).unwrap())
            .press("c");
        let sent = player.screen();
        let (mut friend, _folder) = arcade("");
        let mut player = Player::at_menu(&mut friend);
        player
            .send(Input::Paste(sent))
            .enter()
            .win()
            .sees("You won");
        assert!(!player.screen().contains("Code:"));
    }
}

#[test]
fn opening_a_board_in_the_editor_makes_it_practice() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    fs::write(
        &path,
        "huntcade duck 1\nL . B\n\nhuntcade duck 1\nL . . B\n",
    )
    .unwrap();
    editing(&mut arcade, &path).sees("Ready to play");
    arcade.collection = Some(Collection::of_file(&path).unwrap());
    let practice = [0, 1].map(|index| files::open(&mut arcade, index).unwrap().is_practice());
    assert_eq!(practice, [true, false]);
}

#[test]
fn the_mouse_draws_and_rubs_out() {
    let (mut arcade, folder) = arcade("display.theme = 'mono'");
    let path = folder.path().join("new.txt");
    let mut player = editing(&mut arcade, &path);
    player.click("fog");
    let at = player
        .app
        .drawn
        .board
        .middle_of(crate::grid::Pos::new(0, 0))
        .unwrap();
    for (button, row) in [(Button::Left, "\n~ . ."), (Button::Right, "1\n. . .")] {
        player.pause().click_at(at, button).screen();
        assert!(fs::read_to_string(&path).unwrap().contains(row));
    }
}

#[test]
fn a_setting_that_is_turned_straight_back_gives_back_what_it_cut_off() {
    let field = "huntcade mines 1\nS . . * .\n. . . . I\n. * . . *\n";
    let plots = "huntcade hunt 1\n. o o\no o o\no o .\nplots:\nA A B\nA C B\nC C B\n";
    for (text, setting, away, back) in [
        (field, "↓", "←←", "→→"),
        (field, "↓↓", "←", "→"),
        (plots, "↓", "←", "→"),
        (plots, "↓↓", "←", "→"),
    ] {
        let (mut arcade, folder) = arcade("");
        let path = folder.path().join("board.txt");
        fs::write(&path, text).unwrap();
        let storage = arcade.storage.clone();
        let saved = || Draft::of_file(&storage, &path).unwrap().board.to_string();
        let (before, mut player) = (saved(), editing(&mut arcade, &path));
        player.press("\t").press(setting).press(away).screen();
        assert_ne!(saved(), before);
        player.press(back).screen();
        assert_eq!(saved(), before);
    }
}

#[test]
fn the_settings_are_found_as_they_were_left() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let mut player = editing(&mut arcade, &path);
    let width = TextBoard::blank(Kind::Duck).size().width;
    player
        .press("\t↓↓\t↑\t↑→")
        .click("fog")
        .press("\t→")
        .screen();
    let saved = board_text::read(&fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(saved[0].size().width, width + 2);
}

#[test]
fn the_twist_that_a_cell_brings_is_explained_once_it_is_drawn() {
    for (keys, rule) in [
        ("~", "Fog: he smells"),
        ("H", "Fetch: then"),
        ("\t→\t3", "Signs: one chest"),
    ] {
        let (mut arcade, folder) = arcade("");
        let mut player = editing(&mut arcade, &folder.path().join("boards.txt"));
        player.press("↑").press(keys).sees(rule);
    }
}

#[test]
fn a_board_that_another_window_is_playing_is_not_shown() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    fs::write(&path, "huntcade duck 1\nL . . D\n").unwrap();
    arcade.collection = Some(Collection::of_file(&path).unwrap());
    let game = files::open(&mut arcade, 0).unwrap();
    let other = crate::testing::arcade(folder.path());
    let refusal = Draft::of_file(&other.storage, &path).err().unwrap();
    assert!(refusal.to_string().contains("another window"));
    drop(game);
    // It is practice from the moment that it is opened, with no frame drawn and no verdict.
    Draft::of_file(&other.storage, &path).unwrap();
    assert!(files::open(&mut arcade, 0).unwrap().is_practice());
}

#[test]
fn the_board_that_is_played_is_the_one_on_show() {
    for first_game in ["", "p", "p→…\n"] {
        let (mut arcade, folder) = arcade("");
        let path = folder.path().join("boards.txt");
        fs::write(&path, "huntcade duck 1\nsteps: 20\nL . . . B\n").unwrap();
        let mut player = editing(&mut arcade, &path);
        player.press(first_game).screen();
        if !first_game.is_empty() {
            player.go_back();
        }
        player.press("\t↓↓↓⌫").sees("fewest");
        player.press("p").has_steps(4);
    }
}

#[test]
fn a_board_that_was_only_looked_at_is_played_as_its_file_now_has_it() {
    let (mut arcade, _folder) = arcade("");
    let steps = ["steps: 20\n", ""].map(|steps| {
        let text = format!("huntcade duck 1\n{steps}L . . . B\n");
        arcade.collection = Some(Collection::of_text("woods".into(), &text).unwrap());
        files::open(&mut arcade, 0).unwrap().text().unwrap().number
    });
    assert_eq!(steps, [Some(20), Some(4)]);
}

#[test]
fn the_boards_that_one_has_made_are_listed() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player
        .click("Open a code or file")
        .enter()
        .sees("no boards yet");
    player.press("\t#").screen();
    player.go_to_the_menu().click("Open a code or file");
    player.enter().sees("Your boards").sees("7x5");
    player.press("⌫").sees("To delete it");
}

#[test]
fn enter_on_an_empty_title_stays_there_for_the_typing() {
    let (mut arcade, folder) = arcade("");
    let mut player = editing(&mut arcade, &folder.path().join("boards.txt"));
    player.press("\t↓↓↓↓ \n").sees("Type it first");
    assert!(!player.screen().contains("Enter done"));
    player
        .press("Big woods")
        .sees("Big woods_")
        .sees("Enter done");
}
