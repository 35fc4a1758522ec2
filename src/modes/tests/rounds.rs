//! The daily round, across midnights and copies.

use super::*;
use crate::games::{Level, RulesVersion};
use crate::records::{Records, history, scoreboard};
use crate::session::boards;
use crate::testing::open_day;

#[test]
fn a_look_at_the_secret_spoils_a_board_even_with_no_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut peeker = arcade(folder.path());
    peeker.secret = Secret::Shown;
    drop(open_day(&peeker, None));
    let mut arcade = arcade(folder.path());
    assert_eq!(
        [0; 3].map(|_| win_next(&mut arcade, None)),
        [false, true, true]
    );
    assert_eq!(daily::on_offer(&arcade.storage).streak, Some(1));
}

#[test]
fn a_daily_board_has_one_try_however_it_is_reached() {
    let folder = tempfile::tempdir().unwrap();
    let first = arcade(folder.path());
    let second = arcade(folder.path());
    let duck = daily::code(date(TODAY), Kind::Duck);
    let mut game = boards::open(&first, duck).unwrap();
    assert!(open_day(&second, None).is_err() && boards::open(&second, duck).is_err());
    step(&mut game);
    drop(game);
    let mut game = game_at(open_day(&second, None));
    assert_eq!(game.playthrough().entries().len(), 1);
    assert!(!win(&mut game).practice);
    assert_eq!(game_at(open_day(&first, None)).setup().kind(), Kind::Hunt);
}

#[test]
fn a_round_counts_until_the_end_of_the_next_day_however_it_is_opened() {
    for (today, asked_for) in [
        ("2026-03-11", None),
        ("2026-03-11", Some(TODAY)),
        ("2026-03-09", Some(TODAY)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut before = arcade(folder.path());
        assert!(win_next(&mut before, None) && win_next(&mut before, None));
        let mut after = arcade_on(today, folder.path());
        assert_eq!(
            daily::day_on_offer(&after.storage),
            date(TODAY).min(date(today))
        );
        assert!(win_next(&mut after, asked_for));
        let on_offer = daily::on_offer(&after.storage);
        assert_eq!((on_offer.date, on_offer.streak), (date(today), Some(1)));
    }
}

#[test]
fn a_half_played_first_board_keeps_its_round_and_the_streak_on_offer() {
    let folder = tempfile::tempdir().unwrap();
    let mut eve = arcade_on("2026-03-09", folder.path());
    assert_eq!([0; 3].map(|_| win_next(&mut eve, None)), [true; 3]);
    let before = arcade(folder.path());
    let mut game = game_at(open_day(&before, None));
    step(&mut game);
    drop(game);
    let mut after = arcade_on("2026-03-11", folder.path());
    assert_eq!(daily::on_offer(&after.storage).streak, Some(1));
    assert_eq!([0; 6].map(|_| win_next(&mut after, None)), [true; 6]);
    assert_eq!(daily::on_offer(&after.storage).streak, Some(3));
}

#[test]
fn a_board_finished_days_late_is_a_game_but_mends_no_round() {
    let folder = tempfile::tempdir().unwrap();
    let first = arcade(folder.path());
    let mut game = game_at(open_day(&first, None));
    step(&mut game);
    drop(game);
    let late = arcade_on("2026-03-12", folder.path());
    let mut game = game_at(history::resume(&late));
    assert!(!win(&mut game).practice);
    assert_eq!(
        Records::read(&late.storage)
            .calendar
            .day(date(TODAY))
            .finished(),
        0
    );
}

#[test]
fn a_closed_round_is_practice_goes_on_where_it_was_left_and_can_be_played_again() {
    let folder = tempfile::tempdir().unwrap();
    let day = Some(date("2020-01-01"));
    for kind in [Kind::ALL, Kind::ALL].concat() {
        let first = arcade(folder.path());
        let mut game = game_at(open_day(&first, day));
        step(&mut game);
        drop(game);
        let second = arcade(folder.path());
        let mut game = game_at(open_day(&second, day));
        assert_eq!(
            (game.setup().kind(), game.playthrough().entries().len()),
            (kind, 1)
        );
        assert!(win(&mut game).practice);
        let is_over = matches!(
            destination::go_on(&second, game.save),
            Ok(Destination::RoundOver(_))
        );
        assert_eq!(is_over, kind == Kind::Mines);
    }
    let arcade = arcade(folder.path());
    assert_eq!(Records::read(&arcade.storage).calendar.rounds_finished(), 0);
    assert!(open_day(&arcade, Some(date("2026-03-11"))).is_err());
}

#[test]
fn version_1_codes_saves_results_and_rounds_open_beside_a_second_rules_version() {
    let folder = tempfile::tempdir().unwrap();
    let versioned = |rules| crate::play::Code {
        rules,
        ..code(Kind::Duck, Mode::Quest(Level::of(3)), "versions")
    };
    let [old, new] = [RulesVersion::V1, RulesVersion::V2].map(versioned);
    assert!(new.to_string().starts_with("duck-quest3-2-"));
    assert_eq!(
        [old, new].map(|code| code.to_string().parse()),
        [Ok(old), Ok(new)]
    );
    assert_ne!(format!("{:?}", old.deal()), format!("{:?}", new.deal()));

    let mut then = arcade_on("2026-12-25", folder.path());
    win_next(&mut then, None);
    let mut game = boards::open(&then, old).unwrap();
    step(&mut game);
    drop(game);

    let mut later = arcade_on("2100-06-01", folder.path());
    assert!(!win_code(&mut later, new).practice);
    let mut game = game_at(history::resume(&later));
    assert_eq!((game.code(), game.playthrough().entries().len()), (old, 1));
    win(&mut game);
    let past = game_at(open_day(&later, Some(date("2026-12-29"))));
    assert_eq!(past.code().to_string(), "duck-quest3-2-1kr9ypp4");
    let recent = history::recent(&later.storage, 9);
    assert_eq!(recent.len(), 3);
    assert!(
        recent
            .iter()
            .all(|game| history::open(&later, game).is_ok())
    );
    assert_eq!(later.storage.take_notices(), [""; 0]);
}

#[test]
fn a_round_that_closes_while_half_played_goes_on_from_where_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut then = arcade_on("2026-12-25", folder.path());
    win_next(&mut then, None);
    step(&mut game_at(open_day(&then, None)));

    let later = arcade_on("2026-12-28", folder.path());
    let mut game = game_at(history::resume(&later));
    win(&mut game);
    let mut game = game_at(destination::go_on(&later, game.save));
    assert_eq!(game.setup().kind(), Kind::Mines);
    assert!(win(&mut game).practice);
    assert!(daily::finished_by(&later.storage, &game).is_some());
}

