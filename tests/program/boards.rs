//! Boards as text and Rush, from the command line.

use crate::support::Home;

const FILE: &str = "AABB\nAABB\nCCDD\nCCDD\n\nhuntcade duck 1\nL . B\n";

#[test]
fn check_gives_a_verdict_for_each_board_and_an_exit_code_for_the_file() {
    let home = Home::new();
    home.write("two.txt", FILE);
    let run = home.run("check two.txt --json", "");
    let boards: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let findings = [0, 1].map(|index| {
        (
            boards[index]["verdict"].as_str(),
            boards[index]["explained"].as_bool(),
        )
    });
    assert_eq!(
        (run.code, findings),
        (
            1,
            [
                (Some("many-answers"), Some(false)),
                (Some("ok"), Some(true))
            ]
        )
    );
    home.write("bad.txt", "AB\nA");
    home.write("latin.txt", b"huntcade duck 1\ntitle: \xe9t\xe9\nL . B");
    home.write("large.txt", "A\n\n".repeat(400_000));
    for (file, cause) in [
        ("bad.txt", "bad.txt, line 2: this row"),
        ("none.txt", "none.txt is missing"),
        ("latin.txt", "is not UTF-8 or UTF-16"),
        ("large.txt", "limit of 1 MB"),
    ] {
        for command in ["check", "play"] {
            let run = home.run(&format!("{command} {file}"), "");
            assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
        }
    }
}

#[test]
fn play_takes_the_first_board_that_can_be_won_and_refuses_one_that_cannot() {
    let home = Home::new();
    home.write("two.txt", FILE);
    let run = home.run("play two.txt", "e\ne\n");
    assert!(
        run.after("Code: ")[0].starts_with("duck-board-3-3x1-") && run.after("Result: ") == ["won"],
        "{}",
        run.out
    );
    assert!(
        home.run("play two.txt --board 1", "")
            .err
            .contains("more than one answer")
    );
    assert!(
        home.run("play two.txt --board 3", "")
            .err
            .contains("choose one from 1 to 2")
    );
}

#[test]
fn a_board_that_was_printed_checks_as_ok_and_is_practice() {
    let home = Home::new();
    let code = Home::new()
        .run("play mines --level 3 --seed a", "")
        .after("Code: ")[0]
        .to_owned();
    home.write("printed.txt", home.run(&format!("board {code}"), "").out);
    assert_eq!(home.run("check printed.txt", "").code, 0);
    assert!(
        home.run(&format!("play {code}"), "")
            .out
            .contains("Level 3, Practice")
    );
}

#[test]
fn a_rush_that_is_all_skipped_has_its_fixed_lines_and_counts_once() {
    let home = Home::new();
    for _ in 0..2 {
        let run = home.run("rush --seed a", &"give up\n".repeat(80));
        assert!(
            run.out.starts_with("Route: rush-3-")
                && run.out.ends_with("Time left: 0\nScore: 0\nRush: over\n"),
            "{}",
            run.out
        );
        assert_eq!(
            (run.after("Result: ").len(), run.after("Time left: ")[0]),
            (18, "180")
        );
    }
    let stats: serde_json::Value = serde_json::from_str(&home.run("stats --json", "").out).unwrap();
    assert_eq!(
        (&stats["rush"]["played"], &stats["rush"]["best"][0]["score"]),
        (&1.into(), &0.into())
    );
}

