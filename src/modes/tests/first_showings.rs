//! A board counts only where it was first shown.

use std::time::Duration;

use super::*;
use crate::games::{Level, RulesVersion};
use crate::modes::expedition::Choice;
use crate::modes::practice;
use crate::modes::quest::Quest;
use crate::play::{Code, Rank};
use crate::records::{Records, history};
use crate::session::{Arcade, Storage, boards};
use crate::testing::{bests, open_day};

fn first_stage(arcade: &Arcade, code: &str) -> Result<Destination, Error> {
    let Destination::Run(mut run) = destination::open(arcade, Invitation::find(code)?)? else {
        panic!("no run")
    };
    run.choose(Choice::Go)
        .and_then(|()| run.choose(Choice::Path))?;
    destination::go_on(arcade, run.save)
}

const RUN: &str = "expedition-rank3-2-mmq9whct";
const ITS_FIRST_BOARD: &str = "mines-quest4-2-e3cc7s4b";

#[test]
fn a_daily_board_that_was_seen_under_another_code_is_practice_and_the_streak_goes_on() {
    let day = "2026-12-29";
    let old = Code {
        rules: RulesVersion::V1,
        ..daily::code(date(day), Kind::Hunt)
    };
    for (seen_on, is_finished) in [
        ("2026-12-01", true),
        ("2026-12-01", false),
        (day, true),
        (day, false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut peeker = arcade_on(seen_on, folder.path());
        peeker.secret = Secret::Shown;
        let mut game = boards::open(&peeker, old).unwrap();
        is_finished.then(|| win(&mut game));
        drop(game);

        let mut arcade = arcade_on(day, folder.path());
        while !daily::on_offer(&arcade.storage).round.is_whole() {
            win_next(&mut arcade, None);
        }
        let summary = daily::on_offer(&arcade.storage);
        let practice = Vec::from_iter(summary.round.boards().map(|(_, it)| it.unwrap().practice));
        assert_eq!(
            (practice, summary.streak),
            (vec![false, true, false], Some(1))
        );
    }
}

#[test]
fn the_fixtures_of_every_release_keep_their_streaks() {
    for (version, today, streak) in [
        ("v1", "2026-12-26", 1),
        ("v1", "2026-12-27", 0),
        ("v2", "2026-12-26", 0),
        ("v3", "2026-12-30", 1),
    ] {
        let store = DataFolder::at(
            format!(
                "{}/tests/fixtures/{version}/data",
                env!("CARGO_MANIFEST_DIR")
            )
            .into(),
        );
        let storage = Storage::new(Some(store), MODES, move || date(today));
        assert_eq!(Records::read(&storage).daily_streak, streak, "{version}");
    }
}

#[test]
fn one_number_with_two_layouts_is_two_boards() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let mut is_practice = |kind, rules| {
        win_code(
            arcade,
            Code {
                rules,
                ..code(kind, Mode::Quest(Level::of(3)), "a")
            },
        )
        .practice
    };
    for (kind, is_the_same) in [(Kind::Duck, false), (Kind::Hunt, true)] {
        assert_eq!(
            [
                is_practice(kind, RulesVersion::V1),
                is_practice(kind, RulesVersion::V2)
            ],
            [false, is_the_same]
        );
    }
}

#[test]
fn a_run_that_meets_a_board_seen_before_becomes_practice_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    boards::open(arcade, ITS_FIRST_BOARD.parse().unwrap())
        .unwrap()
        .enter(Entry::GiveUp)
        .unwrap();
    let mut stage = game_at(first_stage(arcade, RUN));
    assert_eq!(stage.code().to_string(), ITS_FIRST_BOARD);
    assert!(stage.is_practice() && arcade.storage.take_notices()[0].contains("now practice"));
    stage.enter(Entry::GiveUp).unwrap();
    assert_eq!(bests(arcade, SeriesKind::Expedition(Rank::Third)).played, 0);
}

#[test]
fn a_board_that_is_open_in_another_window_is_refused_however_it_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let (first, mut second) = (arcade(folder.path()), arcade(folder.path()));
    let is_refused = |opened: Result<Destination, Error>| {
        opened.is_err_and(|error| error.to_string().contains("another window"))
    };
    let board = ITS_FIRST_BOARD.parse().unwrap();
    let mut game = boards::open(&first, board).unwrap();
    assert!(is_refused(first_stage(&second, RUN)));
    second.secret = Secret::Shown;
    assert!(is_refused(boards::open(&second, board).map(Into::into)));
    assert!(!win(&mut game).practice);

    let _stage = game_at(destination::open(&first, Invitation::find(RUN).unwrap()));
    assert!(is_refused(boards::open(&second, board).map(Into::into)));
}

