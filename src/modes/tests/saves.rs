//! Tries, crashes, full disks and other copies.

use std::time::Duration;

use super::*;
use crate::play::Review;
use crate::records::{Records, history};
use crate::session::{Line, boards, read_replay};

#[test]
fn only_the_first_try_at_a_board_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let practice = [0; 3].map(|_| win_code(&mut arcade, code(Kind::Duck, Mode::EASY, "")).practice);
    assert_eq!(practice, [false, true, true]);
    assert_eq!(
        (
            arcade.storage.results().len(),
            Records::read(&arcade.storage).history.len()
        ),
        (3, 1)
    );
}

#[test]
fn an_unfinished_later_try_is_taken_up_and_not_begun_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let board = code(Kind::Hunt, Mode::EASY, "");
    win_code(&mut arcade, board);
    for _ in 0..3 {
        let mut game = boards::open(&arcade, board).unwrap();
        game.tip().unwrap();
        drop(game);
    }
    assert_eq!(history::unfinished(&arcade.storage).len(), 1);
}

#[test]
fn a_revealed_win_is_not_flawless_and_nor_is_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    arcade.secret = Secret::Shown;
    for number in 1..=2 {
        let board = code(Kind::Duck, Mode::EASY, "");
        assert!(!win_code(&mut arcade, board).flawless);
        let replay = history::last_replay(&arcade).unwrap();
        assert!(history::write_replay(&arcade.storage, &replay).starts_with("The replay is in"));
        for name in [
            format!("replays/{board}.1.txt"),
            format!("finished/{board}.{number}.txt"),
        ] {
            let play = read_replay(&folder.path().join(name), MODES.start).unwrap();
            assert!(play.revealed && !Review::of(&play).unwrap().outcome.flawless);
        }
    }
}

#[test]
fn a_crash_at_any_point_of_counting_counts_the_game_once() {
    for lost in [
        &["results.txt", "challenge.txt"][..],
        &["challenge.txt"],
        &[],
    ] {
        let folder = tempfile::tempdir().unwrap();
        win_next(&mut arcade(folder.path()), None);
        lost.iter()
            .for_each(|name| fs::remove_file(folder.path().join(name)).unwrap());
        let name = format!("{}.1.txt", daily::code(date(TODAY), Kind::Duck));
        let place = |subfolder: &str| folder.path().join(subfolder).join(&name);
        fs::rename(place("finished"), place("playing")).unwrap();

        assert!(history::unfinished(&arcade_on("2026-05-01", folder.path()).storage).is_empty());
        for ledger in ["results.txt", "challenge.txt"] {
            let text = fs::read_to_string(folder.path().join(ledger)).unwrap();
            assert_eq!(text.matches(TODAY).count(), 1);
        }
        assert!(place("finished").exists());
    }
}

#[test]
fn games_that_waited_for_a_ledger_are_counted_in_order_on_their_own_dates() {
    let folder = tempfile::tempdir().unwrap();
    let ledgers = ["results.txt", "challenge.txt"].map(|name| folder.path().join(name));
    ledgers
        .iter()
        .for_each(|path| fs::write(path, "rubbish\n").unwrap());
    let days = ["2026-03-10", "2026-03-11", "2026-03-15"];
    let board = daily::code(date(TODAY), Kind::Duck);
    for day in days {
        let mut arcade = arcade_on(day, folder.path());
        win_code(&mut arcade, board);
        assert!(history::last_replay(&arcade).is_ok());
    }
    ledgers
        .iter()
        .for_each(|path| fs::remove_file(path).unwrap());

    let mut mended = arcade_on("2026-04-01", folder.path());
    win_code(&mut mended, code(Kind::Hunt, Mode::EASY, ""));
    let dates: Vec<String> = mended
        .storage
        .results()
        .iter()
        .map(|result| result.date.to_string())
        .collect();
    assert_eq!(dates, [&days[..], &["2026-04-01"]].concat());
    let first = Records::read(&mended.storage)
        .calendar
        .day(date(TODAY))
        .outcome(Kind::Duck);
    assert!(!first.unwrap().practice);
}

