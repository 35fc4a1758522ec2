//! Plain mode.

use crate::support::{Home, NO_MINES, PROGRAM, bot};

#[test]
fn each_dialogue_word_for_word() {
    let config = "duck = { width = 4, height = 3 }\nhunt = { width = 4, height = 3, purse = 150 \
                  }\nmines = { width = 4, height = 3 }";
    let scripts = [
        (
            "duck",
            "dialogue",
            "x\n9\n 0 \r\n0\nup\nN\ntip\nSouth East\ne\ns\nn\n",
        ),
        (
            "hunt",
            "dialogue",
            "\n0, 0\n0\n0\n7 7\ntip\n0 1\n0 2\nmaybe\nNO\n",
        ),
        ("mines", "3", "5\n1\n-1\n1\ntip\n1\n0\n1\n0\n1\n1\ny\n9\n"),
    ];
    for (game, seed, input) in scripts {
        let run =
            Home::with_config(config).run(&format!("play {game} --seed {seed} --reveal"), input);
        assert_eq!((run.code, run.err.as_str()), (0, ""));
        insta::assert_snapshot!(game, run.out);
    }
}

#[test]
fn the_example_bot_wins_every_no_guess_mode() {
    let home = Home::new();
    for game in ["duck", "hunt", "mines"] {
        for mode in ["easy", "normal", "hard", "custom"] {
            let results = bot::play(
                home.command(PROGRAM)
                    .args(["play", game, "--mode", mode, "--seed", "1"]),
            );
            assert_eq!(results.unwrap(), ["won"], "{game} {mode}");
        }
    }
    assert_eq!(home.played(), 12);
}

#[test]
fn a_wrong_value_counts_as_nought_in_classic_and_is_asked_again_in_fair() {
    let home = Home::with_config(NO_MINES);
    let prompts = |mode| {
        home.run(&format!("play mines --mode {mode} --seed 1"), "2\n")
            .after("Move in Y")
            .len()
    };
    assert_eq!([prompts("classic"), prompts("easy")], [1, 0]);
}

#[test]
fn with_no_command_it_asks_which_game() {
    let run = Home::new().run(
        "",
        "chess\nstats\nrecent\n  HUNT-Easy-1-cbg5ec9h \r\nquit\n",
    );
    assert_eq!((run.code, run.after("Which game?").len()), (0, 4));
    assert!(run.after("Code: ")[0].starts_with("hunt-easy-1-"));
}

#[test]
fn a_code_gives_its_board_in_any_case_whatever_the_config_says() {
    let first = Home::with_config("mines = { width = 17, density = '31%' }")
        .run("play mines --seed 1 --reveal", "");
    let code = first.after("Code: ")[0].to_uppercase();
    assert_eq!(
        Home::with_config(NO_MINES)
            .run(&format!("play {code} --reveal"), "")
            .out,
        first.out
    );
}

#[test]
fn an_overlong_answer_is_refused_and_the_prompt_comes_again() {
    let run = Home::new().run("play duck --seed 1", &format!("{}\n", "7".repeat(5000)));
    assert_eq!(
        (
            run.after("Start row: ").len(),
            run.after("Sorry, an answer").len()
        ),
        (2, 1)
    );
}

#[test]
fn a_run_keeps_its_fixed_lines() {
    let stage = |choice| format!("{choice}\ngive up\ngive up\n");
    let input = format!("life\n{}{}{}", stage("dare"), stage("PATH"), stage("path"));
    let run = Home::new().run("expedition --seed a", &input);
    assert!(run.out.starts_with("Route: expedition-3-mmq9whc"));
    assert!(
        run.out
            .ends_with("\nLives: 0\nPurse: 0\nExpedition: over\n")
    );
    assert!(
        run.out
            .contains("Path or dare? (path/dare): \nSorry, that is not on offer")
    );
    assert_eq!(run.after("Stage: "), ["1", "1", "2", "3"]);
    assert_eq!(run.after("Result: "), ["lost"; 3]);
    assert!(!run.out.contains("play again"));
}

#[test]
fn the_number_under_the_cone_has_a_line_of_its_own() {
    let home = Home::new();
    let mut said = Vec::new();
    let mut moves = String::new();
    while said.is_empty() {
        let run = home.run(
            "play mines-quest3-1-rdafr834",
            &(std::mem::take(&mut moves) + "tip\n"),
        );
        said = run.after("Mines by the cone: ").concat().into_bytes();
        let tip = run.after("Tip: Move ")[0].split('.').next().unwrap();
        moves = tip.replace(['X', 'Y'], "") + "\n";
    }
    assert!(said[0].is_ascii_digit());
}

#[test]
fn a_twisted_board_keeps_its_fixed_lines() {
    let fetch = Home::new().run(
        "play duck-quest9-2-rsbc4kxs",
        "s\nw\nw\nsw\nsw\nsw\ne\ne\ne\nn\nne\n",
    );
    assert_eq!(fetch.after("Twist: "), ["fog", "fetch"]);
    assert_eq!(fetch.after("Scent: ")[..3], ["SW", "SW", "none"]);
    assert!(
        fetch.out.contains("\nDuck: found\nScent: none\n")
            && fetch.out.contains("\n2 # . . # ~ # H .\n")
    );
    assert_eq!(fetch.after("Result: "), ["won"]);
    let chests = Home::new().run("play hunt-quest9-2-rsbc4kxf", "\n").out;
    assert!(
        chests.contains("\nPlots:\nAABBBBB\nAAABCBB\n") && chests.contains("\n0 SE .. "),
        "{chests}"
    );
}

#[test]
fn a_ranked_run_keeps_its_fixed_lines_and_a_wrong_ware_costs_nothing() {
    let typed = "ladder\nspade\nroute\nBone\n".to_owned() + &"path\ngive up\ngive up\n".repeat(3);
    let run = Home::new().run("play expedition-rank2-2-n6q6y2wt", &typed);
    assert_eq!(run.after("Wares: "), ["bone, compass, rope"; 4]);
    assert_eq!(
        run.after("Sorry, "),
        [
            "that is not on offer here.",
            "`spade` is not on offer: type bone, compass, rope or go."
        ]
    );
    assert!(run.out.contains("\nBuy (name/life/go): ") && run.out.contains("12. Path: Mines 5"));
    assert!(
        run.out.ends_with("\nMost: 72200\nExpedition: over\n"),
        "{}",
        run.out
    );
}

#[test]
fn a_wrong_level_rank_or_date_is_told_its_range() {
    let cases = [
        ("play duck --level 10", "1 to 9"),
        ("expedition --rank 0", "1 to 3"),
        ("challenge --date 2026-02-30", "or an earlier day"),
        ("challenge --date 9999-01-01", "or an earlier day"),
    ];
    for (args, range) in cases {
        let run = Home::new().run(args, "");
        assert!(
            run.code == 2 && run.err.contains(range),
            "{args}: {}",
            run.err
        );
    }
}