#[test]
fn of_two_copies_that_start_the_challenge_together_one_counts_and_the_other_is_refused() {
    for _ in 0..40 {
        let folder = tempfile::tempdir().unwrap();
        let together = std::sync::Barrier::new(2);
        let start = || {
            let arcade = arcade(folder.path());
            together.wait();
            let opened = open_day(&arcade, None);
            together.wait();
            opened.ok().map(|it| game_at(Ok(it)).is_practice())
        };
        let mut outcomes = std::thread::scope(|scope| {
            [scope.spawn(start), scope.spawn(start)].map(|copy| copy.join().unwrap())
        });
        outcomes.sort();
        assert_eq!(outcomes, [None, Some(false)]);
    }
}

#[test]
fn the_time_spent_looking_at_a_board_counts() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    game_at(open_day(arcade, None)).spend(Duration::from_secs(5));
    assert!(history::unfinished(&arcade.storage).is_empty());
    let outcome = win(&mut game_at(open_day(arcade, None)));
    assert_eq!((outcome.seconds, outcome.practice), (Some(5), false));
}

#[test]
fn a_board_in_a_run_of_an_older_release_has_been_seen() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("runs/finished")).unwrap();
    for name in ["runs.txt", &format!("runs/finished/{RUN}.1.txt")] {
        fs::copy(
            format!(
                "{}/tests/fixtures/v3/data/{name}",
                env!("CARGO_MANIFEST_DIR")
            ),
            folder.path().join(name),
        )
        .unwrap();
    }
    assert!(win_code(&mut arcade(folder.path()), ITS_FIRST_BOARD.parse().unwrap()).practice);
}

#[test]
fn a_master_that_was_printed_can_be_won_but_sets_no_time() {
    let folder = tempfile::tempdir().unwrap();
    let master = Code::of_text(&crate::games::board_text::masters(Kind::Hunt)[0]);
    practice::as_text(&mut arcade(folder.path()), master).unwrap();
    let mut arcade = arcade(folder.path());
    win_code(&mut arcade, master);
    assert_eq!(files::state(master, &Quest::read(&arcade.storage)), "won");
}

#[test]
fn the_board_in_play_in_a_series_is_not_printed_or_replayed_and_still_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let rush = Invitation::to_a_new(SeriesKind::Rush(None), Some("a"), &mut arcade);
    let boards =
        [destination::open(&arcade, rush), first_stage(&arcade, RUN)].map(|it| game_at(it).code());
    for board in boards {
        let refusal = practice::as_text(&mut arcade, board).unwrap_err();
        assert!(refusal.to_string().contains("finish the board first"));
        let replay = practice::as_replay(&arcade, crate::testing::won(board));
        assert!(replay.is_err_and(|it| it.to_string() == refusal.to_string()));
        assert!(!boards::open(&arcade, board).unwrap().is_practice());
    }
}

#[test]
fn the_code_that_a_refusal_to_print_suggests_can_be_printed() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let classic = code(Kind::Hunt, Mode::Classic, "a");
    let refusal = practice::as_text(&mut arcade, classic)
        .unwrap_err()
        .to_string();
    let example = refusal.rsplit(' ').next().unwrap();
    assert!(practice::as_text(&mut arcade, example.parse().unwrap()).is_ok());
}

#[test]
fn printing_a_board_of_todays_challenge_says_what_that_costs() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    practice::as_text(&mut arcade, daily::code(date(TODAY), Kind::Duck)).unwrap();
    assert!(arcade.storage.take_notices()[0].contains("daily challenge of 2026-03-10"));
}

#[test]
fn an_unfinished_replay_makes_a_board_practice_only_if_it_goes_beyond_the_players_own_game() {
    for moves in [1, 2] {
        let folder = tempfile::tempdir().unwrap();
        let (arcade, code) = (&mut arcade(folder.path()), ITS_FIRST_BOARD.parse().unwrap());
        step(&mut boards::open(arcade, code).unwrap());
        let mut replay = crate::play::Playthrough::deal(code).unwrap();
        for _ in 0..moves {
            replay.enter(crate::testing::best_move(&replay)).unwrap();
        }
        practice::as_replay(arcade, replay).unwrap();
        assert_eq!(win_code(arcade, code).practice, moves > 1);
    }
}

#[test]
fn an_unfinished_board_is_practice_once_a_run_has_shown_it() {
    let folder = tempfile::tempdir().unwrap();
    let (arcade, code) = (&mut arcade(folder.path()), ITS_FIRST_BOARD.parse().unwrap());
    step(&mut boards::open(arcade, code).unwrap());
    game_at(first_stage(arcade, RUN))
        .enter(Entry::GiveUp)
        .unwrap();
    assert!(win_code(arcade, code).practice);
}

#[test]
fn a_board_that_is_given_up_with_its_run_has_no_replay_and_still_counts() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let Ok(Destination::Run(mut run)) = destination::open(arcade, Invitation::find(RUN).unwrap())
    else {
        panic!("no run")
    };
    run.give_up().unwrap();
    assert_eq!(run.save.log.boards[0].code.to_string(), ITS_FIRST_BOARD);
    assert!(boards::played(arcade, &run.save, 0).is_err());
    drop(run);
    assert!(!win_code(arcade, ITS_FIRST_BOARD.parse().unwrap()).practice);
}
