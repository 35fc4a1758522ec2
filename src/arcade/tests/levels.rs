use super::*;
use crate::games::Level;
use crate::progress::quest::lesson_code;

const LEVEL: Level = Level::ALL[1];

fn stars(arcade: &mut Arcade) -> usize {
    arcade.quest().level(Kind::Hunt, LEVEL).stars
}

fn open(arcade: &mut Arcade) -> Session {
    arcade.open_level(Kind::Hunt, LEVEL).unwrap()
}

fn win_level(arcade: &mut Arcade) -> usize {
    let mut game = open(arcade);
    win(arcade, &mut game);
    stars(arcade)
}

fn give_up(arcade: &mut Arcade) -> Session {
    let mut game = open(arcade);
    arcade.enter(&mut game, Entry::GiveUp).unwrap();
    game
}

#[test]
fn stars_come_from_the_lesson_a_flawless_board_and_three_in_a_row() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    assert_eq!(give_up(arcade).code(), lesson_code(Kind::Hunt, LEVEL));
    assert_eq!(stars(arcade), 0);
    assert_eq!([(); 3].map(|()| win_level(arcade)), [1, 2, 2]);
    give_up(arcade);
    assert_eq!([(); 3].map(|()| win_level(arcade)), [2, 2, 3]);
    give_up(arcade);
    assert_eq!(stars(arcade), 3);
    assert_eq!(arcade.quest().next(), Some((Kind::Duck, Level::ALL[0])));
}

#[test]
fn a_tip_a_code_a_seed_or_a_look_at_the_secret_earns_no_star() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    win_code(arcade, lesson_code(Kind::Hunt, LEVEL));
    arcade.secret = Secret::Shown;
    assert_eq!(win_level(arcade), 0);
    arcade.secret = Secret::Hidden;
    assert_eq!(win_level(arcade), 1);

    let mut seeded = arcade.new_game(Kind::Hunt, Mode::Quest(LEVEL)).unwrap();
    assert!(win(arcade, &mut seeded).flawless);
    let mut helped = open(arcade);
    arcade.tip(&mut helped).unwrap();
    win(arcade, &mut helped);
    assert_eq!(stars(arcade), 1);
}

#[test]
fn a_level_takes_up_a_board_that_was_only_looked_at() {
    let folder = tempfile::tempdir().unwrap();
    let first = &mut arcade(folder.path());
    win_level(first);
    let looked_at = open(first);
    let second = &mut arcade(folder.path());
    second.draw_serial = Box::new(|| Serial::seeded("another"));
    assert!(second.open_level(Kind::Hunt, LEVEL).is_err());
    let code = looked_at.code();
    first.leave(looked_at);
    assert_eq!(open(second).code(), code);
}

#[test]
fn a_lesson_won_after_a_rewind_earns_its_star() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let lost = give_up(arcade);
    let mut again = arcade.rewind(&lost).unwrap();
    assert!(win(arcade, &mut again).practice);
    assert_eq!(stars(arcade), 1);
}

#[test]
fn giving_up_is_a_stored_loss_and_rewind_goes_back_to_before_the_gamble() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let mut game = arcade.open(code(Kind::Duck, Mode::NORMAL, "a")).unwrap();
    step(arcade, &mut game);
    let here = game.view().walker().unwrap();
    let mut around = game.view().size().neighbours(here);
    let is_gamble = |&to: &_| {
        let mut copy = dyn_clone::clone_box(game.play.game());
        copy.judge(to) == crate::games::Verdict::Gamble && copy.play(to).is_ok()
    };
    let gamble = around.find(is_gamble).unwrap();
    arcade.enter(&mut game, Entry::Move(gamble)).unwrap();
    arcade.enter(&mut game, Entry::GiveUp).unwrap();

    let review = arcade.last_replay().unwrap().review().unwrap().clone();
    assert_eq!(
        (review.outcome.won, review.story.as_str()),
        (false, "You gave up.")
    );
    let mut rewound = arcade.rewind(&game).unwrap();
    assert_eq!(rewound.view().walker(), Some(here));
    assert!(win(arcade, &mut rewound).practice);
    assert_eq!(
        arcade.records().tallies[&(Kind::Duck, Mode::NORMAL)].played,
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
fn a_level_takes_up_its_own_try_at_a_lesson_that_was_also_opened_by_code() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = &mut arcade(folder.path());
    let mut by_code = arcade.open(lesson_code(Kind::Hunt, LEVEL)).unwrap();
    step(arcade, &mut by_code);
    drop((open(arcade), by_code));
    assert_eq!(win_level(arcade), 1);
}
