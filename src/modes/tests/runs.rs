use std::path::Path;

use super::*;
use crate::modes::expedition::{ActiveRun, Choice, Phase, Run, words};
use crate::play::{Rank, Replay, SeriesCode};
use crate::records::history::Recent;
use crate::records::{Records, history};
use crate::session::{Arcade, Save, SaveCode, Series, Storage};
use crate::testing::bests;

fn try_to_open(arcade: &Arcade) -> Result<Destination, Error> {
    let code = SaveCode::Series(SeriesCode::new(
        SeriesKind::Expedition(Rank::First),
        Serial::seeded("a"),
    ));
    destination::open(arcade, Invitation::Code(code))
}

fn open(arcade: &mut Arcade) -> Destination {
    try_to_open(arcade).unwrap()
}

/// Goes on to the end, giving up each stage for which `loses` holds and buying every life it can.
fn play_on(arcade: &mut Arcade, mut at: Destination, loses: fn(usize) -> bool) -> ActiveRun {
    loop {
        at = match at {
            Destination::Run(run) if run.run.is_over() => return *run,
            Destination::Run(mut run) => {
                let mut choices = [Choice::Path, Choice::Life, Choice::Go].into_iter();
                assert!(choices.any(|choice| run.choose(choice).is_ok()));
                destination::go_on(arcade, run.save).unwrap()
            }
            other => {
                let mut game = game_at(Ok(other));
                if loses(game.series::<Run>().unwrap().stages().len()) {
                    game.enter(Entry::GiveUp).unwrap();
                } else {
                    win(&mut game);
                }
                destination::go_on(arcade, game.save).unwrap()
            }
        };
    }
}

fn play(arcade: &mut Arcade, loses: fn(usize) -> bool) -> ActiveRun {
    let start = open(arcade);
    play_on(arcade, start, loses)
}

fn file(root: &Path, folder: &str) -> std::path::PathBuf {
    root.join(format!(
        "runs/{folder}/{}.1.txt",
        SeriesCode::new(SeriesKind::Expedition(Rank::First), Serial::seeded("a"))
    ))
}

#[test]
fn recent_games_of_one_day_are_listed_as_they_ended_whatever_their_kind() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let [first, last] = ["a", "b"].map(|seed| code(Kind::Hunt, Mode::Classic, seed));
    let give_up = |arcade: &Arcade, code| {
        let mut game = boards::open(arcade, code).unwrap();
        game.enter(Entry::GiveUp).unwrap();
        game.save.name
    };
    let names = [
        give_up(arcade, first),
        play(arcade, |_| false).save.name,
        give_up(arcade, last),
    ];
    for (second, name) in (0..).zip(names) {
        let path = name.place(arcade.storage.folder.as_ref().unwrap()).path();
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(second);
        let file = fs::File::options().append(true).open(path).unwrap();
        file.set_modified(time).unwrap();
    }
    let recent = history::recent(&arcade.storage, 9);
    assert!(recent.iter().rev().map(|it| it.name).eq(names));
}

#[test]
fn a_run_counts_once_stays_out_of_the_other_records_and_can_be_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let run = play(arcade, |_| false);
    assert_eq!((run.run.phase, run.run.purse), (Phase::Home, 21_900));
    assert!(play(arcade, |_| true).save.is_practice());

    let (records, runs) = (
        Records::read(&arcade.storage),
        bests(arcade, SeriesKind::Expedition(Rank::First)),
    );
    assert_eq!((runs.played, runs.best[0].outcome.score), (1, 21_900));
    assert!(records.tallies.is_empty() && records.quest.stars() == 0);
    let recent = history::recent(&arcade.storage, 9);
    let Ok(Destination::Run(stored)) = history::open(arcade, &recent[1]) else {
        panic!("no run")
    };
    let shared = |active: &ActiveRun| words::share(&active.run, active.outcome());
    assert_eq!(shared(&stored), shared(&run));
    assert!(
        Replay::new(boards::played(arcade, &stored.save, 11).unwrap())
            .review()
            .unwrap()
            .outcome
            .flawless
    );
    assert_eq!(
        Invitation::find(&shared(&run)).unwrap(),
        Invitation::Code(SaveCode::Series(SeriesCode::new(
            SeriesKind::Expedition(Rank::First),
            Serial::seeded("a")
        )))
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
        let runs = bests(arcade, SeriesKind::Expedition(Rank::First));
        assert_eq!(
            (runs.played, runs.best[0].outcome.score),
            (1, whole.score),
            "{length}"
        );
        assert_eq!(arcade.storage.take_notices(), [""; 0], "{length}");
    }
}

#[test]
fn three_tips_serve_the_whole_run_and_leaving_gives_none_back() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let Destination::Run(mut run) = open(arcade) else {
        panic!("no run")
    };
    run.choose(Choice::Dare).unwrap();
    let mut game = game_at(destination::go_on(arcade, run.save));
    for _ in 0..3 {
        game.tip().unwrap();
        step(&mut game);
    }
    drop(game);
    assert_eq!(
        Recent::standing(&history::unfinished(&arcade.storage)[0]),
        "board 1 of 12, $0"
    );
    let mut game = game_at(history::resume(arcade));
    assert_eq!(game.tip(), Err(crate::games::Refusal::NoTips));
}

