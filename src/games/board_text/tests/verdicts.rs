//! What `check` says of a board.

use super::*;

#[test]
fn each_verdict_is_given() {
    let duck = |rest: &str| verdict(&format!("huntcade duck 1\n{rest}"));
    let flaw = one("huntcade hunt 1\no NE\no o").check().unwrap_err();
    assert!(
        flaw.to_string().contains("sign at 0, 1 points off"),
        "{flaw}"
    );
    let mines = |rest: &str| verdict(&format!("huntcade mines 1\n{rest}"));
    assert_eq!(
        [
            verdict(DUCK),
            duck("L#B"),
            duck("steps: 1\nL.B"),
            duck("LBBBBBBBBB")
        ],
        ["ok", "no-answer", "no-answer", "too-large"]
    );

    assert_eq!(
        duck("steps: 4\n.B...\n.....\n.....\n.....\n....D\nL...."),
        "needs-guess"
    );
    assert_eq!(
        [
            mines("S...\n...I"),
            mines("S*.\n**I"),
            mines("S*..\n...I"),
            mines("twists: apart\nS..**I\n......")
        ],
        ["ok", "no-answer", "needs-guess", "no-answer"]
    );
    let rows = |side: u8| {
        String::from_iter(
            (0..side).map(|row| char::from(b'a' + row).to_string().repeat(side.into()) + "\n"),
        )
    };
    assert_eq!(
        [rows(1), rows(3), rows(4), rows(21)].map(|text| verdict(&text)),
        ["ok", "no-answer", "many-answers", "too-large"]
    );
}

#[test]
fn a_field_that_only_the_count_of_mines_solves_is_ok_and_tips_still_win_it() {
    let board = one("huntcade mines 1\n..*..\nS....\n..*.I");
    let report = board.check().unwrap();
    assert_eq!(
        won_by_tips(board.game().unwrap())
            .iter()
            .any(|reason| reason.contains("too long")),
        !report.is_explained
    );
}

#[test]
fn the_woods_get_one_verdict_for_every_bed_and_advice_about_what_is_there() {
    let duck = |rows: &str| one(&format!("huntcade duck 1\n{rows}"));
    for rows in ["steps: 1\nB . L B", "steps: 1\nB L . B"] {
        assert_eq!(duck(rows).check().unwrap_err().trouble, Trouble::NoAnswer);
    }
    let words = duck("L # . # B").check().unwrap_err().words;
    let is_marked = |col| words.light_at(crate::grid::Pos::new(0, col)).is_some();
    assert_eq!([1, 3, 4].map(is_marked), [true, false, true]);
    let whole = duck("B . . . . . . . . L . B")
        .game()
        .unwrap()
        .text()
        .unwrap();
    assert_eq!(
        (whole.number, whole.find("D").next().unwrap().col),
        (Some(9), 0)
    );
    for (rows, trouble, cause) in [
        (
            "D L H",
            Trouble::NoAnswer,
            "trail blocks the way back from the bed at 0, 0",
        ),
        (
            "L D H B",
            Trouble::NeedsGuess,
            "The hunter blocks every way to the bed at 0, 3",
        ),
    ] {
        let flaw = duck(rows).check().unwrap_err();
        assert_eq!(flaw.trouble, trouble);
        assert!(
            flaw.to_string().contains(cause) && !flaw.to_string().contains("ush"),
            "{flaw}"
        );
    }
}

#[test]
fn a_hunter_who_is_walled_off_is_named_as_the_cause() {
    let flaw = one("huntcade duck 1\nL . B\n# # #\n. H .")
        .check()
        .unwrap_err();
    let wanted = "It cannot be won. Bushes block every way to the hunter.";
    assert_eq!(flaw.to_string(), wanted);
}