#[test]
fn a_finished_game_holds_against_a_stale_copy_of_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let mut game = single::deal(&mut arcade, Kind::Duck, Mode::EASY).unwrap();
    step(&mut game);
    let path = folder.path().join(format!("playing/{}.1.txt", game.code()));
    let board = game.code();
    drop(game);
    let stale = fs::read(&path).unwrap();
    win_code(&mut arcade, board);
    fs::write(&path, stale).unwrap();
    assert!(history::unfinished(&arcade.storage).is_empty());
    assert!(
        history::last_replay(&arcade)
            .unwrap()
            .review()
            .unwrap()
            .outcome
            .won
    );
}

#[test]
fn a_game_whose_moves_could_not_be_saved_says_so_and_is_counted_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = arcade(folder.path());
    let mut game = single::deal(&mut first, Kind::Duck, Mode::EASY).unwrap();
    win(&mut game);
    // On a disk that is quite full, the result may be all that was kept.
    fs::remove_dir_all(folder.path().join("finished")).unwrap();
    let mut second = arcade(folder.path());
    let error = history::last_replay(&second).err().unwrap().to_string();
    assert_eq!(
        error,
        "that game's moves could not all be saved, so it has no replay"
    );
    assert!(win_code(&mut second, game.code()).practice);
    assert_eq!(Records::read(&second.storage).history.len(), 1);
}

#[test]
fn a_reader_is_never_in_a_players_way() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = arcade(folder.path());
    let mut game = single::deal(&mut player, Kind::Mines, Mode::EASY).unwrap();
    step(&mut game);
    drop(game);
    std::thread::scope(|scope| {
        let reader = scope
            .spawn(|| (0..2_000).for_each(|_| drop(Records::read(&arcade(folder.path()).storage))));
        while !reader.is_finished() {
            assert!(!game_at(history::resume(&player)).is_practice());
        }
    });
}

#[test]
fn with_nowhere_to_save_play_goes_on_with_one_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut arcade = arcade(file.path());
    for kind in [Kind::Duck, Kind::Mines] {
        let mut game = single::deal(&mut arcade, kind, Mode::EASY).unwrap();
        assert!(win(&mut game).won);
    }
    assert_eq!(Records::read(&arcade.storage).history.len(), 2);
    assert_eq!(arcade.storage.take_notices().len(), 1);
}

#[test]
fn the_clock_runs_on_across_saves_and_a_version_1_save_has_none() {
    for (version, expected) in [
        ("game 4", Some(67)),
        ("game 3", Some(67)),
        ("game 2", Some(67)),
        ("game 1", None),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut arcade = arcade(folder.path());
        let mut game = single::deal(&mut arcade, Kind::Duck, Mode::EASY).unwrap();
        let path = folder.path().join(format!("playing/{}.1.txt", game.code()));
        step(&mut game);
        game.spend(Duration::from_secs(60));
        drop(game);
        fs::write(
            &path,
            fs::read_to_string(&path)
                .unwrap()
                .replace("game 4", version),
        )
        .unwrap();
        let mut game = game_at(history::resume(&arcade));
        game.spend(Duration::from_secs(7));
        assert_eq!(win(&mut game).seconds, expected);
        assert_eq!(arcade.storage.results()[0].outcome.seconds, expected);
    }
}

#[test]
fn a_line_that_the_log_refuses_is_reported_and_never_written() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = arcade(folder.path());
    let board = code(Kind::Mines, Mode::EASY, "a");
    let mut game = boards::open(&arcade, board).unwrap();
    step(&mut game);
    let of_a_rush = Line::Clock(std::time::Duration::from_secs(1));
    game.save.write(&[of_a_rush]);
    assert!(arcade.storage.take_notices()[0].contains("was not saved"));
    drop(game);
    assert!(boards::open(&arcade, board).unwrap().is_begun());
    assert!(arcade.storage.take_notices().is_empty());
}

#[test]
fn a_save_in_play_is_not_itself_locked_and_its_lock_goes_when_it_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = arcade(folder.path());
    let mut game = boards::open(&arcade, code(Kind::Mines, Mode::EASY, "a")).unwrap();
    let playing = folder.path().join("playing");
    let save = fs::File::open(playing.join(format!("{}.txt", game.save.name))).unwrap();
    save.try_lock().unwrap();
    drop(save);
    win(&mut game);
    assert_eq!(fs::read_dir(playing).unwrap().count(), 0);
}