fn win_round(day: &str, folder: &std::path::Path) {
    let mut arcade = arcade_on(day, folder);
    assert_eq!([0; 3].map(|_| win_next(&mut arcade, None)), [true; 3]);
}

#[test]
fn the_days_of_the_old_daily_round_stay_in_the_streak_and_a_day_with_both_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let lines = ["2026-03-09", TODAY].map(|day| {
        Kind::ALL
            .map(|kind| format!("{day} {kind} won score=1 tips=0\n"))
            .concat()
    });
    fs::write(
        folder.path().join("daily.txt"),
        format!("huntcade daily 1\n{}", lines.concat()),
    )
    .unwrap();
    for (day, days) in [(TODAY, 2), ("2026-03-11", 3)] {
        win_round(day, folder.path());
        let records = Records::read(&arcade_on(day, folder.path()).storage);
        assert_eq!(
            (records.daily_streak, records.calendar.rounds_finished()),
            (days, days)
        );
    }
}

#[test]
fn tomorrows_boards_leave_today_on_offer_with_its_streak() {
    let folder = tempfile::tempdir().unwrap();
    ["2026-03-07", "2026-03-08", "2026-03-09"]
        .iter()
        .for_each(|day| win_round(day, folder.path()));
    let mut arcade = arcade(folder.path());
    for kind in Kind::ALL {
        win_code(&mut arcade, daily::code(date("2026-03-11"), kind));
        let offer = daily::on_offer(&arcade.storage);
        assert_eq!((offer.date, offer.streak), (date(TODAY), Some(3)));
    }
}

#[test]
fn a_retry_of_any_board_leaves_a_past_round_whole() {
    for kind in Kind::ALL {
        let folder = tempfile::tempdir().unwrap();
        win_round(TODAY, folder.path());
        win_code(&mut arcade(folder.path()), daily::code(date(TODAY), kind));
        let later = arcade_on("2026-03-17", folder.path());
        let mut at = open_day(&later, Some(date(TODAY)));
        for kind in Kind::ALL {
            let mut game = game_at(at);
            assert_eq!(game.setup().kind(), kind);
            win(&mut game);
            at = destination::go_on(&later, game.save);
        }
        assert!(matches!(at, Ok(Destination::RoundOver(_))));
    }
}

#[test]
fn a_day_that_its_ledger_could_not_take_counts_once_there_is_room_even_if_its_saves_were_lost() {
    for are_saves_lost in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let ledger = folder.path().join("challenge.txt");
        fs::create_dir(&ledger).unwrap();
        win_round(TODAY, folder.path());
        fs::remove_dir(&ledger).unwrap();
        if are_saves_lost {
            fs::remove_dir_all(folder.path().join("playing")).unwrap();
        }
        let offer = daily::on_offer(&arcade_on("2026-03-11", folder.path()).storage);
        assert_eq!(offer.streak, Some(1));
    }
}

#[test]
fn a_daily_board_and_a_master_each_have_their_time_in_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = arcade(folder.path());
    let master = crate::games::board_text::masters(Kind::Duck)
        .first()
        .unwrap();
    let master = boards::open(&arcade, crate::play::Code::of_text(master)).unwrap();
    let daily = game_at(open_day(&arcade, None));
    let level = daily.setup().mode().words();
    for (mut game, seconds) in [(daily, 7), (master, 9)] {
        game.spend(std::time::Duration::from_secs(seconds));
        win(&mut game);
    }
    let records = Records::read(&arcade.storage);
    let mut rows = scoreboard::of_game(&records, Kind::Duck).rows;
    rows.retain(|row| row[2] != "-");
    assert_eq!(rows[0][..3], [&format!("Quest {level}"), "1 of 1", "0:07"]);
    assert_eq!(rows[1][..3], ["Masters", "1", "0:09"]);
}
