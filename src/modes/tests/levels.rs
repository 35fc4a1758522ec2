use super::*;
use crate::games::Level;
use crate::modes::practice;
use crate::modes::quest::Quest;
use crate::play::Code;
use crate::records::{Records, history, scoreboard};
use crate::session::{Arcade, Dealer, Session, boards};

const LEVEL: Level = Level::of(2);

fn stars(arcade: &mut Arcade) -> usize {
    Quest::read(&arcade.storage).level(Kind::Hunt, LEVEL).stars
}

fn open(arcade: &mut Arcade) -> Session {
    quest::open(arcade, Kind::Hunt, LEVEL).unwrap()
}

fn win_level(arcade: &mut Arcade) -> usize {
    let mut game = open(arcade);
    win(&mut game);
    stars(arcade)
}

fn give_up(arcade: &mut Arcade) -> Session {
    let mut game = open(arcade);
    game.enter(Entry::GiveUp).unwrap();
    game
}

#[test]
fn stars_come_from_the_lesson_a_flawless_board_and_three_in_a_row() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    assert_eq!(give_up(arcade).code(), Code::of_lesson(Kind::Hunt, LEVEL));
    assert_eq!(stars(arcade), 0);
    assert_eq!([(); 3].map(|()| win_level(arcade)), [1, 2, 2]);
    give_up(arcade);
    assert_eq!([(); 3].map(|()| win_level(arcade)), [2, 2, 3]);
    give_up(arcade);
    assert_eq!(stars(arcade), 3);
    assert_eq!(
        Quest::read(&arcade.storage).next(),
        (Kind::Hunt, Level::of(3))
    );
}

#[test]
fn any_win_of_a_lesson_earns_a_star_and_a_tip_a_seed_or_a_look_at_the_secret_earns_no_more() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    arcade.secret = Secret::Shown;
    assert_eq!(win_level(arcade), 0);
    arcade.secret = Secret::Hidden;
    assert!(win_code(arcade, Code::of_lesson(Kind::Hunt, LEVEL)).practice);
    assert_eq!(stars(arcade), 1);
    let mut seeded = single::deal(arcade, Kind::Hunt, Mode::Quest(LEVEL)).unwrap();
    assert!(win(&mut seeded).flawless);
    let mut helped = open(arcade);
    helped.tip().unwrap();
    win(&mut helped);
    assert_eq!(stars(arcade), 1);
}

#[test]
fn a_level_takes_up_a_board_that_was_only_looked_at() {
    let folder = tempfile::tempdir().unwrap();
    let first = &mut arcade(folder.path());
    win_level(first);
    let looked_at = open(first);
    let second = &mut arcade(folder.path());
    second.dealer = Dealer::new(|| Serial::seeded("another"));
    assert!(quest::open(second, Kind::Hunt, LEVEL).is_err());
    let code = looked_at.code();
    drop(looked_at);
    assert_eq!(open(second).code(), code);
}

#[test]
fn a_lesson_won_after_a_rewind_earns_its_star() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let lost = give_up(arcade);
    let mut again = practice::rewind(arcade, &lost).unwrap();
    assert!(win(&mut again).practice);
    assert_eq!(stars(arcade), 1);
}

#[test]
fn giving_up_is_a_stored_loss_and_rewind_goes_back_to_before_the_gamble() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let mut game = boards::open(arcade, code(Kind::Duck, Mode::NORMAL, "a")).unwrap();
    step(&mut game);
    let here = game.view().walker().unwrap();
    let mut around = game.view().size().neighbours(here);
    let is_guess = |&to: &_| {
        let mut copy = dyn_clone::clone_box(game.playthrough().game());
        copy.judge(to) == crate::games::Verdict::Guess && copy.play(to).is_ok()
    };
    let guess = around.find(is_guess).unwrap();
    game.enter(Entry::Move(guess)).unwrap();
    game.enter(Entry::GiveUp).unwrap();

    let review = history::last_replay(arcade)
        .unwrap()
        .review()
        .unwrap()
        .clone();
    assert_eq!(
        (review.outcome.won, review.story.as_str()),
        (false, "You gave up.")
    );
    let mut rewound = practice::rewind(arcade, &game).unwrap();
    assert_eq!(rewound.view().walker(), Some(here));
    assert!(win(&mut rewound).practice);
    assert_eq!(
        Records::read(&arcade.storage).tallies[&(Kind::Duck, Mode::NORMAL)].played,
        1
    );
}

