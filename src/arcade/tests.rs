//! What counts, and what survives.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::*;
use crate::config::Locator;
use crate::games::Kind;
use crate::progress::daily::{self, parse_date};
use crate::testing::{best_move, code};

fn date(text: &str) -> Date {
    parse_date(text).unwrap()
}

fn arcade_with_clock(folder: &Path, clock: impl Fn() -> Date + 'static) -> Arcade {
    Arcade::new(
        ConfigFile::load(Locator::default()).unwrap(),
        Some(Store::at(folder.into())),
        clock,
    )
}

fn arcade(folder: &Path) -> Arcade {
    arcade_with_clock(folder, || date("2026-03-10"))
}

fn step(arcade: &mut Arcade, sitting: &mut ActiveGame) {
    arcade.enter(sitting, best_move(sitting.play())).unwrap();
}

fn win(arcade: &mut Arcade, mut sitting: ActiveGame) -> bool {
    while !sitting.game().is_over() {
        step(arcade, &mut sitting);
    }
    !sitting.review().unwrap().outcome.practice
}

fn win_next(arcade: &mut Arcade, day: Day) -> bool {
    let sitting = arcade.next_board(day).unwrap().unwrap();
    win(arcade, sitting)
}

#[test]
fn only_the_first_try_at_a_board_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let counted = [0; 3].map(|_| {
        let sitting = arcade.open(code(Kind::Duck, Mode::Easy, "")).unwrap();
        win(&mut arcade, sitting)
    });
    assert_eq!(counted, [true, false, false]);
    assert_eq!(
        (arcade.results().len(), arcade.records().history.len()),
        (3, 1)
    );
}

#[test]
fn a_look_at_the_secret_spoils_a_board_even_with_no_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut peeker = Arcade {
        reveal: true,
        ..arcade(folder.path())
    };
    let day = peeker.current_day();
    drop(peeker.next_board(day));
    let mut arcade = arcade(folder.path());
    assert_eq!(
        [0; 3].map(|_| win_next(&mut arcade, day)),
        [false, true, true]
    );
    assert_eq!(arcade.whole_calendar().streak(day.date), 0);
}

#[test]
fn a_daily_board_has_one_try_however_it_is_reached() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (arcade(folder.path()), arcade(folder.path()));
    let day = first.current_day();
    let duck = daily::code(day.date, Kind::Duck);
    let mut sitting = first.open(duck).unwrap();
    assert!(second.next_board(day).is_err() && second.open(duck).is_err());
    step(&mut first, &mut sitting);
    drop(sitting);
    let sitting = second.next_board(day).unwrap().unwrap();
    assert_eq!(sitting.play().entries().len(), 1);
    assert!(win(&mut second, sitting));
    assert_eq!(
        first.next_board(day).unwrap().unwrap().setup().kind(),
        Kind::Hunt
    );
}

#[test]
fn midnight_leaves_a_round_as_it_was_begun() {
    let (folder, today) = (
        tempfile::tempdir().unwrap(),
        Rc::new(Cell::new(date("2026-03-10"))),
    );
    let clock = today.clone();
    let mut arcade = arcade_with_clock(folder.path(), move || clock.get());
    for played in 0..6 {
        let day = arcade.current_day();
        assert_eq!(
            day.date,
            date(if played < 3 {
                "2026-03-10"
            } else {
                "2026-03-11"
            })
        );
        assert!(win_next(&mut arcade, day));
        today.set(date("2026-03-11"));
    }
    assert!(
        arcade
            .exit_text
            .unwrap()
            .ends_with("Mine Walker: won, flawless\nStreak: 2 days")
    );
}

#[test]
fn a_long_ledger_gives_the_right_streak_wherever_it_was_broken() {
    let folder = tempfile::tempdir().unwrap();
    let today = Day::counted(date("2026-03-10"));
    let days = || {
        (0..1_500)
            .rev()
            .map(|back| (back, today.date - chrono::Days::new(back)))
    };
    let lines = |date| {
        Kind::ALL
            .iter()
            .map(move |kind| format!("{date} {kind} won score=9 tips=0\n"))
    };
    // The part that is read first ends some 870 days back.
    for missed in [1, 2, 1_499, 1_500].into_iter().chain(850..890) {
        let played = days()
            .filter(|&(back, _)| back != missed)
            .flat_map(|(_, date)| lines(date));
        let ledger = format!("huntcade daily 1\n{}", played.collect::<String>());
        fs::write(folder.path().join("daily.txt"), ledger).unwrap();
        let calendar = arcade(folder.path()).calendar(today);
        assert_eq!(calendar.streak(today.date) as u64, missed);
        assert!(
            missed > 2 || calendar.rounds_finished() < 900,
            "the whole ledger was read"
        );
    }
}

