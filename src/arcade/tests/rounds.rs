//! The daily round, across midnights and copies.

use super::*;
use crate::games::{Level, RulesVersion};

#[test]
fn a_look_at_the_secret_spoils_a_board_even_with_no_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut peeker = arcade(folder.path());
    peeker.secret = Secret::Shown;
    drop(daily::open(&peeker, Series::Daily, None));
    let mut arcade = arcade(folder.path());
    assert_eq!(
        [0; 3].map(|_| win_next(&mut arcade, None)),
        [false, true, true]
    );
    assert_eq!(
        daily::on_offer(&arcade.storage, &Series::ALL).streak,
        Some(0)
    );
}

#[test]
fn a_daily_board_has_one_try_however_it_is_reached() {
    let folder = tempfile::tempdir().unwrap();
    let first = arcade(folder.path());
    let second = arcade(folder.path());
    let duck = Series::Daily.on(date(TODAY)).code(Kind::Duck);
    let mut game = boards::open(&first, duck).unwrap();
    assert!(
        daily::open(&second, Series::Daily, None).is_err() && boards::open(&second, duck).is_err()
    );
    step(&mut game);
    drop(game);
    let mut game = game_at(daily::open(&second, Series::Daily, None));
    assert_eq!(game.play.entries().len(), 1);
    assert!(!win(&mut game).practice);
    assert_eq!(
        game_at(daily::open(&first, Series::Daily, None))
            .setup()
            .kind(),
        Kind::Hunt
    );
}

#[test]
fn a_round_counts_until_the_end_of_the_next_day_however_it_is_opened() {
    for (today, asked_for) in [
        ("2026-03-11", None),
        ("2026-03-11", Some(TODAY)),
        ("2026-03-09", None),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut before = arcade(folder.path());
        assert!(win_next(&mut before, None) && win_next(&mut before, None));
        let mut after = arcade_on(today, folder.path());
        assert_eq!(
            daily::on_offer(&after.storage, &Series::ALL).name.date,
            date(TODAY)
        );
        assert!(win_next(&mut after, asked_for));
        let on_offer = daily::on_offer(&after.storage, &Series::ALL);
        assert_eq!(
            (on_offer.name.date, on_offer.streak),
            (date(today), Some(1))
        );
    }
}

#[test]
fn a_half_played_first_board_keeps_its_round_and_the_streak_on_offer() {
    let folder = tempfile::tempdir().unwrap();
    let mut eve = arcade_on("2026-03-09", folder.path());
    assert_eq!([0; 3].map(|_| win_next(&mut eve, None)), [true; 3]);
    let before = arcade(folder.path());
    let mut game = game_at(daily::open(&before, Series::Daily, None));
    step(&mut game);
    drop(game);
    let mut after = arcade_on("2026-03-11", folder.path());
    assert_eq!(
        daily::on_offer(&after.storage, &Series::ALL).streak,
        Some(1)
    );
    assert_eq!([0; 6].map(|_| win_next(&mut after, None)), [true; 6]);
    assert_eq!(
        daily::on_offer(&after.storage, &Series::ALL).streak,
        Some(3)
    );
}

#[test]
fn a_board_finished_days_late_is_a_game_but_mends_no_round() {
    let folder = tempfile::tempdir().unwrap();
    let first = arcade(folder.path());
    let mut game = game_at(daily::open(&first, Series::Daily, None));
    step(&mut game);
    drop(game);
    let late = arcade_on("2026-03-12", folder.path());
    let mut game = game_at(history::resume(&late));
    assert!(!win(&mut game).practice);
    assert_eq!(
        history::records(&late.storage)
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
    for kind in [progress::daily::GAMES, progress::daily::GAMES].concat() {
        let first = arcade(folder.path());
        let mut game = game_at(daily::open(&first, Series::Daily, day));
        step(&mut game);
        drop(game);
        let mut second = arcade(folder.path());
        let mut game = game_at(daily::open(&second, Series::Daily, day));
        assert_eq!((game.setup().kind(), game.play.entries().len()), (kind, 1));
        assert!(win(&mut game).practice);
        let is_over = matches!(second.go_on(&mut game), Ok(Destination::RoundOver(_)));
        assert_eq!(is_over, kind == Kind::Mines);
    }
    let arcade = arcade(folder.path());
    assert_eq!(
        history::records(&arcade.storage).calendar.rounds_finished(),
        0
    );
    assert!(daily::open(&arcade, Series::Daily, Some(date("2026-03-11"))).is_err());
}

#[test]
fn version_1_codes_saves_results_and_rounds_open_beside_a_second_rules_version() {
    let folder = tempfile::tempdir().unwrap();
    let old = code(Kind::Duck, Mode::Quest(Level::ALL[2]), "versions");
    let new = crate::play::code::Code {
        rules: RulesVersion::V2,
        ..old
    };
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
    assert_eq!((game.code(), game.play.entries().len()), (old, 1));
    win(&mut game);
    assert_eq!(
        game_at(daily::open(&later, Series::Daily, None))
            .code()
            .rules,
        RulesVersion::V1
    );
    let past = game_at(daily::open(&later, Series::Daily, Some(date("2026-12-25"))));
    assert_eq!(past.code().to_string(), "hunt-normal-1-ga2ctfkx");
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
fn either_round_keeps_the_one_streak_and_a_day_with_both_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let win_round = |today, series| {
        let arcade = arcade_on(today, folder.path());
        for _ in 0..3 {
            assert!(!win(&mut game_at(daily::open(&arcade, series, None))).practice);
        }
        let records = history::records(&arcade.storage);
        (records.daily_streak, records.calendar.rounds_finished())
    };
    assert_eq!(win_round("2026-03-09", Series::Daily), (1, 1));
    assert_eq!(win_round("2026-03-10", Series::Challenge), (2, 2));
    assert_eq!(win_round("2026-03-10", Series::Daily), (2, 2));
    let lines = |name| {
        std::fs::read_to_string(folder.path().join(name))
            .unwrap()
            .lines()
            .count()
            - 1
    };
    assert_eq!([lines("challenge.txt"), lines("daily.txt")], [3, 6]);
}

#[test]
fn the_menu_offers_the_challenge_unless_a_daily_round_is_unfinished() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = arcade(folder.path());
    let on_offer = |arcade: &Arcade| daily::on_offer(&arcade.storage, &Series::ALL).name.series;
    assert_eq!(on_offer(&arcade), Series::Challenge);
    win_next(&mut arcade, None);
    assert_eq!(on_offer(&arcade), Series::Daily);
}
