//! What the editor writes to a board's file, and what it leaves there.

use std::fs;

use super::editor::editing;
use super::*;
use crate::games::board_text::{self, TextBoard};
use crate::games::dice::Dice;
use crate::modes::draft::{Draft, Turn};

#[test]
fn a_change_is_on_disk_once_it_is_on_screen_and_the_rest_of_the_file_is_kept() {
    let (mut arcade, folder) = arcade("display.theme = 'mono'");
    let path = folder.path().join("boards.txt");
    let (before, after) = (
        "// Mine\r\nhuntcade mines 1\r\nS ? I\r\n\r\n",
        "\r\n# last\r\nAAB\r\nABB\r\nCCB\r\n",
    );
    fs::write(
        &path,
        format!("{before}AAB\r\n// why\r\nABB\r\nCCC\r\n{after}"),
    )
    .unwrap();
    let mut player = editing(&mut arcade, &path);
    player.press(".").sees("2 of 3");
    let board = "// why\nhuntcade hunt 1\no o o\no . o\no o o\nplots:\nA A B\nA B B\nC C C\n---\n";
    let wanted = format!("{before}{}{after}", board.replace('\n', "\r\n"));
    assert_eq!(fs::read_to_string(&path).unwrap(), wanted);
    // What another program writes meanwhile is never overwritten.
    let theirs = wanted.replace("o . o", ". . .");
    fs::write(&path, &theirs).unwrap();
    player.press("↑.").screen();
    player.reads("yours is added to the file as board 4");
    let both = fs::read_to_string(&path).unwrap();
    assert!(
        both.starts_with(&theirs) && board_text::read(&both).unwrap().len() == 4,
        "{both}"
    );
}

#[test]
fn any_keys_at_any_size_leave_a_file_that_reads() {
    let keys = Vec::from_iter("↑↓←→←→↓↓\t\t\n⌫z.#~LHBDo9317*SIABC|".chars());
    for seed in 0..12 {
        let (mut arcade, folder) = arcade("");
        let (path, mut dice) = (folder.path().join("new.txt"), Dice::new(seed));
        let mut player = editing(&mut arcade, &path);
        player.press("#");
        for _ in 0..150 {
            player.press(&dice.pick(&keys).unwrap().to_string());
            player.buffer(40 + dice.below(50) as u16, 12 + dice.below(20) as u16);
        }
        let boards = board_text::read(&fs::read_to_string(&path).unwrap()).unwrap();
        assert!(
            boards.iter().all(|board| board.fault.is_none()),
            "{boards:?}"
        );
    }
}

#[test]
fn a_file_of_json_is_left_as_it_is_and_undo_outlasts_a_look_at_another_board() {
    let (mut arcade, folder) = arcade("display.theme = 'mono'");
    let (path, json) = (folder.path().join("two.json"), "[[1,1,2],[1,2,2],[3,3,3]]");
    fs::write(&path, json).unwrap();
    let own = arcade
        .storage
        .folder
        .as_ref()
        .unwrap()
        .root
        .join("my-boards.txt");
    let mut player = editing(&mut arcade, &path);
    player
        .press(".")
        .sees("Make a board")
        .reads("among your own");
    assert!(fs::read_to_string(&own).unwrap().contains("o . o"));
    player.press("\t→↑←z").screen();
    assert!(!fs::read_to_string(&own).unwrap().contains("o . o"));
    assert_eq!(fs::read_to_string(&path).unwrap(), json);
}

#[test]
fn saving_loses_nothing_else_that_a_file_holds() {
    let woods = "huntcade duck 1\nL . . B\n. . . .\n. . . .\n";
    let code = board_text::read(woods).unwrap()[0].share_code().unwrap();
    let title = format!("title: {}", "long ".repeat(20).trim());
    for (text, kept) in [
        (format!("huntcade duck 1\nL ? B\n\n{code}\n"), "L ? B"),
        (format!("{code} have fun\n"), "have fun"),
        (format!("Ann: {woods}"), "Ann:"),
        (format!("try this ```{woods}```"), "try this"),
        ("AAB // a hint\nABB\nCCC\n".into(), "a hint"),
        (woods.replacen('\n', &format!("\n{title}\n"), 1), &title),
        (format!("{woods}\na.k.a.\n"), "a.k.a."),
        (format!("title: Mine\n# took ages\n{woods}"), "took ages"),
        (
            "Ann: AABB\nBob: AABB\nAnn: CCDD\nBob: CCDD\n".into(),
            "Bob:",
        ),
    ] {
        let (mut arcade, folder) = arcade("");
        let path = folder.path().join("boards.txt");
        fs::write(&path, &text).unwrap();
        let mut player = editing(&mut arcade, &path);
        player.press("\t↓").screen();
        for _ in 0..3 {
            assert!(!player.press("→").screen().contains("Not saved"), "{text}");
            let saved = fs::read_to_string(&path).unwrap();
            let count = |text| board_text::read(text).map(|it| it.len());
            assert!(
                saved.contains(kept) && count(&saved) == count(&text),
                "{saved}"
            );
        }
    }
}