#[test]
fn every_stage_of_the_fixtures_runs_replays_to_its_stored_result() {
    let store =
        DataFolder::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2/data").into());
    let storage = Storage::new(Some(store), MODES, || date(TODAY));
    for (seed, purse) in [("a", 10_800), ("b", 700)] {
        let code = SeriesCode {
            rules: crate::games::RulesVersion::V1,
            ..SeriesCode::new(SeriesKind::Expedition(Rank::First), Serial::seeded(seed))
        };
        let name = SaveCode::Series(code).tries().next().unwrap();
        let log = storage.peek(name).unwrap();
        let run = log.series::<Run>().unwrap().clone();
        let run = ActiveRun::new(Save::without_file(&storage, name, log), run);
        assert_eq!(run.run.purse, purse);
        for (stage, saved) in run.run.stages().iter().zip(&run.save.log.boards) {
            let replayed = Replay::new(run.save.play(saved, None).unwrap())
                .review()
                .unwrap()
                .outcome;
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
        let text = format!(
            "huntcade run 1\ncode {}\n{line}\n",
            SeriesCode::new(SeriesKind::Expedition(Rank::First), Serial::seeded("a"))
        );
        fs::create_dir_all(folder.path().join("runs/playing")).unwrap();
        fs::write(file(folder.path(), "playing"), &text).unwrap();
        let arcade = &mut arcade(folder.path());
        assert!(play(arcade, |_| true).save.is_practice());
        assert!(
            arcade.storage.take_notices().concat().contains(complaint),
            "{line}"
        );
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
    run.choose(Choice::Path).unwrap();
    let board = game_at(destination::go_on(arcade, run.save)).code();
    assert!(
        game_at(destination::open(
            arcade,
            Invitation::Code(SaveCode::Board(board))
        ))
        .series::<Run>()
        .is_some()
    );
}

#[test]
fn a_board_that_was_a_stage_is_practice_during_its_run_and_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let Destination::Run(mut run) = open(arcade) else {
        panic!("no run")
    };
    run.choose(Choice::Path).unwrap();
    let mut stage = game_at(destination::go_on(arcade, run.save));
    stage.enter(Entry::GiveUp).unwrap();
    let first = stage.code();
    drop(stage);
    assert!(win_code(arcade, first).practice);
    let last = play(arcade, |_| true).run.stages()[2].code;
    assert!(win_code(arcade, last).practice);
    assert!(Records::read(&arcade.storage).tallies.is_empty());
}

#[test]
fn a_run_that_is_open_in_another_window_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let _first = open(&mut arcade(folder.path()));
    let second = try_to_open(&arcade(folder.path()));
    assert!(second.is_err_and(|error| error.to_string().contains("another window")));
}

#[test]
fn a_save_that_is_too_large_or_has_an_illegal_move_is_named_in_one_sentence_and_left() {
    let opening = format!(
        "huntcade run 1\ncode {}\npath\n",
        SeriesCode::new(SeriesKind::Expedition(Rank::First), Serial::seeded("a"))
    );
    for (rest, length, complaint) in [
        ("", 160_000_000, "limit of 10 MB"),
        ("move (9, 9)\n", 0, "is illegal"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = file(folder.path(), "playing");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, opening.clone() + rest).unwrap();
        let length = fs::metadata(&path).unwrap().len().max(length);
        fs::File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_len(length)
            .unwrap();
        let arcade = &mut arcade(folder.path());
        assert!(history::resume(arcade).is_err());
        assert!(play(arcade, |_| true).save.is_practice());
        let notices = arcade.storage.take_notices();
        assert!(
            notices.len() == 1 && notices[0].contains(complaint) && !notices[0].contains(".."),
            "{notices:?}"
        );
        assert_eq!(fs::metadata(&path).unwrap().len(), length);
    }
}

#[test]
fn a_run_that_is_given_up_never_comes_home() {
    for wins in 1..12 {
        let folder = tempfile::tempdir().unwrap();
        let arcade = &mut arcade(folder.path());
        let kind = SeriesKind::Expedition(Rank::First);
        let run = Invitation::to_a_new(kind, None, arcade);
        let mut next = destination::open(arcade, run).unwrap();
        let mut run = loop {
            let save = match next {
                Destination::Run(run) if run.run.stages().len() == wins => break run,
                Destination::Run(mut run) => {
                    run.choose(run.run.offers()[0]).unwrap();
                    run.save
                }
                other => {
                    let mut game = game_at(Ok(other));
                    win(&mut game);
                    game.save
                }
            };
            next = destination::go_on(arcade, save).unwrap();
        };
        assert_eq!(run.why_not_give_up().is_none(), wins < 10);
        if wins < 10 {
            run.give_up().unwrap();
            let bests = crate::testing::bests(arcade, kind);
            assert_eq!((bests.played, bests.won), (1, 0));
        }
    }
}
