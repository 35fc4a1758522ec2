use std::path::Path;

use super::*;
use crate::expedition::{Choice, Phase, RunCode};

fn open(arcade: &mut Arcade) -> Destination {
    arcade.open_run(RunCode::seeded("a")).unwrap()
}

/// Goes on to the end, giving up each stage for which `loses` holds and buying every life it can.
fn play_on(arcade: &mut Arcade, mut at: Destination, loses: fn(usize) -> bool) -> ActiveRun {
    loop {
        at = match at {
            Destination::Run(run) if run.run().is_over() => return *run,
            Destination::Run(mut run) => {
                let mut choices = [Choice::Path, Choice::Life, Choice::Go].into_iter();
                assert!(choices.any(|choice| arcade.choose(&mut run, choice).is_ok()));
                arcade.continue_run(*run).unwrap()
            }
            other => {
                let mut game = game_at(Ok(other));
                if loses(game.run().unwrap().run().stages().len()) {
                    arcade.enter(&mut game, Entry::GiveUp).unwrap();
                } else {
                    win(arcade, &mut game);
                }
                arcade.go_on(&mut game).unwrap()
            }
        };
    }
}

fn play(arcade: &mut Arcade, loses: fn(usize) -> bool) -> ActiveRun {
    let start = open(arcade);
    play_on(arcade, start, loses)
}

fn file(root: &Path, folder: &str) -> std::path::PathBuf {
    root.join(format!("runs/{folder}/{}.1.txt", RunCode::seeded("a")))
}

#[test]
fn a_run_counts_once_stays_out_of_the_other_records_and_can_be_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let run = play(arcade, |_| false);
    assert_eq!(
        (run.run().phase(), run.run().purse()),
        (Phase::Home, 21_900)
    );
    assert!(play(arcade, |_| true).is_practice());

    let records = arcade.records();
    assert_eq!(
        (records.runs.played, records.runs.best[0].purse),
        (1, 21_900)
    );
    assert!(records.tallies.is_empty() && records.quest.stars() == 0);
    let recent = arcade.recent_games(9);
    let Ok(Destination::Run(stored)) = arcade.open_recent(&recent[1]) else {
        panic!("no run")
    };
    assert_eq!(stored.share_text(), run.share_text());
    assert!(
        stored
            .replay(11)
            .unwrap()
            .review()
            .unwrap()
            .outcome
            .flawless
    );
    assert_eq!(
        Invitation::find(&run.share_text()).unwrap(),
        Invitation::Run(RunCode::seeded("a"))
    );
}

#[test]
fn a_run_cut_off_at_any_byte_ends_the_same_and_is_paid_once() {
    let loses = |stage| stage != 1;
    let folder = tempfile::tempdir().unwrap();
    let whole = play(&mut arcade(folder.path()), loses).outcome();
    assert_eq!(whole.score, 150);
    let text = fs::read(file(folder.path(), "finished")).unwrap();
    for length in 0..=text.len() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("runs/playing")).unwrap();
        fs::write(file(folder.path(), "playing"), &text[..length]).unwrap();
        let arcade = &mut arcade(folder.path());
        play(arcade, loses);
        let runs = arcade.records().runs;
        assert_eq!(
            (runs.played, runs.best[0].purse),
            (1, whole.score),
            "{length}"
        );
        assert_eq!(arcade.notices.take(), [""; 0], "{length}");
    }
}

#[test]
fn three_tips_serve_the_whole_run_and_leaving_gives_none_back() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let Destination::Run(mut run) = open(arcade) else {
        panic!("no run")
    };
    arcade.choose(&mut run, Choice::Dare).unwrap();
    let mut game = game_at(arcade.continue_run(*run));
    for _ in 0..3 {
        arcade.tip(&mut game).unwrap();
        step(arcade, &mut game);
    }
    arcade.leave(game);
    assert_eq!(arcade.unfinished()[0].state, "stage 1 of 12, $0");
    let mut game = game_at(arcade.resume_latest());
    assert_eq!(arcade.tip(&mut game), Err(Refusal::NoTips));
}

#[test]
fn every_stage_of_the_fixtures_runs_replays_to_its_stored_result() {
    let store = Store::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2/data").into());
    for (seed, purse) in [("a", 10_800), ("b", 700)] {
        let attempt = crate::play::code::Attempt {
            code: RunCode::seeded(seed),
            number: 1,
        };
        let (log, _) = store.finished(attempt).unwrap().unwrap();
        let run = ActiveRun::new(attempt, log, None);
        assert_eq!(run.run().purse(), purse);
        for (index, stage) in run.run().stages().iter().enumerate() {
            let replayed = run.replay(index).unwrap().review().unwrap().outcome;
            assert_eq!(
                replayed,
                Outcome {
                    seconds: None,
                    ..stage.outcome
                }
            );
        }
    }
}

#[test]
fn a_damaged_run_is_named_and_left_whole() {
    for (line, complaint) in [
        ("life", "not on offer"),
        ("path\nwalk", "line 4"),
        ("path\nstage won score=1 tips=0;", "no board has ended"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let text = format!("huntcade run 1\ncode {}\n{line}\n", RunCode::seeded("a"));
        fs::create_dir_all(folder.path().join("runs/playing")).unwrap();
        fs::write(file(folder.path(), "playing"), &text).unwrap();
        let arcade = &mut arcade(folder.path());
        assert!(play(arcade, |_| true).is_practice());
        assert!(arcade.notices.take().concat().contains(complaint), "{line}");
        assert_eq!(
            fs::read_to_string(file(folder.path(), "playing")).unwrap(),
            text
        );
    }
}

#[test]
fn the_code_of_a_stage_in_play_opens_its_run() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let Destination::Run(mut run) = open(arcade) else {
        panic!("no run")
    };
    arcade.choose(&mut run, Choice::Path).unwrap();
    let board = game_at(arcade.continue_run(*run)).code();
    assert!(
        game_at(arcade.accept(Invitation::Board(board)))
            .run()
            .is_some()
    );
}