#[test]
fn undo_never_brings_back_another_board() {
    let (arcade, folder) = arcade("");
    let (path, field) = (
        folder.path().join("boards.txt"),
        "huntcade mines 1\nS . I\n\n",
    );
    fs::write(&path, "huntcade duck 1\nL . B\n").unwrap();
    let mut draft = Draft::of_file(&arcade.storage, &path).unwrap();
    draft.change(|board| board.grow(1, 1));
    draft.turn(Turn::Next).unwrap();
    fs::write(
        &path,
        field.to_owned() + &fs::read_to_string(&path).unwrap(),
    )
    .unwrap();
    draft.turn(Turn::Previous).unwrap();
    assert!(draft.board.kind == Kind::Mines && !draft.undo());
    draft.turn(Turn::Next).unwrap();
    assert!(draft.undo() && draft.board.size().area() == 3);
}

#[test]
fn a_new_board_is_saved_beside_one_that_is_mistyped() {
    let (mut arcade, _folder) = arcade("");
    let path = Draft::own(&arcade.storage, None).unwrap().place.path;
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "huntcade duck 1\nL ? B\n").unwrap();
    Player::at_menu(&mut arcade)
        .click("Make a board")
        .press("#")
        .screen();
    let boards = board_text::read(&fs::read_to_string(&path).unwrap()).unwrap();
    assert!(boards[0].fault.is_some() && boards[1].find("#").count() == 1);
}

#[test]
fn a_board_that_cannot_be_saved_among_ones_own_stays_with_its_file() {
    let (arcade, folder) = arcade("");
    let (path, own) = (
        folder.path().join("board.txt"),
        Draft::own(&arcade.storage, None).unwrap().place.path,
    );
    fs::write(&own, "").unwrap();
    let mut permissions = fs::metadata(&own).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&own, permissions).unwrap();
    let mut draft = Draft::of_file(&arcade.storage, &path).unwrap();
    draft.change(|board| board.grow(1, 1));
    assert!(!draft.move_to_own_file());
    draft.save().unwrap();
    assert_eq!(
        Draft::of_file(&arcade.storage, &path).unwrap().board.size(),
        draft.board.size()
    );
}

#[test]
fn the_header_names_the_file_unless_it_is_the_players_own() {
    let (mut arcade, folder) = arcade("");
    let namesake = folder.path().join("elsewhere/my-boards.txt");
    editing(&mut arcade, &namesake).sees("saved in my-boards.txt");
    let own = Draft::own(&arcade.storage, None).unwrap().place.path;
    editing(&mut arcade, &own).sees("saved among your boards");
}

#[test]
fn plots_are_read_back_however_they_are_drawn() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let mut board = TextBoard::blank(Kind::Hunt);
        let more = dice.below(19) as i32 - 3;
        board.grow(more, more);
        board.toggle(crate::games::Twist::Plots);
        let (size, brushes) = (board.size(), board.brushes());
        for _ in 0..dice.below(4) * size.area() {
            let (_, brush, _) = dice.pick(&brushes).unwrap();
            board.paint(dice.cell(size), brush).unwrap();
        }
        let read = board_text::read(&board.to_string()).map(|it| it[0].cells.clone());
        assert_eq!(read, Ok(board.cells.clone()), "{board}");
    }
}

#[test]
fn typing_a_title_leaves_one_line_in_the_file() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let mut player = editing(&mut arcade, &path);
    player.press("\t↓↓↓↓");
    for letter in "one|two".chars() {
        player.press(&letter.to_string()).screen();
    }
    assert_eq!(
        fs::read_to_string(path).unwrap().matches("title").count(),
        1
    );
}

#[test]
fn a_file_that_is_full_takes_no_more_boards() {
    let (arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let full = "huntcade duck 1\nL B\n".repeat(board_text::MOST_BOARDS);
    fs::write(&path, &full).unwrap();
    let mut draft = Draft::of_file(&arcade.storage, &path).unwrap();
    draft.turn(Turn::New(Kind::Mines)).unwrap();
    draft.change(|board| board.grow(1, 1));
    assert!(draft.save().is_err() && draft.move_to_own_file());
    assert_eq!(fs::read_to_string(path).unwrap(), full);
}

#[test]
fn a_pasted_board_is_still_there_after_a_look_at_the_next() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::at_menu(&mut arcade);
    player.send(Input::Paste(
        "huntcade mines 1\ntitle: Pasted\nS . I\n".into(),
    ));
    player.press("\t\t↑→").sees("2 of 2");
    player.press("←").sees("1 of 1").sees("Pasted");
}