#[test]
fn an_earlier_day_is_practice_and_a_later_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    assert!(arcade.day(Some(date("2026-03-11"))).is_err());
    let day = arcade.day(Some(date("2026-03-09"))).unwrap();
    assert_eq!([0; 3].map(|_| win_next(&mut arcade, day)), [false; 3]);
    assert!(arcade.next_board(day).unwrap().is_none());
    assert_eq!(arcade.whole_calendar().rounds_finished(), 0);
}

#[test]
fn a_crash_at_any_point_of_counting_counts_the_game_once() {
    for lost in [&["results.txt", "daily.txt"][..], &["results.txt"], &[]] {
        let folder = tempfile::tempdir().unwrap();
        let mut before = arcade(folder.path());
        let day = before.current_day();
        win_next(&mut before, day);
        lost.iter()
            .for_each(|name| fs::remove_file(folder.path().join(name)).unwrap());
        let name = format!("{}.1.txt", daily::code(day.date, Kind::Duck));
        let place = |name_of_folder: &str| folder.path().join(name_of_folder).join(&name);
        fs::rename(place("finished"), place("playing")).unwrap();

        let mut after = arcade(folder.path());
        assert_eq!(after.unfinished(1), []);
        assert_eq!(
            (
                after.results().len(),
                after.whole_calendar().round(day.date).finished()
            ),
            (1, 1)
        );
        assert!(place("finished").exists());
    }
}

#[test]
fn with_nowhere_to_save_there_is_one_notice_and_games_are_held_for_the_run() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut arcade = arcade(file.path());
    for kind in [Kind::Duck, Kind::Mines] {
        let mut sitting = arcade.new_game(kind, Mode::Easy).unwrap();
        step(&mut arcade, &mut sitting);
        arcade.leave(sitting);
    }
    assert_eq!(arcade.unfinished(9).len(), 2);
    assert_eq!(arcade.resume_latest().unwrap().setup().kind(), Kind::Mines);
    assert_eq!(arcade.notices.take().len(), 1);
}

#[test]
fn yesterdays_board_is_not_given_away_by_a_second_copy_nor_counted_days_late() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = arcade(folder.path());
    let day = first.current_day();
    let mut sitting = first.next_board(day).unwrap().unwrap();
    step(&mut first, &mut sitting);
    let mut next_day = arcade_with_clock(folder.path(), || date("2026-03-11"));
    assert!(
        next_day
            .next_board(Day {
                practice: true,
                ..day
            })
            .is_err()
    );
    drop(sitting);
    let mut late = arcade_with_clock(folder.path(), || date("2026-03-12"));
    let sitting = late.resume_latest().unwrap();
    assert!(win(&mut late, sitting));
    assert_eq!(late.whole_calendar().round(day.date).finished(), 0);
}

#[test]
fn a_practice_round_goes_on_where_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    for made in 0..3 {
        let mut arcade = arcade(folder.path());
        let mut sitting = arcade
            .next_board(Day {
                date: date("2020-01-01"),
                practice: true,
            })
            .unwrap()
            .unwrap();
        assert_eq!(sitting.play().entries().len(), made);
        step(&mut arcade, &mut sitting);
    }
}

#[test]
fn a_game_whose_moves_could_not_be_saved_is_still_counted_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let mut sitting = arcade.new_game(Kind::Duck, Mode::Easy).unwrap();
    step(&mut arcade, &mut sitting);
    sitting.save_failed = true;
    win(&mut arcade, sitting);
    assert_eq!(arcade.results().len(), 1);
    let sitting = arcade.resume_latest().unwrap();
    win(&mut arcade, sitting);
    assert_eq!(arcade.results().len(), 1);
}

#[test]
fn one_damaged_ledger_neither_swells_the_other_nor_hides_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("daily.txt"), "rubbish\n").unwrap();
    let mut arcade = arcade(folder.path());
    let day = arcade.current_day();
    win_next(&mut arcade, day);
    assert!(arcade.last_finished_game().unwrap().game().is_over());
    assert_eq!(
        fs::read_to_string(folder.path().join("results.txt"))
            .unwrap()
            .lines()
            .count(),
        2
    );
}

#[test]
fn a_board_with_no_move_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let sitting = arcade.new_game(Kind::Hunt, Mode::Classic).unwrap();
    arcade.leave(sitting);
    assert_eq!(
        fs::read_dir(folder.path().join("playing")).unwrap().count(),
        0
    );
}