#[test]
fn a_new_title_is_the_same_board_and_an_edited_master_is_not_the_master() {
    let home = Home::new();
    home.write("own.txt", "huntcade duck 1\nL . B");
    home.run("play own.txt", "e\n");
    home.write("own.txt", "huntcade duck 1\ntitle: New\nL . B");
    let told = home.run("play own.txt", "").out;
    assert!(told.contains("goes on where you left it"), "{told}");
    for command in ["play own.txt", "resume"] {
        assert!(home.run(command, "").out.contains("Le-roy's Duck, New"));
    }

    let masters = include_str!("../../assets/masters/hunt.txt");
    let first = masters.split("\n\n").nth(1).unwrap();
    let rows = first
        .lines()
        .filter_map(|row| row.split(' ').position(|cell| cell == "$"));
    let digs: String = rows
        .enumerate()
        .map(|(row, col)| format!("{row} {col}\n"))
        .collect();
    for (text, won) in [
        (first.replace("title: Master 1", "mistakes: 9"), "0"),
        (first.into(), "1"),
    ] {
        home.write("copy.txt", text);
        assert_eq!(
            home.run("play copy.txt", &format!("\n{digs}"))
                .after("Result: "),
            ["won"]
        );
        assert_eq!(
            home.run("quest", "").after("hunt masters: "),
            [format!("{won} of 20 won")]
        );
    }
}

#[test]
fn a_rush_whose_last_move_is_not_called_final_is_named_and_left_as_it_is() {
    let home = Home::new();
    let moves =
        ["3, 5", "2, 5", "2, 4", "2, 3", "3, 2", "3, 1"].map(|cell| format!("move ({cell})\n"));
    let (name, text) = (
        "data/rushes/playing/rush-3-mmq9whcc.1.txt",
        format!("huntcade rush 1\ncode rush-3-mmq9whcc\n{}", moves.concat()),
    );
    home.write(name, &text);
    assert!(
        home.run("resume", "")
            .err
            .contains("line 8: this move ends its board")
    );
    assert_eq!(home.read(name), text);
}

#[test]
fn check_reads_a_pipe_maps_the_trouble_and_gives_a_code_that_plays_elsewhere() {
    let run = Home::new().run("check -", "huntcade duck 1\nL # B\n");
    assert!(
        run.out
            .contains("the bed at [0, 2].\n     0  1  2\n  0  L (#)[B]\n"),
        "{}",
        run.out
    );
    let boards: serde_json::Value =
        serde_json::from_str(&Home::new().run("check - --json", FILE).out).unwrap();
    let run = Home::new().run(
        &format!("play {}", boards[1]["share"].as_str().unwrap()),
        "e\ne\n",
    );
    assert_eq!(run.after("Result: "), ["won"]);
}

#[test]
fn a_released_share_code_holds_its_board() {
    let (codes, boards) = (
        include_str!("../fixtures/v5/share-codes.txt"),
        include_str!("../fixtures/v4/boards.txt"),
    );
    let checked = |text: &str| {
        serde_json::from_str::<Vec<serde_json::Value>>(&Home::new().run("check - --json", text).out)
            .unwrap()
    };
    let boards = checked(boards);
    assert_eq!(boards.len(), codes.lines().count());
    for (code, board) in codes.lines().zip(boards) {
        let shared = checked(code).remove(0);
        assert!(
            ["code", "title", "author", "message"]
                .iter()
                .all(|key| shared[key] == board[key]),
            "{code}"
        );
    }
}

#[test]
fn a_share_code_is_played_from_the_plain_menu() {
    let code = "board-1-g10fpfr15c3d0sk47d12gte36e3gmhb2zqwscc0pvej9rmgfaftnzj4zk";
    let run = Home::new().run("", &format!("{code}\ngive up\ngive up\n"));
    assert!(run.out.contains("Result: lost"), "{}", run.out);
}

#[test]
fn a_file_that_is_named_by_its_url_is_edited() {
    let home = Home::new();
    home.write("other.txt", "Dear all,\nnothing here.\n");
    let url = format!("edit file://{}", home.path("other.txt").display());
    let run = home.run(&url, "");
    assert!(
        run.code == 2 && run.err.contains("other.txt, line"),
        "{}",
        run.err
    );
}

#[test]
fn a_replay_in_plain_mode_names_a_written_board_by_its_title() {
    let home = Home::new();
    home.write("own.txt", "huntcade duck 1\ntitle: Short walk\nL . B");
    home.run("play own.txt", "e\ne\n");
    let told = home.run("replay", "").out;
    assert!(
        told.contains("A replay of Le-roy's Duck, Short walk."),
        "{told}"
    );
}