#[test]
fn a_board_is_deleted_after_a_question_and_the_rest_of_its_file_is_kept() {
    let [first, second] = ["huntcade duck 1\nL . B\n", "huntcade mines 1\nS . I\n"];
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let whole = format!("// Mine\n{first}\n{second}");
    fs::write(&path, &whole).unwrap();
    let saved = || fs::read_to_string(&path).unwrap();
    let mut player = editing(&mut arcade, &path);
    player.press("\t↑⌫").sees("Delete this board?");
    assert!(!player.press("⎋").sees("1 of 2").screen().contains("Delete"));
    player.press("⌫↑↓⌫").sees("Delete this board?");
    assert_eq!(saved(), whole);
    player.press("…⌫").sees("is deleted").sees("Mine Walker");
    assert_eq!(saved(), format!("// Mine\n\n{second}"));
    player.press("⌫…⌫").sees("is deleted");
    assert_eq!(saved().trim(), "// Mine");
    assert!(!player.press("⌫").screen().contains("Delete"));
    drop(player);
    editing(&mut arcade, &path).sees("1 of 1");
}

#[test]
fn a_board_that_cannot_be_deleted_stays_and_the_player_is_told() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.json");
    let json = "[[0,0,1,1],\n[0,0,1,1],\n[2,2,3,3],\n[2,2,3,3]]\n";
    fs::write(&path, json).unwrap();
    let mut player = editing(&mut arcade, &path);
    player.press("\t↑⌫…⌫").sees("Cannot save");
    assert_eq!(fs::read_to_string(&path).unwrap(), json);
}

#[test]
fn a_board_that_is_rubbed_out_to_nothing_keeps_its_place() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let mut player = editing(&mut arcade, &path);
    player.press("#").screen();
    player.press("\t↑→\t#").screen();
    player.press("\t←\t⌫").sees("1 of 2");
}

#[test]
fn nothing_is_deleted_in_the_place_of_a_board_that_has_been_changed_meanwhile() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let twins = "huntcade duck 1\ntitle: One\nL . B\n".repeat(2);
    fs::write(&path, &twins).unwrap();
    let mut player = editing(&mut arcade, &path);
    let changed = twins.replacen("One", "Uno", 1);
    fs::write(&path, &changed).unwrap();
    player.press("\t↑⌫…⌫").reads("has been changed meanwhile");
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
}

#[test]
fn a_title_is_undone_whole_and_apart_from_the_author() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let mut player = editing(&mut arcade, &path);
    player.press("#\t↓↓↓↓Woods↓Kim\n").sees("Kim");
    for has_title in [true, false] {
        player.press("z").screen();
        let saved = fs::read_to_string(&path).unwrap();
        let has = |name| saved.contains(name);
        assert_eq!([has("title: Woods"), has("title")], [has_title; 2]);
        assert!(has("#") && !has("author"), "{saved}");
    }
}

#[test]
fn an_undo_at_a_delete_or_after_it_changes_no_board() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    fs::write(&path, "huntcade duck 1\nL . B\n\n".repeat(2)).unwrap();
    let mut player = editing(&mut arcade, &path);
    player.press("#\t↑⌫z").screen();
    assert!(!player.sees("1 of 2").screen().contains("Delete"));
    player.press("→").sees("2 of 2");
    player.press("⌫…⌫").sees("is deleted");
    player.press("z").sees("nothing to undo");
    assert!(fs::read_to_string(&path).unwrap().contains("L # B"));
}

#[test]
fn each_visit_to_a_title_is_an_undo_of_its_own_if_it_changed_anything() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    let mut player = editing(&mut arcade, &path);
    player.press("#\t↓↓↓↓Wood\n\ts\n\ta⌫\nz").screen();
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("title: Wood\n"), "{saved}");
}

#[test]
fn a_letter_that_is_rubbed_out_again_does_not_make_a_setting_undo_the_change_before() {
    let (mut arcade, folder) = arcade("");
    let path = folder.path().join("boards.txt");
    fs::write(&path, "huntcade duck 1\nL . . . B\n. . . . .\n").unwrap();
    let mut player = editing(&mut arcade, &path);
    player.press("#\t↓↓↓↓a⌫↑↑→").screen();
    let saved = board_text::read(&fs::read_to_string(&path).unwrap()).unwrap();
    assert_eq!((saved[0].size().height, saved[0].find("#").count()), (3, 1));
}