#[test]
fn neither_a_seed_nor_a_look_at_the_secret_touches_the_next_fresh_board() {
    let fresh_code = |seed: &str| {
        let folder = tempfile::tempdir().unwrap();
        let arcade = &mut arcade(folder.path());
        arcade.seed = Some(seed.into());
        assert_eq!([(); 3].map(|()| win_level(arcade)), [1, 2, 2]);
        arcade.secret = Secret::Shown;
        win_level(arcade);
        arcade.secret = Secret::Hidden;
        assert_eq!(win_level(arcade), 3);
        open(arcade).code()
    };
    assert_eq!(fresh_code("a"), fresh_code("b"));
}

#[test]
fn a_level_takes_up_a_lesson_that_was_opened_by_its_code() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let mut by_code = boards::open(arcade, Code::of_lesson(Kind::Hunt, LEVEL)).unwrap();
    step(&mut by_code);
    drop(by_code);
    assert!(open(arcade).is_begun());
    assert_eq!(win_level(arcade), 1);
}

#[test]
fn a_lesson_lost_on_one_machine_and_won_on_another_has_its_star_once_they_are_joined() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let ledger = |index: usize| folders[index].path().join("quest.txt");
    give_up(&mut arcade(folders[0].path()));
    win_level(&mut arcade(folders[1].path()));
    // Here the loss is joined in before the win.
    fs::copy(ledger(0), ledger(2)).unwrap();
    assert_eq!(win_level(&mut arcade(folders[2].path())), 1);
    fs::write(
        ledger(0),
        [0, 1]
            .map(|index| fs::read(ledger(index)).unwrap())
            .concat(),
    )
    .unwrap();
    assert_eq!(stars(&mut arcade(folders[0].path())), 1);
}

#[test]
fn a_star_that_a_kill_cut_off_is_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    win_level(&mut arcade(folder.path()));
    let name = format!("{}.1.txt", Code::of_lesson(Kind::Hunt, LEVEL));
    let place = |subfolder: &str| folder.path().join(subfolder).join(&name);
    fs::rename(place("finished"), place("playing")).unwrap();
    fs::remove_file(folder.path().join("quest.txt")).unwrap();
    assert_eq!(stars(&mut arcade(folder.path())), 1);
}

#[test]
fn the_lessons_keep_their_codes() {
    let codes: String = quest::levels()
        .map(|(kind, level)| format!("{}\n", Code::of_lesson(kind, level)))
        .collect();
    assert_eq!(
        codes,
        include_str!("../../../tests/fixtures/v3/lessons.txt")
    );
}

#[test]
fn every_record_gives_the_same_best_time_for_a_level() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    for seconds in [22, 30] {
        let mut game = open(arcade);
        game.spend(std::time::Duration::from_secs(seconds));
        win(&mut game);
    }
    let records = Records::read(&arcade.storage);
    let texts = [
        crate::plain::report::stats(&records),
        scoreboard::of_game(&records, Kind::Hunt)
            .rows
            .concat()
            .concat(),
    ];
    assert!(
        texts
            .iter()
            .all(|text| text.contains("0:30") && !text.contains("0:22"))
    );
}

#[test]
fn a_usual_time_takes_five_earlier_wins_and_classic_has_none() {
    for mode in [Mode::EASY, Mode::Classic] {
        let folder = tempfile::tempdir().unwrap();
        let arcade = arcade(folder.path());
        for earlier in 0..7 {
            let board = code(Kind::Duck, mode, &earlier.to_string());
            let mut game = boards::open(&arcade, board).unwrap();
            assert!(win(&mut game).won);
            let words = scoreboard::after_board(&game, &arcade.storage.results());
            assert_eq!(words.is_some(), earlier >= 5 && mode == Mode::EASY);
        }
    }
}

#[test]
fn another_go_at_a_won_lesson_does_not_keep_the_levels_fresh_boards_back() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let level = crate::games::Level::of(1);
    let mut lesson = quest::open(arcade, Kind::Mines, level).unwrap();
    win(&mut lesson);
    drop(practice::retry(arcade, &lesson).unwrap());
    assert_ne!(quest::next_code(arcade, Kind::Mines, level), lesson.code());
}

#[test]
fn the_early_lesson_of_a_twist_passes_over_no_level() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let suggested = [2, 7, 6, 8, 8].map(|level| {
        win(&mut quest::open(arcade, Kind::Hunt, Level::of(level)).unwrap());
        Quest::read(&arcade.storage).next_of(Kind::Hunt).number()
    });
    assert_eq!(suggested, [3, 3, 8, 9, 9]);
}
